/** What is printed: the pupils' pages, and the key. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../../core/link.js";
import { createWidget, type Widget } from "../../page/tools.js";
import type { App } from "../app.js";
import { changed } from "../scenes.js";
import { qrCode } from "./qr.js";

/** The step of the spider's working that gives the result. The next one proves the law. */
const RESULT_STEP = "6";

function figure(exercise: Scene, attributes: Scene["attributes"]): Widget {
  return createWidget(changed(exercise, { mode: "view", lang: undefined, ...attributes }));
}

function task({ say }: App, exercise: Scene): TemplateResult {
  const widget = figure(exercise, { covered: "" });
  const given =
    "fly" in widget
      ? html`<p><b>${say("fromTo", { spider: widget.spider, fly: widget.fly })}</b><br />
          ${say("radialAngle", { angle: `${360 / widget.radials}°` })}</p>`
      : "";
  return html`<li class=${exercise.tag}><div class="exercise">
    ${widget}
    <div class="room">${given}<p>${say("ownWorking")}:</p><p class="blank">${say("length")}:</p></div>
  </div></li>`;
}

function solution({ say, state: { language } }: App, exercise: Scene): TemplateResult {
  const working = exercise.tag === "spider" ? { show: "working", step: RESULT_STEP } : {};
  const widget = figure(exercise, { hide: "result help", ...working });
  // Turning a step in the preview would change what is printed.
  widget.inert = true;
  const rounded = (value: number): string =>
    Number.isInteger(value)
      ? `= ${value}`
      : `≈ ${value.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;
  let answer: unknown;
  if ("fly" in widget && widget.result) {
    const { spider, fly, result } = widget;
    answer = html`<b>${say("fromTo", { spider, fly })}: ${say("length")} ${rounded(result.distance)}</b>`;
  } else if ("map" in widget && widget.result) {
    const { straight, diagonal, value } = widget.result.length;
    answer = html`${say("routeSteps", { straight, diagonal })}<br />
      <b>${straight} · 1 + ${diagonal} · √2 ${rounded(value)}</b>`;
  }
  return html`<li class=${exercise.tag}><div class="exercise"><p class="answer">${answer}</p>${widget}</div></li>`;
}

/** `source` says how to make the sheet again, and so its key. `link` leads pupils to the round. */
export function pages(app: App, exercises: Scene[], source: string, link?: string): TemplateResult {
  const { say } = app;
  const { puzzle } = app.state;
  const title = say(`${puzzle}Title`);
  return html`<section class="paper tasks">
      <div class="lead">
        <div>
          <div class="heading"><h3>${title}</h3><p class="blank">${say("name")}:</p></div>
          <p>${say(`${puzzle}Task`)} ${link && say("scanToCheck")}</p>
        </div>
        ${link && qrCode(link, say("qrCode"))}
      </div>
      <ol>${exercises.map((exercise) => task(app, exercise))}</ol>
    </section>
    <section class="paper key">
      <div class="heading"><h3>${say("answerKey")}: ${title}</h3></div>
      <p class="source">Shortway · ${source}</p>
      <ol>${exercises.map((exercise) => solution(app, exercise))}</ol>
    </section>`;
}
