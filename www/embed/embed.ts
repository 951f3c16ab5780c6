/** A page that shows one widget and talks to the frame's parent. */

import { reportHeight } from "../host/height.js";
import { reportScores } from "../host/splice.js";
import { linkMessages, pageLanguage } from "../page/link-messages.js";
import { createWidget, hasWasm, tools, type Widget } from "../page/tools.js";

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

/** Shows the widget that is in the page already, or else the one that the address describes. */
export function startEmbed(): void {
  const given = document.querySelector<Widget>("shortway-island, shortway-spider, shortway-quiz");
  const main = document.createElement("main");
  document.body.style.cssText = "margin:0;background:none";
  document.body.replaceChildren(main);
  // A frame cannot see its host's colours, only the reader's preference.
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = (): void => {
    main.style.colorScheme = dark.matches ? "dark" : "light";
    main.style.color = "CanvasText";
  };
  dark.addEventListener("change", follow);
  follow();

  const heading = document.createElement("h1");
  heading.textContent = "Shortway";
  heading.style.cssText = "position:absolute;margin:0;font-size:1px;clip-path:inset(50%)";
  const show = (): void => {
    const content = given ?? fromAddress();
    document.documentElement.lang = content.lang || "en";
    content.style.margin = "0";
    main.replaceChildren(heading, content);
    if (content.matches("shortway-quiz, [mode=practice]")) reportScores(content as Widget);
  };
  addEventListener("hashchange", show);
  show();
  reportHeight(main);
}
