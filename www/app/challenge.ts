/** The dialog that turns the island on the board into a challenge. */

import { html, type TemplateResult } from "lit";
import { button } from "../element/controls.js";
import { createWidget } from "../page/tools.js";
import type { App } from "./app.js";
import { openDialog } from "./dialog.js";
import { changed, exerciseOf, sceneOf } from "./scenes.js";

/** A map with more rows or columns than this is given no more sea. */
const LONGEST_PADDED_SIDE = 200;

/** Adds two cells of sea all round, if land lies next to the border. Land can only grow inside the border. */
function withRoom(map: string): string {
  const rows = map.split("\n");
  const width = map.indexOf("\n");
  const isTightAtTopOrBottom = [rows[1], rows.at(-2)].some((row) => row?.includes("#"));
  const isTightAtSides = rows.some((row) => /^.#|#.$/.test(row));
  if (!isTightAtTopOrBottom && !isTightAtSides) return map;
  if (Math.max(rows.length, width) > LONGEST_PADDED_SIDE) return map;
  const sea = ".".repeat(width + 4);
  return [sea, sea, ...rows.map((row) => `..${row}..`), sea, sea].join("\n");
}

export function openChallengeDialog(app: App): void {
  const { say } = app;
  const offer = (task: "storm" | "grow"): TemplateResult => {
    const exercise = exerciseOf(app.widget);
    const { map = "" } = exercise.attributes;
    // The element works out the number of cells and the target, or says why there are none.
    const preview = createWidget(
      changed(exercise, { map: task === "grow" ? withRoom(map) : map, task, hide: "toolbar help" }),
    );
    const scene = changed(sceneOf(preview), { hide: undefined });
    const begin = (): void => {
      dialog.close();
      app.dispatch({ type: "begin", scene });
    };
    const isPossible = !!preview.state;
    return html`<section class="stack">
      ${isPossible ? button(say(`${task}Begin`), begin) : html`<h3>${say(task)}</h3>`}
      <div ?inert=${isPossible}>${preview}</div>
    </section>`;
  };
  const content = html`<p class="quiet">${say("challengeHelp")}</p>
    <div class="columns">${offer("storm")}${offer("grow")}</div>`;
  const dialog = openDialog("challenge", say("makeChallenge"), say, () => content);
}
