/** A page that shows one widget and talks to the frame's parent. */

import type { LinkError } from "../core/types.js";
import { endVisits } from "../homework/visit.js";
import { frameHeight } from "../host/height.js";
import type { Embedding } from "../host/host.js";
import { scorm } from "../host/scorm/scorm.js";
import { splice } from "../host/splice.js";
import { linkMessages, type Notice, notices, pageLanguage } from "../page/messages.js";
import { asHomework, isEarlierHomework } from "../page/program-homework.js";
import { LONGEST_LINK, qrCode } from "../page/qr.js";
import { elementOf, hasWasm, tools, type Widget } from "../page/tools.js";

const WIDGETS = "shortway-island, shortway-spider, shortway-quiz";
const UNSEEN_STYLE = "position:absolute;margin:0;font-size:1px;clip-path:inset(50%)";
const NOTICE_STYLE =
  "margin:0 0 4px;padding:.5em .8em;border:2px solid #b86e00;border-radius:.6em;font:600 .9em system-ui;background:#fff1c9;color:#3d2600;position:sticky;top:0;z-index:2";

function linkProblem(error: LinkError): HTMLElement {
  const language = pageLanguage(navigator.languages);
  const message = document.createElement("p");
  message.lang = language;
  message.setAttribute("role", "alert");
  message.textContent = linkMessages[language][error];
  message.style.cssText = "padding:1em;font-family:system-ui;background:Canvas";
  return message;
}

/** The widget that the address describes, or why it cannot be opened. Without a link, the example island. */
function fromAddress(): HTMLElement {
  const hasLink = location.hash.length > 1;
  if (!hasLink || !hasWasm()) return elementOf({ tag: "island", attributes: {} });
  const scene = tools().decodeLink(location.hash);
  if (typeof scene === "string") return linkProblem(scene);
  // In a tab of its own the work is kept, so each pupil's has to be kept under a name.
  const needsNames = parent === window && isEarlierHomework(scene);
  return elementOf(needsNames ? asHomework(scene, "") : scene);
}

/** Light or dark as the author has fixed it, or else as the host or the reader prefers. */
function setColours(main: HTMLElement): void {
  const root = document.documentElement;
  const given = [...new URLSearchParams(location.search).getAll("scheme"), root.dataset.scheme];
  const scheme = given.find((name) => name === "light" || name === "dark") ?? "light dark";
  main.style.colorScheme = scheme;
  main.style.color = "CanvasText";
  // A frame is see-through only while its root has the scheme of its iframe element.
  root.style.colorScheme = frameElement ? getComputedStyle(frameElement).colorScheme : scheme;
}

/** The address of the app, to which a hand-in's QR code leads. A saved page knows it only from `data-app`. */
function appAddress(isSavedPage: boolean): string | undefined {
  if (isSavedPage) return document.documentElement.dataset.app;
  if (!location.protocol.startsWith("http")) return undefined;
  const app = new URL(location.href);
  app.hash = "";
  app.searchParams.delete("embed");
  app.searchParams.delete("scheme");
  // Some hosts leave the ending out.
  app.pathname = app.pathname.replace(/\/embed(\.html)?$/, "/");
  return app.href;
}

function offerQrCode(widget: Widget, app: string | undefined): void {
  if (!app || !("results" in widget)) return;
  widget.drawCode = (code, label) => {
    const link = `${app}#${code}`;
    return link.length <= LONGEST_LINK ? qrCode(link, label) : undefined;
  };
}

/** Empties the page but for one `main` element, which it gives. */
function clearPage(): HTMLElement {
  const main = document.createElement("main");
  document.body.style.cssText =
    "display:block;margin:0;padding:0;background:none;font-family:Figtree,system-ui,sans-serif";
  document.body.replaceChildren(main);
  main.style.cssText = "display:flex;flex-direction:column";
  setColours(main);
  return main;
}

/** For screen readers alone. */
function unseenHeading(): HTMLElement {
  const heading = document.createElement("h1");
  heading.textContent = "Shortway";
  heading.style.cssText = UNSEEN_STYLE;
  return heading;
}

function showNotice(line: HTMLElement, notice: Notice | undefined): void {
  const language = pageLanguage([document.documentElement.lang]);
  const text = notice ? notices[language][notice] : "";
  line.lang = language;
  // A screen reader would say it again each time that it is set.
  if (line.textContent !== text) line.textContent = text;
  line.style.cssText = notice ? NOTICE_STYLE : "margin:0";
}

/** Shows the widget that is in the page already, or else the one that the address describes. */
export function startEmbed(): void {
  const root = document.documentElement;
  const given = document.querySelector<Widget>(WIDGETS);
  const main = clearPage();
  const heading = unseenHeading();
  const noticeLine = document.createElement("p");
  noticeLine.setAttribute("role", "alert");
  const notify: Embedding["notify"] = (notice) => showNotice(noticeLine, notice);

  const isOwnTab = parent === window;
  const isPackage = root.hasAttribute("data-scorm");
  let shown = new AbortController();
  const show = (): void => {
    shown.abort();
    shown = new AbortController();
    const content = given ?? fromAddress();
    root.lang = content.lang || (given && root.lang) || "en";
    Object.assign(content.style, { margin: "0", flex: "auto" });
    notify(undefined);
    const widget = content.matches(WIDGETS) ? (content as Widget) : undefined;
    const title = widget?.assignmentTitle;
    const isHomework = title !== undefined;
    // Homework has a heading of its own.
    const headings = isHomework ? [] : [heading];
    const noticeLines = isPackage ? [noticeLine] : [];
    main.replaceChildren(...headings, ...noticeLines, content);
    if (title) document.title = title;
    // In any other frame, a swipe is likely meant for the page round it.
    const isWholeTask = isOwnTab || isPackage || isHomework;
    main.style.setProperty("--first-touch", isWholeTask ? "none" : "auto");
    if (widget) {
      widget.pupils.isPage = true;
      offerQrCode(widget, appAddress(!!given));
    }
    if (isPackage) widget?.keeper.leaveToHost();
    else if (isOwnTab) widget?.keeper.takeTab();
    for (const protocol of [isPackage ? scorm : splice, frameHeight]) {
      protocol({
        content: main,
        widget,
        isFixed: isPackage || (isOwnTab && isHomework),
        signal: shown.signal,
        notify,
      });
    }
  };
  const reopen = (): void => {
    endVisits();
    show();
  };
  // Unlike `hashchange`, this also tells of the same link being opened again, as by the next pupil.
  if (!given) addEventListener("popstate", reopen);
  show();
}
