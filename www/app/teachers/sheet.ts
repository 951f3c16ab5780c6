/** A table of marks, for a round or for programs: on the page, and as text for a spreadsheet. */

import { html, type TemplateResult } from "lit";
import { copyButton } from "../../element/clipboard.js";
import { button } from "../../element/controls.js";
import type { Desk } from "./desk.js";
import { asText } from "./spreadsheet.js";

export interface Cell {
  /** A percentage, or nothing where there was no answer. */
  score: string;
  /** The share of one exercise's point. */
  earned?: number | undefined;
  note?: string;
}

export interface Row {
  name: string;
  note?: string;
  cells: Cell[];
  /** In storage. */
  keys: string[];
}

export interface Sheet {
  advice: string;
  /** Of the cells. The first is the score. */
  columns: string[];
  rows: Row[];
  /** Shows the wrong answers of an exercise, from 0. */
  open?(exercise: number): void;
}

/** The scores have their columns to themselves, so that they can be added up. */
function forSpreadsheet({ app: { say } }: Desk, { columns, rows }: Sheet): string {
  const line = ({ name, note, cells }: Row): string[] => {
    const notes = cells.map((cell, place) => cell.note && `${columns[place]}: ${cell.note}`);
    const remarks = [note, ...notes].filter(Boolean).join("; ");
    return [asText(name), ...cells.map(({ score }) => score), asText(remarks)];
  };
  return [[say("name"), ...columns, say("remarks")], ...rows.map(line)]
    .map((cells) => cells.join("\t"))
    .join("\n");
}

/** What was handed in may be nowhere else, so it takes a second click. */
function deleter(desk: Desk, keys: string[], label: string, bare: boolean): TemplateResult {
  const id = `${label} ${keys}`;
  const isConfirming = desk.deleting === id;
  const act = (): void => {
    desk.deleting = isConfirming ? undefined : id;
    if (isConfirming) desk.deleteHandIns(keys);
    else desk.redraw();
  };
  const look = bare && !isConfirming ? ({ icon: "close", bare } as const) : {};
  return button(isConfirming ? desk.app.say("deleteForGood") : label, act, {
    ...look,
    plain: true,
    once: true,
  });
}

export function sheetView(desk: Desk, sheet: Sheet): TemplateResult {
  const { say } = desk.app;
  const { advice, columns, rows, open } = sheet;
  const small = (note?: string): unknown => note && html` <small>${note}</small>`;
  const column = (name: string, place: number): TemplateResult =>
    html`<th scope="col">${open && place > 0 ? button(name, () => open(place - 1), { plain: true }) : name}</th>`;
  const tone = (earned: number | undefined): string => {
    if (earned === undefined) return "";
    if (earned === 1) return "right";
    return earned > 0 ? "part" : "wrong";
  };
  const cell = ({ score, earned, note }: Cell): TemplateResult =>
    html`<td class=${tone(earned)}><span>${earned === 1 ? "✓" : score || "–"}</span>${small(note)}</td>`;
  // The style sheet writes the word, so that it is no part of the name.
  const row = ({
    name,
    note,
    cells,
    keys,
  }: Row): TemplateResult => html`<tr class=${keys.some((key) => desk.haul?.added.has(key)) ? "new" : ""}>
    <th scope="row"><span translate="no" data-new=${say("isNew")}>${name}</span>${small(note)}</th>${cells.map(cell)}
    <td>${deleter(desk, keys, say("deleteRow"), true)}</td>
  </tr>`;
  return html`<div class="stack">
    ${advice && html`<p class="advice">${advice}</p>`}
    <div class="rows" tabindex="0" role="group" aria-label=${say("table")}><table>
      <tr><th scope="col">${say("name")}</th>${columns.map(column)}<td></td></tr>
      ${rows.map(row)}
    </table></div>
    ${open && html`<p class="quiet">${say("columnHelp")}</p>`}
    <div class="row">
      ${copyButton(say("copyTable"), forSpreadsheet(desk, sheet), say)}
      ${deleter(
        desk,
        rows.flatMap(({ keys }) => keys),
        say("deleteTable"),
        false,
      )}
    </div>
  </div>`;
}
