/** What is printed: the pupils' pages, and the key. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../../core/link.js";
import { qrCode } from "../../page/qr.js";
import { createWidget, type Widget } from "../../page/tools.js";
import { type Say, speaker } from "../messages/index.js";
import { changed } from "../scenes.js";
import { figureOf } from "../share/picture.js";
import { exercisesOf, type TeachersAssignment } from "../teachers/assignment.js";
import { portraitOf, rulesFor } from "../teachers/portrait.js";
import { isLarge } from "./sizes.js";

/** The step of the spider's working that gives the result. The next one proves the law. */
const RESULT_STEP = "6";

/** An exercise's own board, which a figure cannot show for a challenge. */
function board(exercise: Scene): Widget {
  const widget = createWidget(changed(exercise, { hide: "toolbar help" }));
  // Anything that is done in the preview would change what is printed.
  widget.inert = true;
  return widget;
}

/**
 * The label of the line to write the answer on. Grow and Storm have none, since they are answered
 * on the map.
 */
function blankLabel(say: Say, { tag, attributes }: Scene): string | undefined {
  if (!attributes.task) return say("length");
  return tag === "spider" ? say("answer") : undefined;
}

function task(say: Say, exercise: Scene): TemplateResult {
  const blank = blankLabel(say, exercise);
  return html`<li class="${exercise.tag} ${isLarge(exercise) ? "large" : ""}"><div class="exercise">
    ${board(exercise)}
    <div class="room"><p>${portraitOf(exercise).question}</p>${blank ? html`<p class="blank">${blank}:</p>` : ""}</div>
  </div></li>`;
}

function solvedChallenge(say: Say, exercise: Scene): TemplateResult {
  const widget = board(exercise);
  const points = figureOf(widget)?.revealForKey();
  const answer = points ? `${say("answer")}: ${points}` : say("markedCells");
  return html`<li class="${exercise.tag} challenge"><div class="exercise"><p class="answer"><b>${answer}</b></p>${widget}</div></li>`;
}

/** Such as "= 4" or "≈ 4.83". */
function rounded(value: number, language: string | undefined): string {
  if (Number.isInteger(value)) return `= ${value}`;
  const twoDecimals = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return `≈ ${value.toLocaleString(language, twoDecimals)}`;
}

function solution(say: Say, exercise: Scene): TemplateResult {
  const { task, lang: language } = exercise.attributes;
  if (task) return solvedChallenge(say, exercise);
  const working = exercise.tag === "spider" ? { show: "working", step: RESULT_STEP } : {};
  const widget = createWidget(changed(exercise, { mode: "view", hide: "result help", ...working }));
  // Turning a step in the preview would change what is printed.
  widget.inert = true;
  let answer: unknown;
  if ("fly" in widget && widget.result) {
    const { spider, fly, result } = widget;
    answer = html`<b>${say("fromTo", { spider, fly })}: ${say("length")} ${rounded(result.distance, language)}</b>`;
  } else if ("map" in widget && widget.result) {
    const { straight, diagonal, value } = widget.result.length;
    answer = html`${say("routeSteps", { straight, diagonal })}<br />
      <b>${straight} · 1 + ${diagonal} · √2 ${rounded(value, language)}</b>`;
  }
  return html`<li class=${exercise.tag}><div class="exercise"><p class="answer">${answer}</p>${widget}</div></li>`;
}

/** `link` leads pupils to the same exercises on a screen. */
export function pages(assignment: TeachersAssignment, link?: string): TemplateResult {
  const say = speaker(assignment.lang);
  const exercises = exercisesOf(assignment);
  const { title } = assignment;
  return html`<section class="paper tasks">
      <div class="lead">
        <div>
          <div class="heading"><h3>${title}</h3><p class="blank">${say("name")}:</p></div>
          <p>${rulesFor(say, exercises)} ${link && say("scanToCheck")}</p>
        </div>
        ${link && qrCode(link, say("qrCode"))}
      </div>
      <ol>${exercises.map((exercise) => task(say, exercise))}</ol>
    </section>
    <section class="paper key">
      <div class="heading"><h3>${say("answerKey")}: ${title}</h3></div>
      <ol>${exercises.map((exercise) => solution(say, exercise))}</ol>
    </section>`;
}
