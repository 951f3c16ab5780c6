// What opens on request: covering, the proof, and all shortest routes.

import { circumnavigate } from "shortway";
import { coast, coasts, puzzle, seeds } from "../support/data.js";
import { button, expect, test } from "../support/fixtures.js";
import { clickCells, clipboard } from "../support/input.js";
import { assign, drawnCells, property, ROCK, result, spoken } from "../support/widget.js";

test("a covered answer is nowhere, not even after a stroke", async ({ widget }) => {
  const island = await widget(`<shortway-island map="${ROCK}" covered></shortway-island>`);
  await clickCells(island, [[2, 1]]);
  await button(island, "Map as text").click();
  await expect(island.locator("textarea")).not.toHaveValue(/o/);
  await expect(island.locator(".frame")).not.toContainText(/\d√|\+2/);
  await expect(island.locator(".route")).toHaveCount(0);
  await button(island, "Reveal").click();
  await expect(result(island)).toHaveText("2 + 4√2 ≈ 7.66");
  await expect(spoken(island)).toContainText("2 + 4√2");
  await button(island, "Cover").click();
  await expect(result(island)).toHaveText("The answer is covered.");
});

test("the spider's answer is covered too", async ({ widget }) => {
  const spider = await widget('<shortway-spider mode="view" covered></shortway-spider>');
  await expect(spider.locator(".frame")).not.toContainText(/4\.6|√/);
  await button(spider, "Reveal").click();
  await expect(spider.locator("text.length")).toHaveText("4.64");
});

test("previous, next and random go through all shortest routes", async ({ widget }) => {
  const { map } = puzzle.several;
  const island = await widget(`<shortway-island map="${map.join("/")}"></shortway-island>`);
  await button(island, "One of 6 shortest routes").click();
  const used = new Set();
  for (let index = 0; index < 6; index++) {
    await expect(island.locator(".content")).toContainText(`Route ${index + 1} of 6`);
    const { route } = circumnavigate(map, { index });
    expect(await drawnCells(island, ".answer .route")).toEqual(route);
    for (const cell of route) used.add(`${cell}`);
    await button(island, "Next").click();
  }
  await button(island, "Previous").click();
  await expect(spoken(island)).toHaveText("Route 6 of 6");
  await expect(async () => {
    await button(island, "Random").click();
    expect(await spoken(island).textContent()).toMatch(/Route [1-5] of 6/);
  }).toPass();
  await island.getByLabel("Show all cells").check();
  expect(new Set((await drawnCells(island, ".shade")).map(String))).toEqual(used);
});

test("a long count is shortened, and can be copied whole", async ({ page, widget }) => {
  const island = await widget("<shortway-island></shortway-island>");
  await assign(island, { map: coast("sulawesi.txt") });
  await island.getByRole("button", { name: /One of \d\.\d\d × 10[⁰-⁹¹²³]+ shortest/ }).click();
  await button(island, "Copy").click();
  expect(await clipboard(page)).toBe(`${coasts["sulawesi.txt"].count}`);
});

test("free land costs nothing, and other land does", async ({ widget }) => {
  const island = await widget(
    '<shortway-island map="......./......./..#.#../..###../......./......."></shortway-island>',
  );
  await island.getByRole("button", { name: /only shortest route|One of/ }).click();
  await island.getByLabel("fill for free").check();
  expect(await drawnCells(island, ".plot")).toEqual([[2, 3]]);
  await clickCells(island, [[2, 3]]);
  await expect(island.locator(".cost")).toHaveText("+0");
  await clickCells(island, [[1, 3]]);
  await expect(island.locator(".cost")).toHaveText("+(2√2 − 2)");
});

test("the proof steps from the fences to the octagon's sum", async ({ widget }) => {
  const island = await widget("<shortway-island></shortway-island>");
  await button(island, "Why is it shortest?").click();
  const steps = {
    ".octagon": "Eight straight fences",
    ".touch": "must reach all eight",
    ".after": "does not change the length",
  };
  for (const [shape, text] of Object.entries(steps)) {
    await expect(island.locator(shape)).toHaveCount(1);
    await expect(island.locator(".content")).toContainText(text);
    await button(island, "Next").click();
  }
  const sides = await island.locator(".side-length").allTextContents();
  await expect(island.locator(".sum")).toHaveText(`${sides.join(" + ")} = 10 + 13√2 ≈ 28.38`);
  const value = (side) => (Number.parseInt(side, 10) || 1) * (side.includes("√") ? Math.SQRT2 : 1);
  expect(sides.reduce((sum, side) => sum + value(side), 0)).toBeCloseTo(10 + 13 * Math.SQRT2);
});

/** When each animation of a fence or a step ends, in milliseconds. */
const endings = (island) =>
  island
    .locator(".rail, .slide")
    .evaluateAll((all) =>
      all
        .flatMap((one) => one.getAnimations())
        .map((one) => one.effect.getComputedTiming().endTime),
    );

test("the fences close in on each visit to step 1, and the steps slide", async ({
  page,
  widget,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const island = await widget('<shortway-island show="proof" step="3"></shortway-island>');
  for (const step of [1, 3, 1]) {
    await assign(island, { step });
    const ends = await endings(island);
    expect(ends).toHaveLength(await island.locator(step === 1 ? ".rail" : ".slide").count());
    expect(Math.max(...ends)).toBeLessThan(5000);
  }
  const starts = await island
    .locator(".rail")
    .evaluateAll((rails) => rails.map((rail) => rail.style.getPropertyValue("--from")));
  expect(new Set(starts).size).toBe(8);
  const whileMoving = await island.evaluate((element) => element.toSvg());
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await endings(island)).toEqual([]);
  expect(await island.evaluate((element) => element.toSvg())).toBe(whileMoving);
});

test("the octagon's numbers are whole and clear of each other", async ({ page, widget }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const island = await widget('<shortway-island show="proof" step="4"></shortway-island>');
  for (const map of [coast("great-britain-256.txt"), ".../.#./...", "....../.####./......"]) {
    await assign(island, { map });
    const boxes = await island
      .locator(".sea, .side-length")
      .evaluateAll((shapes) => shapes.map((shape) => shape.getBoundingClientRect().toJSON()));
    const [sea, ...labels] = boxes;
    expect(labels.length).toBeGreaterThan(3);
    for (const [place, a] of labels.entries()) {
      const margins = [
        a.left - sea.left,
        a.top - sea.top,
        sea.right - a.right,
        sea.bottom - a.bottom,
      ];
      expect(Math.min(...margins)).toBeGreaterThan(-1);
      for (const b of labels.slice(0, place)) {
        const gaps = [a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom];
        expect(Math.max(...gaps)).toBeGreaterThan(-1);
      }
    }
  }
});

test("hide and view leave controls out", async ({ widget }) => {
  const island = await widget('<shortway-island hide="toolbar explanation"></shortway-island>');
  await expect(result(island)).toBeVisible();
  await expect(island.getByRole("button")).toHaveCount(0);
  await assign(island, { hide: "", mode: "view" });
  await expect(island.getByRole("button")).toHaveCount(0);
  await clickCells(island, [[1, 1]]);
  await expect(result(island)).toHaveText("10 + 13√2 ≈ 28.38");
});

test("seeds give the pinned exercises", async ({ widget }) => {
  const both = await widget(
    "<shortway-island></shortway-island><shortway-spider></shortway-spider>",
  );
  for (const { seed, difficulty, map, spider, fly } of seeds) {
    for (const element of await both.all()) await assign(element, { seed, difficulty });
    expect(await property(both.first(), "map")).toBe(map.join("\n"));
    expect(await both.last().evaluate((web) => [web.spider, web.fly])).toEqual([spider, fly]);
  }
});
