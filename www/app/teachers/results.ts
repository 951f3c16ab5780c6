/** Step 3: what was handed in, and what to go over. */

import { html, type TemplateResult } from "lit";
import type { Attempt, Habit, Mistake, StoredOutput, Table } from "../../core/types.js";
import { button } from "../../element/controls.js";
import { languageFor } from "../../messages/languages.js";
import { tools } from "../../page/tools.js";
import { faultText } from "../../program/wording.js";
import { percent } from "../../quiz/report.js";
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
  const { kinds, rows, hardest, mistake } = table;
  const named = (code: string): string => t.say(`mistake.${code as Mistake}`);
  const cell = ({ score, tries, hints, revealed, first }: Attempt): Cell => {
    const notes = [
      first?.mistake && say("atFirst", { mistake: named(first.mistake) }),
      hints > 0 && `${t.say("hints")}: ${hints}`,
      revealed && t.say("wasRevealed"),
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
  const advice = (): string => {
    if (hardest === null) return say("nothingToGoOver");
    if (!mistake) return say("goOver", { number: hardest + 1 });
    return say(mistake.exercise === hardest ? "goOverMistake" : "goOverBoth", {
      number: hardest + 1,
      other: mistake.exercise + 1,
      mistake: named(mistake.code),
      pupils: mistake.pupils,
      count: rows.length,
    });
  };
  const column = (kind: string, place: number): string =>
    `${place + 1} ${say(KINDS.find((name) => name === kind) ?? "route")}`;
  return {
    advice: advice(),
    columns: [t.say("score"), ...kinds.map(column)],
    rows: byName(rows.map(row), t.tag),
    open: (exercise) => showWrongAnswers(say, table, exercise, !!open.assignment),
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
  const named = (code: Habit): string => t.say(`mistake.${code}`);
  const bugs = outputs.flatMap(({ mistake }) => mistake ?? []);
  const pupilsWith = (bug: Habit): number => bugs.filter((other) => other === bug).length;
  const [commonest] = [...bugs].sort((one, other) => pupilsWith(other) - pupilsWith(one));
  const count = outputs.filter(({ score }) => score !== null).length;
  const passing = outputs.filter(({ score }) => score === 1).length;
  const advice = [
    count > 0 && say("programsPass", { pupils: passing, count }),
    commonest &&
      say("commonBug", { mistake: named(commonest), pupils: pupilsWith(commonest), count }),
  ];
  const cell = ({ score, mistake, failure }: StoredOutput): Cell => {
    if (score === null) return { score: "", note: say("forOtherInput") };
    const fault =
      failure && `${t.say("case", { number: failure.number })}: ${faultText(t, failure)}`;
    return { score: percent(t, score), note: mistake ? named(mistake) : (fault ?? "") };
  };
  const rows = outputs.map((own) => ({ name: own.name, cells: [cell(own)], keys: own.keys }));
  return {
    advice: advice.filter(Boolean).join(" "),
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
