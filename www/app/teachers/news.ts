/** What a paste or some files have brought, in words. */

import { html, type TemplateResult } from "lit";
import { button } from "../../element/controls.js";
import type { Desk } from "./desk.js";
import type { Entry } from "./entries.js";
import { type Cause, LIMITS } from "./files.js";
import { CODES, DAMAGED, partsOf } from "./hand-ins.js";
import { type Haul, putBack } from "./haul.js";
import { titleOf } from "./list.js";

function tally(desk: Desk, haul: Haul): string {
  const { say } = desk.app;
  const keys = [...haul.found.keys()].filter((key) => partsOf(key).table !== DAMAGED);
  const damaged = haul.found.size - keys.length;
  const codes = keys.filter((key) => key.startsWith(CODES)).length;
  const outputs = keys.length - codes;
  const hasGained = (entry: Entry): boolean => haul.added.size > 0 && haul.countFor(entry) > 0;
  const others = desk.entries.filter((entry) => entry !== desk.open && hasGained(entry));
  const list = others.map((entry) => titleOf(say, entry)).join("; ");
  const newOnes = keys.filter((key) => haul.added.has(key)).length;
  const sentences: string[] = [];
  if (haul.assignments) sentences.push(say("assignmentsAdded", { count: haul.assignments.length }));
  if (codes > 0) sentences.push(say("codesFound", { count: codes }));
  if (outputs > 0) sentences.push(say("outputsFound", { count: outputs }));
  if (keys.length > 0) sentences.push(say("newOnes", { count: newOnes }));
  if (damaged > 0) sentences.push(say("damagedFound", { count: damaged }));
  if (others.length > 0)
    sentences.push(haul.assignments ? say("inTheirTables") : say("otherTables", { list }));
  return sentences.join(" ");
}

export function news(desk: Desk): TemplateResult {
  const { haul } = desk;
  const { say } = desk.app;
  if (!haul) return html`<p class="quiet">${say("staysHere")}</p>`;
  const refusal = ([cause, names]: [Cause, string[]]): TemplateResult => {
    const list = names.map((name) => name || say("pastedText")).join(", ");
    return html`<p class="warning refusal">${say(`refused.${cause}`, LIMITS)} <small translate="no">${list}</small></p>`;
  };
  // A damaged code that was deleted is of no use to anybody.
  const deleted = haul.deleted.filter(({ key }) => partsOf(key).table !== DAMAGED);
  const leftOut = html`<p class="row">
    ${say("leftOut", { count: deleted.length })}
    ${button(say("putBack"), () => putBack(desk, deleted), { plain: true })}
  </p>`;
  const text = tally(desk, haul);
  return html`${text && html`<p>${text}</p>`}${deleted.length > 0 ? leftOut : ""}${[...haul.refused].map(refusal)}`;
}
