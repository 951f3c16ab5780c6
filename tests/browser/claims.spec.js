// Sentences that make a claim, in the states in which it is easy to get them wrong.

import { writeFileSync } from "node:fs";
import { button, expect, SCRIPT } from "../support/fixtures.js";
import { clickCells, pauseToRead } from "../support/input.js";
import {
  answer,
  handIn,
  handOut,
  handOver,
  names,
  openDesk,
  solveAs,
  start,
  test,
} from "../support/school.js";
import { closed, DIAMOND, messages, pointOf, property, ROCK, SQUARE } from "../support/widget.js";

const RENEW = "Try a new one for full marks";
const advice = (page) => page.locator(".advice");

/** By the keyboard, since a second click on the same spot is taken for a slip. */
async function pressAll(scope, ...labels) {
  for (const label of labels) await button(scope, label).press("Enter");
}

const giveUp = (page) => pressAll(page, "Reveal", "Reveal for 0 points");
const rock = (more = "") =>
  `<shortway-island mode="practice" map="${ROCK}" ${more}></shortway-island>`;
const find = (attributes) =>
  `<shortway-spider mode="practice" task="find" ${attributes}></shortway-spider>`;

test("a right route after Reveal keeps the part that was earned, and says only that", async ({
  widget,
}) => {
  const island = await widget(rock());
  await clickCells(island, closed(SQUARE));
  await pressAll(island, "Hint", "Hint", "Hint", "Reveal", "Restart");
  await clickCells(island, closed(DIAMOND));
  await expect(messages(island)).toHaveText(
    "That is the answer. You revealed the answer, so your score stays at your best so far, 71%.",
  );
  await expect(island.locator(".stake")).toHaveCount(0);
});

test("hints and Reveal after a win take nothing away", async ({ page, widget }) => {
  const island = await widget(`<shortway-quiz marking="strict">${rock()}</shortway-quiz>`);
  await clickCells(island, closed(DIAMOND));
  await pressAll(island, "Check", "Restart", "Hint", "Hint", "Hint");
  await expect(messages(island)).toContainText("The dashed stretch");
  await pressAll(island, "Reveal");
  await clickCells(island, closed(DIAMOND));
  await pressAll(island, "Check");
  await expect(messages(island)).toHaveText(
    "That is the answer. You had solved it before you revealed the answer, so you keep your 100%.",
  );
  expect(await property(page.locator("shortway-quiz"), "results")).toEqual([
    { score: 1, tries: 1, hints: 0, revealed: false, mistakes: [] },
  ]);
  expect(await property(island, "marking")).toBe("strict");
});

test("the summary names the rule that a route of the right length broke", async ({
  page,
  widget,
}) => {
  const island = await widget(`<shortway-quiz>${rock()}</shortway-quiz>`);
  await clickCells(island, closed(DIAMOND.map(([row, column]) => [row - 1, column])));
  await button(page, "Summary").click();
  await expect(page.getByRole("table")).toContainText("First wrong answer: a route over land");
  expect(await page.locator("shortway-quiz").evaluate((quiz) => quiz.toText())).not.toContain(
    "4√2",
  );
});

test("after Reveal and Restart, other cells are not explained as the answer", async ({
  widget,
}) => {
  const map = "........./....#..../..#.#..../..#####../........./........./.........";
  const island = await widget(
    `<shortway-island mode="practice" task="grow" map="${map}" cells="2" target="2 + 11&#8730;2"></shortway-island>`,
  );
  await pressAll(island, "Reveal");
  await expect(messages(island)).toContainText("Moves of the fences");
  await pressAll(island, "Restart");
  await clickCells(island, [
    [2, 3],
    [4, 3],
  ]);
  await expect(messages(island)).toHaveText(
    "That does not give the length of the goal. You revealed the answer, so this exercise scores 0.",
  );
});

test("Find the fly sets no equation that has no solution", async ({ widget }) => {
  const spider = await widget(find('rings="6" radials="9" spider="A4" clue="B" target="2.57"'));
  await pressAll(spider, "Hint", "Hint");
  await expect(messages(spider)).toContainText("The length is rounded, so try each ring b");
  await expect(spider.locator(".formula")).toContainText(/≈\s*2\.57/);
});

test("Find the fly counts the points that are missing", async ({ page, widget }) => {
  const spider = await widget(find('spider="A0" clue="2" target="2"'));
  const { x, y } = await pointOf(spider, "A2");
  await page.mouse.click(x, y);
  await pressAll(spider, "Check");
  await expect(messages(spider)).toHaveText("That fits, and so do 7 more points.");
  await pressAll(spider, "Hint");
  await expect(messages(spider).first()).toContainText("on one straight line");
});

test("a translation that asks for a value which its text lacks stays English", async ({
  page,
  host,
}) => {
  await host(
    `${SCRIPT}<script>Shortway.addLanguage("fr", { check: "Vérifier {x}", hint: "Indice" })</script>${rock('lang="fr"')}`,
  );
  await expect(button(page, "Indice")).toBeVisible();
  await expect(button(page, "Check")).toBeVisible();
});

test("homework gives one second chance, and says so to the pupil and to the teacher", async ({
  page,
  device,
}) => {
  await openDesk(page);
  const pupil = await device(await handOut(page));
  await start(pupil, "Kim");
  const quiz = pupil.locator("shortway-quiz");
  expect(await quiz.evaluate(({ marking, puzzle, task }) => [marking, puzzle, task])).toEqual([
    "strict",
    "spider",
    "jump",
  ]);

  await answer(pupil, () => 99);
  await giveUp(pupil);
  await pressAll(pupil, "Summary");
  await expect(quiz.locator(".prospects")).toHaveText(
    "Still open: exercises 2, 3, 4, and 5. You have a second chance left at exercise 1.",
  );
  await pressAll(pupil, "Exercise 1: 0%", RENEW);
  await expect(quiz.locator(".stake")).toContainText(
    "Second and last chance. A right answer earns 100%.",
  );
  await giveUp(pupil);
  await pupil.reload();
  await expect(messages(quiz)).toContainText("scores 0");
  await expect(button(pupil, RENEW)).toHaveCount(0);

  await pressAll(pupil, "Exercise 2", "Hint");
  await answer(pupil);
  await pressAll(pupil, RENEW, "Hint");
  await expect(quiz.locator(".stake")).toContainText("can no longer beat your 50%");
  await pressAll(pupil, "Reveal", "Reveal, and stay at 50%");
  await expect(messages(quiz)).toContainText("stays at your best so far, 50%");

  await pauseToRead(pupil);
  const text = await handIn(pupil);
  await expect(quiz.locator(".prospects")).toHaveText("Still open: exercises 3, 4, and 5.");
  await handOver(page, text);
  await expect(page.getByRole("cell", { name: /second chance/ })).toHaveCount(2);
});

test("the advice is true of a class that has not finished, and of one that won its points back", async ({
  page,
  device,
}) => {
  await openDesk(page);
  const pupil = await device(await handOut(page));
  await handOver(page, (await solveAs(pupil, ["Kim"]))[0]);
  await expect(advice(page)).toHaveText(
    "Nobody gave a wrong answer or took help, but some exercises have no answer.",
  );

  await pressAll(pupil, "Go on as Kim");
  for (const number of [2, 3, 4, 5]) {
    await pressAll(pupil, `Exercise ${number}`);
    if (number > 3) {
      await answer(pupil, (right) => (number === 4 ? right * right : 999));
      await giveUp(pupil);
      await pressAll(pupil, RENEW);
    }
    await answer(pupil);
  }
  await handOver(page, await handIn(pupil));
  await expect(page.getByRole("row", { name: /^Kim/ })).toContainText("100%");
  await expect(advice(page)).toHaveText(
    "Go over exercises 4 and 5, which were the hardest. The commonest recognised first mistake is a forgotten square root (1 of 1), in exercise 4.",
  );
});

test("last week's row does not stand in for this week's damaged code", async ({ page, device }) => {
  await openDesk(page);
  const [lastWeek] = await solveAs(await device(await handOut(page, "Week 1")), ["Kim"]);
  await button(page, "New assignment").click();
  const [thisWeek] = await solveAs(await device(await handOut(page, "Week 2")), ["Kim"]);
  await handOver(page, lastWeek);
  await handOver(page, thisWeek.slice(0, -20));
  await expect(
    page.getByText("A code from Kim is cut off or changed. Ask for it again."),
  ).toBeVisible();
  await handOver(page, thisWeek);
  await expect(page.getByText("A whole one with this name is in the table")).toBeVisible();
});

test("a chat of 21 MB gives its codes, and one past the limit is told the limit", async ({
  page,
  device,
}, info) => {
  await openDesk(page);
  const codes = await solveAs(await device(await handOut(page)), ["Ali", "Kim"]);
  const chatter = (megabytes) => "[9:41] Eva: see you!\n".repeat(megabytes * 48_000);
  // From disk, since Playwright takes seconds to pass so many bytes into a page.
  const openChat = async (label, text) => {
    const path = info.outputPath("chat.txt");
    writeFileSync(path, text);
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, label).click(),
    ]);
    await chooser.setFiles(path);
  };
  await openChat("Open a saved file", codes.join(chatter(21)));
  await expect(names(page)).toHaveText(["Ali", "Kim"]);
  await openChat("Open from disk…", chatter(68));
  await expect(page.locator(".news")).toContainText("This is larger than 64 MiB.");
});
