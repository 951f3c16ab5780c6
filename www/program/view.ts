/** Program mode: the task, the way to run a program, and its marks. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ProgramView, SheetView } from "../core/types.js";
import { copyButton } from "../element/clipboard.js";
import { button, fileButton, message } from "../element/controls.js";
import { courseEnding } from "../element/course-ending.js";
import { downloadButton } from "../element/download.js";
import { layout } from "../element/layout.js";
import type { Author } from "../homework/pupils.js";
import { STARTERS } from "./starters.js";
import { caseText, findings, type ProgramUi, refusalText, scoreText } from "./wording.js";

const EXAMPLES = {
  island: { input: "......\n.####.\n......", output: ".oooo.\no####o\n.oooo." },
  spider: { input: "H3 E2", output: "4.635" },
};

/** What a student sends to the teacher. */
export interface OutputToHandIn {
  author: Author;
  text(): string;
}

/** The teacher's page reads the student and the work from the file's name. */
function saveOutput(
  { t }: ProgramUi,
  { author, text }: OutputToHandIn,
  isDue: boolean,
  hasPrinted: boolean,
): TemplateResult {
  // A file's name cannot have these signs, and a dot at its start would hide it.
  const student = author.name.replace(/[\\/:*?"<>|]/g, "-").replace(/^\.+/, "");
  const name = `${student}.shortway-${author.id}.txt`;
  const offer = { name, type: "text/plain", make: text, primary: isDue };
  return html`<div class="hand-in">
    ${author.field}
    ${
      author.name &&
      html`<div class="row">${downloadButton(t.say("saveOutput"), offer, t.say("noDownload"))}</div>
      <p>${t.say("sendOutput")} ${hasPrinted ? t.say("sendsPrinted") : ""}</p>`
    }
  </div>`;
}

/** The numbered steps from the input to the check. `handIn` is the content of one more. */
function steps(
  ui: ProgramUi,
  program: ProgramView,
  open: (files: File[]) => void,
  handIn: unknown,
): TemplateResult {
  const { t, act } = ui;
  const { input, draft, refused } = program;
  const puzzle = program.puzzle as keyof typeof STARTERS;
  const offer = (label: string, name: string, text: string): TemplateResult =>
    downloadButton(
      label,
      { name, type: "application/octet-stream", make: () => text },
      t.say("noDownload"),
    );
  const type = ({ target }: Event): void =>
    act({ write: { text: (target as HTMLTextAreaElement).value } });
  return html`<ol class="how">
    <li><b>${t.say("getInput")}</b>
      <div class="row">
        ${offer(t.say("downloadInput"), "input.txt", input)}
        ${copyButton(t.say("copyInput"), input, (key) => t.say(key))}
      </div>
    </li>
    <li><b>${t.say("runProgram")}</b>
      <div class="row">
        ${offer(t.say("starter", { language: "Python" }), `${puzzle}.py`, STARTERS[puzzle].python)}
        ${offer(t.say("starter", { language: "JavaScript" }), `${puzzle}.mjs`, STARTERS[puzzle].javaScript)}
      </div>
      <p class="quiet">${t.say("runHelp")}</p>
    </li>
    <li><b><label for="output">${t.say("giveOutput")}</label></b>
      <textarea id="output" rows="2" wrap="off" spellcheck="false" autocapitalize="off"
        .value=${live(draft)} @input=${type}></textarea>
      <div class="row">
        ${button(t.say("check"), () => act("check"), { off: !draft.trim() })}
        ${fileButton(t.say("openFile"), open)}
      </div>
      ${message(refused && refusalText(t, refused), "bad")}
    </li>
    ${handIn && html`<li><b>${t.say("handIn")}</b>${handIn}</li>`}
  </ol>`;
}

function toneOf({ failure, isUnsure }: SheetView): string {
  if (!failure) return "good";
  return isUnsure ? "" : "wrong";
}

function marks({ t }: ProgramUi, count: number, sheet: SheetView, best: unknown): TemplateResult {
  const { name, passed } = sheet;
  return html`<div class="marks">
    <p class="caption">${t.say("passed")}${name && ` · ${name}`}</p>
    <p class="amount" part="result"><strong>${scoreText(t, passed, count)}</strong></p>
    ${message(findings(t, sheet), toneOf(sheet))} ${best}
  </div>`;
}

/** Pages through the cases that fail. */
function pager(ui: ProgramUi, count: number, sheet: SheetView): TemplateResult | undefined {
  const { t, act } = ui;
  const { failure, passed } = sheet;
  if (!failure) return undefined;
  const { at, number, map } = failure;
  const failures = count - passed;
  return html`<div class="row stepper" part="stepper">
      ${button(t.say("previous"), () => act({ step: { step: at - 1 } }), { off: at === 0 })}
      ${button(t.say("next"), () => act({ step: { step: at + 1 } }), { off: at + 1 === failures })}
      <span class="quiet">${t.say(sheet.isUnsure ? "position" : "failure", { number: at + 1, count: failures })}</span>
    </div>
    <p class="case"><b>${t.say("case", { number })}:</b> ${caseText(ui, sheet)}</p>
    ${map && html`<div class="row case-map">${copyButton(t.say("copyCase"), map, (key) => t.say(key))}</div>`}`;
}

function taskText({ t }: ProgramUi, program: ProgramView): TemplateResult {
  const puzzle = program.puzzle as keyof typeof EXAMPLES;
  const { input, output } = EXAMPLES[puzzle];
  return html`<p>${t.say(`${puzzle}Program`)}</p>
    <div class="example">
      <div><p class="caption">${t.say("input")}</p><pre translate="no">${input}</pre></div>
      <div><p class="caption">${t.say("output")}</p><pre translate="no">${output}</pre></div>
    </div>`;
}

/** The best result so far, unless the output on screen is as good. */
function bestMessage(
  { t }: ProgramUi,
  program: ProgramView,
  isCollected: boolean,
): TemplateResult | undefined {
  const { sheet, best, count, toHandIn } = program;
  if (best === null || (sheet && sheet.passed >= best)) return undefined;
  const mustCheckAgain = isCollected && toHandIn !== best;
  const score = scoreText(t, best, count);
  return message(t.say(mustCheckAgain ? "bestToHandIn" : "bestSoFar", { score }));
}

export function programPage(
  ui: ProgramUi,
  program: ProgramView,
  board: unknown,
  open: (files: File[]) => void,
  output: OutputToHandIn | undefined,
): TemplateResult {
  const { t } = ui;
  const { sheet, best, count } = program;
  const task = taskText(ui, program);
  const bestSoFar = bestMessage(ui, program, !!output);
  const ending =
    best !== null ? courseEnding(ui, t.say("openCases", { open: count - best, count })) : "";
  // Once every case passes, handing in is the next thing to do, and so stands under the marks.
  const isDone = sheet?.passed === count;
  const save = output && sheet && saveOutput(ui, output, isDone, program.handsInPrinted);
  const saveStep = save ?? html`<p class="quiet">${t.say("saveLater")}</p>`;
  const lastStep = output && !isDone ? saveStep : undefined;
  // Until there is an output, the board draws the task's example.
  const standing = sheet
    ? html`${marks(ui, count, sheet, bestSoFar)}${pager(ui, count, sheet)}${isDone ? save : ""}${ending}
        <details ?open=${!sheet.hasAnswers}><summary>${t.say("task")}</summary>${task}</details>`
    : html`${task}${bestSoFar}${ending}`;
  return layout(ui, {
    task: t.say("programTask"),
    board,
    side: html`${standing}${steps(ui, program, open, lastStep)}`,
  });
}
