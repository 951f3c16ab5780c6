// Grow, Storm and Find the fly, and strict marking, by real input.

import { appButton, button, expect, PHONE, SCRIPT, test } from "../support/fixtures.js";
import { clickCells, press, tapCells } from "../support/input.js";
import {
  assign,
  board,
  closed,
  DIAMOND,
  messages,
  pointOf,
  property,
  ROCK,
  result,
  SQUARE,
  spoken,
} from "../support/widget.js";

const GROW = "........./....#..../..#.#..../..#####../........./........./.........";
const STORM = "......../..#.#.../..###.../..#####./.#####../.##...../..#...../........";
const grow = (more = "") =>
  `<shortway-island mode="practice" task="grow" map="${GROW}" cells="2" target="2 + 11√2" ${more}></shortway-island>`.replace(
    "√",
    "&#8730;",
  );
const FIND =
  '<shortway-spider mode="practice" task="find" spider="H3" clue="2" target="4.64"></shortway-spider>';

test("Grow shows what each change did, and says why a move is not allowed", async ({ widget }) => {
  const island = await widget(grow());
  await clickCells(island, [[5, 7]]);
  await expect(messages(island)).toContainText("share a side");
  await clickCells(island, [[4, 4]]);
  await expect(island.locator(".progress")).toContainText("The last one added 2√2 − 2.");
  await expect(result(island)).toHaveText("4 + 9√2 ≈ 16.73");
  await clickCells(island, [[5, 4]]);
  await expect(messages(island)).toContainText("6 + 7√2 + 2·(2√2 − 2) = 2 + 11√2");
  const given = await island.evaluate(({ map, cells, target, task, score }) => [
    map,
    cells,
    target,
    task,
    score,
  ]);
  expect(given).toEqual([GROW.replaceAll("/", "\n"), 2, "2 + 11√2", "grow", 1]);
});

test("under strict marking a slip onto Reveal costs nothing", async ({ page, widget }) => {
  const island = await widget(grow('marking="strict"'));
  await button(island, "Reveal").dblclick();
  await button(island, "Cancel").press("Enter");
  await expect(button(island, "Reveal")).toBeFocused();
  await press(page, "Enter");
  await clickCells(island, [[4, 4]]);
  await expect(button(island, "Cancel")).toHaveCount(0);
  expect(await property(island, "score")).toBe(null);
  await button(island, "Reveal").press("Enter");
  await expect(button(island, "Reveal for 0 points")).toBeFocused();
  await press(page, "Enter");
  await expect(messages(island)).toContainText("You revealed the answer");
  expect(await property(island, "score")).toBe(0);
});

test("under strict marking only Check tells, and a wrong check halves the point", async ({
  page,
  widget,
}) => {
  const island = await widget(grow('marking="strict"'));
  await clickCells(island, [
    [4, 4],
    [4, 3],
  ]);
  await button(island, "Check").click();
  await expect(messages(island)).toContainText("does not give");
  await expect(result(island)).toHaveText("6 + 7√2 ≈ 15.90");
  await expect(board(island).locator(".route")).toHaveCount(0);
  await clickCells(island, [[4, 3]]);
  await press(page, "ArrowRight ArrowDown Space");
  expect(await property(island, "score")).toBe(0);
  await press(page, "Enter");
  expect(await property(island, "score")).toBe(0.5);
});

test("fences that stay behind are called so", async ({ widget }) => {
  const island = await widget(grow('marking="strict"'));
  await clickCells(island, [[4, 4]]);
  await expect(island.locator(".aside")).toContainText("as it was at the start");
});

test("no instruction outlives Reveal", async ({ widget }) => {
  for (const tag of [grow(), FIND]) {
    const exercise = await widget(tag);
    const instruction = exercise.locator(".help > :not(.reserved)");
    await expect(instruction).toContainText("Click");
    await button(exercise, "Reveal").click();
    await expect(instruction).toHaveText("");
  }
});

test("a strict route and a strict jump do not say how near they were", async ({ page, host }) => {
  await host(`${SCRIPT}<shortway-quiz marking="strict">
    <shortway-island map="${ROCK}"></shortway-island><shortway-spider></shortway-spider></shortway-quiz>`);
  const island = page.locator("shortway-island");
  const spider = page.locator("shortway-spider");
  await clickCells(island, closed(SQUARE));
  await expect(messages(island)).toHaveCount(0);
  await button(island, "Check").click();
  await expect(messages(island)).toHaveText(
    /^That is not a shortest route. You sailed round a rectangle/,
  );
  await button(island, "Restart").click();
  await clickCells(island, closed(DIAMOND));
  await button(island, "Check").click();
  await button(island, "Next").click();
  await spider.getByRole("textbox").fill("9");
  await press(page, "Enter");
  await expect(messages(spider)).toHaveText("That is not the length of the jump.");
  expect(
    await board(spider).evaluate((figure) => figure.getAnimations({ subtree: true }).length),
  ).toBe(0);
  expect(await property(page.locator("shortway-quiz"), "score")).toBe(0.25);
});

test("the fly is found by mouse and by keys, and a screen reader follows", async ({
  page,
  widget,
}) => {
  const spider = await widget(FIND);
  const { x, y } = await pointOf(spider, "E2");
  await page.mouse.click(x, y);
  await button(spider, "Check").click();
  await expect(messages(spider)).toContainText("one more");
  await board(spider).focus();
  await press(page, "ArrowLeft ArrowLeft");
  await expect(spoken(spider)).toHaveText("C2");
  await press(page, "Space Enter");
  await expect(spoken(spider)).toContainText("C2: √(3² + 2² − 2·3·2·cos 135°) ≈ 4.64");
  expect(await spider.evaluate(({ clue, target, score }) => [clue, target, score])).toEqual([
    "2",
    "4.64",
    1,
  ]);
});

test.describe("in the app, on a phone", () => {
  test.use(PHONE);

  test("an own island becomes a storm, which a reload and Practice leave alone", async ({
    page,
    app,
  }) => {
    const island = await app();
    await assign(island, { map: STORM });
    await (await appButton(page, "Make this a challenge")).tap();
    await button(page, "Play it as a storm").tap();
    const cells = await property(island, "cells");
    await tapCells(island, [[3, 6]]);
    const state = await property(island, "state");
    const link = () => page.url();
    await expect.poll(link).toContain("task=storm");
    await page.reload();
    for (const name of ["Practice", "Challenges"]) await button(page, name).tap();
    expect(await property(island, "state")).toEqual(state);
    await expect(
      island.locator(".progress", { hasText: `Cells left: ${cells - 1}.` }),
    ).toBeVisible();
  });

  test("an island on a tight map gets the room to grow", async ({ page, app }) => {
    const island = await app();
    await assign(island, { map: ".../.#./..." });
    await (await appButton(page, "Make this a challenge")).tap();
    await expect(button(page, "Let it grow")).toBeInViewport();
  });

  test("an island that has no challenge is told why", async ({ page, app }) => {
    await app();
    await button(page, "Iceland").tap();
    await (await appButton(page, "Make this a challenge")).tap();
    await expect(page.getByRole("dialog").getByRole("alert").first()).toContainText("at most 60");
  });

  for (const puzzle of ["Island", "Spider"]) {
    test(`the challenges of the ${puzzle} are a round that is kept`, async ({ page, app }) => {
      await app();
      const quiz = page.locator("shortway-quiz");
      for (const name of [puzzle, "Challenges", "Exercise 4", "Reveal"])
        await button(page, name).first().tap();
      const state = await property(quiz, "state");
      await page.reload();
      expect((await property(quiz, "state")).exercises).toEqual(state.exercises);
      await expect(button(quiz, "Next")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(640);
    });
  }
});
