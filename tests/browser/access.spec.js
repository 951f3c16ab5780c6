// WCAG 2.2 AA, as far as a program can check it. Finishing the tasks: tasks.spec.js.

import { readFileSync } from "node:fs";
import { coast } from "../programs/routes.js";
import { button, expect, openMenu, SITE, test } from "../support/fixtures.js";
import { clickCells, paste } from "../support/input.js";
import { islandOutput, jumpInDegrees, spiderOutput } from "../support/outputs.js";
import {
  assign,
  board,
  closed,
  cornersOf,
  exerciseIn,
  messages,
  ROCK,
  settled,
} from "../support/widget.js";

const HAND_IN = JSON.parse(readFileSync("tests/data/homework.json", "utf8")).code;
const SCHOOL = JSON.parse(readFileSync("tests/data/released/school.json", "utf8"));
const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** With a hint on the island, where the wrong route runs along the edge of the board. */
async function answerWrongly(exercise, puzzle) {
  if (puzzle === 0) {
    await board(exercise).scrollIntoViewIfNeeded();
    await clickCells(exercise, closed(await cornersOf(exercise)));
    await expect(messages(exercise)).toBeVisible();
    await exercise.locator(".tools button").nth(2).click();
  } else {
    await exercise.getByRole("textbox").fill("50");
    await exercise.page().keyboard.press("Enter");
    await expect(messages(exercise)).toBeVisible();
  }
}

/** Hands in a wrong output. */
async function tourOfProgram(widget, puzzle, look) {
  await look(`puzzle ${puzzle}, the programming task`);
  const output = puzzle === 0 ? islandOutput(coast) : spiderOutput(jumpInDegrees);
  await widget.getByRole("textbox").click();
  await paste(widget.page(), output);
  await expect(widget.locator(".case")).toBeVisible();
  await look(`puzzle ${puzzle}, a program's failures`);
}

/** Goes through every view of the app without reading a label, so that it serves any language. */
async function tour(page, widget, look) {
  const puzzles = page.locator("#choices .switcher button");
  const modes = page.locator("#modes .switcher button");
  const quiz = page.locator("shortway-quiz");
  const isPhone = page.viewportSize().width < 500;
  /** On a phone, it is in the menu. */
  const choose = async (wide, narrow) => {
    if (isPhone) await openMenu(page);
    await page.locator(isPhone ? narrow : wide).click();
  };
  const begin = () => choose("#actions > button >> nth=0", ".items > button >> nth=0");
  const panels = widget.locator("[aria-expanded]");
  for (const puzzle of [0, 1]) {
    await puzzles.nth(puzzle).click();
    await modes.nth(1).click();
    await expect(page.locator('#lesson a[href*="/quiz/"]').first()).toBeVisible();
    for (const reason of await page.locator("summary").all()) await reason.click();
    await page.evaluate("scrollTo(0, 0)");
    await look(`puzzle ${puzzle}, the lesson`);
    await modes.nth(0).click();
    await board(widget).press("Space");
    for (const panel of await panels.all()) {
      await panel.click();
      await look(`puzzle ${puzzle}, ${await panel.textContent()}`);
      // On a phone, the fields for the size take the place of the other panels.
      if (await widget.locator(".size").count()) await panel.click();
    }
    await assign(widget, { covered: true, difficulty: "unknown" });
    await look("covered, with an error");
    await assign(widget, { covered: false, difficulty: "easy", mode: "view" });
    await look("a figure");

    await modes.nth(0).click();
    if (puzzle === 0) {
      await page.locator("#shelf li > button:last-child").first().click();
      await look("a deleted drawing");
      await assign(widget, { map: ROCK });
    }
    await begin();
    await answerWrongly(widget, puzzle);
    await look(`puzzle ${puzzle}, a wrong answer`);

    await begin();
    await assign(quiz, { seed: "1" });
    await answerWrongly(exerciseIn(quiz), puzzle);
    await look(`puzzle ${puzzle}, a wrong answer in a round`);
    await quiz.locator(".stops > button").last().click();
    await expect(quiz.getByRole("table")).toBeVisible();
    await look(`puzzle ${puzzle}, the summary`);

    await modes.nth(3).click();
    await board(quiz).click();
    await quiz.locator(".tools button").nth(2).click();
    await look(`puzzle ${puzzle}, a challenge`);
    await quiz.locator(".tools button").nth(4).click();
    await look(`puzzle ${puzzle}, a revealed challenge`);

    await openMenu(page);
    await page
      .locator(".items > button")
      .nth(isPhone ? -2 : -1)
      .click();
    await tourOfProgram(widget, puzzle, look);
    await modes.nth(0).click();
  }

  await openMenu(page);
  await look("the menu");
  await page.locator("#more > button").first().click();
  const destinations = page.locator("dialog .switcher").nth(0).locator("button");
  const embeddings = page.locator("dialog .switcher").nth(1).locator("button");
  await expect(destinations).toHaveCount(3);
  for (const destination of await destinations.all()) {
    await destination.click();
    const name = `sharing, ${await destination.textContent()}`;
    await look(name);
    for (const embedding of (await embeddings.all()).slice(1)) {
      await embedding.click();
      await expect(page.locator("dialog textarea[readonly]")).toBeVisible();
      await look(`${name}, ${await embedding.textContent()}`);
    }
  }
  await page.keyboard.press("Escape");

  await choose("#more > button >> nth=1", ".items > button >> nth=-1");
  await expect(page.getByRole("dialog")).toBeVisible();
  await look("choosing exercises");
  await page.locator(".onward button").click();
  await look("handing out");
  await page.locator(".ways button").nth(2).click();
  await look("the worksheet");
  await page.keyboard.press("Escape");
  await page.locator("dialog .steps button").last().click();
  await page.locator(".intake textarea").fill(`${HAND_IN} ${HAND_IN.slice(0, 99)}`);
  await page.getByRole("rowheader").waitFor();
  await look("the table");
  await page.locator("th button").first().click();
  await look("wrong answers");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.waitForFunction("!history.state");

  await page.goto(`${SITE}#${SCHOOL.links["9b: jumps"]}`);
  await page.locator(".who input").fill("Kim");
  await look("who is working");
  await page.keyboard.press("Enter");
  for (const control of [".stops > .gap", ".hand-in button"]) await page.locator(control).click();
  await look("handing in");
}

async function violations(page) {
  if (await page.evaluate("!window.axe")) await page.evaluate(AXE);
  await settled(page);
  return page.evaluate(async () => {
    const found = await window.axe.run({
      rules: { "target-size": { enabled: true } },
      resultTypes: ["violations"],
    });
    return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

// The palette decides the contrast and the language the names, so two tours cover both.
for (const { colorScheme, locale, article } of [
  { colorScheme: "light", locale: "en", article: "article" },
  { colorScheme: "dark", locale: "de", article: "article-de" },
]) {
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing in any view", async ({ page, app }) => {
      await tour(page, await app(), async (view) =>
        expect.soft(await violations(page), view).toEqual([]),
      );
      for (const name of ["embed", article]) {
        await page.goto(`${SITE}${name}.html`);
        expect(await violations(page), name).toEqual([]);
      }
    });
  });
}

test.describe("at 320 px, in German, whose words are longest", () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: "de" });

  test("nothing scrolls sideways, and every control has 24 px", async ({ page, app }) => {
    await tour(page, await app(), async (view) => {
      const wide = await page
        .locator("html, dialog, .frame")
        .evaluateAll((all) =>
          all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.localName),
        );
      const small = await page
        .locator(":is(button, select, input, textarea):visible")
        .evaluateAll((all) =>
          all
            .map((control) => control.closest("label") ?? control)
            .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 24)
            .map((control) => control.outerHTML),
        );
      expect.soft([...wide, ...small], view).toEqual([]);
    });
  });
});

test("every stop of the Tab key shows the focus", async ({ page, app }) => {
  await app();
  const stops = await page.locator(":is(button, select, [tabindex='0']):visible").count();
  for (let stop = 0; stop < stops; stop++) {
    await page.keyboard.press("Tab");
    const outlined = await page
      .locator(":focus")
      .last()
      .evaluate((focused) =>
        [focused, focused.closest(".viewport") ?? focused].some((element) => {
          const { outlineStyle, outlineWidth } = getComputedStyle(element);
          return outlineStyle !== "none" && Number.parseFloat(outlineWidth) >= 2;
        }),
      );
    expect(outlined, `stop ${stop}`).toBe(true);
  }
});

test("a screen reader finds the board, its keys and the answer, and no decoration", async ({
  widget,
}) => {
  const island = await widget(
    `<shortway-island map="${ROCK}" hide="toolbar explanation"></shortway-island>`,
  );
  await expect(board(island)).toHaveAccessibleDescription(/Arrows move, Space adds/);
  await expect(island).toMatchAriaSnapshot(`
    - application "Island map, 5 rows by 5 columns"
    - paragraph: Shortest route
    - paragraph:
      - strong: 4√2
      - text: ≈ 5.66`);
  const spider = await widget("<shortway-spider></shortway-spider>");
  expect(await board(spider).ariaSnapshot()).toBe(
    '- application "Web with the spider at H3 and the fly at E2"',
  );
});

test("with reduced motion nothing moves", async ({ page, widget }) => {
  const moving = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    const both = await widget(
      "<shortway-island></shortway-island><shortway-spider></shortway-spider>",
    );
    const count = (element) =>
      element.evaluate(
        ({ shadowRoot }) =>
          shadowRoot
            .getAnimations()
            .filter(
              ({ effect }) =>
                new Set(effect.getKeyframes().map((frame) => frame.transform)).size > 1,
            ).length,
      );
    await expect(board(both.first())).toBeVisible();
    const sailing = await count(both.first());
    await button(page, "Why is it shortest?").click();
    const closing = await count(both.first());
    await button(page, "Jump").click();
    return [sailing, closing, await count(both.last())].map((animations) => animations > 0);
  };
  expect(await moving("no-preference")).toEqual([true, true, true]);
  expect(await moving("reduce")).toEqual([false, false, false]);
});

test("in forced colours, sea, land, route and a pressed switch stay apart", async ({
  page,
  widget,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  const island = await widget(`<shortway-island map="${ROCK}"></shortway-island>`);
  const colour = (locator, name) =>
    locator.evaluate((element, key) => getComputedStyle(element)[key], name);
  await button(island, "Eraser").click();
  const figure = [
    await colour(island.locator(".sea"), "fill"),
    await colour(island.locator(".land"), "fill"),
    await colour(island.locator(".route"), "stroke"),
  ];
  expect(figure[0]).toBe("rgb(255, 255, 255)");
  expect(new Set(figure).size).toBe(3);
  expect(await colour(button(island, "Eraser"), "backgroundColor")).not.toBe(
    await colour(button(island, "Clear"), "backgroundColor"),
  );
});
