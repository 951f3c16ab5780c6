/** A page that shows one widget and talks to the frame's parent. */

import { frameHeight } from "../host/height.js";
import type { Embedding } from "../host/host.js";
import { scorm } from "../host/scorm.js";
import { splice } from "../host/splice.js";
import { linkMessages, notices, pageLanguage } from "../page/link-messages.js";
import { createWidget, hasWasm, tools, type Widget } from "../page/tools.js";

const WIDGETS = "shortway-island, shortway-spider, shortway-quiz";
const TITLE_STYLE =
  "margin:0;padding:.4em .75em;font-size:1em;background:Canvas;background:light-dark(#fff,#101c27)";
const UNSEEN_STYLE = "position:absolute;margin:0;font-size:1px;clip-path:inset(50%)";
const NOTICE_STYLE =
  "margin:0 0 4px;padding:.5em .8em;border:2px solid #b86e00;border-radius:.6em;font:600 .9em system-ui;background:#fff1c9;color:#3d2600;position:sticky;top:0;z-index:2";

function fromAddress(): HTMLElement {
  const scene =
    location.hash.length > 1 && hasWasm() ? tools().decodeLink(location.hash) : undefined;
  if (typeof scene !== "string") return createWidget(scene ?? { tag: "island", attributes: {} });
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
    main.replaceChildren(heading, ...(isPackage ? [line] : []), content);
    const widget = content.matches(WIDGETS) ? (content as Widget) : undefined;
    const title = widget && "homeworkTitle" in widget ? widget.homeworkTitle : undefined;
    if (title) document.title = title;
    heading.textContent = title || "Shortway";
    heading.style.cssText = title ? TITLE_STYLE : UNSEEN_STYLE;
    if (isPackage) widget?.keeper.leaveToHost();
    else if (parent === window) widget?.keeper.start();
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
  if (!given) addEventListener("hashchange", show);
  show();
}
