/** A learner types the length, and the spider leaps that far. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Judgement, judgeAnswer, jump, type WebScene } from "../core/web.js";
import type { Context } from "../element/context.js";
import { button, message, spoken } from "../element/controls.js";
import { DECIMALS, isSameScene } from "./placing.js";

/** The saved form. It is promised to open in every later release. */
interface State extends WebScene {
  version: 1;
  /** The last answer that was checked. */
  answer: string;
  revealed: boolean;
}

export class Practice {
  readonly scene: WebScene;
  readonly #context: Context;
  readonly #leap: (length: number) => void;
  #draft = "";
  #answer = "";
  #judgement: Judgement | undefined;
  #isRevealed = false;

  constructor(context: Context, scene: WebScene, leap: (length: number) => void) {
    this.#context = context;
    this.scene = scene;
    this.#leap = leap;
  }

  get #isSolved(): boolean {
    return this.#judgement?.verdict === "right";
  }

  get showsAnswer(): boolean {
    return this.#isSolved || this.#isRevealed;
  }

  /** The length of a leap that missed. */
  get miss(): number | undefined {
    return this.#isSolved ? undefined : this.#judgement?.value;
  }

  #judge(answer: string): void {
    this.#draft = this.#answer = answer;
    this.#judgement = answer.trim() ? judgeAnswer(this.scene, answer) : undefined;
  }

  #check(): void {
    this.#judge(this.#draft);
    this.#context.announce(this.#feedback() ?? this.#context.language().say("answerHelp"));
    const value = this.#judgement?.value;
    if (value === undefined) return;
    this.#leap(value);
    const correct = this.#isSolved && !this.#isRevealed;
    this.#context.emit("shortway-answer", { correct, score: Number(correct) });
  }

  #reveal(): void {
    const t = this.#context.language();
    const { text, distance: value } = jump(this.scene);
    this.#isRevealed = true;
    this.#judge("");
    this.#context.announce(`${spoken(t, { text, value }, DECIMALS)} ${t.say("revealed")}`);
    this.#leap(value);
    this.#context.emit("shortway-answer", { correct: false, score: 0 });
  }

  #feedback(): string | undefined {
    const t = this.#context.language();
    const judgement = this.#judgement;
    if (!judgement) return this.#isRevealed ? t.say("revealed") : undefined;
    const { verdict, value } = judgement;
    if (value === undefined) return t.say(`answer.${verdict}`, { place: judgement.place });
    if (this.#isSolved) return t.say(this.#isRevealed ? "rightAfterReveal" : "answer.right");
    const side = value < jump(this.scene).distance ? "short" : "long";
    const landing = t.say(`answer.${side}`, { value: t.number(value, 2) });
    const mistake = verdict !== side && t.say(`answer.${verdict}`);
    const other =
      judgement.other && t.say("orElse", { advice: t.say(`answer.${judgement.other}`) });
    return [landing, mistake, other].filter(Boolean).join(" ");
  }

  render(): TemplateResult {
    const t = this.#context.language();
    const type = ({ target }: Event): void => {
      this.#draft = (target as HTMLInputElement).value;
    };
    // No form: a sandboxed frame may forbid submitting one.
    const enter = ({ key }: KeyboardEvent): unknown => key === "Enter" && this.#check();
    const reveal = button(t.say("reveal"), () => this.#reveal(), { off: this.showsAnswer });
    return html`<label class="caption" for="answer">${t.say("yourAnswer")}</label>
      <div class="row wide">
        <input id="answer" type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
          aria-describedby="task format" .value=${live(this.#draft)} @input=${type} @keydown=${enter} />
        ${button(t.say("check"), () => this.#check(), { primary: true })}
        ${this.#context.hides("toolbar") ? "" : reveal}
      </div>
      ${message(this.#feedback(), this.#isSolved ? "good" : this.#judgement && "wrong")}
      <p class="help" id="format" ?hidden=${this.showsAnswer}>${t.say("answerHelp")}</p>`;
  }

  get state(): State {
    return { version: 1, ...this.scene, answer: this.#answer, revealed: this.#isRevealed };
  }

  /** Ignores anything but a whole state of this very exercise. */
  restore(saved: unknown): void {
    const state: Partial<State> = Object(saved);
    if (state.version !== 1 || !isSameScene(state, this.scene) || typeof state.answer !== "string")
      return;
    this.#isRevealed = state.revealed === true;
    this.#judge(state.answer.slice(0, 1000));
  }
}
