import {
  type CSSResultGroup,
  html,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { drawIsland, generateBoard, importBoard, type Overlay } from "../core/board.js";
import { badOption } from "../core/error.js";
import { circumnavigate } from "../core/functions.js";
import type { Cell, Note, Solution } from "../core/types.js";
import frame from "../element/frame.css";
import { consume, isTextField } from "../element/keys.js";
import { layout } from "../element/layout.js";
import { OWN_SETTER, PuzzleElement } from "../element/puzzle.js";
import { Surface } from "../element/surface.js";
import type { IslandContext } from "./activity.js";
import { sail } from "./boat.js";
import { describeCell, keptOn, sizeOf } from "./cells.js";
import { Editor } from "./editor.js";
import { EXAMPLE } from "./example.js";
import { describeNotes, Explore } from "./explore.js";
import { exploreSide, exploreTools, outcome } from "./explore-view.js";
import styles from "./island.css";
import { Practice } from "./practice.js";
import { practiceSide, practiceTop } from "./practice-view.js";
import { Viewport } from "./viewport.js";

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** `<shortway-island>`: draw an island and see the shortest sea route round it. */
export class ShortwayIsland extends PuzzleElement {
  static override properties: PropertyDeclarations = { map: OWN_SETTER };
  static override styles: CSSResultGroup = [unsafeCSS(frame), unsafeCSS(styles)];

  readonly #context: IslandContext = {
    ...this.context,
    cursor: [1, 1],
    emit: (type, detail) => {
      this.forgetProblem();
      this.context.emit(type, detail);
    },
  };
  readonly #viewport = new Viewport(this);
  readonly #surface = new Surface(this, () => this.#activity, this.#viewport);
  #givenMap: unknown;
  #isMapNew = true;
  #explore: Explore | undefined;
  #lastPractice: Practice | undefined;
  #sailed: Cell[] | undefined;

  /** Rows of "#" and "." joined by line feeds. It takes any map, with rows split by "/" too. */
  get map(): string {
    this.settle();
    return this.#explore?.editor.board ?? "";
  }

  set map(map: string | null | undefined) {
    this.#givenMap = map;
    this.#isMapNew = true;
    this.invalidate();
  }

  /** The route that is shown. Null without land, and while practice hides it. */
  get result(): Solution | null {
    this.settle();
    const editor = this.#explore?.editor;
    if (!editor?.answer || !this.knownMode || this.#practice?.showsAnswer === false) return null;
    return circumnavigate(editor.board, { land: "#", water: ".", pad: true, index: editor.index });
  }

  /** A learner's progress in practice, as plain data to save and to set again. */
  get state(): unknown {
    this.settle();
    return this.#practice?.state ?? null;
  }

  set state(state: unknown) {
    this.settle();
    this.#practice?.restore(state);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A paste goes to the document and not to the focused board.
    document.addEventListener("paste", this.#paste);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("paste", this.#paste);
  }

  /** @internal */
  protected load(seed: string | undefined): void {
    const given = this.#givenMap ?? "";
    const isMapNew = this.#isMapNew;
    this.#isMapNew = false;
    // A seed says nothing while a map is given, so its change must not undo the user's drawing.
    if (given !== "" && !isMapNew && this.#explore) return;
    const { board, notes } = this.#read(given, seed);
    // A board that was never shown is nothing to undo to.
    if (!this.#explore || !this.hasUpdated)
      this.#explore = new Explore(this.#context, new Editor(board));
    if (board !== this.#explore.editor.board) {
      this.#surface.interrupt();
      this.#explore.editor.replace(board);
    } else if (notes.length === 0) return;
    this.#explore.reset(describeNotes(notes));
  }

  #read(given: unknown, seed: string | undefined): { board: string; notes: Note[] } {
    if (given === "" && seed)
      return { board: generateBoard(seed, this.knownDifficulty), notes: [] };
    const text = Array.isArray(given) ? given.join("\n") : given;
    if (typeof text !== "string") throw badOption("The map must be a string.");
    return importBoard((text || EXAMPLE).replaceAll("/", "\n"));
  }

  /** Undefined outside practice. Another board starts afresh. */
  get #practice(): Practice | undefined {
    const editor = this.#explore?.editor;
    if (this.knownMode !== "practice" || !editor?.answer) return undefined;
    if (editor.isStroking) this.#surface.interrupt();
    if (this.#lastPractice?.board !== editor.board) {
      this.#lastPractice = new Practice(this.#context, editor.board);
    }
    return this.#lastPractice;
  }

  get #activity(): Explore | Practice | undefined {
    return this.knownMode === "explore" ? this.#explore : this.#practice;
  }

  /** @internal */
  protected renderPuzzle(): TemplateResult | undefined {
    const explore = this.#explore;
    if (!explore) return undefined;
    const t = this.#context.language();
    const [practice, activity] = [this.#practice, this.#activity];
    const [rows, columns] = sizeOf(explore.editor.board);
    const isEmpty = activity && !explore.editor.answer;
    const sheet = this.#surface.render({
      label: t.say("island", { rows, columns }),
      onKey: activity && this.#boardKey,
      overlay: isEmpty ? html`<p class="invitation">${t.say("invitation")}</p>` : "",
    });
    const board = this.#viewport.render(sheet, activity && t);
    const help = activity && {
      pointer: t.say(practice ? "layHelp" : "drawHelp"),
      keys: t.say(practice ? "layKeys" : "drawKeys"),
      hasKeyboard: this.#surface.hasKeyboard,
    };
    const top = practice ? practiceTop(practice) : activity && exploreTools(explore);
    const side = practice
      ? practiceSide(practice)
      : (activity ? exploreSide : outcome)(explore, this.hasCoverSwitch);
    return layout({ top, board, side, help });
  }

  /** @internal */
  protected override firstUpdated(): void {
    this.renderRoot.addEventListener("keydown", this.#historyKey as EventListener);
    this.renderRoot.addEventListener("dragover", this.#drop as EventListener);
    this.renderRoot.addEventListener("drop", this.#drop as EventListener);
  }

  /** @internal */
  protected override updated(): void {
    const [figure, explore, activity] = [this.figure, this.#explore, this.#activity];
    if (!figure || !explore) return;
    const { board, isStroking, answer } = explore.editor;
    const overlay: Overlay = activity?.overlay() ?? (this.covered ? {} : { route: answer?.route });
    this.#context.cursor = keptOn(board, this.#context.cursor);
    const cursor = activity && this.#surface.hasKeyboard ? [this.#context.cursor] : [];
    drawIsland(figure, board, { ...overlay, cursor });
    this.#viewport.fit(sizeOf(board));
    if (activity === explore) explore.routes.refresh();
    const voyage = activity && !isStroking ? overlay.route : undefined;
    if (voyage !== this.#sailed) sail(figure, !!voyage);
    this.#sailed = voyage;
  }

  readonly #boardKey = (event: KeyboardEvent): boolean => {
    const [context, activity, board] = [this.#context, this.#activity, this.map];
    const arrow = event.ctrlKey || event.metaKey ? undefined : ARROWS[event.key];
    if (!arrow) return !!activity?.key(event) || this.#viewport.key(event);
    const from = context.cursor;
    context.cursor = keptOn(board, [from[0] + arrow[0], from[1] + arrow[1]]);
    if (!activity?.key(event, from)) {
      const { route = [], attempt = [] } = activity?.overlay() ?? {};
      context.announce(
        describeCell(context.language(), board, context.cursor, [...route, ...attempt]),
      );
    }
    this.#viewport.show(context.cursor);
    return true;
  };

  /** Undo and redo work wherever in the element the focus is. */
  readonly #historyKey = (event: KeyboardEvent): void => {
    const [activity, key] = [this.#activity, event.key?.toLowerCase()];
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || !activity) return;
    consume(event);
    this.#surface.interrupt();
    const isUndo = key === "z" && !event.shiftKey;
    if (activity instanceof Explore)
      activity.change(() => activity.editor[isUndo ? "undo" : "redo"]());
    else if (isUndo) activity.stepBack();
  };

  readonly #paste = (event: ClipboardEvent): void => {
    const focused = this.shadowRoot?.activeElement;
    if (focused && !isTextField(focused)) this.#receive(event, event.clipboardData);
  };

  readonly #drop = (event: DragEvent): void => {
    if (event.type === "drop") this.#receive(event, event.dataTransfer);
    else if (this.knownMode === "explore") event.preventDefault();
  };

  /** Text comes first: a spreadsheet also puts a picture of the cells on the clipboard. */
  #receive(event: Event, data: DataTransfer | null): void {
    if (this.knownMode !== "explore" || !data) return;
    consume(event);
    this.#surface.interrupt();
    const [text, file] = [data.getData("text"), data.files[0]];
    if (file && (event.type === "drop" || !text)) this.#explore?.open(file);
    else this.#explore?.import(text);
  }
}
