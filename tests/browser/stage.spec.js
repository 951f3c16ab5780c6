// The page on a laptop, on a projector and on a phone.

import { button, expect, PHONE, test } from "../support/fixtures.js";
import { clickCells, paste, press } from "../support/input.js";
import { assign, board, mapOf, messages, ROCK, result } from "../support/widget.js";

const EXPLANATIONS = { Island: "Why is it shortest?", Spider: "Show the working" };

/** Every step's text and the whole figure are in the window together. */
async function expectStepsInView(page, widget) {
  for (const [puzzle, title] of Object.entries(EXPLANATIONS)) {
    await button(page.locator("header"), puzzle).click();
    await button(widget, title).click();
    for (const next = button(widget, "Next"); ; await next.click()) {
      await expect(widget.locator(".content:has(> .stepper)")).toBeInViewport({ ratio: 0.99 });
      await expect(board(widget)).toBeInViewport({ ratio: 0.99 });
      if (await next.isDisabled()) break;
    }
  }
}

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 650 } });

  test("the board uses the height, and no step is cut off", async ({ page, app }) => {
    const widget = await app();
    expect((await board(widget).boundingBox()).height).toBeGreaterThan(490);
    await expectStepsInView(page, widget);
  });

  test("full screen enlarges the board and the text, and ends", async ({ app }) => {
    const island = await app();
    const sizes = async () => [
      await board(island).boundingBox(),
      await result(island).boundingBox(),
    ];
    const before = await sizes();
    await button(island, "Full screen").click();
    await expect(button(island, "Leave full screen")).toBeVisible();
    for (const [place, { height }] of (await sizes()).entries()) {
      expect(height).toBeGreaterThan(1.15 * before[place].height);
    }
    await button(island, "Leave full screen").click();
    await expect.poll(sizes).toEqual(before);
  });

  test("Ctrl + Z works with the focus anywhere", async ({ page, app }) => {
    const island = await app();
    const before = await mapOf(island);
    await clickCells(island, [[2, 2]]);
    await button(page, "Explore").focus();
    await press(page, "Control+z");
    expect(await mapOf(island)).toBe(before);
  });

  test("zooming by key keeps the cursor in view", async ({ page, app }) => {
    const island = await app();
    await button(page, "Great Britain").click();
    await press(page, "+ + + + +");
    await expect(island.locator(".cursor")).toBeInViewport();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the modes are on the first screen, and steps show with their figure", async ({
    page,
    app,
  }) => {
    const widget = await app();
    await expect(button(page, "Practice")).toBeInViewport({ ratio: 1 });
    await expectStepsInView(page, widget);
  });

  test("an error is beside its button, and the gallery shows the board", async ({ page, app }) => {
    const island = await app();
    await button(island, "Map as text").tap();
    await island.locator("textarea").fill("....\n.#?.\n.##.\n....");
    await button(island, "Use text").tap();
    for (const part of [island.getByRole("alert"), button(island, "Use text")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await button(page, "Sulawesi").tap();
    await expect(board(island)).toBeInViewport({ ratio: 1 });
  });

  test("a change of help moves nothing", async ({ page, app }) => {
    const island = await app();
    await assign(island, { map: ROCK });
    const before = await island.boundingBox();
    await board(island).focus();
    await press(page, "ArrowDown");
    await paste(page, ROCK);
    await expect(island.getByText("Arrows move")).toBeVisible();
    expect((await island.boundingBox()).height).toBe(before.height);
  });
});

test.describe("on a phone that is turned on its side", () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

  test("the board, the task and a hint are in sight together", async ({ page, app }) => {
    await app();
    await button(page, "Practice").tap();
    await assign(page.locator("shortway-quiz"), { seed: "1" });
    await button(page, "Hint").tap();
    const quiz = page.locator("shortway-quiz");
    for (const part of [board(quiz), quiz.locator(".task"), messages(quiz)])
      await expect(part).toBeInViewport({ ratio: 0.9 });
  });
});
