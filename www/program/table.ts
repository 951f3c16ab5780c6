/** A teacher's table of the outputs of a class, on screen and as CSV. */

import { html, nothing, type TemplateResult } from "lit";
import type { ProgramView, SheetView } from "../core/types.js";
import { button } from "../element/controls.js";
import { downloadButton } from "../element/download.js";
import type { Language } from "../messages/languages.js";
import { faultText, findings, type ProgramUi, scoreText } from "./wording.js";

function nameOf(t: Language, { name }: SheetView): string {
  return name ?? t.say("pasted");
}

/** With what explains all the failures, since that may be a wrong seed and no fault of the program. */
function firstFault(t: Language, sheet: SheetView, count: number): string {
  const { refusal, first } = sheet;
  if (!first || refusal) return refusal ? t.fault(refusal) : "";
  const fault = `${t.say("case", { number: first.number })}: ${faultText(t, first)}`;
  return `${findings(t, sheet, count)} ${fault}`.trim();
}

/**
 * A spreadsheet takes "=A1" for a formula and "1-2" for a date, even in quotes. It leaves alone what
 * starts with a letter and ends in a file's extension, and what has an apostrophe in front.
 */
function asText(name: string): string {
  return /^\p{L}.*\.\p{L}+$/u.test(name) ? name : `'${name}`;
}

function csv(t: Language, table: SheetView[], count: number): string {
  const head = [t.say("file"), t.say("passed"), t.say("cases"), t.say("firstFault")];
  const rows = table.map((row) => [
    asText(nameOf(t, row)),
    row.passed,
    count,
    firstFault(t, row, count),
  ]);
  // Excel splits at semicolons where the comma is the decimal mark, and needs the BOM to read UTF-8.
  const separator = t.number(0.5, 1).includes(",") ? ";" : ",";
  const cell = (value: string | number): string =>
    typeof value === "number" ? `${value}` : `"${value.replaceAll('"', '""')}"`;
  return `\ufeff${[head, ...rows].map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}

export function classTable(
  { t, act }: ProgramUi,
  program: ProgramView,
  table: SheetView[],
): TemplateResult {
  const { count, opened, puzzle, seed } = program;
  const row = (
    sheet: SheetView,
    place: number,
  ): TemplateResult => html`<tr aria-current=${place === opened || nothing}>
    <th scope="row">${sheet.refusal ? nameOf(t, sheet) : button(nameOf(t, sheet), () => act({ row: { row: place } }))}</th>
    <td>${sheet.refusal ? "" : scoreText(t, sheet.passed, count)}</td>
    <td>${firstFault(t, sheet, count)}</td>
  </tr>`;
  const name = `shortway-${puzzle}-marks${seed && `-${seed}`}.csv`;
  const file = { name, type: "text/csv", make: () => csv(t, table, count), primary: true };
  return html`<div class="row class">
      <b>${t.say("outputs", { count: table.length })}</b>
      ${downloadButton(t.say("downloadCsv"), file, t.say("noDownload"))}
      ${button(t.say("closeTable"), () => act({ table: { open: false } }))}
      <span class="quiet">${t.say("tableHelp")}</span>
    </div>
    <div class="rows"><table>
      <tr>${[t.say("file"), t.say("passed"), t.say("firstFault")].map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${table.map(row)}
    </table></div>`;
}
