/** A page that shows one widget and talks to the frame's parent. */

import { endVisits } from "../homework/visit.js";
import { frameHeight } from "../host/height.js";
import type { Embedding } from "../host/host.js";
import { scorm } from "../host/scorm/scorm.js";
import { splice } from "../host/splice.js";
import { linkMessages, notices, pageLanguage } from "../page/messages.js";
import { asHomework, isEarlierHomework } from "../page/program-homework.js";
import { LONGEST_LINK, qrCode } from "../page/qr.js";
import { elementOf, hasWasm, tools, type Widget } from "../page/tools.js";

const WIDGETS = "shortway-island, shortway-spider, shortway-quiz";
const UNSEEN_STYLE = "position:absolute;margin:0;font-size:1px;clip-path:inset(50%)";
const NOTICE_STYLE =
  "margin:0 0 4px;padding:.5em .8em;border:2px solid #b86e00;border-radius:.6em;font:600 .9em system-ui;background:#fff1c9;color:#3d2600;position:sticky;top:0;z-index:2";

function fromAddress(): HTMLElement {
  const scene =
    location.hash.length > 1 && hasWasm() ? tools().decodeLink(location.hash) : undefined;
  if (!scene) return elementOf({ tag: "island", attributes: {} });
  if (typeof scene !== "string") {
    // In a tab of its own the work is kept, so it has to be kept apart.
    const needsNames = parent === window && isEarlierHomework(scene);
    return elementOf(needsNames ? asHomework(scene, "") : scene);
  }
  const message = document.createElement("p");
  message.lang = pageLanguage(navigator.languages);
  message.setAttribute("role", "alert");
  message.textContent = linkMessages[pageLanguage([message.lang])][scene];
  message.style.cssText = "padding:1em;font-family:system-ui;background:Canvas";
  return message;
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

/** Where a teacher's camera is to take a hand-in. A saved page knows that only if it was told. */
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

/** Shows the widget that is in the page already, or else the one that the address describes. */
export function startEmbed(): void {
  const given = document.querySelector<Widget>(WIDGETS);
  const main = document.createElement("main");
  document.body.style.cssText =
    "display:block;margin:0;padding:0;background:none;font-family:Figtree,system-ui,sans-serif";
  document.body.replaceChildren(main);
  main.style.cssText = "display:flex;flex-direction:column";
  setColours(main);

  const heading = document.createElement("h1");
  heading.textContent = "Shortway";
  heading.style.cssText = UNSEEN_STYLE;
  const root = document.documentElement;
  const line = document.createElement("p");
  line.setAttribute("role", "alert");
  const notify: Embedding["notify"] = (notice) => {
    line.lang = pageLanguage([root.lang]);
    const text = notice ? notices[pageLanguage([root.lang])][notice] : "";
    // A screen reader would say it again each time that it is set.
    if (line.textContent !== text) line.textContent = text;
    line.style.cssText = notice ? NOTICE_STYLE : "margin:0";
  };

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
    // Homework has a heading of its own.
    const headings = title === undefined ? [heading] : [];
    main.replaceChildren(...headings, ...(isPackage ? [line] : []), content);
    if (title) document.title = title;
    // In any other frame, a swipe is likely meant for the page round it.
    const isWholeTask = parent === window || isPackage || title !== undefined;
    main.style.setProperty("--first-touch", isWholeTask ? "none" : "auto");
    if (widget) {
      widget.pupils.isPage = true;
      offerQrCode(widget, appAddress(!!given));
    }
    if (isPackage) widget?.keeper.leaveToHost();
    else if (parent === window) widget?.keeper.takeTab();
    for (const protocol of [isPackage ? scorm : splice, frameHeight]) {
      protocol({
        content: main,
        widget,
        isFixed: isPackage || (parent === window && title !== undefined),
        signal: shown.signal,
        notify,
      });
    }
  };
  // Unlike `hashchange`, this also tells of the same link being opened again, as by the next pupil.
  const reopen = (): void => {
    endVisits();
    show();
  };
  if (!given) addEventListener("popstate", reopen);
  show();
}
