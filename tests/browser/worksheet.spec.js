// Worksheets: what is on them, and how they print.

import { readFileSync } from "node:fs";
import { appButton, button, expect, SITE, test } from "../support/fixtures.js";
import { start } from "../support/school.js";

/** `more` are the tasks to add to the first five. */
async function openSheet(page, puzzle, more = []) {
  await page.goto(SITE);
  await button(page.locator("header"), puzzle).click();
  await (await appButton(page, "For teachers")).click();
  for (const task of more) {
    await page.getByLabel("Another exercise").selectOption(task);
    await button(page, "Add").click();
  }
  await page.getByLabel("Different exercises for each").uncheck();
  for (const label of ["Continue", "Worksheet"]) await button(page, label).click();
  const dialog = page.getByRole("dialog", { name: "Worksheet" });
  return { dialog, tasks: dialog.locator(".tasks"), key: dialog.locator(".key") };
}

const figures = (scope) => scope.locator("shortway-island, shortway-spider");

const exercisesOn = (scope) =>
  figures(scope).evaluateAll((all) => all.map((one) => one.map ?? one.spider + one.radials));

async function pageCount(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

for (const [puzzle, task, pages] of [
  ["Island", "route", 3 + 2],
  ["Spider", "jump", 4 + 3],
]) {
  test(`${puzzle}: a sheet has the link's exercises, and only the key has answers`, async ({
    page,
  }) => {
    const { tasks, key } = await openSheet(page, puzzle, Array(7).fill(task));
    const exercises = await exercisesOn(tasks);
    expect(await exercisesOn(key)).toEqual(exercises);
    await expect(tasks.locator(".route, .length")).toHaveCount(0);
    await expect(key.locator(".exercise > .answer")).toHaveText(
      Array(12).fill(/≈ \d+\.\d\d|= \d+$/),
    );
    for (const format of ["A4", "Letter"])
      expect(await pageCount(page, format), format).toBe(pages);

    await page.keyboard.press("Escape");
    // Closing goes back in the history, which would undo a navigation that came first.
    await expect.poll(() => page.evaluate("history.state.dialogs")).toEqual(["teachers"]);
    await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await expect(page.getByRole("banner")).toHaveCount(0);
    await start(page, "Kim");
    await button(page, "Exercise 12").click();
    expect(await exercisesOn(page)).toEqual(exercises.slice(-1));
  });
}

test("every task states its question, and has its answer in the key", async ({ page }) => {
  const { dialog, tasks, key } = await openSheet(page, "Spider", [
    "route",
    "storm",
    "grow",
    "find",
  ]);
  await expect(tasks.locator(".room")).toContainText([
    /\(spokes\) \d+°/,
    /Draw the/,
    /Wash away/,
    /Add two/,
    /Where on radial/,
  ]);
  await expect(tasks.getByText("A right answer earns").filter({ visible: true })).toHaveCount(0);
  const { straight, diagonal } = await figures(key)
    .nth(5)
    .evaluate((island) => island.result.length);
  await expect(key.locator(".exercise > .answer")).toContainText([
    `${straight} · 1 + ${diagonal} · √2`,
    "One answer: the marked cells",
    "One answer: the marked cells",
    /Answer: [A-L]\d/,
  ]);
  await expect(tasks.locator(".route, .changed:not([d=''])")).toHaveCount(0);
  await expect(key.locator(".challenge .route")).toHaveCount(2);
  await page.emulateMedia({ media: "print" });
  await expect(dialog.locator("button:visible")).toHaveCount(0);
});

test("a small dark window changes nothing on paper, and only the preview scrolls", async ({
  page,
}) => {
  // The same five exercises each time.
  await page.addInitScript(`Math.random = () => 0.5; if (location.host) sessionStorage.clear()`);
  const onPaper = async (width, colorScheme) => {
    await page.setViewportSize({ width, height: 640 });
    await page.emulateMedia({ media: "screen", colorScheme });
    await page.goto("about:blank");
    const { dialog } = await openSheet(page, "Island");
    expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
    expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
    await page.emulateMedia({ media: "print" });
    return dialog.locator('[part="board"]').evaluateAll((boards) =>
      boards.map((board) => [
        board.clientWidth,
        [...board.querySelectorAll("*")].map((shape) => {
          const { display, fill, stroke, strokeWidth } = getComputedStyle(shape);
          return `${shape.getAttribute("d")} ${display} ${fill} ${stroke} ${strokeWidth}`;
        }),
      ]),
    );
  };
  expect(await onPaper(320, "dark")).toEqual(await onPaper(1280, "light"));
});

test("a large island gets a page and its grid, or else the teacher is told", async ({ page }) => {
  const add = async (name) => {
    await page.goto(SITE);
    await button(page, name).click();
    await button(page, "For teachers").click();
    await page.getByLabel("Another exercise").selectOption({ label: "The island in Explore" });
    await button(page, "Add").click();
  };
  await add("Ireland");
  await expect(page.locator("dialog .warning")).toHaveCount(0);
  for (const label of ["Continue", "Worksheet"]) await button(page, label).click();
  await page.emulateMedia({ media: "print" });
  const ireland = figures(page.locator(".tasks")).last();
  await expect(ireland.locator(".grid")).toBeVisible();
  const millimetres = ((await ireland.locator(".figure").boundingBox()).height * 25.4) / 96;
  expect(millimetres / 32).toBeGreaterThan(4);

  await page.emulateMedia({ media: "screen" });
  await page.evaluate("localStorage.clear()");
  await page.goto("about:blank");
  await add("Great Britain");
  await expect(page.locator("dialog .warning")).toContainText("exercise 6 has more than 64 rows");
});
