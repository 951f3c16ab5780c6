/** Drawing on the board, and bringing maps to it. */

import {
  type Import,
  importBoard,
  lengthChange,
  type Overlay,
  type Review,
  requireFit,
  resizeBoard,
  review,
} from "../core/board.js";
import { ShortwayError } from "../core/error.js";
import type { Cell, Length, Note } from "../core/types.js";
import type { Text } from "../element/context.js";
import { Panels, spoken } from "../element/controls.js";
import type { Share } from "../element/surface.js";
import type { Activity, IslandContext } from "./activity.js";
import { cellAt, describeCell, isSameCell, sizeOf, symbolAt } from "./cells.js";
import type { Editor } from "./editor.js";
import { describeReview, reviewOverlay } from "./feedback.js";
import { MapPanel } from "./map-panel.js";
import { ProofSteps } from "./proof.js";
import { Routes } from "./routes.js";

const COST_SHOWN_MS = 2500;

export function describeNotes(notes: Note[]): Text | undefined {
  if (notes.length === 0) return undefined;
  return (t) => notes.map(({ code }) => t.sayCode("note", code)).join(" ");
}

export class Explore implements Activity {
  isErasing = false;
  /** What the last stroke did to the length. */
  cost: string | undefined;
  notice: { text: Text; isError?: boolean } | undefined;

  readonly context: IslandContext;
  readonly editor: Editor;
  readonly panels: Panels;
  readonly proof: ProofSteps;
  readonly routes: Routes;
  readonly mapPanel: MapPanel;
  /** A press on land paints nothing yet: it is a toggle if the pointer stays, else a stroke. */
  #stroke: { last: Cell; land: boolean; mayToggle: boolean; before?: Length } | undefined;
  #brought: { review: Review; marks: Cell[] } | undefined;
  #costTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: IslandContext, editor: Editor) {
    this.context = context;
    this.editor = editor;
    this.panels = new Panels(context);
    this.proof = new ProofSteps(context);
    this.routes = new Routes(context, editor);
    this.mapPanel = new MapPanel(context, editor, this);
  }

  /** A route that came with a map. Its verdict waits while the answer is covered. */
  get brought(): { review: Review; marks: Cell[] } | undefined {
    return this.context.isCovered() ? undefined : this.#brought;
  }

  press(at: Share, isAlternate: boolean): void {
    const { cell } = cellAt(this.editor.board, at);
    this.context.cursor = cell;
    this.#begin(cell, !(isAlternate || this.isErasing));
  }

  move(at: Share): void {
    this.#extend(cellAt(this.editor.board, at).cell);
  }

  release(): void {
    this.#finish(false);
  }

  cancel(): void {
    this.#stroke = undefined;
    this.editor.cancelStroke();
    this.context.redraw();
  }

  key({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent, movedFrom?: Cell): boolean {
    const { cursor } = this.context;
    if (ctrlKey || metaKey) return false;
    if (movedFrom && shiftKey) {
      this.#begin(movedFrom, !this.isErasing);
      this.#extend(cursor);
    } else if (key === " " || key === "Enter") {
      this.#begin(cursor, true);
    } else {
      return false;
    }
    this.#finish(true);
    return true;
  }

  #begin(cell: Cell, land: boolean): void {
    const { editor } = this;
    const mayToggle = land && symbolAt(editor.board, cell) === "#";
    this.#stroke = { last: cell, land, mayToggle, before: editor.answer?.length };
    editor.paint(cell, cell, land);
    this.context.redraw();
  }

  #extend(cell: Cell): void {
    const stroke = this.#stroke;
    if (!stroke || isSameCell(stroke.last, cell)) return;
    this.editor.paint(stroke.last, cell, stroke.land);
    Object.assign(stroke, { last: cell, mayToggle: false });
    this.context.redraw();
  }

  #finish(isByKey: boolean): void {
    const { context, editor } = this;
    if (!this.#stroke) return;
    const { last, land, mayToggle, before } = this.#stroke;
    this.#stroke = undefined;
    const wasRefused = land && symbolAt(editor.board, last) === ".";
    if (mayToggle) editor.paint(last, last, false);
    const painted = editor.board;
    editor.cancelStroke();
    this.change(() => {
      const [down, right] = editor.commit(painted);
      context.cursor = [context.cursor[0] + down, context.cursor[1] + right];
      const after = editor.answer?.length;
      this.#showCost(before && after && lengthChange(before, after));
      if (wasRefused) this.notice = { text: (t) => t.say("edge") };
      return isByKey ? describeCell(context.language(), editor.board, context.cursor) : "";
    });
  }

  #showCost(cost: string | undefined): void {
    this.cost = cost;
    clearTimeout(this.#costTimer);
    this.#costTimer = setTimeout(() => {
      this.cost = undefined;
      this.context.redraw();
    }, COST_SHOWN_MS);
  }

  /** Forgets whatever was said about the board before. */
  reset(notice?: Text): void {
    this.notice = notice && { text: notice };
    this.#brought = this.cost = undefined;
    this.mapPanel.dropDraft();
  }

  /** Every edit by the user passes here: one announcement, and an event if the board changed. */
  change(edit: () => unknown): void {
    const { context, editor } = this;
    const t = context.language();
    const before = editor.board;
    this.reset();
    const lead = edit();
    const cost = this.cost && !context.isCovered() && t.say("cost", { cost: this.cost });
    const remark = this.brought ? describeReview(t, this.brought.review) : this.notice?.text(t);
    context.announce([lead, this.spokenAnswer(), cost, remark].filter(Boolean).join(" "));
    if (editor.board !== before) context.emit("shortway-change", { map: editor.board });
  }

  spokenAnswer(): string {
    const t = this.context.language();
    const length = this.editor.answer?.length;
    if (!length) return `${t.say("noLand")}.`;
    if (this.context.isCovered()) return t.say("covered");
    return `${t.say("shortestRoute")}: ${spoken(t, length)}`;
  }

  clear(): void {
    this.isErasing = false;
    this.change(() => this.editor.replace(this.editor.board.replaceAll("#", ".")));
  }

  resize(wantedRows: number, wantedColumns: number): void {
    this.change(() => {
      this.editor.replace(resizeBoard(this.editor.board, wantedRows, wantedColumns));
      const [rows, columns] = sizeOf(this.editor.board);
      if (rows === wantedRows && columns === wantedColumns) return;
      this.notice = { text: (t) => t.say("sizeLimit", { rows, columns }) };
    });
  }

  async open(file: File): Promise<void> {
    try {
      requireFit(file.size);
      this.import(new Uint8Array(await file.arrayBuffer()), file.name);
    } catch (error) {
      this.#refuse(error, file.name);
    }
  }

  import(input: string | Uint8Array, name?: string): boolean {
    try {
      const isOneLine = typeof input === "string" && !/[\n\r]/.test(input.trim());
      // That is the form of the `map` attribute.
      const imported = importBoard(isOneLine ? input.replaceAll("/", "\n") : input);
      // An empty file or a stray word must not wipe the drawing.
      if (!/[#o]/.test(imported.drawing)) throw new ShortwayError("no-land", "");
      this.change(() => this.#take(imported));
      return true;
    } catch (error) {
      this.#refuse(error, name);
      return false;
    }
  }

  #take({ board, notes, marks, drawing }: Import): string {
    const { editor } = this;
    // A mark over land hides that land, so only the board on screen can show this fault.
    let checked = marks.length > 0 && editor.answer ? review(editor.board, drawing) : undefined;
    if (!checked || checked.check.problem?.code === "map-changed") {
      editor.replace(board);
      checked = marks.length > 0 && editor.answer ? review(board, drawing) : undefined;
    }
    this.#brought = checked && { review: checked, marks };
    const text = describeNotes(notes.filter(({ code }) => !checked || code !== "route-marks"));
    this.notice = text && { text };
    return this.context.language().say("imported");
  }

  #refuse(error: unknown, name: string | undefined): void {
    const text: Text = (t) => {
      const problem = error instanceof ShortwayError ? t.error(error) : t.say("unreadableFile");
      return name ? t.say("fileProblem", { name, problem }) : problem;
    };
    this.notice = { text, isError: true };
    this.context.redraw();
  }

  overlay(): Overlay {
    const { brought, routes, panels, editor } = this;
    if (brought && !editor.isStroking)
      return { ...reviewOverlay(brought.review), marks: brought.marks };
    if (this.context.isCovered()) return {};
    const explains = !this.context.hides("explanation");
    if (explains && panels.open === "why") return { proof: this.proof.step };
    const [corridor, freeLand] = [
      explains && routes.showsCorridor,
      explains && routes.showsFreeLand,
    ];
    return { route: editor.answer?.route, corridor, freeLand };
  }
}
