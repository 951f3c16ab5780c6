/** A learner lays a route, and has it checked. */

import {
  lineBetween,
  type Overlay,
  pathLength,
  type Review,
  review,
  solveBoard,
} from "../core/board.js";
import type { Cell } from "../core/types.js";
import { approximate, Panels, spoken } from "../element/controls.js";
import type { Share } from "../element/surface.js";
import type { Activity, IslandContext } from "./activity.js";
import { cellAt, describeCell, isSameCell, symbolAt } from "./cells.js";
import { describeReview, reviewOverlay } from "./feedback.js";
import { ProofSteps } from "./proof.js";

export const HINTS = 3;
/** A drag enters a cell only this near its centre, so that it can pass between two diagonally. */
const REACH = 0.45;

/** The saved form. It is promised to open in every later release. */
interface State {
  version: 1;
  map: string;
  route: Cell[];
  checked: boolean;
  hints: number;
  revealed: boolean;
}

export class Practice implements Activity {
  route: Cell[] = [];
  hints = 0;
  /** The newest message comes first, where a phone has it in sight. */
  isHintNewest = false;
  isRevealed = false;
  /** Whether the route stands as it was checked. */
  isChecked = false;
  /** Stays while the learner mends the route. */
  lastReview: Review | undefined;

  readonly context: IslandContext;
  readonly board: string;
  readonly answer: ReturnType<typeof solveBoard>;
  readonly panels: Panels;
  readonly proof: ProofSteps;
  #beforeStroke: { route: Cell[]; isChecked: boolean } | undefined;
  /** The loop is checked on release, so that a cancelled stroke never counts as an answer. */
  #isClosing = false;

  constructor(context: IslandContext, board: string) {
    this.context = context;
    this.board = board;
    this.answer = solveBoard(board, 0n);
    this.panels = new Panels(context);
    this.proof = new ProofSteps(context);
  }

  get isSolved(): boolean {
    return this.isChecked && this.lastReview?.check.verdict === "shortest";
  }

  get showsAnswer(): boolean {
    return this.isSolved || this.isRevealed;
  }

  press(at: Share): void {
    this.#beforeStroke = { route: [...this.route], isChecked: this.isChecked };
    this.context.cursor = cellAt(this.board, at).cell;
    this.#choose(this.context.cursor);
  }

  move(at: Share): void {
    const { cell, offCentre } = cellAt(this.board, at);
    if (offCentre < REACH && !this.isChecked) this.#layTo(cell);
  }

  release(): void {
    if (this.#isClosing) this.check();
    else if (!this.isSolved) this.#announceProgress();
  }

  cancel(): void {
    Object.assign(this, this.#beforeStroke);
    this.#isClosing = false;
    this.context.redraw();
  }

  key({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey) return false;
    if (key === " ") {
      this.#choose(this.context.cursor);
      this.release();
    } else if (key === "Backspace") this.stepBack();
    else if (key === "Enter") this.check();
    else return false;
    return true;
  }

  /** Goes back to a cell of the route, or on to any other. The first cell closes the loop. */
  #choose(cell: Cell): void {
    if (this.isSolved) return;
    const place = this.route.findIndex((other) => isSameCell(other, cell));
    const closes = place === 0 && this.route.length > 2 && !this.isChecked;
    this.isChecked = false;
    if (place < 0 || closes) this.#layTo(cell);
    else this.route.length = place + 1;
    this.context.redraw();
  }

  #layTo(target: Cell): void {
    const { route } = this;
    const last = route.at(-1);
    if (!symbolAt(this.board, target) || this.#isClosing) return;
    for (const cell of last ? lineBetween(last, target) : [target]) {
      this.#isClosing = route.length > 2 && isSameCell(route[0], cell);
      if (this.#isClosing) break;
      if (isSameCell(route.at(-2), cell)) route.pop();
      else route.push(cell);
    }
    this.context.redraw();
  }

  stepBack(): void {
    if (this.isSolved) return;
    // After a check, the step to take back is the one that closed the loop.
    if (!this.isChecked || this.lastReview?.check.problem?.code === "gap") this.route.pop();
    this.isChecked = false;
    this.context.cursor = this.route.at(-1) ?? this.context.cursor;
    this.#announceProgress();
  }

  restart(): void {
    [this.route, this.isChecked, this.lastReview] = [[], false, undefined];
    this.#announceProgress();
  }

  check(): void {
    this.#isClosing = false;
    if (this.route.length === 0 || this.isChecked) return;
    this.#review();
    this.context.announce(this.feedback() ?? "");
    const correct = this.isSolved && !this.isRevealed;
    const score = this.isRevealed ? 0 : this.lastReview?.score;
    this.context.emit("shortway-answer", { correct, score });
  }

  #review(): void {
    this.lastReview = review(this.board, this.route);
    this.isChecked = true;
    this.isHintNewest = false;
  }

  /** The next hint, and after the last one the answer. */
  help(): void {
    if (this.hints < HINTS) {
      this.hints += 1;
      this.isHintNewest = true;
      this.context.announce(this.hintTexts().at(-1) ?? "");
    } else if (this.answer) {
      this.isRevealed = true;
      this.lastReview = undefined;
      const t = this.context.language();
      this.context.announce(`${spoken(t, this.answer.length)} ${t.say("revealed")}`);
      this.context.emit("shortway-answer", { correct: false, score: 0 });
    }
  }

  hintTexts(): string[] {
    const t = this.context.language();
    if (!this.answer || this.showsAnswer) return [];
    const length = approximate(t, this.answer.length);
    const texts = [t.say("hintLength", { length }), t.say("hintFences"), t.say("hintStretch")];
    return texts.slice(0, this.hints);
  }

  feedback(): string | undefined {
    const t = this.context.language();
    if (this.isRevealed && this.isSolved) return t.say("rightAfterReveal");
    if (this.lastReview) return describeReview(t, this.lastReview);
    return this.isRevealed ? t.say("revealed") : undefined;
  }

  #announceProgress(): void {
    const t = this.context.language();
    const last = this.route.at(-1);
    const place = last ? describeCell(t, this.board, last) : "";
    this.context.announce(`${place} ${t.say("soFar")}: ${spoken(t, pathLength(this.route))}`);
  }

  /** The route as it is drawn: back to its first cell once it is closed. */
  get laid(): Cell[] {
    const checked = this.isChecked && this.lastReview && reviewOverlay(this.lastReview).attempt;
    return checked || (this.#isClosing ? [...this.route, ...this.route.slice(0, 1)] : this.route);
  }

  overlay(): Overlay {
    const { hints, lastReview, showsAnswer } = this;
    const explains =
      showsAnswer && this.panels.open === "why" && !this.context.hides("explanation");
    if (explains) return { proof: this.proof.step };
    if (this.isSolved) return { route: this.route };
    return {
      ...(lastReview && reviewOverlay(lastReview)),
      ...(!this.isChecked && { fault: [] }),
      attempt: this.laid,
      route: this.isRevealed ? this.answer?.route : [],
      fences: hints > 1 && !showsAnswer,
      stretch: hints > 2 && !showsAnswer,
    };
  }

  get state(): State {
    const { board: map, isChecked: checked, hints, isRevealed: revealed } = this;
    const route = this.route.map((cell): Cell => [...cell]);
    return { version: 1, map, route, checked, hints, revealed };
  }

  /** Ignores anything but a whole state of this very exercise. */
  restore(saved: unknown): void {
    const { version, map, route, checked, hints, revealed }: Partial<State> = Object(saved);
    const isCell = (cell: unknown): boolean =>
      Array.isArray(cell) &&
      cell.length === 2 &&
      cell.every(Number.isInteger) &&
      !!symbolAt(this.board, cell as Cell);
    if (version !== 1 || map !== this.board || !this.answer) return;
    if (!Array.isArray(route) || route.length > 4 * map.length || !Array.from(route).every(isCell))
      return;
    this.route = route.map((cell) => [...cell]);
    this.hints = Math.max(0, Math.min(HINTS, Math.trunc(Number(hints)) || 0));
    this.isRevealed = revealed === true;
    [this.isChecked, this.lastReview] = [false, undefined];
    if (checked === true && route.length > 0) this.#review();
  }
}
