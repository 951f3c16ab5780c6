// Keyboards, input methods and pens other than the usual ones.

import { eventsOf, expect, test } from "../support/fixtures.js";
import { clickCells, penDrag, press, tapCells } from "../support/input.js";
import {
  board,
  exerciseIn,
  mapOf,
  messages,
  property,
  ROCK,
  sea,
  spotsOf,
} from "../support/widget.js";

const ROUND = `<shortway-quiz><shortway-island map="${ROCK}"></shortway-island></shortway-quiz>`;

async function withControl(page, key, code) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"]) {
    await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers: 2 });
  }
}

test("Ctrl + Z and Ctrl + Y work on Russian, Greek and German keyboards", async ({
  page,
  widget,
}) => {
  const island = await widget(`<shortway-island map="${sea(5)}"></shortway-island>`);
  await clickCells(island, [[2, 2]]);
  for (const [undo, redo] of [
    [
      ["я", "KeyZ"],
      ["н", "KeyY"],
    ],
    [
      ["ζ", "KeyZ"],
      ["υ", "KeyY"],
    ],
    [
      ["z", "KeyY"],
      ["y", "KeyZ"],
    ],
  ]) {
    await withControl(page, ...undo);
    expect(await mapOf(island), `${undo}`).toBe(sea(5));
    await withControl(page, ...redo);
    expect(await mapOf(island), `${redo}`).toBe(ROCK);
  }

  const exercise = await widget(ROUND);
  await clickCells(exercise, [
    [1, 2],
    [2, 3],
  ]);
  await withControl(page, "я", "KeyZ");
  expect((await property(exercise, "state")).route).toEqual([[1, 2]]);
});

test("the Enter that ends a composition checks nothing", async ({ page, widget }) => {
  await widget(
    '<shortway-quiz><shortway-spider spider="A3" fly="C4"></shortway-spider></shortway-quiz>',
  );
  const spider = exerciseIn(page.locator("shortway-quiz"));
  await spider.getByRole("textbox").focus();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "５", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter" });
  await session.send("Input.insertText", { text: "５" });
  expect(await eventsOf(page)).toEqual([]);
  await press(page, "Enter");
  await expect(messages(spider)).toContainText("Right!");
});

test.describe("on a tablet", () => {
  test.use({ hasTouch: true });

  test("a palm draws nothing between pen strokes, and a finger does once the pen is put away", async ({
    page,
    widget,
  }) => {
    await page.clock.install();
    const island = await widget(`<shortway-island map="${sea(5)}"></shortway-island>`);
    await penDrag(page, await spotsOf(island, [[2, 2]]));
    await tapCells(island, [[3, 3]]);
    expect(await mapOf(island)).toBe(ROCK);
    await page.clock.fastForward(11_000);
    await tapCells(island, [[2, 2]]);
    expect(await mapOf(island)).toBe(sea(5));

    const exercise = await widget(ROUND);
    await board(exercise).waitFor();
    await penDrag(page, await spotsOf(exercise, [[1, 2]]));
    await tapCells(exercise, [[2, 3]]);
    expect((await property(exercise, "state")).route).toEqual([[1, 2]]);
  });
});
