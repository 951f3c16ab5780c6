// Worksheets: what is on them, and how they print.

import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { appButton, button, expect, SITE, test } from "../support/fixtures.js";

async function openSheet(page, puzzle, seed = "class 9b") {
  await page.goto(SITE);
  await button(page.locator("header"), puzzle).click();
  await (await appButton(page, "Worksheet")).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "Seed" }).fill(seed);
  return { dialog, tasks: dialog.locator(".tasks"), key: dialog.locator(".key") };
}

const figures = (scope) => scope.locator("shortway-island, shortway-spider");

const exercisesOn = (scope) =>
  figures(scope).evaluateAll((all) => all.map((one) => one.map ?? one.spider + one.fly));

async function pageCount(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

for (const [puzzle, pages] of [
  ["Island", 3 + 2],
  ["Spider", 4 + 3],
]) {
  test(`${puzzle}: a sheet has the quiz's round, and only the key has seed and answers`, async ({
    page,
    widget,
  }) => {
    const { dialog, tasks, key } = await openSheet(page, puzzle);
    await dialog.getByLabel("Number of exercises").selectOption("12");
    await dialog.getByLabel("Difficulty").selectOption("hard");
    const exercises = await exercisesOn(tasks);
    expect(new Set(exercises).size).toBe(12);
    expect(await exercisesOn(key)).toEqual(exercises);
    await expect(tasks.locator(".route, .length")).toHaveCount(0);
    await expect(tasks).not.toContainText("class 9b");
    await expect(key).toContainText("Hard, seed class 9b, exercises: 12");
    await expect(key.locator(".exercise > .answer")).toHaveText(
      Array(12).fill(/≈ \d+\.\d\d|= \d+$/),
    );
    for (const format of ["A4", "Letter"]) {
      expect(await pageCount(page, format), format).toBe(pages);
    }

    const inQuiz = await widget(`<shortway-quiz puzzle="${puzzle.toLowerCase()}" count="12"
      difficulty="hard" seed="class 9b"></shortway-quiz>`);
    await expect(inQuiz.first()).toBeVisible();
    expect((await exercisesOn(page))[0]).toBe(exercises[0]);
  });
}

test("each jump states its web's angle, and the key has the working", async ({ page }) => {
  const { dialog, tasks, key } = await openSheet(page, "Spider");
  await dialog.getByLabel("Difficulty").selectOption("hard");
  const radials = await figures(tasks).evaluateAll((all) => all.map((one) => one.radials));
  await expect(tasks.locator("li")).toContainText(radials.map((n) => `radials: ${360 / n}°`));
  await page.emulateMedia({ media: "print" });
  await expect(key.locator("[aria-current=step]")).toContainText(Array(5).fill("square root"));
  await expect(dialog.locator("button:visible")).toHaveCount(0);
});

test("an island's key counts the steps of its route", async ({ page }) => {
  const { key } = await openSheet(page, "Island");
  const { straight, diagonal, value } = await figures(key)
    .first()
    .evaluate((island) => island.result.length);
  await expect(key.locator(".exercise > .answer").first()).toHaveText(
    `Steps: ${straight} straight, ${diagonal} diagonal ${straight} · 1 + ${diagonal} · √2 ≈ ${value.toFixed(2)}`,
  );
});

test("a seed that gives no sheet says so", async ({ page }) => {
  const { dialog } = await openSheet(page, "Island", " ");
  await expect(dialog.getByRole("alert")).toContainText("no worksheet");
  await expect(button(dialog, "Print")).toBeDisabled();
});

test("with a public address, a QR code holds the round's link", async ({ page }) => {
  const { dialog, tasks } = await openSheet(page, "Spider");
  const option = dialog.getByLabel("Add a QR code");
  await expect(option).toHaveCount(0);
  await button(dialog, "Close").click();
  await button(page, "Practice").click();
  await button(page, "Share").click();
  await dialog.getByLabel("Address of the published app").fill("https://example.org/maths/");
  await button(dialog, "Close").click();
  await button(page, "Worksheet").click();
  await option.check();
  const link = await page.locator(".app > shortway-quiz").evaluate(({ scene }) => {
    const [tools] = Object.getOwnPropertySymbols(window.Shortway);
    scene.attributes.lang = "en";
    return `https://example.org/maths/#${window.Shortway[tools].encodeLink(scene)}`;
  });
  const modules = await tasks
    .getByRole("img", { name: "QR code" })
    .evaluate(({ viewBox: { baseVal }, firstElementChild: path }) => {
      const middles = Array.from({ length: baseVal.width }, (_, place) => place + 0.5);
      return middles.map((y) => middles.map((x) => path.isPointInFill(new DOMPoint(x, y))));
    });
  expect(modules).toEqual(encode(link, { ecc: "M", border: 4 }).data);
  await dialog.getByRole("textbox", { name: "Seed" }).fill("long ".repeat(900));
  await expect(tasks.getByRole("img", { name: "QR code" })).toHaveCount(0);
});

test("a small dark window changes nothing on paper, and only the preview scrolls", async ({
  page,
}) => {
  const onPaper = async (width, colorScheme) => {
    await page.setViewportSize({ width, height: 640 });
    await page.emulateMedia({ media: "screen", colorScheme });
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

test("the worksheet and the homework keep one round, until a new one is on screen", async ({
  page,
}) => {
  const { dialog, tasks } = await openSheet(page, "Spider", "9b");
  const seed = dialog.getByRole("textbox", { name: "Seed" });
  await dialog.getByLabel("Number of exercises").selectOption("8");
  const printed = await exercisesOn(tasks);
  const openCourse = async () => {
    await page.keyboard.press("Escape");
    await button(page, "Share").click();
    await button(dialog, "Course (SCORM)").click();
  };
  await openCourse();
  await expect(seed).toHaveValue("9b");
  await expect(dialog.locator("shortway-quiz")).toContainText("1 of 8");
  await dialog.getByLabel("Colours").selectOption("dark");
  await openCourse();
  await expect(dialog.getByLabel("Colours")).toHaveValue("dark");
  await page.keyboard.press("Escape");
  await button(page, "Worksheet").click();
  expect(await exercisesOn(tasks)).toEqual(printed);

  await page.keyboard.press("Escape");
  await button(page, "Practice").click();
  await button(page, "Worksheet").click();
  await expect(seed).toHaveValue(await page.locator("shortway-quiz").getAttribute("seed"));
});
