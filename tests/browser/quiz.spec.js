// A round of exercises, on a host's page and as the app's Practice.

import { button, eventsOf, expect, PHONE, SCRIPT, SITE, test } from "../support/fixtures.js";
import { clickCells, clipboard, pauseToRead, tabTo, tapCells } from "../support/input.js";
import { assign, closed, DIAMOND, messages, property, ROCK, SQUARE } from "../support/widget.js";

const OWN = `<shortway-quiz>
  <shortway-island map="${ROCK}"></shortway-island>
  <shortway-spider spider="H3" fly="E2"></shortway-spider>
</shortway-quiz>`;
const JUMPS = '<shortway-quiz puzzle="spider" count="3" seed="week 3"></shortway-quiz>';

const quizOf = (page) => page.locator("shortway-quiz");
const exerciseOf = (page) => quizOf(page).locator(":is(shortway-island, shortway-spider):visible");

/** The jump on screen, by coordinates and without the law of cosines. */
async function lengthOnScreen(page) {
  const { spider, fly, radials } = await property(exerciseOf(page), "state");
  const [from, to] = [spider, fly].map((name) => {
    const angle = (2 * Math.PI * (name.charCodeAt(0) - 65)) / radials;
    const ring = name.slice(1);
    return [ring * Math.cos(angle), ring * Math.sin(angle)];
  });
  return Math.hypot(from[0] - to[0], from[1] - to[1]).toFixed(2);
}

async function answer(page, text) {
  await exerciseOf(page).getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

test("a round is played by keys alone, and its summary can be copied", async ({ widget, page }) => {
  await widget(JUMPS);
  const quiz = quizOf(page);
  const typed = [];
  for (const number of [1, 2, 3]) {
    await expect(quiz.locator(".stops")).toContainText(`${number} of 3`);
    await tabTo(exerciseOf(page).getByRole("textbox"));
    typed.push(number === 2 ? "99" : await lengthOnScreen(page));
    await page.keyboard.type(`${typed.at(-1)}\n`);
    await tabTo(button(quiz, "Next"));
    await page.keyboard.press("Enter");
  }
  await expect(quiz.getByRole("heading")).toBeFocused();
  expect(await property(quiz, "exercise")).toBeNull();
  expect(await property(quiz, "score")).toBeCloseTo(2 / 3);
  expect((await eventsOf(page)).map(({ correct }) => correct)).toEqual([true, false, true]);

  await clipboard(page);
  await button(quiz, "Copy the results").click();
  const lines = (await clipboard(page)).split("\n");
  expect(lines[0]).toMatch(/^Your score: 67\s?%$/);
  for (const [place, text] of typed.entries()) expect(lines[place + 1]).toContain(text);
});

test("checking again after the right answer leaves the report as it is", async ({
  widget,
  page,
}) => {
  await widget(JUMPS);
  const right = await lengthOnScreen(page);
  await answer(page, right);
  await answer(page, "77");
  await expect(messages(exerciseOf(page))).toContainText("77");
  const report = await quizOf(page).evaluate((quiz) => quiz.toText());
  expect(report).toContain(`1. 100%; Answer: ${right}; Tries: 1;`);
});

test("the summary tells a solved exercise's mistakes from its answer", async ({ widget, page }) => {
  await widget(OWN);
  await clickCells(exerciseOf(page), closed(SQUARE));
  await button(page, "Next").click();
  await answer(page, "21.49");
  await answer(page, "4.64");
  await button(page, "Summary").click();
  await expect(quizOf(page).locator("small")).toHaveText([
    "First wrong answer: 8 (a rectangle round the island)",
    "First wrong answer: 21.49 (a forgotten square root)",
  ]);
});

test("an author's exercise keeps its best score, and stays at 0 once revealed", async ({
  widget,
  page,
}) => {
  await widget(OWN);
  await clickCells(exerciseOf(page), closed(SQUARE));
  await button(page, "Restart").click();
  await button(page, "Next").click();
  await answer(page, "21.49");
  await button(page, "Reveal").click();
  await expect(button(page, "Try a new one for full marks")).toHaveCount(0);
  expect(await property(quizOf(page), "results")).toEqual([
    {
      score: expect.closeTo(Math.SQRT1_2, 3),
      tries: 1,
      hints: 0,
      revealed: false,
      mistakes: ["box"],
    },
    { score: 0, tries: 1, hints: 0, revealed: true, mistakes: ["no-root"] },
  ]);
});

test("skipped work waits, and a state is taken before the children are parsed", async ({
  widget,
  host,
  page,
}) => {
  await widget(OWN);
  await clickCells(exerciseOf(page), DIAMOND.slice(0, 3));
  await button(page, "Next").click();
  await answer(page, "4.64");
  const state = JSON.stringify(await property(quizOf(page), "state"));

  const early = `<script>document.querySelector("shortway-quiz").state = ${state}</script>`;
  for (const html of [SCRIPT + OWN.replace(">", `>${early}`), OWN + early + SCRIPT]) {
    await host(html);
    await expect(exerciseOf(page).getByRole("textbox")).toHaveValue("4.64");
    expect(await property(quizOf(page), "score")).toBe(0.5);
    await button(page, "Exercise 1").click();
    await expect
      .poll(async () => (await property(exerciseOf(page), "state")).route)
      .toEqual(DIAMOND.slice(0, 3));
  }
});

test("a solved child that is given another map or fly starts afresh", async ({ widget, page }) => {
  await widget(OWN);
  await clickCells(exerciseOf(page), closed(DIAMOND));
  await button(page, "Next").click();
  await answer(page, "4.64");
  await assign(exerciseOf(page), { fly: "B1" });
  await expect(exerciseOf(page).getByRole("textbox")).toHaveValue("");
  expect(await property(quizOf(page), "score")).toBe(0.5);
  await assign(page.locator("shortway-island"), { map: ".../.#./..." });
  expect(await property(quizOf(page), "score")).toBe(0);
});

test("a child stays an exercise when the page rewrites its attributes", async ({
  widget,
  page,
}) => {
  await widget(OWN.replace("map=", 'mode="practice" slot="exercise" map='));
  await clickCells(exerciseOf(page), DIAMOND.slice(0, 2));
  await exerciseOf(page).evaluate((child) => {
    for (const name of ["slot", "mode"]) child.removeAttribute(name);
  });
  expect(await property(exerciseOf(page), "result")).toBeNull();
  await clickCells(exerciseOf(page), [...DIAMOND.slice(2), DIAMOND[0]]);
  expect(await property(quizOf(page), "score")).toBe(0.5);
});

// Learners have this state in their courses. If it fails, the reader of states must change back.
test("a state of version 1 opens whole", async ({ widget, page }) => {
  await widget(JUMPS);
  await assign(quizOf(page), {
    state: {
      version: 1,
      round: "d3987dce",
      seed: 1809336948,
      at: 1,
      exercises: [
        [0, 1, 2, 0, false, "no-root", "3", "000\n\n\n3\n3"],
        [1, 0, 0, 1, true, "", "", "000\n\n\n\n4,"],
        [0, 0, 0, 0, false, "", "", "000"],
      ],
    },
  });
  await expect(exerciseOf(page).getByRole("textbox")).toHaveValue("4,");
  expect(await property(quizOf(page), "results")).toEqual([
    { score: 1, tries: 2, hints: 0, revealed: false, mistakes: ["no-root"] },
    { score: 0, tries: 0, hints: 1, revealed: true, mistakes: [] },
    { score: 0, tries: 0, hints: 0, revealed: false, mistakes: [] },
  ]);
});

test("full screen goes on from one of an author's exercises to the next", async ({
  widget,
  page,
}) => {
  await widget(OWN);
  await button(page, "Full screen").click();
  await expect
    .poll(() => page.evaluate("document.fullscreenElement?.localName"))
    .toBe("shortway-quiz");
  await button(page, "Next").click();
  await expect(exerciseOf(page).getByRole("textbox")).toBeInViewport();
});

test("a bad attribute shows its cause, and mending it starts the round", async ({
  widget,
  page,
}) => {
  await widget('<shortway-quiz count="21"></shortway-quiz>');
  await expect(messages(quizOf(page))).toHaveText("A round has 1 to 20 exercises, not “21”.");
  await assign(quizOf(page), { count: 2 });
  await expect(quizOf(page)).toContainText("1 of 2");
});

test("Practice in the app survives a reload and a visit to Explore", async ({ page }) => {
  await page.goto(SITE);
  await button(page, "Spider").click();
  await button(page, "Practice").click();
  await answer(page, await lengthOnScreen(page));
  await button(page, "Next").click();
  await expect(quizOf(page)).toContainText("2 of 5");
  await exerciseOf(page).getByRole("textbox").fill("1.");
  const state = await property(quizOf(page), "state");
  await page.reload();
  await button(page, "Explore").click();
  await button(page, "Practice").click();
  await expect(exerciseOf(page).getByRole("textbox")).toHaveValue("1.");
  expect(await property(quizOf(page), "state")).toEqual(state);
  expect(await property(quizOf(page), "score")).toBe(0.2);
});

const listed = (page) => page.locator("#work button.card");

test("every round and exercise with work on it is listed, and leafing is no work", async ({
  page,
}) => {
  await page.goto(SITE);
  await button(page, "Spider").click();
  await button(page, "Practice").click();
  const seed = await property(quizOf(page), "seed");
  for (const number of [1, 2, 3, 4, 5]) {
    await expect(quizOf(page)).toContainText(`${number} of 5`);
    await answer(page, await lengthOnScreen(page));
    await pauseToRead(page);
    await button(page, "Next").click();
  }
  const finished = new RegExp(`^\\s*Round ${seed}: Easy to hard .+ · Score: 100%`);
  await button(page, "New round").click();
  await button(page, "Next").click();
  await page.reload();
  await expect(quizOf(page)).toContainText("2 of 5");
  await expect(listed(page)).toHaveText([finished]);
  await page.getByLabel("Difficulty").selectOption("hard");
  await exerciseOf(page).getByRole("textbox").fill("1.");
  await button(page, "Explore").click();
  await button(page, "Practise this jump").click();
  await page.getByRole("textbox").fill("4.");
  await expect(listed(page)).toHaveText([
    /H3 to E2 .+ · Not checked yet/,
    /Hard .+ · Score: 0%/,
    finished,
  ]);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes(".progress."))).toHaveLength(3);

  await page.reload();
  await listed(page).last().click();
  await expect(quizOf(page)).toHaveJSProperty("score", 1);
  await listed(page).first().click();
  await expect(page.getByRole("textbox")).toHaveValue("4.");
});

test("deleting a round's work can be undone, and lasts otherwise", async ({ page }) => {
  await page.goto(SITE);
  await button(page, "Practice").click();
  await clickCells(exerciseOf(page), [[0, 0]]);
  const name = `Round ${await property(quizOf(page), "seed")}: Easy to hard`;
  const route = async () => (await property(exerciseOf(page), "state")).route;
  await button(page, `Delete: ${name}`).click();
  expect(await route()).toEqual([]);
  await button(page, `Undo delete: ${name}`).click();
  expect(await route()).toEqual([[0, 0]]);
  await button(page, `Delete: ${name}`).click();
  await page.reload();
  expect(await route()).toEqual([]);
  await expect(listed(page)).toHaveCount(0);
});

test("Undo delete outlasts more work on the open round, and keeps both", async ({ page }) => {
  await page.goto(SITE);
  await button(page, "Spider").click();
  await button(page, "Practice").click();
  const name = `Round ${await property(quizOf(page), "seed")}: Easy to hard`;
  await answer(page, await lengthOnScreen(page));
  await button(page, `Delete: ${name}`).click();
  await button(page, "Exercise 2").click();
  await answer(page, await lengthOnScreen(page));
  await expect(listed(page)).toHaveText([/Score: 20%/]);
  await button(page, `Undo delete: ${name}`).click();
  await expect(quizOf(page)).toHaveJSProperty("score", 0.4);
  await page.reload();
  await expect(listed(page)).toHaveText([/Score: 40%/]);
});

test("rounds are listed by the day on which they were begun, and stay in that order", async ({
  page,
}) => {
  await page.goto(SITE);
  await button(page, "Spider").click();
  await button(page, "Practice").click();
  for (const day of [1, 2, 3, 4, 5]) {
    await page.clock.setFixedTime(new Date(2026, 2, day, 12));
    await button(page, "New round").press("Enter");
    await answer(page, "99");
  }
  const days = [5, 4, 3, 2, 1].map((day) => new RegExp(`Mar ${day}, `));
  await expect(listed(page)).toHaveText(days);
  await listed(page).last().click();
  await answer(page, "98");
  await page.reload();
  await expect(listed(page)).toHaveText(days);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the way on after Reveal is in view", async ({ widget, page }) => {
    await widget(JUMPS.replace(">", ' lang="de">'));
    await button(page, "Aufdecken").tap();
    await expect(button(page, "Neue Aufgabe für die volle Wertung")).toBeInViewport({ ratio: 1 });
  });

  test("a German round is played by touch", async ({ widget, page }) => {
    await widget(OWN.replace(">", ' lang="de">'));
    await tapCells(exerciseOf(page), closed(DIAMOND));
    await pauseToRead(page);
    await button(page, "Weiter").tap();
    await expect(quizOf(page)).toContainText("2 von 2");
    await pauseToRead(page);
    await button(page, "Weiter").tap();
    await expect(quizOf(page).getByRole("heading")).toHaveText(/Dein Ergebnis: 50\s%/);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });
});
