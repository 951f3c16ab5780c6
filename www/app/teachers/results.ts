/** Step 3: the class's table, and what to go over. */

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Attempt, Habit, Mistake, Table } from "../../core/types.js";
import { copyButton } from "../../element/clipboard.js";
import { button, fileButton } from "../../element/controls.js";
import { languageFor } from "../../messages/languages.js";
import { createWidget } from "../../page/tools.js";
import { percent } from "../../quiz/report.js";
import { openDialog } from "../dialog.js";
import { changed } from "../scenes.js";
import { KINDS } from "./assignment.js";
import type { Desk } from "./desk.js";
import type { Output } from "./hand-ins.js";

interface Sheet {
  title: string;
  advice: string;
  head: string[];
  rows: string[][];
  /** In storage. */
  keys: (string | undefined)[];
  /** Shows the wrong answers of an exercise, from 0. */
  open?(exercise: number): void;
}

/** A spreadsheet takes "=A1" for a formula and "1-2" for a date, but not behind an apostrophe. */
function asText(name: string): string {
  const line = name.replace(/\s+/g, " ");
  return /^\p{L}[\p{L}\p{M} .'’-]*$/u.test(line) && !/^(true|false|wahr|falsch)$/i.test(line)
    ? line
    : `'${line}`;
}

function sheet(desk: Desk, { title, advice, head, rows, keys, open }: Sheet): TemplateResult {
  const { say } = desk.app;
  const text = [head, ...rows.map(([name = "", ...rest]) => [asText(name), ...rest])]
    .map((cells) => cells.join("\t"))
    .join("\n");
  const column = (name: string, place: number): TemplateResult =>
    html`<th scope="col">${open && place > 1 ? button(name, () => open(place - 2), { plain: true }) : name}</th>`;
  const isConfirming = !!keys[0] && desk.deleting === keys[0];
  const remove = (): void => {
    if (isConfirming) desk.handIns.delete(keys);
    desk.deleting = isConfirming ? undefined : keys[0];
    desk.redraw();
  };
  return html`<div class="stack">
    <h4>${title}</h4>
    <p class="advice">${advice}</p>
    <div class="rows" tabindex="0" role="group" aria-label=${title}><table>
      <tr>${head.map(column)}</tr>
      ${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td class=${cell === "✓" ? "right" : ""}>${cell}</td>`)}</tr>`)}
    </table></div>
    ${open && html`<p class="quiet">${say("columnHelp")}</p>`}
    <div class="row">
      ${copyButton(say("copyTable"), text, say)}
      ${button(say(isConfirming ? "deleteForGood" : "deleteTable"), remove, { plain: true, once: true })}
    </div>
  </div>`;
}

/** One at a time and without names, the commonest first. */
function showWrongAnswers({ app: { say } }: Desk, { rows }: Table, exercise: number): void {
  const all = rows.flatMap((row) => row.exercises[exercise]?.first ?? []);
  const keys = all.map(({ state }) => JSON.stringify(state));
  const answers = all
    .map((answer, place) => ({
      ...answer,
      pupils: keys.filter((key) => key === keys[place]).length,
    }))
    .filter((_, place) => keys.indexOf(keys[place] ?? "") === place)
    .sort((one, other) => other.pupils - one.pupils);
  let at = 0;
  openDialog("projector", say("wrongAnswersTo", { number: exercise + 1 }), say, (redraw) => {
    const answer = answers[at];
    if (!answer) return html`<p>${say("noWrongAnswers")}</p>`;
    const widget = createWidget(
      changed(
        { ...answer.scene, attributes: Object.fromEntries(answer.scene.attributes) },
        { mode: "practice", hide: "toolbar help" },
      ),
    );
    Object.assign(widget, { state: answer.state, fills: true });
    const turn = (step: number) => (): void => {
      at += step;
      redraw();
    };
    return html`<div class="row">
        ${button(say("previous"), turn(-1), { off: at === 0 })}${button(say("next"), turn(1), { off: at + 1 === answers.length })}
        <p role="status">${say("wrongAnswer", { number: at + 1, count: answers.length, pupils: answer.pupils })}</p>
      </div>
      ${keyed(at, widget)}`;
  });
}

function roundSheet(desk: Desk, table: Table, keys: string[]): Sheet {
  const [{ say }, t] = [desk.app, languageFor(desk.app.state.language)];
  const { title, kinds, rows, hardest, mistake, codes } = table;
  const named = (code: string): string => t.say(`mistake.${code as Mistake}`);
  const cell = ({ score, tries, first }: Attempt): string => {
    const earned = score === 1 ? "✓" : tries > 0 ? percent(t, score) : "–";
    return first?.mistake ? `${earned} (${named(first.mistake)})` : earned;
  };
  const advice = [
    hardest === null ? say("nothingToGoOver") : say("goOver", { number: hardest + 1 }),
    mistake &&
      say("commonMistake", { mistake: named(mistake[0]), pupils: mistake[1], count: rows.length }),
  ];
  const sorted = [...rows].sort((one, other) => one.name.localeCompare(other.name, t.tag));
  return {
    title: title || say("exercises"),
    advice: advice.filter(Boolean).join(" "),
    head: [
      say("name"),
      t.say("score"),
      ...kinds.map(
        (kind, place) => `${place + 1} ${say(KINDS.find((name) => name === kind) ?? "route")}`,
      ),
    ],
    rows: sorted.map(({ name, score, exercises }) => [
      name || say("noName"),
      percent(t, score),
      ...exercises.map(cell),
    ]),
    keys: codes.map((code) => keys[code]),
    open: (exercise) => showWrongAnswers(desk, table, exercise),
  };
}

function outputSheet({ app }: Desk, outputs: Output[], keys: string[]): Sheet {
  const [{ say }, t] = [app, languageFor(app.state.language)];
  const bug = (code?: string): string => (code ? t.say(`mistake.${code as Habit}`) : "");
  const pupilsWith = (code?: string): number =>
    code ? outputs.filter(({ mistake }) => mistake === code).length : 0;
  const [commonest] = outputs
    .map(({ mistake }) => mistake)
    .sort((one, other) => pupilsWith(other) - pupilsWith(one));
  const counts = {
    pupils: outputs.filter(({ score }) => score === 1).length,
    count: outputs.length,
  };
  const common = commonest
    ? say("commonMistake", { ...counts, mistake: bug(commonest), pupils: pupilsWith(commonest) })
    : "";
  const rows = outputs.map(({ name, score, mistake, failure }) => [
    name,
    percent(t, score),
    failure ? `${t.say("case", { number: failure })} ${bug(mistake)}`.trim() : "✓",
  ]);
  const head = [say("name"), t.say("score"), say("firstFault")];
  const title = outputs.at(-1)?.title || say("program");
  return { title, advice: `${say("programsPass", counts)} ${common}`, head, rows, keys };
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
  const damaged = ({
    code,
    name,
  }: (typeof read.damaged)[number]): TemplateResult => html`<p class="warning row">
    ${name ? say("damagedCodeOf", { name }) : say("damagedCode")}
    ${button(say("delete"), () => desk.dismiss(keys[code]), { plain: true })}
  </p>`;
  const sheets = [
    ...desk.handIns.outputs.map((own) => outputSheet(desk, own.outputs, own.keys)),
    ...read.tables.map((table) => roundSheet(desk, table, keys)),
  ];
  return html`<div class="intake">
      <label class="labelled"><span>${say("handedIn")}</span><textarea rows="2" spellcheck="false" @input=${take}></textarea></label>
      <div class="row">${fileButton(say("openFiles"), (files) => desk.open(files), true)}</div>
    </div>
    <p class="quiet" role="status">${desk.news || say("staysHere")}</p>
    ${read.damaged.map(damaged)} ${sheets.map((one) => sheet(desk, one))}`;
}
