/** A table of marks, for a round or for programs: on the page, and as text for a spreadsheet. */

import { html, type TemplateResult } from "lit";
import { copyButton } from "../../element/clipboard.js";
import { button } from "../../element/controls.js";
import type { Desk } from "./desk.js";

export interface Cell {
  /** A percentage, or nothing where there was no answer. */
  score: string;
  isRight?: boolean;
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
  /** That of its assignment, if it has one. */
  id: number | undefined;
  title: string;
  advice: string;
  /** Of the cells. The first is the score. */
  columns: string[];
  rows: Row[];
  /** Shows the wrong answers of an exercise, from 0. */
  open?(exercise: number): void;
}

/** A spreadsheet takes "=A1" for a formula and "1-2" for a date, but not behind an apostrophe. */
function asText(name: string): string {
  const line = name.replace(/\s+/g, " ");
  const isPlain =
    /^\p{L}[\p{L}\p{M} .'’-]*$/u.test(line) && !/^(true|false|wahr|falsch)$/i.test(line);
  return isPlain ? line : `'${line}`;
}

/** The scores have their columns to themselves, so that they can be added up. */
function forSpreadsheet({ app: { say } }: Desk, { columns, rows }: Sheet): string {
  const line = ({ name, note, cells }: Row): string[] => {
    const notes = cells.map((cell, place) => cell.note && `${columns[place]}: ${cell.note}`);
    const remarks = [note, ...notes].filter(Boolean).join("; ");
    return [asText(name), ...cells.map(({ score }) => score), remarks];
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
    if (isConfirming) desk.handIns.delete(keys);
    desk.deleting = isConfirming ? undefined : id;
    desk.redraw();
  };
  const look = bare && !isConfirming ? ({ icon: "close", bare } as const) : {};
  return button(isConfirming ? desk.app.say("deleteForGood") : label, act, {
    ...look,
    plain: true,
    once: true,
  });
}

export function sheetView(desk: Desk, sheet: Sheet): TemplateResult {
  const [{ say }, { id, title, advice, columns, rows, open }] = [desk.app, sheet];
  const small = (note?: string): unknown => note && html` <small>${note}</small>`;
  const column = (name: string, place: number): TemplateResult =>
    html`<th scope="col">${open && place > 0 ? button(name, () => open(place - 1), { plain: true }) : name}</th>`;
  const cell = ({ score, isRight, note }: Cell): TemplateResult =>
    html`<td><span class=${isRight ? "right" : ""}>${isRight ? "✓" : score || "–"}</span>${small(note)}</td>`;
  const row = ({ name, note, cells, keys }: Row): TemplateResult => html`<tr>
    <th scope="row">${name}${small(note)}</th>${cells.map(cell)}
    <td>${deleter(desk, keys, say("deleteRow"), true)}</td>
  </tr>`;
  return html`<div class="stack">
    <h4>${title} <span class="quiet">${id ? desk.dateOf(id) : ""}</span></h4>
    <p class="advice">${advice}</p>
    <div class="rows" tabindex="0" role="group" aria-label=${title}><table>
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
