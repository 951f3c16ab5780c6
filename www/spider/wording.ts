/** The spider's view in words. */

import type { ViewOf } from "../base/puzzle-element.js";
import type { Jump, JumpView, SpiderTools, Topic, WebView, WorkStep } from "../core/types.js";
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

export const DECIMALS = 5;

export function amountOf({ text, distance }: Jump): Amount {
  return { text, value: distance };
}

/** The letters that textbooks in the language use. */
export function symbols(t: Language): { side: string; angle: string } {
  return { side: t.say("sideSymbol"), angle: t.say("angleSymbol") };
}

/** The angle across so many gaps, such as "= 135°", "= 22.5°" or "≈ 154.29°". */
export function degrees({ t, stage: { radials } }: SpiderUi, gaps: number): string {
  const decimals = [0, 1, 2].find((count) => (360 * gaps * 10 ** count) % radials === 0);
  return `${decimals === undefined ? "≈" : "="} ${t.number((360 * gaps) / radials, decimals ?? 2)}°`;
}

/** From one radial to the next. A rounded angle alone could spoil an answer's second decimal. */
export function spacing(ui: SpiderUi): string {
  const angle = degrees(ui, 1);
  return angle.startsWith("=") ? angle.slice(2) : `360°/${ui.stage.radials} ${angle}`;
}

export interface StepText {
  text: string;
  formulas: string[];
}

export function stepText(ui: SpiderUi, step: WorkStep): StepText {
  const { t, stage } = ui;
  const { jump, radials, working } = stage;
  const { arrangement, rings, gaps, exactCosine, cosine } = stage.work;
  const [a, b] = rings;
  const { side, angle } = symbols(t);
  const says = (text: string, ...formulas: string[]): StepText => ({ text, formulas });
  const [is, cos] = exactCosine ? ["=", exactCosine] : ["≈", t.number(cosine, DECIMALS)];
  const law = `a² + b² − 2ab·cos ${angle}`;
  if (step === "sides") return says(t.say("workRings"), `a = ${a}, b = ${b}`);
  if (arrangement !== "triangle") {
    const sum =
      arrangement === "opposite" ? `${a} + ${b}` : `${Math.max(a, b)} − ${Math.min(a, b)}`;
    const result = jump ? [`${side} = ${a && b ? `${sum} = ` : ""}${jump.text}`] : [];
    return says(t.say(`work.${arrangement}`), ...result);
  }
  const each = spacing(ui).split(" ")[0] ?? "";
  switch (step) {
    case "spacing":
      return says(t.say("workAngles", { spacing: each }), `360°/${radials} ${degrees(ui, 1)}`);
    case "angle":
      return says(t.say("workTheta"), `${angle} = ${gaps} · ${each} ${degrees(ui, gaps)}`);
    case "cosine":
      return says(t.say("workCosine"), `cos ${angle} ${is} ${cos}`);
    case "law": {
      const numbers = `${is} ${a}² + ${b}² − 2·${a}·${b}·${cosine < 0 ? `(${cos})` : cos}`;
      // As a hint it leaves putting in the numbers to the learner.
      return says(t.say("workLaw"), `${side}² = ${law}`, ...(working ? [numbers] : []));
    }
    case "altitude":
      return says(
        t.say("workAltitude") + (cosine < 0 ? ` ${t.say("workObtuse", { angle })}` : ""),
        `h = a·sin ${angle}`,
        `${side}² = h² + (b − a·cos ${angle})²`,
        `= a²(sin²${angle} + cos²${angle}) + b² − 2ab·cos ${angle}`,
        `= ${law}`,
      );
    default: {
      const value = jump?.distance ?? 0;
      const [square, root] =
        jump && exactCosine
          ? [working?.square, approximate(t, amountOf(jump), DECIMALS)]
          : [value * value, value].map((number) => t.number(number, DECIMALS));
      return says(t.say("workRoot"), `${side}² ${is} ${square}`, `${side} ${is} ${root}`);
    }
  }
}

export function verdictText(ui: SpiderUi): string | undefined {
  const [{ t, session }, verdict] = [ui, jumpTask(ui)?.verdict];
  if (!verdict) return session?.isRevealed ? revealedText(t, session) : undefined;
  if (verdict.kind === "right")
    return session?.isRevealed ? rightAfterRevealText(t, session) : t.say("answer.right");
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
  const [{ spider, fly, jump, working }, selected] = [stage, ui.tools?.selected ?? "spider"];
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
