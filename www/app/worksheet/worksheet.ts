/** A printable page of generated exercises, and a second page with their answers. */

import { html, type TemplateResult } from "lit";
import { button } from "../../element/controls.js";
import { createWidget, type Widget } from "../../page/tools.js";
import { openDialog } from "../dialog.js";
import { select, textField } from "../fields.js";
import { named } from "../messages/index.js";
import { contentOf, freshSeed } from "../scenes.js";
import type { AppState } from "../state.js";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;
const EXERCISES = 6;
/** There are few easy jumps, so the search for different ones has to end somewhere. */
const MOST_TRIES = 100;

/** Exercise by exercise, the seed gets a number, and repeats are left out. */
function exercises(app: AppState, seed: string, difficulty: string): Widget[][] {
  const found = new Map<string, Widget[]>();
  for (let number = 1; found.size < EXERCISES && number <= MOST_TRIES; number++) {
    const attributes = { seed: `${seed}-${number}`, difficulty, mode: "view" };
    const solved = createWidget({ tag: app.puzzle, attributes });
    const task = createWidget({ tag: app.puzzle, attributes: { ...attributes, covered: "" } });
    const key = JSON.stringify(contentOf(solved));
    if (!found.has(key)) found.set(key, [task, solved]);
  }
  return [...found.values()];
}

function pages(
  app: AppState,
  seed: string,
  difficulty: (typeof DIFFICULTIES)[number],
): TemplateResult {
  const { say, puzzle } = app;
  const pairs = exercises(app, seed, difficulty);
  const source = html`<p class="source">Shortway · ${say("sheetSeed", { difficulty: say(difficulty), seed })}</p>`;
  const blank = (widget: Widget | undefined): TemplateResult => {
    const label =
      widget && "fly" in widget
        ? say("fromTo", { spider: widget.spider, fly: widget.fly })
        : say("length");
    return html`<p class="blank">${label}:</p>`;
  };
  return html`<section class="paper tasks">
      <div class="heading"><h3>${say(`${puzzle}Title`)}</h3><p class="blank">${say("name")}:</p></div>
      <p>${say(`${puzzle}Task`)}</p>
      <ol>${pairs.map(([task]) => html`<li>${task}${blank(task)}</li>`)}</ol>
      ${source}
    </section>
    <section class="paper">
      <div class="heading"><h3>${say("answerKey")}: ${say(`${puzzle}Title`)}</h3></div>
      <ol>${pairs.map(([, solved]) => html`<li>${solved}</li>`)}</ol>
      ${source}
    </section>`;
}

export function openWorksheet(app: AppState): void {
  const { say } = app;
  let seed = freshSeed();
  let difficulty = DIFFICULTIES.find((name) => name === app.difficulty) ?? "medium";
  openDialog("worksheet", say("worksheet"), say, (redraw) => {
    const setSeed = (value: string): void => {
      seed = value;
      redraw();
    };
    const setDifficulty = (value: typeof difficulty): void => {
      difficulty = value;
      redraw();
    };
    return html`<div class="fields">
        ${select(say("difficulty"), named(say, DIFFICULTIES), difficulty, setDifficulty)}
        ${textField(say("seed"), seed, setSeed)} ${button(say("print"), () => print(), { primary: true })}
      </div>
      ${pages(app, seed, difficulty)}`;
  });
}
