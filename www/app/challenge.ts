/** The dialog that turns the island on the board into a challenge. */

import { html, type TemplateResult } from "lit";
import { button } from "../element/controls.js";
import { createWidget } from "../page/tools.js";
import type { App } from "./app.js";
import { openDialog } from "./dialog.js";
import { changed, exerciseOf, sceneOf } from "./scenes.js";

/** Land can only grow inside the border, and many maps have no more sea than that. */
function withRoom(map: string): string {
  const rows = map.split("\n");
  const isTight =
    [rows[1], rows.at(-2)].some((row) => row?.includes("#")) ||
    rows.some((row) => /^.#|#.$/.test(row));
  if (!isTight || rows.length > 200 || map.indexOf("\n") > 200) return map;
  const sea = ".".repeat(map.indexOf("\n") + 4);
  return [sea, sea, ...rows.map((row) => `..${row}..`), sea, sea].join("\n");
}

export function openChallengeDialog(app: App): void {
  const { say } = app;
  const offer = (task: "storm" | "grow"): TemplateResult => {
    // It finds the number of cells and the target, or says why there are none.
    const exercise = exerciseOf(app.widget);
    const { map = "" } = exercise.attributes;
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
