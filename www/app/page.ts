/** Draws everything round the two elements, into the places that `index.html` has for it. */

import { html, render, type TemplateResult } from "lit";
import { button } from "../element/controls.js";
import { select, switcher } from "./fields.js";
import { LANGUAGES, named } from "./messages/index.js";
import { DIFFICULTIES } from "./scenes.js";
import { shareRow } from "./share/row.js";
import { gallery } from "./shelf/gallery.js";
import { type AppState, PUZZLES } from "./state.js";

function choices(app: AppState): TemplateResult {
  const { say } = app;
  return switcher(say("puzzles"), named(say, PUZZLES), app.puzzle, (puzzle) =>
    app.choosePuzzle(puzzle),
  );
}

function language(app: AppState): TemplateResult {
  const languages = Object.entries(LANGUAGES) as [AppState["language"], string][];
  return select(
    app.say("language"),
    languages,
    app.language,
    (tag) => app.chooseLanguage(tag),
    "bare",
  );
}

function intro(app: AppState): TemplateResult {
  const { say, puzzle, linkProblem } = app;
  return html`${linkProblem && html`<p class="warning" role="alert">${say(linkProblem)}</p>`}
    <h2>${say(`${puzzle}Invitation`)}</h2>
    <p class="rules">${say(`${puzzle}Rules`)}</p>`;
}

function modes(app: AppState): TemplateResult {
  const { say, widget } = app;
  const exercise = html`${select(say("difficulty"), named(say, DIFFICULTIES), app.difficulty, (level) => app.newExercise(level), "bare")}
    ${button(say("newExercise"), () => app.newExercise())}`;
  return html`${switcher(say("mode"), named(say, ["explore", "practice"]), widget.mode, (mode) => app.chooseMode(mode))}
    ${widget.mode === "practice" ? exercise : ""}`;
}

export function drawPage(app: AppState): void {
  // Setting it again would restyle the whole page after every stroke.
  if (document.documentElement.lang !== app.language) document.documentElement.lang = app.language;
  document.title = app.say("title");
  for (const puzzle of PUZZLES) app.widgets[puzzle].hidden = puzzle !== app.puzzle;
  document.body.classList.toggle("practising", app.widget.mode === "practice");
  document.body.classList.toggle("covering", app.widget.covered);
  const places = {
    choices: choices(app),
    language: language(app),
    intro: intro(app),
    modes: modes(app),
    share: shareRow(app),
    gallery: app.puzzle === "island" ? gallery(app) : "",
    credits: app.say("credits"),
  };
  for (const [id, content] of Object.entries(places))
    render(content, document.getElementById(id) as HTMLElement);
}
