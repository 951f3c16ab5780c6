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

/** The map on each card, by its key. */
function cardsOf({ storage }) {
  const entries = Object.entries(storage.local).filter(([key]) => key.includes(".drawing."));
  return new Map(entries.map(([key, link]) => [key, mapIn(link)]));
}

/**
 * An edit goes to the card of the drawing on the board. No other card changes, unless it is deleted.
 * Where edits lead back to the sea or to the map that was opened, the card keeps the visitor's work.
 * `met` gathers the maps that were `opened` without a card, and those that were `kept` on one.
 */
export function assertNothingLost(before, after, effect, met) {
  const cards = cardsOf(after);
  const earlierCards = [...cardsOf(before).values()];
  for (const map of earlierCards) met.kept.add(map);
  if (!earlierCards.includes(before.figure?.map)) met.opened.add(before.figure?.map);
  const changed = [...cardsOf(before)].filter(([key, map]) => cards.get(key) !== map);
  const was = before.figure;
  const now = after.figure;
  const isEdit =
    effect === "edit" &&
    before.activity === "explore" &&
    was.drawing === now.drawing &&
    was.map !== now.map;
  const isOwn = isEdit && now.map.includes("#") && !met.opened.has(now.map);
  if (isOwn) assert.ok([...cards.values()].includes(now.map), `No card has:\n${now.map}`);

  const mayChange = ([key, map]) => {
    if (effect === "delete") return !cards.has(key);
    const isWaiting = !was?.map?.includes("#") || met.opened.has(was.map);
    const isOnBoard =
      isWaiting && key === `shortway.${before.storage.session["shortway.last.card"]}`;
    if (map !== was?.map && !isOnBoard) return false;
    const isFollowing = cards.get(key) === now?.map || (!isOwn && met.kept.has(cards.get(key)));
    return effect === "editElsewhere" || (isEdit && isFollowing);
  };
  const lost = changed.map(([, map]) => map).join("\n\n");
  assert.ok(changed.length <= 1 && changed.every(mayChange), `Lost:\n${lost}`);
}

/** Coming from an exercise, Explore covers the same island or jump. */
export function assertExerciseGuarded(before, after) {
  const isSingle = before.activity === "practice" && before.kept.scene.tag !== "quiz";
  if (!isSingle || after.activity !== "explore") return;
  const question = ({ figure: { map, spider, fly, radials } }) => map ?? spider + fly + radials;
  if (question(before) === question(after)) assert.ok(after.figure.covered, "an open exercise");
}

/** To two decimals, or undefined where there is no land. */
function lengthOf({ map, spider, fly, rings, radials }) {
  if (map === undefined) return spiderToFly(spider, fly, { rings, radials });
  return map.includes("#") ? circumnavigate(map).length.value : undefined;
}

function isHidden({ activity, figure }) {
  if (!figure || activity === "program" || activity === "challenges") return false;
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
  // A challenge states a length from the start, and its board is not its map.
  const length = figure && /explore|practice/.test(activity) && !isHidden(seen) && lengthOf(figure);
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

/** Whether a hint, a verdict or the learner's own entry is a reason for the feedback to state the length. */
function feedbackMayState({ map, state }, length) {
  if (!state) return false;
  if (map === undefined) return states(`${state.answer} ${state.draft}`, length);
  const { hints, checked, route } = state;
  if (hints > 0 || (checked && checkRoute(map, route).verdict === "longer")) return true;
  const steps = route
    .slice(1)
    .map(([row, column], place) => Math.hypot(row - route[place][0], column - route[place][1]));
  return states(steps.reduce((sum, step) => sum + step, 0).toFixed(2), length);
}

/** `files` are the texts that were downloaded. */
export function assertNoLeak(seen, files = []) {
  if (seen.activity === "challenges" && seen.figure?.isSolved === false)
    assert.doesNotMatch(seen.figure.svg, /class="(wing|jump)"/, "a hidden fly is drawn");
  if (!isHidden(seen)) return;
  const { figure, dialog } = seen;
  const pictures = [figure.svg, ...files.filter((file) => file.startsWith("<svg"))];
  assert.equal(figure.path, undefined, "a hidden route is drawn");
  // A hint names the jump with a letter, but never with a number.
  for (const svg of pictures) assert.doesNotMatch(svg, /class="route"|class="length"[^>]*>[^<]*\d/);
  const length = lengthOf(figure);
  const words = length && feedbackMayState(figure, length) ? seen.wordsBesideFeedback : seen.words;
  const texts = [words, dialog?.words ?? "", ...pictures.map((svg) => svg.replace(/<.*?>/g, " "))];
  // The task itself says that a diagonal step is about 1.41 long.
  if (length > 1.5)
    for (const text of texts) assert.ok(!states(text, length), `${length} in ${text}`);
  const ownCells = (figure.state?.route?.length ?? 0) + (figure.state?.rest?.length ?? 0);
  for (const text of [figure.text ?? "", ...files.filter((file) => /^[.#o\n]+$/.test(file))]) {
    assert.ok((text.match(/o/g) ?? []).length <= ownCells, text);
  }
}
