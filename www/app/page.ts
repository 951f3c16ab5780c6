/** Draws everything round the elements, into the places that `index.html` has for it. */

import { html, render, type TemplateResult } from "lit";
import { button } from "../element/controls.js";
import { followTranslator } from "../element/translators.js";
import { select, switcher, textField } from "./fields.js";
import { LANGUAGES, named } from "./messages/index.js";
import { ACTIVITIES, LEVELS, PUZZLES } from "./scenes.js";
import { openShareDialog } from "./share/dialog.js";
import { gallery } from "./shelf/gallery.js";
import type { AppState } from "./state.js";
import { openWorksheet } from "./worksheet/worksheet.js";

function intro({ say, puzzle, linkProblem }: AppState): TemplateResult {
  return html`${linkProblem && html`<p class="warning" role="alert">${say(linkProblem)}</p>`}
    <h2>${say(`${puzzle}Invitation`)}</h2>
    <p class="rules">${say(`${puzzle}Rules`)}</p>`;
}

/** Below the card. */
function actions(app: AppState): TemplateResult {
  const { say, activity, widget, store } = app;
  const earlier = activity === "practice" ? app.earlier : undefined;
  const isEmpty = "result" in widget && !widget.result;
  const own = {
    explore: button(say(`${app.puzzle}Practise`), () => app.practiseThis(), { off: isEmpty }),
    practice: html`${button(say("newRound"), () => app.newRound())}
      ${select(say("difficulty"), named(say, LEVELS), app.difficulty, (level) => app.newRound(level), "bare")}
      ${earlier && button(say(earlier.tag === "quiz" ? "earlierRound" : "earlierExercise"), () => app.begin(earlier), { once: true })}`,
    program: textField(say("programSeed"), app.programSeed, (seed) => app.chooseProgramSeed(seed)),
  };
  const lacksTools = widget.matches('[hide], [mode="view"]');
  return html`<div class="row">
      ${lacksTools ? button(say("showAllTools"), () => app.showAllTools()) : ""}${own[activity]}
    </div>
    ${activity === "program" ? "" : button(say("worksheet"), () => openWorksheet(app))}
    ${store.problem && html`<p class="warning" role="alert">${say(store.problem)}</p>`}`;
}

export function drawPage(app: AppState): void {
  const { say, activity, puzzle, explorers } = app;
  // Setting it again would restyle the whole page after every stroke.
  if (document.documentElement.lang !== app.language) document.documentElement.lang = app.language;
  document.title = say("title");
  for (const explorer of Object.values(explorers)) explorer.hidden = explorer !== app.widget;
  document.body.classList.toggle("practising", activity !== "explore");
  document.body.classList.toggle("covering", explorers[puzzle].covered);
  followTranslator(document);
  const languages = Object.entries(LANGUAGES) as [AppState["language"], string][];
  const places = {
    choices: switcher(say("puzzles"), named(say, PUZZLES), puzzle, (name) =>
      app.choosePuzzle(name),
    ),
    modes: html`${switcher(say("mode"), named(say, ACTIVITIES), activity, (name) => app.chooseActivity(name))}
      ${button(say("share"), () => openShareDialog(app))}`,
    language: select(
      say("language"),
      languages,
      app.language,
      (tag) => app.chooseLanguage(tag),
      "bare",
    ),
    intro: intro(app),
    actions: actions(app),
    gallery: app.widget === explorers.island ? gallery(app) : "",
    credits: say("credits"),
  };
  for (const [id, content] of Object.entries(places))
    render(content, document.getElementById(id) as HTMLElement);
}
