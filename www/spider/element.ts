import {
  type CSSResultGroup,
  html,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { completeScene, drawWeb, type Jump, jump, resizeWeb, type WebScene } from "../core/web.js";
import { answerBlock, coverSwitch, message, Panels } from "../element/controls.js";
import frame from "../element/frame.css";
import { layout } from "../element/layout.js";
import { OWN_SETTER, PuzzleElement } from "../element/puzzle.js";
import { Surface } from "../element/surface.js";
import { exploreTools, sizeFields } from "./explore-view.js";
import { leap } from "./leap.js";
import { DECIMALS, isSameScene, Placing } from "./placing.js";
import { Practice } from "./practice.js";
import styles from "./spider.css";
import { Working } from "./working.js";

type Given<Value> = Value | null | undefined;

/** `<shortway-spider>`: place a spider and a fly on a web and see the length of the jump. */
export class ShortwaySpider extends PuzzleElement {
  static override properties: PropertyDeclarations = {
    spider: OWN_SETTER,
    fly: OWN_SETTER,
    rings: OWN_SETTER,
    radials: OWN_SETTER,
  };
  static override styles: CSSResultGroup = [unsafeCSS(frame), unsafeCSS(styles)];

  readonly #surface = new Surface(this, () =>
    this.knownMode === "explore" ? this.#placing : undefined,
  );
  readonly #panels = new Panels(this.context);
  readonly #working = new Working(this.context, this.#panels);
  /** What the host has set, and over that what the user has changed since. */
  readonly #given: Partial<WebScene> = {};
  #edited: Partial<WebScene> = {};
  #placing: Placing | undefined;
  #lastPractice: Practice | undefined;

  /** The spider's point, such as "H3". */
  get spider(): string {
    return this.#scene?.spider ?? "";
  }

  set spider(point: Given<string>) {
    this.#give("spider", point, String);
  }

  /** The fly's point, such as "E2". */
  get fly(): string {
    return this.#scene?.fly ?? "";
  }

  set fly(point: Given<string>) {
    this.#give("fly", point, String);
  }

  get rings(): number {
    return this.#scene?.rings ?? 4;
  }

  set rings(count: Given<number | string>) {
    this.#give("rings", count, Number);
  }

  get radials(): number {
    return this.#scene?.radials ?? 8;
  }

  set radials(count: Given<number | string>) {
    this.#give("radials", count, Number);
  }

  /** The jump. Null with a bad attribute, and while practice hides it. */
  get result(): Jump | null {
    const scene = this.#scene;
    return scene && this.knownMode && this.#practice?.showsAnswer !== false ? jump(scene) : null;
  }

  /** A learner's progress in practice, as plain data to save and to set again. */
  get state(): unknown {
    return this.#practice?.state ?? null;
  }

  set state(state: unknown) {
    this.#practice?.restore(state);
    this.requestUpdate();
  }

  #give(name: keyof WebScene, value: unknown, convert: (value: unknown) => unknown): void {
    Object.assign(this.#given, { [name]: (value ?? "") === "" ? undefined : convert(value) });
    delete this.#edited[name];
    this.invalidate();
  }

  get #scene(): WebScene | undefined {
    this.settle();
    return this.#placing?.scene;
  }

  /** @internal */
  protected load(seed: string | undefined, isNewExercise: boolean): void {
    this.#surface.interrupt();
    if (isNewExercise) {
      delete this.#edited.spider;
      delete this.#edited.fly;
    }
    const wanted = { ...this.#given, ...this.#edited };
    // A creature that the user has moved comes along onto a smaller web.
    const web = { rings: wanted.rings, radials: wanted.radials };
    for (const creature of ["spider", "fly"] as const) {
      if (!this.#placing || !this.#edited[creature]) continue;
      wanted[creature] = resizeWeb(this.#placing.scene, web)[creature];
    }
    const scene = completeScene(wanted, seed, this.knownDifficulty);
    const emit: typeof this.context.emit = (type, detail) => {
      this.#edited = { ...this.#placing?.scene };
      this.forgetProblem();
      this.context.emit(type, detail);
    };
    this.#placing ??= new Placing({ ...this.context, emit }, scene);
    Object.assign(this.#placing, { scene, refusal: undefined });
  }

  /** Undefined outside practice. Other points start afresh. */
  get #practice(): Practice | undefined {
    const scene = this.#scene;
    if (this.knownMode !== "practice" || !scene) return undefined;
    if (!isSameScene(this.#lastPractice?.scene ?? {}, scene)) {
      this.#lastPractice = new Practice(this.context, scene, (length) => this.#leap(length));
    }
    return this.#lastPractice;
  }

  get #showsAnswer(): boolean {
    return this.#practice?.showsAnswer ?? !this.covered;
  }

  #leap(length: number): void {
    if (this.figure && this.#scene) leap(this.figure, this.#scene, length);
  }

  /** @internal */
  protected renderPuzzle(): TemplateResult | undefined {
    const [context, placing, practice] = [this.context, this.#placing, this.#practice];
    if (!placing) return undefined;
    const t = context.language();
    const { scene, refusal } = placing;
    const points = { spider: scene.spider, fly: scene.fly };
    const { text, distance } = jump(scene);
    const isExploring = this.knownMode === "explore";
    const board = this.#surface.render({
      label: t.say("web", points),
      onKey: isExploring ? (event) => placing.key(event) : undefined,
    });
    const hasSwitch = !practice && this.hasCoverSwitch;
    const answer = this.#showsAnswer ? { text, value: distance } : t.say("covered");
    const outcome = answerBlock(t, t.say("jump", points), answer, {
      decimals: DECIMALS,
      action: hasSwitch ? coverSwitch(context, () => placing.spokenAnswer()) : "",
    });
    const working = this.#showsAnswer ? this.#working.render(scene) : "";

    if (practice) {
      const top = html`<p class="task" id="task">${t.say("spiderTask", points)}</p>`;
      const side = html`${practice.render()}
        <div ?hidden=${!practice.showsAnswer}>${outcome}${working}</div>`;
      return layout({ top, board, side });
    }
    if (!isExploring) return layout({ board, side: outcome });
    const size = () => this.#panels.render("size", t.say("webSize"), () => sizeFields(placing));
    return layout({
      top: exploreTools(placing, () => this.#leap(distance)),
      board,
      side: html`${message(refusal && t.error(refusal.error), "bad")}${outcome}
        <div class="panels">${working}${context.hides("toolbar") ? "" : size()}</div>`,
      help: {
        pointer: t.say("moveHelp"),
        keys: t.say("moveKeys"),
        hasKeyboard: this.#surface.hasKeyboard,
      },
    });
  }

  /** @internal */
  protected override updated(): void {
    const [figure, placing] = [this.figure, this.#placing];
    if (!figure || !placing) return;
    const { scene, selected } = placing;
    const explains = this.#showsAnswer && this.knownMode !== "view";
    drawWeb(figure, scene, {
      ...(explains && this.#working.overlay()),
      jump: this.#showsAnswer ? this.context.language().number(jump(scene).distance, 2) : undefined,
      selected: this.knownMode === "explore" ? selected : undefined,
      leap: this.#practice?.miss,
    });
    figure.dataset.lit = explains ? this.#working.lit(scene) : "";
  }
}
