/** The entry of the app. It uses the elements as any host page would. */

import { Store } from "../core/storage.js";
import { historyKey, isTextField, shortcutLetter } from "../element/keys.js";
import { contentIn } from "../element/transfer.js";
import { startEmbed } from "../embed/embed.js";
import { endVisits } from "../homework/visit.js";
import { hasWasm, tools } from "../page/tools.js";
import { App } from "./app.js";
import { followBack, settleHistory } from "./back.js";
import { migrate } from "./migrate.js";
import { drawPage, PHONE } from "./page.js";
import { sceneIn } from "./scenes.js";
import { figureOf } from "./share/picture.js";
import { watchStrip } from "./shelf/strip.js";
import { openTeachersPage, reopenTeachersPage } from "./teachers/page.js";
import type { Explorers } from "./widgets.js";

/**
 * Passes keys, pastes and drops from anywhere on the page to the element in front. By itself, an
 * element takes keys and pastes only while it has the focus, and a drop only if it is hit.
 */
function forwardInput(app: App): void {
  const isForWidget = (event: Event): boolean =>
    !app.state.isLearning &&
    !document.querySelector("dialog") &&
    !isTextField(event.composedPath()[0]);
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (event.defaultPrevented || !isForWidget(event) || !data) return;
    event.preventDefault();
    if ("open" in app.widget) app.widget.open(contentIn(event.type, data));
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("keydown", (event) => {
    if (!isForWidget(event)) return;
    const { widget } = app;
    const undoOrRedo = historyKey(event);
    const copiesMap =
      shortcutLetter(event) === "c" && !hasSelectedText() && app.state.activity === "explore";
    if (undoOrRedo) {
      figureOf(widget)?.[undoOrRedo]();
      event.preventDefault();
    } else if (copiesMap && "copyMap" in widget) {
      widget.copyMap();
      event.preventDefault();
    }
  });
}

const hasSelectedText = (): boolean => `${getSelection()}` !== "";

/** Whether the address is a pupil's hand-in, as a teacher's camera opens it. */
const isHandIn = (): boolean =>
  hasWasm() && tools().fileCodes(location.hash).length > 0 && !sceneIn(location.hash);

/** The code leaves the address, so that it is neither taken for a link nor left in the history. */
function takeCodeFromAddress(addressWithoutCode: string): string {
  const code = location.hash;
  history.replaceState(null, "", addressWithoutCode);
  return code;
}

function followColourScheme(): void {
  const dark = matchMedia("screen and (prefers-color-scheme: dark)");
  const setTone = (): void => {
    document.documentElement.className = dark.matches ? "dark" : "light";
  };
  dark.addEventListener("change", setTone);
  setTone();
}

function startApp(): void {
  followColourScheme();
  // The elements wait in a template, so that the example never flashes up before a link's scene.
  const template = document.querySelector("template");
  template?.replaceWith(template.content);
  if (!hasWasm()) return;
  const [island, spider] = document.querySelectorAll("shortway-island, shortway-spider");
  const store = new Store("localStorage");
  migrate(store);
  const explorers = { island, spider } as Explorers;
  followBack();
  // This listener comes before the app's own, which would take a hand-in for a damaged link.
  addEventListener("hashchange", (event) => {
    if (!isHandIn()) return;
    event.stopImmediatePropagation();
    openTeachersPage(app, { code: takeCodeFromAddress(event.oldURL) });
  });
  const code = isHandIn() ? takeCodeFromAddress(location.href.replace(/#.*/, "")) : "";
  const app = new App(store, explorers, drawPage);
  app.openAddress();
  forwardInput(app);
  // Text in the map box is stored only once it is used, so the browser asks before it is lost.
  addEventListener("beforeunload", (event) => {
    if (explorers.island.ui?.tools?.hasDraft) event.preventDefault();
  });
  if (code) openTeachersPage(app, { code });
  else reopenTeachersPage(app);
  settleHistory();
  const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  watchStrip(byId("gallery"), byId("arrows"));
  PHONE.addEventListener("change", app.redraw);
}

/** A pupil with homework sees nothing else. */
const isHomework = (): boolean => hasWasm() && !!sceneIn(location.hash)?.attributes.assignment;

const isFrame = new URLSearchParams(location.search).has("embed");
const showsOneWidget = (): boolean => isFrame || isHomework();
const startedWithOneWidget = showsOneWidget();

// The app and the embed page cannot take over from each other, so a link to the other reloads.
addEventListener("hashchange", (event) => {
  if (showsOneWidget() === startedWithOneWidget) return;
  event.stopImmediatePropagation();
  endVisits();
  location.reload();
});
if (startedWithOneWidget) {
  document.querySelector("main")?.remove();
  startEmbed();
} else {
  startApp();
}
