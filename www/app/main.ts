/** The entry of the app. It uses the elements as any host page would. */

import { startEmbed } from "../embed/embed.js";
import type { Widget } from "../page/tools.js";
import { drawPage } from "./page.js";
import { AppState } from "./state.js";

function startApp(): void {
  // The elements wait in a template, so that the example never flashes up before a link's scene.
  const template = document.querySelector("template");
  template?.replaceWith(template.content);
  const find = (tag: string): Widget => document.querySelector(tag) as Widget;
  const widgets = { island: find("shortway-island"), spider: find("shortway-spider") };
  const app = new AppState(widgets, () => drawPage(app));
  app.start();
  drawPage(app);

  // The island takes a paste when it has the focus, and a drop when it is hit. Here it takes all.
  const isForIsland = (): boolean => app.puzzle === "island" && !document.querySelector("dialog");
  const focusIsland = (): unknown =>
    isForIsland() && document.activeElement !== widgets.island && widgets.island.focus();
  addEventListener("paste", focusIsland, true);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.isTrusted || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    const board = isForIsland() && widgets.island.shadowRoot?.querySelector('[part="board"]');
    if (board)
      board.dispatchEvent(
        new DragEvent("drop", { dataTransfer: event.dataTransfer, bubbles: true }),
      );
  });
}

if (location.search === "?embed") {
  document.querySelector("main")?.remove();
  startEmbed();
} else {
  startApp();
}
