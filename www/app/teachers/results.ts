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
    const notes = [
      first?.mistake && say("atFirst", { mistake: mistakeText(t, first.mistake) }),
      hints > 0 && `${t.say("hints")}: ${hints}`,
      revealed && t.say("wasRevealed"),
      renewed && say("tookSecondChance"),
      renewed && tries > 1 && `${t.say("tries")}: ${tries}`,
    ];
    const note = notes.filter(Boolean).join("; ");
    const isTried = tries > 0 || revealed;
    return isTried ? { score: percent(t, score), earned: score, note } : { score: "", note };
  };
  const row = ({ name, score, exercises, codes, sharesWork }: Table["rows"][number]): Row => ({
    name: name || say("noName"),
    note: sharesWork ? say("sharesWork") : "",
    cells: [{ score: percent(t, score) }, ...exercises.map(cell)],
    keys: codes.flatMap((code) => keys[code] ?? []),
  });
  const column = (kind: string, place: number): string =>
    `${place + 1} ${say(KINDS.find((name) => name === kind) ?? "route")}`;
  return {
    advice: roundAdvice(say, t, table),
    columns: [t.say("score"), ...kinds.map(column)],
    rows: byName(rows.map(row), t.tag),
    open: (exercise) => showWrongAnswers(say, t, table, exercise, !!open.assignment),
  };
}

/** A student may have sent several outputs. The best counts, as on the student's page. */
function bestOutputs({ handIns, open }: Desk): (StoredOutput & { keys: string[] })[] {
  const rows = new Map<string, StoredOutput & { keys: string[] }>();
  for (const key of open.handIns) {
    const output = handIns.output(key);
    const other = rows.get(partsOf(key).row);
    const best = other && (other.score ?? -1) > (output.score ?? -1) ? other : output;
    rows.set(partsOf(key).row, { ...best, keys: [...(other?.keys ?? []), key] });
  }
  return [...rows.values()];
}

function outputSheet(desk: Desk): Sheet {
  const { say, state } = desk.app;
  const t = languageFor(state.language);
  const outputs = bestOutputs(desk);
  const cell = (output: StoredOutput): Cell => {
    if (output.score === null) return { score: "", note: say("forOtherInput") };
    return { score: percent(t, output.score), note: outputNote(t, output) };
  };
  const rows = outputs.map((own) => ({ name: own.name, cells: [cell(own)], keys: own.keys }));
  return {
    advice: programAdvice(say, t, tools().adviseOnOutputs(outputs)),
    columns: [t.say("score")],
    rows: byName(rows, t.tag),
  };
}

/** A damaged code stands with its assignment, or with all that take codes if that cannot be told. */
function damagedCode(desk: Desk, key: string, table: Table | undefined): unknown {
  const { say } = desk.app;
  const { name, seed, id } = tools().remainsOf(desk.handIns.code(key));
  const isOurs = id === desk.open.id;
  const isOfAnother = !isOurs && desk.entries.some((entry) => entry.id === id);
  if (isOfAnother || (desk.open.isProgram && !desk.haul?.found.has(key))) return undefined;
  const hasRow = isOurs && table?.rows.some((row) => row.seed === seed && row.name === name);
  return html`<p class="warning row">
    ${name ? `${say("damagedCodeOf", { name })} ${say(hasRow ? "hasWholeCode" : "askAgain")}` : say("refused.nameless-code")}
    ${button(say("delete"), () => desk.deleteHandIns([key]), { plain: true })}
  </p>`;
}

let typing: ReturnType<typeof setTimeout> | undefined;

export function results(desk: Desk): TemplateResult {
  const { say } = desk.app;
  const { assignment, isProgram, handIns: keys } = desk.open;
  // A phone's keyboard pastes as if it were typing.
  const take = ({ target, inputType }: InputEvent): void => {
    const field = target as HTMLTextAreaElement;
    if (inputType?.startsWith("delete") || (inputType === "insertText" && field.value.length < 40))
      return;
    // It does so line by line, and a code may be wrapped.
    clearTimeout(typing);
    typing = setTimeout(() => {
      if (takeText(desk, field.value).refused.size === 0) field.value = "";
    });
  };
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
