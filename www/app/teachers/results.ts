/** Step 3: what was handed in, and what to go over. */

import { html, type TemplateResult } from "lit";
import type { Attempt, StoredOutput, Table } from "../../core/types.js";
import { button } from "../../element/controls.js";
import { languageFor } from "../../messages/languages.js";
import { tools } from "../../page/tools.js";
import { outputNote } from "../../program/wording.js";
import { mistakeText, percent } from "../../quiz/report.js";
import { programAdvice, roundAdvice } from "./advice.js";
import { KINDS } from "./assignment.js";
import type { Desk } from "./desk.js";
import { partsOf } from "./hand-ins.js";
import { takeText } from "./haul.js";
import { news } from "./news.js";
import { chooseFiles } from "./safekeeping.js";
import { type Cell, type Row, type Sheet, sheetView } from "./sheet.js";
import { showWrongAnswers } from "./wrong-answers.js";

function byName(rows: Row[], language: string): Row[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return rows.sort((one, other) => compare(one.name, other.name));
}

function roundSheet({ app, open }: Desk, table: Table, keys: string[]): Sheet {
  const { say } = app;
  const t = languageFor(app.state.language);
  const { kinds, rows } = table;
  const cell = ({ score, tries, hints, revealed, renewed, first }: Attempt): Cell => {
    const notes: string[] = [];
    if (first?.mistake) notes.push(say("atFirst", { mistake: mistakeText(t, first.mistake) }));
    if (hints > 0) notes.push(`${t.say("hints")}: ${hints}`);
    if (revealed) notes.push(t.say("wasRevealed"));
    if (renewed) notes.push(say("tookSecondChance"));
    if (renewed && tries > 1) notes.push(`${t.say("tries")}: ${tries}`);
    const note = notes.join("; ");
    const isTried = tries > 0 || revealed;
    return isTried ? { score: percent(t, score), earned: score, note } : { score: "", note };
  };
  const row = ({ name, score, exercises, codes, sharesWork }: Table["rows"][number]): Row => ({
    name: name || say("noName"),
    note: sharesWork ? say("sharesWork") : "",
    cells: [{ score: percent(t, score) }, ...exercises.map(cell)],
    keys: codes.flatMap((place) => keys[place] ?? []),
  });
  const column = (kind: string, place: number): string =>
    `${place + 1} ${say(KINDS.find((name) => name === kind) ?? "route")}`;
  return {
    advice: roundAdvice(say, t, table),
    columns: [t.say("score"), ...kinds.map(column)],
    rows: byName(rows.map(row), t.tag),
    showWrongAnswers: (exercise) => showWrongAnswers(say, t, table, exercise, !!open.assignment),
  };
}

/** A student's best output, with the keys of all that they have sent. */
interface BestOutput extends StoredOutput {
  keys: string[];
}

/** A student may have sent several outputs. The best counts, as on the student's page. */
function bestOutputs({ handIns, open }: Desk): BestOutput[] {
  // An output for another input has no score, and ranks below all others.
  const rank = ({ score }: StoredOutput): number => score ?? -1;
  const byRow = new Map<string, BestOutput>();
  for (const key of open.handInKeys) {
    const { row } = partsOf(key);
    const output = handIns.output(key);
    const earlier = byRow.get(row);
    const best = earlier && rank(earlier) > rank(output) ? earlier : output;
    byRow.set(row, { ...best, keys: [...(earlier?.keys ?? []), key] });
  }
  return [...byRow.values()];
}

function outputSheet(desk: Desk): Sheet {
  const { say, state } = desk.app;
  const t = languageFor(state.language);
  const outputs = bestOutputs(desk);
  const cell = (output: StoredOutput): Cell => {
    if (output.score === null) return { score: "", note: say("forOtherInput") };
    return { score: percent(t, output.score), note: outputNote(t, output) };
  };
  const rows = outputs.map((best) => ({ name: best.name, cells: [cell(best)], keys: best.keys }));
  return {
    advice: programAdvice(say, t, tools().adviseOnOutputs(outputs)),
    columns: [t.say("score")],
    rows: byName(rows, t.tag),
  };
}

/**
 * The warning for a damaged code. It shows under the code's assignment, or under all that take
 * codes if that is not known.
 */
function damagedCode(desk: Desk, key: string, table: Table | undefined): unknown {
  const { say } = desk.app;
  const { name, seed, id } = tools().remainsOf(desk.handIns.code(key));
  const isOurs = id === desk.open.id;
  const isOfAnother = !isOurs && desk.entries.some((entry) => entry.id === id);
  const isJustTakenIn = desk.haul?.found.has(key);
  if (isOfAnother || (desk.open.isProgram && !isJustTakenIn)) return undefined;
  const hasRow = isOurs && table?.rows.some((row) => row.seed === seed && row.name === name);
  const advice = say(hasRow ? "hasWholeCode" : "askAgain");
  return html`<p class="warning row">
    ${name ? `${say("damagedCodeOf", { name })} ${advice}` : say("refused.nameless-code")}
    ${button(say("delete"), () => desk.deleteHandIns([key]), { plain: true })}
  </p>`;
}

/** Typed text that is shorter than this is taken for keystrokes, and not for a paste. */
const SHORTEST_PASTE = 40;

let pasteTimer: ReturnType<typeof setTimeout> | undefined;

/** A phone's keyboard pastes as if it were typing, so this watches the field's input. */
function takeTyped(desk: Desk, { target, inputType }: InputEvent): void {
  const field = target as HTMLTextAreaElement;
  const isDeletion = inputType?.startsWith("delete");
  const isKeystroke = inputType === "insertText" && field.value.length < SHORTEST_PASTE;
  if (isDeletion || isKeystroke) return;
  // The keyboard sends line after line, and a code may be wrapped, so wait for the last one.
  clearTimeout(pasteTimer);
  pasteTimer = setTimeout(() => {
    const haul = takeText(desk, field.value);
    if (haul.refused.size === 0) field.value = "";
  });
}

export function results(desk: Desk): TemplateResult {
  const { say } = desk.app;
  const { assignment, isProgram, handInKeys: keys } = desk.open;
  const take = (event: InputEvent): void => takeTyped(desk, event);
  const table = isProgram ? undefined : desk.handIns.judge(keys);
  const sheet = (): unknown => {
    if (table) return sheetView(desk, roundSheet(desk, table, keys));
    if (isProgram && keys.length > 0) return sheetView(desk, outputSheet(desk));
    return html`<p class="nobody">${say(isProgram ? "noOutputs" : "noHandIns")}</p>`;
  };
  return html`<div class="intake">
      <label class="labelled"><span>${say("handedIn")}</span><textarea rows="1" spellcheck="false" @input=${take}></textarea></label>
      ${button(say("openFiles"), chooseFiles)}
    </div>
    <div class="news stack" role="status">${news(desk)}</div>
    ${desk.damaged.map((key) => damagedCode(desk, key, table))}
    ${sheet()}
    ${assignment ? "" : html`<p class="quiet">${say("onlyTable")}</p>`}`;
}
