/** Step 1: the assignment's title, language and exercises. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../../core/link.js";
import type { Item, Kind } from "../../core/types.js";
import { button, checkbox } from "../../element/controls.js";
import type { PageLanguage } from "../../page/messages.js";
import { createWidget, tools } from "../../page/tools.js";
import { select, textField } from "../fields.js";
import { LANGUAGES, named, type Say, speaker } from "../messages/index.js";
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
  type TeachersAssignment,
  TITLE_NUMBER,
} from "./assignment.js";
import type { Desk } from "./desk.js";
import { asAddress, portraitOf } from "./portrait.js";

function kindOf({ tag, attributes }: Scene): Kind {
  const task = KINDS.find((name) => name === attributes.task);
  return task ?? (tag === "island" ? "route" : "jump");
}

function card(desk: Desk, items: Item[], exercise: Scene, place: number): TemplateResult {
  const { say } = desk.app;
  const item = items[place] as Item;
  const { svg, question } = portraitOf(exercise);
  // The teacher's own exercises have none.
  const recipe = "generated" in item ? item.generated : undefined;
  const splice = (start: number, count: number, ...others: Item[]): void =>
    desk.change({ items: [...items.slice(0, start), ...others, ...items.slice(start + count)] });
  const moveEarlier = (): void => splice(place - 1, 2, item, items[place - 1] as Item);
  const swap = (): void => {
    if (recipe) splice(place, 1, generated(recipe.kind, recipe.difficulty));
  };
  const remove = (): void => splice(place, 1);
  const tool = (
    key: "earlier" | "swap" | "remove",
    icon: "left" | "swap" | "close",
    act: () => void,
    off: boolean,
  ): unknown =>
    button(say(key, { number: place + 1 }), act, { icon, bare: true, off, once: key === "remove" });
  return html`<li>
    <img class="light ${exercise.tag}" src=${asAddress(svg)} alt=${question} />
    <p><b>${place + 1}</b> ${say(kindOf(exercise))}<br /><span class="quiet">${say(recipe?.difficulty ?? "own")}</span></p>
    <div class="moves">
      ${tool("earlier", "left", moveEarlier, place === 0)}
      ${tool("swap", "swap", swap, !recipe)}
      ${tool("remove", "close", remove, items.length === 1)}
    </div>
  </li>`;
}

interface OwnExercise {
  name: string;
  scene: Scene;
}

/** The names of what the teacher may have open in the app, and where that is. */
const OPEN_IN_APP = [
  ["ownIsland", "island.explore"],
  ["ownJump", "spider.explore"],
  ["ownChallenge", "island.challenges"],
] as const;

/** What is in Explore, the teacher's own challenges, and the islands that were drawn. */
function ownExercises({ app }: Desk): OwnExercise[] {
  const { say, currentState, shelf } = app;
  const exercises: OwnExercise[] = [];
  for (const [label, activityKey] of OPEN_IN_APP) {
    const scene = currentState.open[activityKey];
    if (scene && scene.tag !== "quiz")
      exercises.push({ name: say(label), scene: contentOf(scene) });
  }
  for (const [place, card] of shelf.cards.all.entries()) {
    const map = card.isDeleted ? undefined : mapIn(card.value);
    if (!map) continue;
    const name = say("ownDrawing", { number: place + 1 });
    exercises.push({ name, scene: { tag: "island", attributes: { map } } });
  }
  const isOnlySea = (map: string | undefined): boolean => map !== undefined && !map.includes("#");
  return exercises.filter(({ scene }) => !isOnlySea(scene.attributes.map));
}

/** An element spells the scene out in full. Undefined if it has no state, and so is no exercise. */
function givenItem(scene: Scene): Item | undefined {
  const widget = createWidget(changed(scene, { mode: "practice" }));
  if (!widget.state || !widget.scene) return undefined;
  return { given: tools().encodeLink(contentOf(widget.scene)) };
}

function adder(desk: Desk, items: Item[]): TemplateResult {
  const { say } = desk.app;
  const own = ownExercises(desk);
  const { what, difficulty } = desk.adding;
  const kind = KINDS.find((name) => name === what);
  const scene = own.find(({ name }) => name === what)?.scene;
  const add = (): void => {
    const item = kind ? generated(kind, difficulty) : scene && givenItem(scene);
    if (item) desk.change({ items: [...items, item] });
  };
  const choose = (change: Partial<Desk["adding"]>): void => {
    Object.assign(desk.adding, change);
    desk.redraw();
  };
  const choices = [...named(say, KINDS), ...own.map(({ name }): [string, string] => [name, name])];
  return html`<div class="fields">
    ${select(say("exerciseToAdd"), choices, what, (name) => choose({ what: name }))}
    ${kind ? select(say("difficulty"), named(say, DIFFICULTIES), difficulty, (level) => choose({ difficulty: level })) : ""}
    ${button(say("add"), add, { icon: "plus", off: items.length >= MOST_EXERCISES })}
  </div>`;
}

/** A title that the teacher has not written follows the language. */
function translatedTitle({ title, lang }: TeachersAssignment, to: PageLanguage): string {
  const unnumbered = title.replace(TITLE_NUMBER, "");
  for (const puzzle of PUZZLES) {
    const key = `${puzzle}Title` as const;
    if (speaker(lang)(key) === unnumbered) return title.replace(unnumbered, speaker(to)(key));
  }
  return title;
}

/** Whether pupils get the exercises on the cards. That is in question only for generated ones. */
function variationNote(say: Say, { isVaried, items }: TeachersAssignment): unknown {
  if (!items.some((item) => "generated" in item)) return "";
  const hasOwn = items.some((item) => "given" in item);
  return html`<p class="quiet">${say(isVaried ? "areExamples" : "areTheSame")} ${isVaried && hasOwn ? say("ownAreTheSame") : ""}</p>`;
}

export function choose(desk: Desk, assignment: TeachersAssignment): TemplateResult {
  const { say } = desk.app;
  const { title, lang, isVaried, program, items } = assignment;
  const languages = Object.entries(LANGUAGES) as [PageLanguage, string][];
  const setLanguage = (to: PageLanguage): void =>
    desk.change({ lang: to, title: translatedTitle(assignment, to) });
  const setContent = (name: string): void =>
    desk.change({ program: name === "island" || name === "spider" ? name : null });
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
      ${variationNote(say, assignment)}
    </div>`;
  return html`<div class="fields naming">
      ${textField(say("assignmentTitle"), title, (text) => desk.change({ title: text }), LONGEST_TITLE)}
      ${select(say("assignmentLanguage"), languages, lang, setLanguage)}
      ${select(say("assignmentContent"), Object.entries(contents), program ?? "exercises", setContent)}
    </div>
    ${program ? html`<p class="quiet">${say("programHelp")}</p>` : exercises()}
    <p class="quiet">${program ? "" : say("isStrict")} ${say("noExam")}</p>
    <div class="onward">
      ${desk.copyCause && html`<p class="warning" role="status">${say(desk.copyCause)}</p>`}
      ${button(say("continue"), () => desk.turnTo(desk.open.key, "handOutStep"), { primary: true, once: true })}
    </div>`;
}
