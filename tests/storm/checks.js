// What must hold after every action. `assert` keeps no records, which would slow a long run.

import assert from "node:assert/strict";
import { checkRoute, circumnavigate, spiderToFly } from "shortway";
import { cellsOfPath } from "../support/widget.js";

/** The map in a link, read by the format in `docs/links.md`. */
function mapIn(link) {
  const digits = (number) =>
    [...number.toLowerCase()].reduce((sum, digit) => 26 * sum + digit.charCodeAt(0) - 97, 0);
  const [height, width, ...runs] = /map=(\w+)/
    .exec(link)[1]
    .match(/[A-Z]*[a-z]/g)
    .map(digits);
  const cells = runs.map((length, place) => ".#"[place % 2].repeat(length)).join("");
  return cells
    .padEnd(height * width, ".")
    .match(new RegExp(`.{${width}}`, "g"))
    .join("\n");
}

function drawingsOf({ storage }) {
  const entries = Object.entries(storage.local);
  return entries.filter(([key]) => key.includes(".drawing.")).map(([, link]) => mapIn(link));
}

/** Only an edit may replace a drawing, and only the one that was on the board. */
export function assertNothingLost(before, after, effect) {
  const left = drawingsOf(after);
  const gone = drawingsOf(before).filter((map) => !left.includes(map));
  const isEdit = effect === "edit" && before.activity === "explore";
  const lost = gone.filter(
    (map) => !(isEdit && map === before.figure.map && left.length >= drawingsOf(before).length),
  );
  assert.ok(lost.length <= Number(effect === "delete"), `Lost:\n${lost.join("\n\n")}`);
}

/** To two decimals, or undefined where there is no land. */
function lengthOf({ map, spider, fly, rings, radials }) {
  if (map === undefined) return spiderToFly(spider, fly, { rings, radials });
  return map.includes("#") ? circumnavigate(map).length.value : undefined;
}

function isHidden({ activity, figure }) {
  if (!figure || activity === "program") return false;
  return activity === "practice" ? !figure.isSolved : figure.covered;
}

/** Whether a text has the length, to any number of decimals from two, in either language. */
function states(text, length) {
  const numbers = text.match(/\d+[.,]\d{2,}/g) ?? [];
  return numbers.some((number) => Math.abs(number.replace(",", ".") - length) < 0.0051);
}

export function assertAgreement(seen) {
  const { activity, figure, link, answer, dialog, kept } = seen;
  if (kept.scene.attributes.map) assert.equal(mapIn(link), figure.map, "the link's map");
  if (dialog?.snippet?.startsWith("http") && /onScreen|programming/.test(dialog.content)) {
    assert.equal(dialog.snippet.split("#")[1], link, "the link in the Share dialog");
  }
  const length = figure && activity !== "program" && !isHidden(seen) && lengthOf(figure);
  if (!length) return;
  const title = /<title>(.*?)</.exec(figure.svg)[1];
  for (const text of Number.isInteger(length) ? [] : [answer, title])
    assert.ok(states(text, length), text);
  if (!figure.path) return;
  assert.ok(figure.svg.includes(`d="${figure.path}"`), "the picture's route");
  assert.equal(checkRoute(figure.map, cellsOfPath(figure.path)).verdict, "shortest");
  if (activity !== "explore" || figure.route) return;
  const rows = figure.text.split("\n");
  assert.equal(checkRoute(figure.map, figure.text).verdict, "shortest");
  for (const [row, column] of cellsOfPath(figure.path)) assert.equal(rows[row][column], "o");
}

/** `files` are the texts that were downloaded. */
export function assertNoLeak(seen, files = []) {
  if (!isHidden(seen)) return;
  const { figure, words, dialog } = seen;
  const pictures = [figure.svg, ...files.filter((file) => file.startsWith("<svg"))];
  assert.equal(figure.path, undefined, "a hidden route is drawn");
  // A hint names the jump with a letter, but never with a number.
  for (const svg of pictures) assert.doesNotMatch(svg, /class="route"|class="length"[^>]*>[^<]*\d/);
  const { hints, route = [], record, checked, answer, draft } = figure.state ?? {};
  const isOwn = figure.map ? hints || checked || record || route.length > 1 : answer || draft;
  // An island's hint and verdict tell the length, and what the learner entered may be right.
  if (isOwn) return;
  const texts = [words, dialog?.words ?? "", ...pictures.map((svg) => svg.replace(/<.*?>/g, " "))];
  const length = lengthOf(figure);
  // The task itself says that a diagonal step is about 1.41 long.
  if (length > 1.5)
    for (const text of texts) assert.ok(!states(text, length), `${length} in ${text}`);
  for (const text of [figure.text ?? "", ...files.filter((file) => /^[.#o\n]+$/.test(file))]) {
    assert.ok((text.match(/o/g) ?? []).length <= route.length, text);
  }
}
