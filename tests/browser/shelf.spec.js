// The visitor's own islands: no drawing ever replaces another. A full storage has a way out.

import { box } from "../programs/routes.js";
import { appButton, button, expect, SITE, test } from "../support/fixtures.js";
import { clickCells, paste } from "../support/input.js";
import { islandOutput } from "../support/outputs.js";
import { board, mapOf, property, ROCK } from "../support/widget.js";

// Released stored values must open for ever. Add samples, and never change these.
const DRAWINGS_V1 = {
  "shortway.earlier-island": "v1/island/map=ddeb/lang=en/d489a733",
  "shortway.island": "v1/island/map=dghe/mode=practice/lang=de/8d084a98",
};

const cards = (page) => page.locator("#shelf button.card");

function fillStorage() {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // Half as much may still fit.
    }
  }
}

/** Toggles a cell, and gives the map. */
async function edit(island, cell) {
  const before = await mapOf(island);
  await board(island).scrollIntoViewIfNeeded();
  await clickCells(island, [cell]);
  const after = await mapOf(island);
  expect(after).not.toBe(before);
  return after;
}

/** Opens each card in turn. The newest is first, and the last of `maps`. */
async function expectShelf(page, maps) {
  await expect(cards(page)).toHaveText(
    maps.map((_, place) => `Your island ${maps.length - place}`),
  );
  const opened = [];
  for (const card of await cards(page).all()) {
    await card.click();
    opened.unshift(await mapOf(page.locator("shortway-island")));
  }
  expect(opened).toEqual(maps);
}

test("examples, a paste and Clear each leave the drawings before them", async ({ page, app }) => {
  const island = await app();
  await edit(island, [2, 2]);
  const maps = [await edit(island, [2, 3])];
  for (const example of ["Two bays", "Cross"]) {
    await button(page, example).click();
    maps.push(await edit(island, [2, 2]));
  }
  await paste(page, ROCK.replaceAll("/", "\n"));
  await expect.poll(() => mapOf(island)).toBe(ROCK);
  await button(island, "Clear").click();
  maps.push(ROCK, await edit(island, [1, 1]));
  await app();
  expect(await mapOf(island)).toBe(maps.at(-1));
  await expectShelf(page, maps);
});

test("two tabs that edit the same drawing keep both results", async ({ page, app, context }) => {
  const island = await app();
  const shared = await edit(island, [2, 2]);
  const otherTab = await context.newPage();
  await otherTab.goto(SITE);
  const otherIsland = otherTab.locator("shortway-island");
  expect(await mapOf(otherIsland)).toBe(shared);
  await edit(otherIsland, [2, 3]);
  const theirs = await edit(otherIsland, [2, 4]);
  const ours = await edit(island, [3, 2]);
  await expect(cards(otherTab)).toHaveCount(2);
  await otherTab.close();
  await app();
  await expectShelf(page, [theirs, ours]);
});

test("deleting can be undone, and lasts otherwise", async ({ page, app }) => {
  const island = await app();
  const first = await edit(island, [2, 2]);
  await button(page, "Cross").click();
  await edit(island, [2, 2]);
  await button(page, "Delete: Your island 1").click();
  await button(page, "Delete: Your island 2").click();
  await expect(cards(page)).toHaveCount(0);
  await button(page, "Undo delete: Your island 1").click();
  await app();
  await expectShelf(page, [first]);
});

test("a new card comes first and in sight, and does not move the board", async ({ page, app }) => {
  const island = await app();
  for (const [count, example] of ["Two bays", "Cross"].entries()) {
    await button(page, example).click();
    await expect(button(page, example)).toHaveAttribute("aria-current", "true");
    const place = await board(island).boundingBox();
    await edit(island, [2, 2]);
    await expect(cards(page).first()).toHaveText(`Your island ${count + 1}`);
    await expect(cards(page).first()).toBeInViewport({ ratio: 1 });
    expect(await board(island).boundingBox()).toEqual(place);
  }
});

test("both drawings of version 1 move to the shelf, once", async ({ page, app, store }) => {
  await store(DRAWINGS_V1);
  await app();
  await app();
  await button(page, "Explore").click();
  await expectShelf(page, [".../.#./...", "....../.####./......"]);
  await button(page, "Delete: Your island 2").click();
  await app();
  await expectShelf(page, [".../.#./..."]);
});

test("a card that was stored without a note of being on the board goes on", async ({
  page,
  app,
  store,
}) => {
  await store({
    "shortway.drawing.1767225600000-0000-k3x9qa": "v1/island/map=ddeb/f1845766",
    "shortway.last.island": "v1/island/map=ddeb/lang=en/d489a733",
  });
  await expectShelf(page, [await edit(await app(), [0, 1])]);
});

test("full storage is said, and the drawing is kept once there is room", async ({ page, app }) => {
  const island = await app();
  await page.evaluate(fillStorage);
  await edit(island, [2, 2]);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.getByRole("alert")).toBeInViewport();
  await page.evaluate(() => localStorage.removeItem("filler"));
  const map = await edit(island, [2, 3]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await app();
  await expectShelf(page, [map]);
});

test("deleting a program's work makes room in a full storage", async ({ page, app }) => {
  const island = await app();
  await edit(island, [2, 2]);
  await (await appButton(page, "Program")).click();
  await paste(page, islandOutput(box));
  await expect(page.locator("#work .card")).toHaveText(/Program .+ · Score: \d+%/);
  await button(page, "Explore").click();
  await page.evaluate(fillStorage);
  await button(page, "Cross").click();
  const map = await edit(island, [2, 2]);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await (await appButton(page, "Program")).click();
  await button(page, "Delete: Program").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await app();
  expect(await property(island, "score")).toBeNull();
  await button(page, "Explore").click();
  await button(page, "Your island 2").click();
  expect(await mapOf(island)).toBe(map);
});

test("Undo brings an earlier drawing back whole, and edits go on with its card", async ({
  page,
  app,
}) => {
  const island = await app();
  await edit(island, [2, 2]);
  const whole = await edit(island, [2, 3]);
  await button(page, "Cross").click();
  await button(island, "Undo").click();
  await expect(button(island, "Undo")).toBeDisabled();
  expect(await mapOf(island)).toBe(whole);
  await expectShelf(page, [await edit(island, [1, 1])]);
});

test("Undo out of a drawing and Redo back into it keep all of it", async ({ page, app }) => {
  const island = await app();
  await button(island, "Clear").click();
  for (const column of [2, 3, 4, 5]) await edit(island, [3, column]);
  const whole = await mapOf(island);
  for (let step = 0; step < 5; step++) await button(island, "Undo").click();
  await expect(button(island, "Undo")).toBeDisabled();
  for (let step = 0; step < 5; step++) await button(island, "Redo").click();
  await button(page, "Cross").click();
  await expectShelf(page, [whole]);
});

test("an edit is kept even if the drawing has looked like that before", async ({ page, app }) => {
  const island = await app();
  const withCell = await edit(island, [2, 2]);
  await edit(island, [2, 2]);
  await button(island, "Clear").click();
  await button(island, "Undo").click();
  await edit(island, [2, 2]);
  await expectShelf(page, [withCell]);
});

test("of two cards that look alike, the one on the board goes on after a reload and a later visit", async ({
  page,
  app,
  context,
}) => {
  const island = await app();
  await button(page, "Cross").click();
  const twin = await edit(island, [2, 2]);
  await button(page, "Cross").click();
  await edit(island, [2, 2]);
  const laterTab = await context.newPage();
  await laterTab.goto(SITE);
  await expect(button(laterTab, "Your island 2")).toHaveAttribute("aria-current", "true");
  await button(laterTab, "Your island 1").click();
  await laterTab.close();
  await page.reload();
  await expectShelf(page, [twin, await edit(island, [2, 4])]);
});

test("Back returns from a new round to the one before, with its route", async ({ page, app }) => {
  await app();
  await button(page, "Practice").click();
  const quiz = page.locator("shortway-quiz");
  const island = quiz.locator("shortway-island");
  await clickCells(island, [
    [0, 0],
    [0, 2],
  ]);
  const seed = await property(quiz, "seed");
  const state = await property(island, "state");
  expect(state.route).toHaveLength(3);
  await expect(page).toHaveURL(new RegExp(`seed=${seed}`));
  await button(page, "New round").click();
  await expect(page).not.toHaveURL(new RegExp(`seed=${seed}`));
  await page.goBack();
  await expect(quiz).toHaveJSProperty("seed", seed);
  await expect.poll(() => property(island, "state")).toEqual(state);
});

test("Undo through a drawing to the one before it keeps both", async ({ page, app }) => {
  const island = await app();
  await edit(island, [2, 2]);
  await button(island, "Clear").click();
  await edit(island, [2, 2]);
  const later = await edit(island, [2, 3]);
  for (let step = 0; step < 3; step++) await button(island, "Undo").click();
  await expectShelf(page, [await edit(island, [2, 3]), later]);
});
