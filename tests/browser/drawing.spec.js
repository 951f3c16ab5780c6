// The island editor, by mouse, pen, keys and fingers.

import { circumnavigate } from "shortway";
import { coast } from "../support/data.js";
import { button, chooseLanguage, eventsOf, expect, PHONE, test } from "../support/fixtures.js";
import { clickCells, dragCells, penDrag, press, swipe, tapCells, touch } from "../support/input.js";
import {
  assign,
  board,
  centreOf,
  drawnCells,
  mapOf,
  messages,
  property,
  ROCK,
  result,
  sea,
  spoken,
  spotsOf,
} from "../support/widget.js";

const tag = (map) => `<shortway-island map="${map}"></shortway-island>`;
const BAR = "...../...../.###./...../.....";
const ACROSS = [
  [2, 1],
  [2, 3],
];

test("without attributes it shows the worked example, solved", async ({ widget }) => {
  const island = await widget("<shortway-island></shortway-island>");
  await expect(result(island)).toHaveText("10 + 13√2 ≈ 28.38");
  const answer = circumnavigate(await property(island, "map"));
  expect(await property(island, "result")).toEqual(answer);
  expect(await drawnCells(island, ".answer .route")).toEqual(answer.route);
});

test("a click toggles a cell, and an empty board invites drawing", async ({ page, widget }) => {
  const island = await widget(tag(sea(5)));
  await expect(island.getByText("Draw an island")).toBeVisible();
  expect(await property(island, "result")).toBeNull();
  await clickCells(island, [[2, 2]]);
  await expect(result(island)).toHaveText("4√2 ≈ 5.66");
  await expect(island.getByText("Draw an island")).toBeHidden();
  await clickCells(island, [[2, 2]]);
  await expect(result(island)).toHaveText("No land yet");
  const maps = [ROCK, sea(5)].map((map) => ({ map: map.replaceAll("/", "\n") }));
  expect(await eventsOf(page)).toEqual(maps);
});

test("a fast drag from land paints without gaps, and the route follows live", async ({
  page,
  widget,
}) => {
  const island = await widget(tag("........./.#......./........."));
  const [from, to] = await spotsOf(island, [
    [1, 1],
    [1, 7],
  ]);
  const before = await board(island).boundingBox();
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await expect(result(island)).toHaveText("12 + 4√2 ≈ 17.66");
  expect(await drawnCells(island, ".answer .route")).toHaveLength(16);
  expect(await eventsOf(page)).toEqual([]);
  await page.mouse.up();
  expect(await eventsOf(page)).toEqual([{ map: ".........\n.#######.\n........." }]);
  await expect(island.locator(".cost")).toHaveText("+12");
  expect(await board(island).boundingBox()).toEqual(before);
});

test("the eraser and a right-drag erase, and a pen draws", async ({ page, widget }) => {
  const island = await widget(tag(BAR));
  await dragCells(island, ACROSS, { button: "right" });
  expect(await mapOf(island)).toBe(sea(5));
  await penDrag(page, await spotsOf(island, ACROSS));
  expect(await mapOf(island)).toBe(BAR);
  await button(island, "Eraser").click();
  await expect(button(island, "Eraser")).toHaveAttribute("aria-pressed", "true");
  await clickCells(island, [...ACROSS, [1, 1]]);
  expect(await mapOf(island)).toBe(ROCK);
  await button(island, "Clear").click();
  await expect(button(island, "Eraser")).toHaveAttribute("aria-pressed", "false");
});

test("a stroke that reaches the border grows the sea on release", async ({ widget }) => {
  const island = await widget(tag(ROCK));
  await dragCells(island, [
    [2, 2],
    [2, -3],
  ]);
  expect(await mapOf(island)).toBe(`${sea(2, 7)}/..###../${sea(2, 7)}`);
  await button(island, "Undo").click();
  expect(await mapOf(island)).toBe(ROCK);
});

test("strokes and resizing are undone one by one, and Clear brings the drawing back", async ({
  page,
  widget,
}) => {
  const island = await widget(tag(ROCK));
  await dragCells(island, ACROSS);
  await button(island, "Map as text").click();
  await island.getByLabel("Rows", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  const history = [ROCK, BAR, "...../.###./....."];
  await board(island).focus();
  for (const map of history.toReversed()) {
    expect(await mapOf(island)).toBe(map);
    await button(island, "Undo").click({ force: true });
  }
  await expect(button(island, "Undo")).toBeDisabled();
  for (const map of history) {
    expect(await mapOf(island)).toBe(map);
    await page.keyboard.press("Control+Shift+Z");
  }
  await expect(button(island, "Redo")).toBeDisabled();
  await button(island, "Clear").click();
  expect(await mapOf(island)).toBe(sea(3, 5));
  await button(island, "Undo").click();
  expect(await mapOf(island)).toBe(history.at(-1));
});

test("resizing stops at 256 and at the land, and says so", async ({ page, widget }) => {
  const island = await widget(tag(BAR));
  await button(island, "Map as text").click();
  const columns = island.getByLabel("Columns", { exact: true });
  for (const [wanted, given] of [
    ["9999", "256"],
    ["1", "5"],
  ]) {
    await columns.fill(wanted);
    await page.keyboard.press("Enter");
    await expect(columns).toHaveValue(given);
    await expect(messages(island)).toContainText(`The board is 5 × ${given}`);
  }
  expect(await mapOf(island)).toBe(BAR);
});

test("keys move a cursor that is heard, toggle and draw", async ({ page, widget }) => {
  const island = await widget(tag(sea(5)));
  await board(island).focus();
  await press(page, "ArrowDown");
  await expect(spoken(island)).toHaveText("Row 3, column 2: water.");
  await expect(island.getByText("Space adds")).toBeVisible();
  expect(await drawnCells(island, ".cursor")).toEqual([[2, 1]]);
  await press(page, "Space");
  await expect(spoken(island)).toHaveText(
    "Row 3, column 2: land. Shortest route: 4√2, about 5.66.",
  );
  await press(page, "Shift+ArrowRight Shift+ArrowRight ArrowUp");
  expect(await mapOf(island)).toBe(BAR);
  await expect(spoken(island)).toHaveText("Row 2, column 4: water, on the route.");
});

test("a change of mode takes back a stroke under way", async ({ page, widget }) => {
  const island = await widget(tag(ROCK));
  for (const mode of ["view", "practice"]) {
    const [edge] = await spotsOf(island, [[0, 2]]);
    await page.mouse.move(edge.x, edge.y);
    await page.mouse.down();
    await assign(island, { mode });
    await page.mouse.up();
    expect(await mapOf(island)).toBe(ROCK);
    await assign(island, { mode: "explore" });
  }
  expect(await eventsOf(page)).toEqual([]);
});

test("a whole stroke is one announcement", async ({ widget }) => {
  const island = await widget(tag(ROCK));
  await spoken(island).evaluate((region) => {
    window.heard = [];
    const observer = new MutationObserver(() => window.heard.push(region.textContent));
    observer.observe(region, { subtree: true, childList: true, characterData: true });
  });
  await dragCells(island, [
    [2, 1],
    [2, 2],
    [2, 3],
  ]);
  await expect(island.locator(".cost")).toHaveText("+4");
  expect(await island.evaluate(() => window.heard)).toEqual([
    "Shortest route: 4 + 4√2, about 9.66. Change: +4.",
  ]);
});

test("a large map zooms and pans, and a click then hits the right cell", async ({
  page,
  widget,
}) => {
  const island = await widget(tag(ROCK));
  await expect(button(island, "Zoom in")).toBeHidden();
  await assign(island, { map: coast("great-britain-256.txt") });
  const before = await mapOf(island);
  for (let step = 0; step < 5; step++) await button(island, "Zoom in").click();
  const middle = await centreOf(island.locator(".viewport"));
  const { x } = await board(island).boundingBox();
  await button(island, "Pan").click();
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  await page.mouse.move(middle.x - 100, middle.y);
  await page.mouse.up();
  const box = await board(island).boundingBox();
  expect(box.x).toBeCloseTo(x - 100, 0);
  expect(await mapOf(island)).toBe(before);

  await button(island, "Pan").click();
  const columns = before.indexOf("/");
  const size = box.width / columns;
  const cell = [middle.y - box.y, middle.x - box.x].map((way) => Math.floor(way / size));
  await clickCells(island, [cell]);
  const changed = [...(await mapOf(island))].flatMap((symbol, at) =>
    symbol === before[at] ? [] : at,
  );
  expect(changed).toEqual([cell[0] * (columns + 1) + cell[1]]);
});

test("the gallery opens its islands, undoably", async ({ page, app }) => {
  const island = await app();
  await button(page, "Iceland").click();
  expect(await property(island, "map")).toBe(coast("iceland.txt"));
  await button(island, "Undo").click();
  await expect(result(island)).toHaveText("10 + 13√2 ≈ 28.38");
  await expect(page.locator("#gallery .route")).toHaveCount(17);
});

test.describe("in the app on a phone", () => {
  test.use(PHONE);

  test("one finger draws and taps", async ({ page, app }) => {
    const island = await app();
    await assign(island, { map: sea(5) });
    await touch(page, swipe(await spotsOf(island, ACROSS)));
    expect(await mapOf(island)).toBe(BAR);
    await tapCells(island, ACROSS);
    expect(await mapOf(island)).toBe(ROCK);
  });

  test("two fingers scroll and zoom, and leave no land", async ({ page, widget }) => {
    const island = await widget(`<style>::part(board) { touch-action: none }</style>
      <shortway-island></shortway-island><p style="height: 200vh">`);
    const before = await mapOf(island);
    const { width } = await board(island).boundingBox();
    const [one, slipped, other] = await spotsOf(island, [
      [11, 3],
      [10, 3],
      [11, 9],
    ]);
    const up = ({ x, y }) => [
      { x, y },
      { x, y: y - 80 },
    ];
    await touch(page, [[one], [slipped], ...swipe(up(slipped), up(other))]);
    expect(await page.evaluate("scrollY")).toBeGreaterThan(50);
    expect((await board(island).boundingBox()).width).toBe(width);

    const [left, near, far, right] = await spotsOf(
      island,
      [2, 5, 9, 12].map((column) => [6, column]),
    );
    await touch(page, swipe([near, left], [far, right]));
    expect((await board(island).boundingBox()).width).toBeGreaterThan(1.5 * width);
    expect(await mapOf(island)).toBe(before);
    await expect(button(island, "Undo")).toBeDisabled();
  });

  for (const locale of ["en", "de"]) {
    test(`board, answer, tools and switch fit without scrolling (${locale})`, async ({
      page,
      app,
    }) => {
      const widget = await app();
      await chooseLanguage(page, locale);
      const switches = page.locator("#choices .switcher button");
      for (const choice of await switches.all()) {
        await choice.tap();
        for (const part of [board(widget), result(widget), widget.locator(".tools"), choice]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
      }
    });
  }
});
