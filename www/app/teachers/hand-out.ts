/** Step 2: the link, the package, the worksheet and the file, all from the one assignment. */

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { copyButton } from "../../element/clipboard.js";
import { button } from "../../element/controls.js";
import { downloadButton } from "../../element/download.js";
import { tools } from "../../page/tools.js";
import { openDialog } from "../dialog.js";
import { textField } from "../fields.js";
import { speaker } from "../messages/index.js";
import { isLocal, publishedAddress, publishedText } from "../share/published.js";
import { scormPackage } from "../share/scorm.js";
import * as snippets from "../share/snippets.js";
import { LONGEST_LINK, qrCode } from "../worksheet/qr.js";
import { openWorksheet } from "../worksheet/worksheet.js";
import { type Assignment, exercisesOf, sceneOf } from "./assignment.js";
import type { Desk } from "./desk.js";
import { portraitOf, rulesFor } from "./portrait.js";

/** What a phone's preview of a mailed file shows, which runs no script. */
function withoutScripts(assignment: Assignment, link: string | undefined): string {
  const [say, { escaped }] = [speaker(assignment.lang), snippets];
  const exercises = assignment.program ? [] : exercisesOf(assignment);
  const rules = rulesFor(say, exercises);
  const items = exercises
    .map(portraitOf)
    .map(
      ({ svg, question }) =>
        `<li><p>${escaped(question)}</p>${svg.replace("<svg ", '<svg style="max-width:22em;width:100%;height:auto" ')}`,
    );
  const anchor = link ? ` <a href="${escaped(link)}">${escaped(say("answerOnline"))}</a>` : "";
  const note = assignment.isVaried ? ` ${say("yoursDiffer")}` : "";
  return `<main style="font-family:system-ui"><h1>${escaped(assignment.title)}</h1><p>${escaped(say("noScripts") + note)}${anchor}</p><p>${escaped(rules)}</p><ol>${items.join("")}</ol></main>`;
}

function forWebsite(
  { app: { say }, assignment }: Desk,
  address: URL | undefined,
  more: unknown,
): TemplateResult {
  const scene = sceneOf(assignment);
  const script = { name: "shortway.js", type: "text/javascript", make: tools().source };
  const snippet = (name: string, text: string): TemplateResult =>
    html`<label class="labelled"><span>${name}</span><textarea readonly rows="2" .value=${text}></textarea></label>`;
  return html`<details><summary>${say("forWebsite")}</summary><div class="stack">
    ${more}
    ${address && snippet(say("iframe"), snippets.iframeSnippet(address, scene, assignment.title, "auto"))}
    ${snippet(say("tag"), snippets.tagSnippet(scene))}
    <div>${downloadButton(script.name, script, say("noDownload"))}</div>
  </div></details>`;
}

export function handOut(desk: Desk): TemplateResult {
  const { app, assignment } = desk;
  const [{ say, store }, scene, address] = [app, sceneOf(assignment), publishedAddress(app.store)];
  const title = assignment.title || "Shortway";
  const link =
    address &&
    (assignment.program
      ? snippets.embedLink(address, scene, "auto")
      : snippets.linkTo(address, scene));
  const reachable = address && !isLocal(address) ? link : undefined;
  const offer = (
    label: string,
    ending: string,
    type: string,
    make: () => BlobPart,
  ): TemplateResult =>
    downloadButton(
      label,
      { name: title.replace(/[^\p{L}\p{N}]+/gu, "-") + ending, type, make },
      say("noDownload"),
    );
  const project = (): unknown =>
    openDialog("projector", title, say, () => qrCode(link ?? "", say("qrCode")));
  const setAddress = (text: string): void => {
    store.set("published", text);
    desk.redraw();
  };
  const code = (): unknown =>
    reachable && reachable.length <= LONGEST_LINK
      ? html`<button type="button" class="code" @click=${project}>${qrCode(reachable, say("qrCode"))}${say("enlarge")}</button>`
      : reachable && html`<p class="quiet">${say("noQrCode")}</p>`;
  const way = (control: unknown, help: string): TemplateResult =>
    html`<div class="way">${control}<p class="quiet">${help}</p></div>`;
  const addressField = textField(say("address"), publishedText(store), setAddress);
  // An app that is online itself seldom needs another address.
  const isOnline = !isLocal(new URL(location.href));
  const onUse = ({ target }: Event): void => {
    if ((target as Element).closest("button, [readonly]")) desk.handOut();
  };
  return html`<div class="stack" @click=${{ handleEvent: onUse, capture: true }} @copy=${onUse}>
    <div class="linking">
      <div class="stack">
        <div class="way">${copyButton(say("copyLink"), link ?? "", say, true)}</div>
        <input type="text" readonly aria-label=${say("link")} .value=${link ?? ""} @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
        ${link && html`<a href=${link} target="_blank" rel="noopener">${say("tryAsPupil")}</a>`}
        ${isOnline ? "" : addressField}
      </div>
      ${guard([reachable, say("enlarge")], code)}
    </div>
    ${reachable ? "" : html`<p class="warning">${say(address ? "noAddress" : "badAddress")}</p>`}
    <div class="ways">
      ${way(
        offer(say("course"), "-scorm.zip", "application/zip", () =>
          scormPackage(snippets.wholePage(scene, title, "auto", { isForCourse: true }), title),
        ),
        say("courseHelp"),
      )}
      ${
        assignment.program
          ? ""
          : way(
              button(say("worksheet"), () => openWorksheet(app, assignment, reachable)),
              say("sheetWay"),
            )
      }
      ${way(
        offer(say("homeworkFile"), ".html", "text/html", () =>
          snippets.wholePage(scene, title, "auto", {
            plain: withoutScripts(assignment, reachable),
          }),
        ),
        say("fileWay"),
      )}
    </div>
    ${forWebsite(desk, address, isOnline ? addressField : "")}
  </div>`;
}
