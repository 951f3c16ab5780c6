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
  /** The keys of its hand-ins in storage. */
  keys: string[];
}

export interface Sheet {
  advice: string;
  /** The headings of the cells. The first is that of the score. */
  columns: string[];
  rows: Row[];
  /** Exercises count from 0. A table of programs has none. */
  showWrongAnswers?(exercise: number): void;
}

/** The scores have their columns to themselves, so that they can be added up. */
function forSpreadsheet({ app: { say } }: Desk, { columns, rows }: Sheet): string {
  const line = ({ name, note, cells }: Row): string[] => {
    const notes = cells.map((cell, place) => cell.note && `${columns[place]}: ${cell.note}`);
    const remarks = [note, ...notes].filter(Boolean).join("; ");
    return [asText(name), ...cells.map(({ score }) => score), asText(remarks)];
  };
  const headings = [say("name"), ...columns, say("remarks")];
  return [headings, ...rows.map(line)].map((cells) => cells.join("\t")).join("\n");
}

/** A button that deletes hand-ins. They may be nowhere else, so it takes a second click. */
function deleter(desk: Desk, keys: string[], label: string, bare: boolean): TemplateResult {
  const id = `${label} ${keys}`;
  const isConfirming = desk.deleting === id;
  const act = (): void => {
    desk.deleting = isConfirming ? undefined : id;
    if (isConfirming) desk.deleteHandIns(keys);
    else desk.redraw();
  };
  const look = bare && !isConfirming ? ({ icon: "close", bare } as const) : {};
  const text = isConfirming ? desk.app.say("deleteForGood") : label;
  return button(text, act, { ...look, plain: true, once: true });
}

function small(note: string | undefined): unknown {
  return note && html` <small>${note}</small>`;
}

function tone(earned: number | undefined): string {
  if (earned === undefined) return "";
  if (earned === 1) return "right";
  return earned > 0 ? "part" : "wrong";
}

function cellView({ score, earned, note }: Cell): TemplateResult {
  const mark = earned === 1 ? "✓" : score || "–";
  return html`<td class=${tone(earned)}><span>${mark}</span>${small(note)}</td>`;
}

function rowView(desk: Desk, { name, note, cells, keys }: Row): TemplateResult {
  const { say } = desk.app;
  const isNew = keys.some((key) => desk.haul?.added.has(key));
  // The style sheet writes the word "new", so that it is no part of the name.
  return html`<tr class=${isNew ? "new" : ""}>
    <th scope="row"><span translate="no" data-new=${say("isNew")}>${name}</span>${small(note)}</th>${cells.map(cellView)}
    <td>${deleter(desk, keys, say("deleteRow"), true)}</td>
  </tr>`;
}

export function sheetView(desk: Desk, sheet: Sheet): TemplateResult {
  const { say } = desk.app;
  const { advice, columns, rows, showWrongAnswers } = sheet;
  const column = (name: string, place: number): TemplateResult => {
    // The score comes before the exercises.
    const exercise = place - 1;
    const heading =
      showWrongAnswers && exercise >= 0
        ? button(name, () => showWrongAnswers(exercise), { plain: true })
        : name;
    return html`<th scope="col">${heading}</th>`;
  };
  const allKeys = rows.flatMap(({ keys }) => keys);
  return html`<div class="stack">
    ${advice && html`<p class="advice">${advice}</p>`}
    <div class="rows" tabindex="0" role="group" aria-label=${say("table")}><table>
      <tr><th scope="col">${say("name")}</th>${columns.map(column)}<td></td></tr>
      ${rows.map((row) => rowView(desk, row))}
    </table></div>
    ${showWrongAnswers && html`<p class="quiet">${say("columnHelp")}</p>`}
    <div class="row">
      ${copyButton(say("copyTable"), forSpreadsheet(desk, sheet), say)}
      ${deleter(desk, allKeys, say("deleteTable"), false)}
    </div>
  </div>`;
}
