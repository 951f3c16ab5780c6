/** Draws everything round the elements, into the containers that `index.html` has for it. */

import { html, render, type TemplateResult } from "lit";
import type { Level } from "../core/types.js";
import { button } from "../element/controls.js";
import { followTranslator } from "../element/translators.js";
import type { PageLanguage } from "../page/messages.js";
import type { App } from "./app.js";
import { openChallengeDialog } from "./challenge.js";
import { select, switcher, textField } from "./fields.js";
import { menu } from "./menu.js";
import { LANGUAGES, named } from "./messages/index.js";
import { type Activity, exerciseOf, freshSeed, LEVELS, PUZZLES } from "./scenes.js";
import { openShareDialog } from "./share/dialog.js";
import { figureOf } from "./share/picture.js";
import { openSectionDialog } from "./share/section.js";
import { gallery } from "./shelf/gallery.js";
import { jumps } from "./shelf/jumps.js";
import { openTeachersPage } from "./teachers/page.js";
import { workList } from "./work-list.js";

/** As in `page.css`. Here the board needs all the room, and what is rare goes into the menu. */
export const PHONE: MediaQueryList = matchMedia("(width < 42em) or (height < 30em)");

/** Program is rarely needed, and is in the menu. */
const TABS = ["explore", "learn", "practice", "challenges"] as const;

/** The text of the seed's field: as it was typed, unless the scene has another seed by now. */
function programSeed({ scene, state: { typedSeed } }: App): string {
  const { seed = "" } = scene.attributes;
  return typedSeed.trim() === seed ? typedSeed : seed;
}

function actions(app: App): TemplateResult {
  const { say, widget } = app;
  const { puzzle, activity, difficulty } = app.state;
  const isEmpty = "result" in widget && !widget.result;
  const practise = (): void => app.dispatch({ type: "begin", scene: exerciseOf(widget) });
  const newRound = (level: Level): void =>
    app.dispatch({ type: "newRound", difficulty: level, seed: freshSeed() });
  const rounds = html`${select(say("difficulty"), named(say, LEVELS), difficulty, newRound, "bare")}
    ${button(say("newRound"), () => newRound(difficulty))}`;
  const challenge = button(say("makeChallenge"), () => openChallengeDialog(app), {
    off: isEmpty,
    plain: true,
  });
  // To practise what is on the board, one should first have learnt how.
  const isLessonNew = app.state.lessons[puzzle] === undefined;
  const lesson = button(say("startLesson"), () => app.dispatch({ type: "learn" }), {
    primary: true,
  });
  const byActivity: Record<Activity, TemplateResult> = {
    explore: html`${isLessonNew ? lesson : ""}
      ${button(say(`${puzzle}Practise`), practise, { off: isEmpty, primary: !isLessonNew, plain: true })}
      ${puzzle === "island" ? challenge : ""}`,
    practice: rounds,
    challenges: rounds,
    program: textField(say("programSeed"), programSeed(app), (text) =>
      app.dispatch({ type: "programSeed", text }),
    ),
  };
  const lacksTools = widget.matches('[hide], [mode="view"]');
  const showAllTools = (): void => app.dispatch({ type: "showAllTools" });
  return html`${lacksTools ? button(say("showAllTools"), showAllTools) : ""}${byActivity[activity]}`;
}

function menuItems(app: App, hasActions: boolean): TemplateResult {
  const { say } = app;
  const { activity, language } = app.state;
  const languages = Object.entries(LANGUAGES) as [PageLanguage, string][];
  const program = (): void => app.dispatch({ type: "activity", activity: "program" });
  return html`${hasActions ? actions(app) : ""}
    ${button(say("program"), program)}
    ${PHONE.matches ? button(say("forTeachers"), () => openTeachersPage(app)) : ""}
    ${select(say("language"), languages, language, (tag) => app.dispatch({ type: "language", language: tag }))}
    ${PHONE.matches && activity !== "explore" ? workList(app) : ""}
    <p class="quiet" id="credits">${say("credits")}</p>`;
}

/** What there is to open besides the scene in front. */
function library(app: App): TemplateResult | undefined {
  const { puzzle, activity } = app.state;
  if (activity !== "explore") return PHONE.matches ? undefined : workList(app);
  return puzzle === "island" ? gallery(app) : jumps(app);
}

/** Sets the document's language and title, and the classes that the style sheets go by. */
function markDocument({ say, widget, state }: App): void {
  const { activity, puzzle, language, isLearning, isGuarding } = state;
  // Setting it again would restyle the whole page after every stroke.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  document.title = say("title");
  document.body.classList.toggle("covering", widget.hasAttribute("covered") && !isGuarding);
  const isExplaining = "show" in widget && /proof|working/.test(widget.show);
  document.body.classList.toggle("explaining", isExplaining);
  document.body.classList.toggle("learning", isLearning);
  document.body.dataset.board = figureOf(widget) ? `${puzzle} ${activity}` : "";
  followTranslator(document);
}

export function drawPage(app: App): void {
  const { say, widget, store } = app;
  const { activity, puzzle, isLearning, linkProblem } = app.state;
  markDocument(app);
  const showsSummary = (): boolean => "exercise" in widget && !widget.exercise;
  const hasRoomForActions = !PHONE.matches || showsSummary();
  const share = isLearning ? openSectionDialog : openShareDialog;
  const contentsById = {
    choices: switcher(say("puzzles"), named(say, PUZZLES), puzzle, (name) =>
      app.dispatch({ type: "puzzle", puzzle: name }),
    ),
    modes: switcher(say("mode"), named(say, TABS), isLearning ? "learn" : activity, (name) =>
      app.dispatch(name === "learn" ? { type: name } : { type: "activity", activity: name }),
    ),
    more: html`${button(say("share"), () => share(app), { icon: "share", bare: PHONE.matches, plain: true })}
      ${PHONE.matches ? "" : button(say("forTeachers"), () => openTeachersPage(app), { plain: true })}
      ${menu(say("menu"), () => menuItems(app, !hasRoomForActions && !isLearning), app.redraw)}`,
    warnings: [linkProblem, store.problem].map(
      (key) => key && html`<p class="warning" role="alert">${say(key)}</p>`,
    ),
    actions: hasRoomForActions && !isLearning ? actions(app) : undefined,
    gallery: isLearning ? undefined : library(app),
  };
  for (const [id, content] of Object.entries(contentsById))
    render(content, document.getElementById(id) as HTMLElement);
  if (activity === "explore")
    render(html`<h2 slot="task">${say(`${puzzle}Invitation`)}</h2>`, widget);
}
