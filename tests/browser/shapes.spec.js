// The app in rooms of every shape.

import { button, expect, PHONE, test } from "../support/fixtures.js";
import { assign, board, pointOf, property, result } from "../support/widget.js";

/** Nine exercises, of every task. */
const HOMEWORK =
  "#v1/quiz/assignment=1XT7NPWIGCZKGQZJAONUG64TUMVZXIIDXMF4SA4TPOVXGIAAABEAAAAFKFIAAAAEVJYAAAAMRGQAAAAV6BEAAAAUKMQAACAOTHMAAEAPKB4AAGAMYCUAAIAPLN4/lang=en/0dd06d17";

const device = (width, height, locale = "en") => ({
  ...PHONE,
  viewport: { width, height },
  locale,
});

/** Follows a link to a scene in the open app, which loads no page. */
async function show(page, tag, attributes) {
  await page.evaluate(
    (scene) => {
      location.hash = Shortway[Symbol.for("shortway.page-tools")].encodeLink(scene);
    },
    { tag, attributes },
  );
  const widget = page.locator(`.app > shortway-${tag}:visible`);
  await expect(widget).toHaveJSProperty("task", attributes.task);
  return widget;
}

test.describe("on an upright tablet", () => {
  test.use(device(820, 1180));

  test("the board has the whole width", async ({ app }) => {
    expect((await board(await app()).boundingBox()).width).toBeGreaterThan(780);
  });
});

for (const [width, height] of [
  [320, 568],
  [375, 553],
  [740, 290],
]) {
  for (const locale of ["en", "de"]) {
    test.describe(`at ${width} × ${height}, in ${locale}`, () => {
      test.use(device(width, height, locale));

      test("the length, each step of the proof, each hint and its cost are whole", async ({
        page,
        app,
      }) => {
        const whole = (part) => expect(part).toBeInViewport({ ratio: 0.98 });
        const island = await app();
        for (const part of [result(island), island.locator(".step-count")]) await whole(part);
        for (const step of [1, 2, 3, 4]) {
          await assign(island, { show: "proof", step });
          await whole(island.locator(".content:has(> .stepper)"));
        }
        for (const task of ["route", "grow", "storm", "jump", "find"]) {
          const puzzle = ["jump", "find"].includes(task) ? "spider" : "island";
          const quiz = await show(page, "quiz", { puzzle, task, seed: "1", marking: "strict" });
          for (const _ of [1, 2, 3]) {
            await quiz.getByRole("button", { name: /^(Hint|Tipp)/ }).press("Enter");
            await whole(quiz.locator('.message.hint, [aria-current="step"]:not(button)'));
            await whole(quiz.locator(".stake"));
          }
        }
      });

      test("a verdict and a hint take turns", async ({ page, app }) => {
        await app();
        await show(page, "quiz", { puzzle: "spider", task: "jump", seed: "1", marking: "strict" });
        const field = page.locator("#answer");
        const verdict = page.locator(".message.wrong");
        await field.fill("3");
        await field.press("Enter");
        await page.getByRole("button", { name: /^(Hint|Tipp)/ }).tap();
        await expect(verdict).toBeHidden();
        await field.press("Enter");
        await expect(verdict).toBeInViewport({ ratio: 0.98 });
      });
    });
  }

  // Homework has the language of its link, whatever the browser's.
  test.describe(`at ${width} × ${height}`, () => {
    test.use(device(width, height));

    test("homework fits the screen", async ({ page, app }) => {
      await app(HOMEWORK);
      await page.getByLabel("Your name").fill("Maximiliane Oyelaran-Schmidt");
      await page.keyboard.press("Enter");
      await expect(page.locator(".stop")).toHaveCount(9);
      for (const stop of await page.locator(".stop").all()) {
        await stop.tap();
        for (const part of [".own-name", ".figure", ".stake", ".layout > .tools"]) {
          await expect(page.locator(part)).toBeInViewport({ ratio: 0.98 });
        }
      }
    });
  });
}

test.describe("on a small phone", () => {
  test.use(device(375, 553));

  test("Find the fly has room for a finger, and a tap beside the clue marks its point", async ({
    page,
    app,
  }) => {
    const search = { mode: "practice", task: "find", rings: "7", spider: "A2", fly: "C3" };
    await app();
    const spider = await show(page, "spider", search);
    const inner = await pointOf(spider, "C2");
    const onClue = await pointOf(spider, "C3");
    const gap = onClue.x - inner.x;
    expect(gap).toBeGreaterThan(28);
    await page.touchscreen.tap(onClue.x - 0.7 * gap, onClue.y);
    expect((await property(spider, "state")).marks).toEqual([[3, 2]]);
  });
});

test("an arrow shows that the strip goes on, and printing leaves it out", async ({ page, app }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app();
  const back = page.locator("#arrows .left");
  const onward = page.locator("#arrows .right");
  await expect(back).toBeHidden();
  await onward.click();
  await expect(back).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(button(page, "Sulawesi")).toBeHidden();
});
