/** The dialog that chooses a worksheet, shows it and prints it. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../../core/link.js";
import { button, checkbox } from "../../element/controls.js";
import { openDialog } from "../dialog.js";
import { select, textField } from "../fields.js";
import { named } from "../messages/index.js";
import { RoundForm, roundForm } from "../round-form.js";
import { changed, LEVELS } from "../scenes.js";
import { isLocal, publishedAddress } from "../share/published.js";
import { linkTo } from "../share/snippets.js";
import type { AppState } from "../state.js";
import { oldExercises, roundExercises } from "./exercises.js";
import { pages } from "./pages.js";
import { LONGEST_LINK } from "./qr.js";

const OLD_LEVELS = LEVELS.filter((level) => level !== "rising");

interface Sheet {
  fields: TemplateResult;
  exercises: Scene[];
  source: string;
  /** Where pupils find the same exercises, if anywhere. */
  link?: string | undefined;
}

function roundSheet({ say, store }: AppState, form: RoundForm, redraw: () => void): Sheet {
  const { seed = "", difficulty } = form.scene.attributes;
  const level = LEVELS.find((name) => name === difficulty) ?? "rising";
  const exercises = roundExercises(form.scene);
  const address = publishedAddress(store);
  const link = address && !isLocal(address) ? linkTo(address, form.scene) : undefined;
  return {
    fields: form.render(redraw),
    exercises,
    source: say("sheetSeed", { count: exercises.length, difficulty: say(level), seed }),
    link: link && link.length <= LONGEST_LINK ? link : undefined,
  };
}

function oldSheet({ say, puzzle }: AppState, form: RoundForm, redraw: () => void): Sheet {
  const { seed = "", difficulty } = form.scene.attributes;
  const level = OLD_LEVELS.find((name) => name === difficulty) ?? "medium";
  const set = (name: "difficulty" | "seed") => (value: string) => {
    form.scene = changed(form.scene, { [name]: value });
    redraw();
  };
  return {
    fields: html`${select(say("difficulty"), named(say, OLD_LEVELS), level, set("difficulty"))}
      ${textField(say("seed"), seed, set("seed"))}`,
    exercises: oldExercises(puzzle, seed, level),
    source: say("oldSheetSeed", { difficulty: say(level), seed }),
  };
}

export function openWorksheet(app: AppState): void {
  const { say } = app;
  // An older sheet has a form of its own, so that reprinting one does not change the homework.
  const [form, oldForm] = [roundForm(app), new RoundForm(app)];
  const options = { oldSeed: false, addQrCode: false };
  openDialog("worksheet", say("worksheet"), say, (redraw) => {
    const option = (name: keyof typeof options): TemplateResult =>
      checkbox(say(name), options[name], (on) => {
        options[name] = on;
        if (name === "oldSeed") oldForm.scene = form.scene;
        redraw();
      });
    const { fields, exercises, source, link } = options.oldSeed
      ? oldSheet(app, oldForm, redraw)
      : roundSheet(app, form, redraw);
    const isEmpty = exercises.length === 0;
    const preview = isEmpty
      ? html`<p class="warning" role="alert">${say("noSheet")}</p>`
      : html`<div class="sheets" role="group" aria-label=${say("sheetPreview")} tabindex="0">
          ${pages(app, exercises, source, options.addQrCode ? link : undefined)}
        </div>`;
    return html`<div class="fields">
        ${fields} ${button(say("print"), () => print(), { primary: true, off: isEmpty })}
        <div class="long"><p class="quiet">${say("seedHelp")}</p>${link && option("addQrCode")} ${option("oldSeed")}</div>
      </div>
      ${preview}`;
  });
}
