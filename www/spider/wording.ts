/** The spider's view in words. */

import type { ViewOf } from "../base/puzzle-element.js";
import type {
  Arrangement,
  Jump,
  JumpView,
  Labels,
  SpiderTools,
  Topic,
  WebView,
  WorkStep,
} from "../core/types.js";
import { revealedText, rightAfterRevealText } from "../element/credit.js";
import { type Amount, approximate, spoken } from "../element/outcome.js";
import type { Ui } from "../element/ui.js";
import type { Language } from "../messages/languages.js";
import { speakMarks } from "../program/wording.js";

export type SpiderElementView = ViewOf<WebView, SpiderTools>;
export type SpiderUi = Ui<SpiderElementView>;

export function jumpTask({ session }: SpiderUi): JumpView | undefined {
  return session?.task.kind === "jump" ? session.task : undefined;
}

/** Whether the fly is still to be found. */
export function isHunting({ session, stage }: SpiderUi): boolean {
  return session?.task.kind === "find" && !stage.jump;
}

export function webName(ui: SpiderUi): string {
  return ui.t.say(isHunting(ui) ? "webWithoutFly" : "web", {
    spider: ui.stage.spider,
    fly: ui.stage.fly,
  });
}

/** Of the jump's length in the answer and the working. */
export const DECIMALS = 5;

export function amountOf({ text, distance }: Jump): Amount {
  return { text, value: distance };
}

/** The letters that textbooks in the language use. */
export function symbols(t: Language): { side: string; angle: string } {
  return { side: t.say("sideSymbol"), angle: t.say("angleSymbol") };
}

export function figureLabels({ t, stage, program }: SpiderUi): Labels {
  const { side, angle } = symbols(t);
  const distance = stage.jump?.distance ?? 0;
  const isExact = Number.isInteger(distance);
  // A program's answers are marked to three decimals.
  const decimals = program ? 3 : 2;
  const number = t.number(distance, isExact ? 0 : decimals);
  const length = stage.hasTriangle ? `${side} ${relation(isExact)} ${number}` : number;
  return { length, side, angle };
}

function relation(isExact: boolean): string {
  return isExact ? "=" : "≈";
}

/** The angle across so many gaps, such as "135°" or "22.5°". If two decimals cannot hold it, it is rounded. */
export function angleAcross(
  { t, stage: { radials } }: SpiderUi,
  gaps: number,
): { text: string; isExact: boolean } {
  const decimals = [0, 1, 2].find((count) => (360 * gaps * 10 ** count) % radials === 0);
  const text = `${t.number((360 * gaps) / radials, decimals ?? 2)}°`;
  return { text, isExact: decimals !== undefined };
}

/** Such as "= 135°" or "≈ 154.29°". */
function equalsAngle(ui: SpiderUi, gaps: number): string {
  const { text, isExact } = angleAcross(ui, gaps);
  return `${relation(isExact)} ${text}`;
}

/** The angle from one radial to the next, such as "45°" or "360°/7". */
function exactSpacing(ui: SpiderUi): string {
  const { text, isExact } = angleAcross(ui, 1);
  return isExact ? text : `360°/${ui.stage.radials}`;
}

/** Such as "45°" or "360°/7 ≈ 51.43°". A rounded angle alone could spoil an answer's second decimal. */
export function spacing(ui: SpiderUi): string {
  const { text, isExact } = angleAcross(ui, 1);
  return isExact ? text : `${exactSpacing(ui)} ≈ ${text}`;
}

export interface StepText {
  text: string;
  formulas: string[];
}

function says(text: string, ...formulas: string[]): StepText {
  return { text, formulas };
}

/** The one step that is needed where the spider, the fly and the centre lie on a line. */
function lineStep({ t, stage }: SpiderUi, arrangement: Exclude<Arrangement, "triangle">): StepText {
  const text = t.say(`work.${arrangement}`);
  if (!stage.jump) return says(text);
  const { side } = symbols(t);
  const [a, b] = stage.work.rings;
  if (a === 0 || b === 0) return says(text, `${side} = ${stage.jump.text}`);
  const sum = arrangement === "opposite" ? `${a} + ${b}` : `${Math.max(a, b)} − ${Math.min(a, b)}`;
  return says(text, `${side} = ${sum} = ${stage.jump.text}`);
}

function rootStep({ t, stage: { jump, work, working } }: SpiderUi): StepText {
  const { side } = symbols(t);
  const is = relation(!!work.exactCosine);
  const step = (square: unknown, root: string): StepText =>
    says(t.say("workRoot"), `${side}² ${is} ${square}`, `${side} ${is} ${root}`);
  if (jump && work.exactCosine)
    return step(working?.square, approximate(t, amountOf(jump), DECIMALS));
  const distance = jump?.distance ?? 0;
  return step(t.number(distance * distance, DECIMALS), t.number(distance, DECIMALS));
}

export function stepText(ui: SpiderUi, step: WorkStep): StepText {
  const { t, stage } = ui;
  const { arrangement, rings, gaps, exactCosine, cosine } = stage.work;
  const [a, b] = rings;
  if (step === "sides") return says(t.say("workRings"), `a = ${a}, b = ${b}`);
  if (arrangement !== "triangle") return lineStep(ui, arrangement);

  const { side, angle } = symbols(t);
  const is = relation(!!exactCosine);
  const cos = exactCosine || t.number(cosine, DECIMALS);
  const law = `a² + b² − 2ab·cos ${angle}`;
  const each = exactSpacing(ui);
  switch (step) {
    case "spacing":
      return says(
        t.say("workAngles", { spacing: each }),
        `360°/${stage.radials} ${equalsAngle(ui, 1)}`,
      );
    case "angle":
      return says(t.say("workTheta"), `${angle} = ${gaps} · ${each} ${equalsAngle(ui, gaps)}`);
    case "cosine":
      return says(t.say("workCosine"), `cos ${angle} ${is} ${cos}`);
    case "law": {
      const formulas = [`${side}² = ${law}`];
      const factor = cosine < 0 ? `(${cos})` : cos;
      // As a hint it leaves putting in the numbers to the learner.
      if (stage.working) formulas.push(`${is} ${a}² + ${b}² − 2·${a}·${b}·${factor}`);
      return { text: t.say("workLaw"), formulas };
    }
    case "altitude":
      return says(
        t.say("workAltitude") + (cosine < 0 ? ` ${t.say("workObtuse", { angle })}` : ""),
        `h = a·sin ${angle}`,
        `${side}² = h² + (b − a·cos ${angle})²`,
        `= a²(sin²${angle} + cos²${angle}) + b² − 2ab·cos ${angle}`,
        `= ${law}`,
      );
    default:
      return rootStep(ui);
  }
}

export function verdictText(ui: SpiderUi): string | undefined {
  const { t, session } = ui;
  const verdict = jumpTask(ui)?.verdict;
  if (!verdict) return session?.isRevealed ? revealedText(t, session) : undefined;
  if (verdict.kind === "right") {
    return session?.isRevealed ? rightAfterRevealText(t, session) : t.say("answer.right");
  }
  if (verdict.kind !== "wrong") return t.say(`answer.${verdict.kind}`, verdict);
  const { side, value, mistakes } = verdict;
  const landing = t.say(`answer.${side ?? "wrong"}`, { value: t.number(value, 2) });
  const [likeliest, other] = mistakes;
  if (!likeliest) return landing;
  if (!other) return `${landing} ${t.say(`answer.${likeliest}`, symbols(t))}`;
  const names = mistakes.map((code) => t.say(`mistake.${code}`));
  return `${landing} ${t.say("answer.several", { list: t.list(names, "disjunction") })}`;
}

export function walkText({ t, stage: { walk, jump } }: SpiderUi): string | undefined {
  if (!walk || !jump) return undefined;
  const saved = Math.max(0, walk.distance - jump.distance);
  const lengths = { length: t.number(walk.distance, 2), saved: t.number(saved, 2) };
  return t.say("walked", { points: walk.points.join(" – "), ...lengths });
}

/** What a screen reader hears after an action. */
export function speak(topic: Topic, ui: SpiderUi): string {
  const { t, stage } = ui;
  const { spider, fly, jump, working } = stage;
  const selected = ui.tools?.selected ?? "spider";
  if (ui.program) return speakMarks(topic, ui, ui.program);
  const where = t.say("at", { creature: t.say(selected), point: stage[selected] });
  const length = jump && spoken(t, amountOf(jump), DECIMALS);
  const shown = length ? `${t.say("jump", { spider, fly })}: ${length}` : t.say("covered");
  const answer = ui.hides("result") ? "" : shown;
  const step = working ? working.steps[working.step] : jumpTask(ui)?.hints.at(-1);
  const told = step && stepText(ui, step);
  const explained = told && `${told.text} ${told.formulas.join("; ")}`;
  const texts: Partial<Record<Topic, string>> = {
    cursor: where,
    move: `${where} ${answer}`,
    answer,
    verdict: verdictText(ui) ?? t.say("answerHelp"),
    reveal: `${length} ${verdictText(ui)}`,
    route: walkText(ui),
    step: explained,
    hint: explained,
  };
  return texts[topic] ?? "";
}
