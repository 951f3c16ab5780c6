/** Step 1: the assignment's title, language and exercises. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../../core/link.js";
import type { Item } from "../../core/types.js";
import { button, checkbox } from "../../element/controls.js";
import type { PageLanguage } from "../../page/messages.js";
import { createWidget, tools } from "../../page/tools.js";
import type { ActivityKey } from "../activity-key.js";
import { select, textField } from "../fields.js";
import { LANGUAGES, named, speaker } from "../messages/index.js";
import { changed, contentOf, PUZZLES } from "../scenes.js";
import { mapIn } from "../shelf/shelf.js";
import { paperWarning } from "../worksheet/sizes.js";
import {
  DIFFICULTIES,
  exercisesOf,
  generated,
  KINDS,
  LONGEST_TITLE,
  MOST_EXERCISES,
  NUMBER,
  type TeachersAssignment,
} from "./assignment.js";
import type { Desk } from "./desk.js";
import { asAddress, portraitOf } from "./portrait.js";

function card(desk: Desk, items: Item[], exercise: Scene, place: number): TemplateResult {
  const { say } = desk.app;
  const [item, { svg, question }] = [items[place] as Item, portraitOf(exercise)];
  const kind =
    KINDS.find((name) => name === exercise.attributes.task) ??
    (exercise.tag === "island" ? "route" : "jump");
  const own = "generated" in item ? item.generated : undefined;
  const splice = (start: number, count: number, ...others: Item[]): void =>
    desk.change({ items: [...items.slice(0, start), ...others, ...items.slice(start + count)] });
  const tool = (
    key: "earlier" | "swap" | "remove",
    icon: "left" | "swap" | "close",
    act: () => void,
    off: boolean,
  ): unknown =>
    button(say(key, { number: place + 1 }), act, { icon, bare: true, off, once: key === "remove" });
  return html`<li>
    <img class="light ${exercise.tag}" src=${asAddress(svg)} alt=${question} />
    <p><b>${place + 1}</b> ${say(kind)}<br /><span class="quiet">${say(own?.difficulty ?? "own")}</span></p>
    <div class="moves">
      ${tool("earlier", "left", () => splice(place - 1, 2, item, items[place - 1] as Item), place === 0)}
      ${tool("swap", "swap", () => own && splice(place, 1, generated(own.kind, own.difficulty)), !own)}
      ${tool("remove", "close", () => splice(place, 1), items.length === 1)}
    </div>
  </li>`;
}

/** What is in Explore, the teacher's own challenges, and the islands that were drawn. */
function ownExercises({ app }: Desk): [name: string, scene: Scene][] {
  const { say, currentState, shelf } = app;
  const open = (
    key: "ownIsland" | "ownJump" | "ownChallenge",
    place: ActivityKey,
  ): [string, Scene][] => {
    const scene = currentState.open[place];
    return scene && scene.tag !== "quiz" ? [[say(key), contentOf(scene)]] : [];
  };
  const drawn = shelf.cards.all.flatMap((card, place): [string, Scene][] => {
    const map = !card.isDeleted && mapIn(card.value);
    return map
      ? [[say("ownDrawing", { number: place + 1 }), { tag: "island", attributes: { map } }]]
      : [];
  });
  const all = [
    ...open("ownIsland", "island.explore"),
    ...open("ownJump", "spider.explore"),
    ...open("ownChallenge", "island.challenges"),
    ...drawn,
  ];
  return all.filter(([, { attributes }]) => attributes.map?.includes("#") ?? true);
}

function adder(desk: Desk, items: Item[]): TemplateResult {
  const { say } = desk.app;
  const own = ownExercises(desk);
  const { what, difficulty } = desk.adding;
  const [kind, scene] = [
    KINDS.find((name) => name === what),
    own.find(([name]) => name === what)?.[1],
  ];
  const add = (): void => {
    // An element spells it out in full, and gives no state if it is no exercise.
    const widget = scene && createWidget(changed(scene, { mode: "practice" }));
    const given =
      widget?.state && widget.scene
        ? { given: tools().encodeLink(contentOf(widget.scene)) }
        : undefined;
    const item = kind ? generated(kind, difficulty) : given;
    if (item) desk.change({ items: [...items, item] });
  };
  const choose = (change: Partial<Desk["adding"]>): void => {
    Object.assign(desk.adding, change);
    desk.redraw();
  };
  const choices = [...named(say, KINDS), ...own.map(([name]): [string, string] => [name, name])];
  return html`<div class="fields">
    ${select(say("exerciseToAdd"), choices, what, (name) => choose({ what: name }))}
    ${kind ? select(say("difficulty"), named(say, DIFFICULTIES), difficulty, (level) => choose({ difficulty: level })) : ""}
    ${button(say("add"), add, { icon: "plus", off: items.length >= MOST_EXERCISES })}
  </div>`;
}

export function choose(desk: Desk, assignment: TeachersAssignment): TemplateResult {
  const { say } = desk.app;
  const { title, lang, isVaried, program, items } = assignment;
  /** A title that the teacher has not written follows the language. */
  const translate = (to: PageLanguage): void => {
    const key = PUZZLES.map((puzzle) => `${puzzle}Title` as const).find(
      (name) => speaker(lang)(name) === title.replace(NUMBER, ""),
    );
    const translated = key && title.replace(speaker(lang)(key), speaker(to)(key));
    desk.change({ lang: to, title: translated ?? title });
  };
  const contents = {
    exercises: say("exercises"),
    island: `${say("program")}: ${say("island")}`,
    spider: `${say("program")}: ${say("spider")}`,
  };
  const exercises = (): TemplateResult => html`<ol class="exercises">
      ${exercisesOf(assignment).map((exercise, place) => card(desk, items, exercise, place))}
    </ol>
    ${adder(desk, items)}
    ${paperWarning(say, exercisesOf(assignment))}
    <div>
      ${checkbox(say("different"), isVaried, (on) => desk.change({ isVaried: on }))}
      ${items.some((item) => "generated" in item) ? html`<p class="quiet">${say(isVaried ? "areExamples" : "areTheSame")} ${isVaried && items.some((item) => "given" in item) ? say("ownAreTheSame") : ""}</p>` : ""}
    </div>`;
  return html`<div class="fields naming">
      ${textField(say("assignmentTitle"), title, (text) => desk.change({ title: text }), LONGEST_TITLE)}
      ${select(say("assignmentLanguage"), Object.entries(LANGUAGES) as [PageLanguage, string][], lang, translate)}
      ${select(say("assignmentContent"), Object.entries(contents), program ?? "exercises", (name) => desk.change({ program: name === "island" || name === "spider" ? name : null }))}
    </div>
    ${program ? html`<p class="quiet">${say("programHelp")}</p>` : exercises()}
    <p class="quiet">${program ? "" : say("isStrict")} ${say("noExam")}</p>
    <div class="onward">
      ${desk.copyCause && html`<p class="warning" role="status">${say(desk.copyCause)}</p>`}
      ${button(say("continue"), () => desk.turnTo(desk.open.key, "handOutStep"), { primary: true, once: true })}
    </div>`;
}
