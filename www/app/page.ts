/** Draws everything round the elements, into the places that `index.html` has for it. */

import { html, render, type TemplateResult } from "lit";
import type { Level } from "../core/types.js";
import { button } from "../element/controls.js";
import { followTranslator } from "../element/translators.js";
import type { PageLanguage } from "../page/link-messages.js";
import type { App } from "./app.js";
import { select, switcher, textField } from "./fields.js";
import { LANGUAGES, named } from "./messages/index.js";
import { ACTIVITIES, type Activity, exerciseOf, freshSeed, LEVELS, PUZZLES } from "./scenes.js";
import { openShareDialog } from "./share/dialog.js";
import { gallery } from "./shelf/gallery.js";
import { workList } from "./work-list.js";
import { openWorksheet } from "./worksheet/worksheet.js";

function intro({ say, state: { puzzle, linkProblem } }: App): TemplateResult {
  return html`${linkProblem && html`<p class="warning" role="alert">${say(linkProblem)}</p>`}
    <h2>${say(`${puzzle}Invitation`)}</h2>
    <p class="rules">${say(`${puzzle}Rules`)}</p>`;
}

function programSeed({ scene, state: { typedSeed } }: App): string {
  const { seed = "" } = scene.attributes;
  return typedSeed.trim() === seed ? typedSeed : seed;
}

/** Below the card. */
function actions(app: App): TemplateResult {
  const { say, widget, store } = app;
  const { puzzle, activity, difficulty } = app.state;
  const isEmpty = "result" in widget && !widget.result;
  const practise = (): void => app.dispatch({ type: "begin", scene: exerciseOf(widget) });
  const newRound = (level: Level): void =>
    app.dispatch({ type: "newRound", difficulty: level, seed: freshSeed() });
  const own: Record<Activity, TemplateResult> = {
    explore: button(say(`${puzzle}Practise`), practise, { off: isEmpty }),
    practice: html`${button(say("newRound"), () => newRound(difficulty))}
      ${select(say("difficulty"), named(say, LEVELS), difficulty, newRound, "bare")}`,
    program: textField(say("programSeed"), programSeed(app), (text) =>
      app.dispatch({ type: "programSeed", text }),
    ),
  };
  const lacksTools = widget.matches('[hide], [mode="view"]');
  return html`<div class="row">
      ${lacksTools ? button(say("showAllTools"), () => app.dispatch({ type: "showAllTools" })) : ""}${own[activity]}
    </div>
    ${activity === "program" ? "" : button(say("worksheet"), () => openWorksheet(app))}
    ${store.problem && html`<p class="warning" role="alert">${say(store.problem)}</p>`}`;
}

/** What there is to open besides the scene in front. */
function library(app: App): TemplateResult | undefined {
  const { puzzle, activity } = app.state;
  if (activity !== "explore") return workList(app);
  return puzzle === "island" ? gallery(app) : undefined;
}

export function drawPage(app: App): void {
  const { say, widget } = app;
  const { activity, puzzle, language, isGuarding } = app.state;
  // Setting it again would restyle the whole page after every stroke.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  document.title = say("title");
  document.body.classList.toggle("practising", activity !== "explore");
  document.body.classList.toggle("covering", widget.hasAttribute("covered") && !isGuarding);
  followTranslator(document);
  const languages = Object.entries(LANGUAGES) as [PageLanguage, string][];
  const places = {
    choices: switcher(say("puzzles"), named(say, PUZZLES), puzzle, (name) =>
      app.dispatch({ type: "puzzle", puzzle: name }),
    ),
    modes: html`${switcher(say("mode"), named(say, ACTIVITIES), activity, (name) => app.dispatch({ type: "activity", activity: name }))}
      ${button(say("share"), () => openShareDialog(app))}`,
    language: select(
      say("language"),
      languages,
      language,
      (tag) => app.dispatch({ type: "language", language: tag }),
      "bare",
    ),
    intro: intro(app),
    actions: actions(app),
    gallery: library(app),
    credits: say("credits"),
  };
  for (const [id, content] of Object.entries(places))
    render(content, document.getElementById(id) as HTMLElement);
}
