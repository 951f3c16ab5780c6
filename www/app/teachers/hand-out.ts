/** Step 2: the link, the package, the worksheet and the file, all from the one assignment. */

import { html, type TemplateResult } from "lit";
import { copyButton } from "../../element/clipboard.js";
import { button } from "../../element/controls.js";
import { downloadButton } from "../../element/download.js";
import { shareButton } from "../../element/share-sheet.js";
import { tools } from "../../page/tools.js";
import { speaker } from "../messages/index.js";
import { addressField, linkCode } from "../share/link.js";
import { isLocal, publishedAddress, reachableAddress } from "../share/published.js";
import { scormPackage } from "../share/scorm.js";
import * as snippets from "../share/snippets.js";
import { openWorksheet } from "../worksheet/worksheet.js";
import { exercisesOf, sceneForPupils, type TeachersAssignment } from "./assignment.js";
import type { Desk } from "./desk.js";
import { portraitOf, rulesFor } from "./portrait.js";

/** What a phone's preview of a mailed file shows, which runs no script. */
function withoutScripts(assignment: TeachersAssignment, link: string | undefined): string {
  const say = speaker(assignment.lang);
  const { escaped } = snippets;
  const exercises = assignment.program ? [] : exercisesOf(assignment);
  const rules = rulesFor(say, exercises);
  const items = exercises.map((exercise) => {
    const { svg, question } = portraitOf(exercise);
    const picture = svg.replace("<svg ", '<svg style="max-width:22em;width:100%;height:auto" ');
    return `<li><p>${escaped(question)}</p>${picture}`;
  });
  const anchor = link ? ` <a href="${escaped(link)}">${escaped(say("answerOnline"))}</a>` : "";
  const note = assignment.isVaried ? ` ${say("yoursDiffer")}` : "";
  return [
    '<main style="font-family:system-ui">',
    `<h1>${escaped(assignment.title)}</h1>`,
    `<p>${escaped(say("noScripts") + note)}${anchor}</p>`,
    `<p>${escaped(rules)}</p>`,
    `<ol>${items.join("")}</ol>`,
    "</main>",
  ].join("");
}

/** Wraps controls, so that pressing one or copying from one marks the assignment as handed out. */
function giving(desk: Desk, content: unknown): TemplateResult {
  const onClick = ({ target }: Event): void => {
    if ((target as Element).closest("button")) desk.handOut();
  };
  return html`<div class="giving" @click=${onClick} @copy=${() => desk.handOut()}>${content}</div>`;
}

/** An app that is online itself seldom needs another address, so there the field is out of the way. */
const isOnline = (): boolean => !isLocal(new URL(location.href));

function forWebsite(desk: Desk, assignment: TeachersAssignment): TemplateResult {
  const { say, store } = desk.app;
  const scene = sceneForPupils(assignment);
  const address = publishedAddress(store);
  const script = { name: "shortway.js", type: "text/javascript", make: tools().source };
  const snippet = (name: string, text: string): TemplateResult =>
    giving(
      desk,
      html`<label class="labelled"><span>${name}</span><textarea readonly rows="2" .value=${text}></textarea></label>`,
    );
  return html`<details><summary>${say("forWebsite")}</summary><div class="stack">
    ${isOnline() && desk.hadAddress ? addressField(desk.app, "noAddress", desk.redraw) : ""}
    ${address && snippet(say("iframe"), snippets.iframeSnippet(address, scene, assignment.title, "auto"))}
    ${snippet(say("tag"), snippets.tagSnippet(scene))}
    <div>${downloadButton(script.name, script, say("noDownload"))}</div>
  </div></details>`;
}

function byLink(desk: Desk, assignment: TeachersAssignment): TemplateResult {
  const { say, store } = desk.app;
  const title = assignment.title || "Shortway";
  const address = publishedAddress(store);
  const isReachable = !!reachableAddress(store);
  const select = ({ target }: Event): void => (target as HTMLInputElement).select();
  const ways = (link: string): TemplateResult => {
    const buttons = html`<div class="row">
      ${copyButton(say("copyLink"), link, say, isReachable)}
      ${isReachable ? shareButton({ title, url: link }, say) : ""}
    </div>`;
    const field = html`<input type="text" readonly aria-label=${say("link")} .value=${link} @focus=${select} />`;
    return html`${giving(desk, [buttons, field])}
      <a href=${link} target="_blank" rel="noopener">${say("tryAsPupil")}</a>`;
  };
  const link = address && snippets.linkTo(address, sceneForPupils(assignment));
  const field = addressField(desk.app, "noAddress", desk.redraw);
  return html`<div class="linking">
    <div class="stack">
      ${desk.hadAddress ? "" : html`<h4>${say("byLink")}</h4>${field}`}
      ${link && ways(link)}
      ${desk.hadAddress && !isOnline() ? field : ""}
    </div>
    ${link && isReachable ? giving(desk, linkCode(say, title, link)) : ""}
  </div>`;
}

/** The ways that need no address. */
function byFile(desk: Desk, assignment: TeachersAssignment): TemplateResult {
  const { say, store } = desk.app;
  const scene = sceneForPupils(assignment);
  const title = assignment.title || "Shortway";
  const address = reachableAddress(store);
  const link = address && snippets.linkTo(address, scene);
  const fileName = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "") || "Shortway";
  const page = (): string =>
    snippets.wholePage(scene, title, "auto", {
      plain: withoutScripts(assignment, link),
      app: address?.href.split("#")[0],
    });
  const course = (): BlobPart =>
    scormPackage(snippets.wholePage(scene, title, "auto", { isForCourse: true }), title);
  const file = { name: `${fileName}.html`, type: "text/html", make: page, primary: !address };
  const zip = { name: `${fileName}-scorm.zip`, type: "application/zip", make: course };
  const print = (): void => openWorksheet(desk.app, assignment, link, () => desk.handOut());
  const way = (control: unknown, help: string): TemplateResult =>
    html`<div class="way">${control}<p class="quiet">${help}</p></div>`;
  return html`<div class="ways">
    ${way(giving(desk, downloadButton(say("homeworkFile"), file, say("noDownload"))), say("fileWay"))}
    ${way(giving(desk, downloadButton(say("course"), zip, say("noDownload"))), say("courseHelp"))}
    ${assignment.program ? "" : way(button(say("worksheet"), print), say("sheetWay"))}
  </div>`;
}

/** The link comes first only if pupils can open it. */
export function handOut(desk: Desk, assignment: TeachersAssignment): TemplateResult {
  const link = byLink(desk, assignment);
  const files = byFile(desk, assignment);
  return html`${desk.hadAddress ? [link, files] : [files, link]}${forWebsite(desk, assignment)}`;
}
