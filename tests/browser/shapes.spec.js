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

/** Opens the app on a scene. */
async function show(page, app, tag, attributes) {
  await app();
  const link = await page.evaluate(
    (scene) => Shortway[Symbol.for("shortway.page-tools")].encodeLink(scene),
    { tag, attributes },
  );
  return app(`#${link}`);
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
          await show(page, app, "quiz", { puzzle, task, seed: "1", marking: "strict" });
          const quiz = page.locator("shortway-quiz");
          for (const _ of [1, 2, 3]) {
            await quiz.getByRole("button", { name: /^(Hint|Tipp)/ }).press("Enter");
            await whole(quiz.locator('.message.hint, [aria-current="step"]:not(button)'));
            await whole(quiz.locator(".stake"));
          }
        }
      });

      test("a verdict and a hint take turns", async ({ page, app }) => {
        await show(page, app, "quiz", { puzzle: "spider", seed: "1", marking: "strict" });
        const [field, verdict] = [page.locator("#answer"), page.locator(".message.wrong")];
        await field.fill("3");
        await field.press("Enter");
        await page.getByRole("button", { name: /^(Hint|Tipp)/ }).tap();
        await expect(verdict).toBeHidden();
        await field.press("Enter");
        await expect(verdict).toBeInViewport({ ratio: 0.98 });
      });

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
}

test.describe("on a small phone", () => {
  test.use(device(375, 553));

  test("Find the fly has room for a finger, and a tap beside the clue marks its point", async ({
    page,
    app,
  }) => {
    const search = { mode: "practice", task: "find", rings: "7", spider: "A2", fly: "C3" };
    const spider = await show(page, app, "spider", search);
    const [inner, onClue] = [await pointOf(spider, "C2"), await pointOf(spider, "C3")];
    const gap = onClue.x - inner.x;
    expect(gap).toBeGreaterThan(28);
    await page.touchscreen.tap(onClue.x - 0.7 * gap, onClue.y);
    expect((await property(spider, "state")).marks).toEqual([[3, 2]]);
  });
});

test("an arrow shows that the strip goes on, and printing leaves it out", async ({ page, app }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app();
  const [back, onward] = ["left", "right"].map((way) => page.locator(`#arrows .${way}`));
  await expect(back).toBeHidden();
  await onward.click();
  await expect(back).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(button(page, "Sulawesi")).toBeHidden();
});
