/** Step 3: what was handed in, and what to go over. */

import { html, type TemplateResult } from "lit";
import type { Attempt, Damaged, Habit, Mistake, Table } from "../../core/types.js";
import { button, fileButton } from "../../element/controls.js";
import { languageFor } from "../../messages/languages.js";
import { faultText } from "../../program/wording.js";
import { percent } from "../../quiz/report.js";
import { KINDS } from "./assignment.js";
import type { Desk } from "./desk.js";
import type { Outputs } from "./hand-ins.js";
import { type Cell, type Row, type Sheet, sheetView } from "./sheet.js";
import { showWrongAnswers } from "./wrong-answers.js";

function roundSheet({ app }: Desk, table: Table, keys: string[]): Sheet {
  const [{ say }, t] = [app, languageFor(app.state.language)];
  const { id, title, kinds, rows, hardest, mistake } = table;
  const named = (code: string): string => t.say(`mistake.${code as Mistake}`);
  const cell = ({ score, tries, hints, revealed, first }: Attempt): Cell => {
    const notes = [
      first?.mistake && say("atFirst", { mistake: named(first.mistake) }),
      hints > 0 && `${t.say("hints")}: ${hints}`,
      revealed && t.say("wasRevealed"),
    ];
    const shown = tries > 0 || revealed ? percent(t, score) : "";
    return { score: shown, isRight: score === 1, note: notes.filter(Boolean).join("; ") };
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
    id: id ?? undefined,
    title: title || say("exercises"),
    advice: advice(),
    columns: [t.say("score"), ...kinds.map(column)],
    rows: rows.map(row).sort((one, other) => one.name.localeCompare(other.name, t.tag)),
    open: (exercise) => showWrongAnswers(say, table, exercise),
  };
}

function outputSheet({ app }: Desk, { id, outputs }: Outputs): Sheet {
  const [{ say }, t] = [app, languageFor(app.state.language)];
  const named = (code: Habit): string => t.say(`mistake.${code}`);
  const bugs = outputs.flatMap(({ mistake }) => (mistake as Habit) ?? []);
  const pupilsWith = (bug: Habit): number => bugs.filter((other) => other === bug).length;
  const [commonest] = [...bugs].sort((one, other) => pupilsWith(other) - pupilsWith(one));
  const count = outputs.length;
  const advice = [
    say("programsPass", { pupils: outputs.filter(({ score }) => score === 1).length, count }),
    commonest &&
      say("commonBug", { mistake: named(commonest), pupils: pupilsWith(commonest), count }),
  ];
  const row = ({ key, name, score, mistake, failure }: Outputs["outputs"][number]): Row => {
    const fault =
      failure && `${t.say("case", { number: failure.number })}: ${faultText(t, failure)}`;
    const note = mistake ? named(mistake as Habit) : (fault ?? "");
    return { name, cells: [{ score: percent(t, score), note }], keys: [key] };
  };
  return {
    id,
    title: outputs.at(-1)?.title || say("program"),
    advice: advice.filter(Boolean).join(" "),
    columns: [t.say("score")],
    rows: outputs.map(row),
  };
}

export function results(desk: Desk): TemplateResult {
  const [{ say }, { keys, class: read }] = [desk.app, desk.handIns.read];
  const take = ({ target, inputType }: InputEvent): void => {
    const field = target as HTMLTextAreaElement;
    // A code that is being typed is not whole yet.
    if (inputType?.startsWith("delete") || (inputType === "insertText" && field.value.length < 40))
      return;
    if (desk.paste(field.value)) field.value = "";
  };
  const damaged = ({ code, name }: Damaged): TemplateResult => {
    const hasRow = read.tables.some(({ rows }) => rows.some((row) => row.name === name));
    return html`<p class="warning row">
      ${name ? `${say("damagedCodeOf", { name })} ${say(hasRow ? "hasWholeCode" : "askAgain")}` : say("damagedCode")}
      ${button(say("delete"), () => desk.dismiss(keys[code]), { plain: true })}
    </p>`;
  };
  const isOpen = ({ id }: Sheet): number => Number(id === desk.assignment.id);
  const sheets = [
    ...desk.handIns.outputs.map((outputs) => outputSheet(desk, outputs)),
    ...read.tables.map((table) => roundSheet(desk, table, keys)),
  ].sort((one, other) => isOpen(other) - isOpen(one) || (other.id ?? 0) - (one.id ?? 0));
  return html`<div class="intake">
      <label class="labelled"><span>${say("handedIn")}</span><textarea rows="2" spellcheck="false" @input=${take}></textarea></label>
      <div class="row">${fileButton(say("openFiles"), (files) => desk.open(files), true)}</div>
    </div>
    <p class="quiet" role="status">${desk.news || say("staysHere")}</p>
    ${read.damaged.map(damaged)} ${sheets.map((sheet) => sheetView(desk, sheet))}`;
}
