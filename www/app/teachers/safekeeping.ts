/** Saving all assignments and tables to one file, and opening files. */

import { html, type TemplateResult } from "lit";
import { button, fileInput } from "../../element/controls.js";
import { downloadButton } from "../../element/download.js";
import { tools } from "../../page/tools.js";
import type { Desk } from "./desk.js";
import { CODES, OUTPUTS } from "./hand-ins.js";
import { takeFiles } from "./haul.js";

/** The text of the one file that holds all assignments and tables. */
function teachersFile({ assignments, handIns }: Desk): string {
  const keys = [...handIns.tables.values()].flat();
  const cards = assignments.all.map(({ card }) => card).filter(({ isDeleted }) => !isDeleted);
  return tools().encodeTeachersFile({
    assignments: cards.map(({ key, value }) => ({ link: value, reach: assignments.reachOf(key) })),
    codes: keys.filter((key) => key.startsWith(CODES)).map((key) => handIns.code(key)),
    outputs: keys.filter((key) => key.startsWith(OUTPUTS)).map((key) => handIns.output(key)),
    deleted: handIns.deleted,
  });
}

/** The page has one file input, for hand-ins and for a teacher's file alike. */
export function chooseFiles({ currentTarget }: Event): void {
  const page = (currentTarget as Element).closest("dialog");
  page?.querySelector<HTMLElement>("input[type=file]")?.click();
}

export function safekeeping(desk: Desk): TemplateResult {
  const { say } = desk.app;
  // Swedish writes the year first, so the files sort by date.
  const day = new Date().toLocaleDateString("sv");
  const offer = {
    name: `shortway-homework-${day}.json`,
    type: "application/json",
    make: () => teachersFile(desk),
  };
  return html`<div class="safekeeping">
    ${downloadButton(say("saveAll"), offer, say("noDownload"))}
    ${button(say("openSaved"), chooseFiles)}${fileInput((files) => takeFiles(desk, files), true)}
  </div>`;
}
