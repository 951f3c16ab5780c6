// Both practice modes, through right, wrong and revealed answers.

import { circumnavigate } from "shortway";
import { button, eventsOf, expect, PHONE, test } from "../support/fixtures.js";
import { clickCells, dragCells, pauseToRead, swipe, tapCells, touch } from "../support/input.js";
import {
  assign,
  board,
  closed,
  cornersOf,
  DIAMOND,
  drawnCells,
  exerciseIn,
  messages,
  property,
  ROCK,
  result,
  SQUARE,
  spoken,
  spotsOf,
} from "../support/widget.js";

const ISLAND = `<shortway-island mode="practice" map="${ROCK}"></shortway-island>`;
const SPIDER = '<shortway-spider mode="practice"></shortway-spider>';
const right = (answer) => ({ correct: true, score: 1, answer, mistake: null });
const zero = (answer, mistake = null) => ({ correct: false, score: 0, answer, mistake });
const REVEALED = zero("");

test.describe("island", () => {
  test("hides the answer until a shortest route is laid", async ({ page, widget }) => {
    const island = await widget(ISLAND);
    expect(await property(island, "result")).toBeNull();
    expect(await island.evaluate((element) => element.shadowRoot.innerHTML)).not.toMatch(
      /4√2|5\.66|"route"/,
    );
    await clickCells(island, DIAMOND.toReversed());
    await expect(result(island)).toHaveText("3√2 ≈ 4.24");
    await clickCells(island, [DIAMOND[3]]);
    await expect(messages(island)).toHaveText("Right! That is a shortest route.");
    expect(await eventsOf(page)).toEqual([right("4√2")]);
    expect((await property(island, "result")).length.text).toBe("4√2");
    await expect(button(island, "Why is it shortest?")).toBeVisible();
  });

  test("scores a longer route by its length, and shows where it loses", async ({
    page,
    widget,
  }) => {
    const island = await widget(ISLAND);
    await dragCells(island, closed(SQUARE));
    await expect(messages(island)).toHaveText(
      /Your route: 8.00. Shortest: 5.66.*You sailed round a rectangle/,
    );
    expect((await drawnCells(island, ".detour")).length).toBeGreaterThan(2);
    expect(await eventsOf(page)).toEqual([
      { correct: false, score: Math.SQRT2 / 2, answer: "8", mistake: "box" },
    ]);
    expect(await property(island, "result")).toBeNull();
  });

  const faults = {
    "The route runs over land at row 3, column 3.": {
      cells: [
        [2, 1],
        [2, 3],
        [3, 2],
        [2, 1],
      ],
      length: "2 + 2√2",
    },
    "The land at row 3, column 3 is outside the route.": {
      cells: [
        [0, 0],
        [0, 1],
        [1, 0],
        [0, 0],
      ],
      length: "2 + √2",
    },
    "The route crosses itself": {
      cells: [
        [0, 0],
        [1, 1],
        [0, 1],
        [1, 0],
        [0, 0],
      ],
      length: "2 + 2√2",
    },
    "The route is not closed": { cells: DIAMOND.slice(0, 3), length: "2√2" },
  };
  for (const [message, { cells, length }] of Object.entries(faults)) {
    test(`says: ${message}`, async ({ page, widget }) => {
      const island = await widget(ISLAND);
      await clickCells(island, cells);
      await page.keyboard.press("Enter");
      await expect(messages(island)).toContainText(message);
      await expect(spoken(island)).toContainText(message);
      await expect(island.locator(".fault")).toBeVisible();
      expect(await eventsOf(page)).toEqual([zero(length)]);
    });
  }

  test("takes steps back", async ({ page, widget }) => {
    const island = await widget(ISLAND);
    await clickCells(island, SQUARE);
    await expect(result(island)).toHaveText("6");
    await page.keyboard.press("Backspace");
    await expect(result(island)).toHaveText("5");
    await clickCells(island, [[2, 3]]);
    await expect(result(island)).toHaveText("3");
    expect((await drawnCells(island, ".rest")).at(-1)).toEqual([3, 2]);
    await dragCells(island, [
      [2, 3],
      [1, 3],
    ]);
    await expect(result(island)).toHaveText("2");
    await button(island, "Restart").click();
    expect((await property(island, "state")).route).toEqual([]);
  });

  test("gives three hints and then reveals, which scores 0 for good", async ({ page, widget }) => {
    const island = await widget(ISLAND);
    const hint = button(island, "Hint");
    const place = await hint.boundingBox();
    await hint.click();
    await expect(messages(island)).toHaveText("The shortest route has length 4√2 ≈ 5.66.");
    for (const shape of [".octagon", ".stretch"]) {
      await expect(island.locator(shape)).toHaveCount(0);
      await expect(button(island, "Reveal")).toHaveCount(0);
      await hint.click();
      await expect(island.locator(shape)).toHaveCount(1);
    }
    await expect(hint).toBeDisabled();
    expect(await hint.boundingBox()).toEqual(place);
    await button(island, "Reveal").click();
    expect(await drawnCells(island, ".answer .route")).toEqual(DIAMOND);
    await clickCells(island, closed(DIAMOND));
    await expect(messages(island)).toContainText("It was revealed");
    expect(await eventsOf(page)).toEqual([REVEALED, zero("4√2")]);
  });

  // Released states must open for ever. Add a sample for a new version, and never change this one.
  test("opens a saved state of version 1, and no faulty one", async ({ widget }) => {
    const island = await widget(ISLAND);
    const map = ".....\n.....\n..#..\n.....\n.....";
    const state = { version: 1, map, route: DIAMOND, checked: true, hints: 2, revealed: false };
    const fresh = await property(island, "state");
    for (const fault of [{ version: 2 }, { map: "..." }, { route: [[9, 9]] }, { route: "x" }]) {
      await assign(island, { state: { ...state, ...fault } });
      expect(await property(island, "state")).toEqual(fresh);
    }
    await assign(island, { state });
    await expect(messages(island)).toContainText("Right!");
    const record = { tries: 1, score: 1, mistakes: [] };
    expect(await property(island, "state")).toEqual({ ...state, rest: [], record });
  });

  test("a route that is being mended outlasts a reload, Undo and Redo", async ({
    widget,
    page,
  }) => {
    let island = await widget(ISLAND);
    await clickCells(island, [
      [0, 0],
      [0, 4],
      [4, 4],
      [4, 0],
      [2, 0],
    ]);
    const whole = await property(island, "state");
    await clickCells(island, [[0, 2]]);
    const state = await property(island, "state");
    island = await widget(ISLAND);
    await assign(island, { state });
    await button(island, "Undo").click();
    expect(whole.route).toHaveLength(15);
    expect(await property(island, "state")).toEqual(whole);
    await page.keyboard.press("Control+y");
    expect(await property(island, "state")).toEqual(state);
  });
});

test.describe("spider", () => {
  async function answer(spider, text) {
    await spider.getByRole("textbox").fill(text);
    await spider.page().keyboard.press("Enter");
  }

  for (const text of ["4,64", "sqrt(13+6*sqrt(2))"]) {
    test(`accepts ${text}`, async ({ page, widget }) => {
      const spider = await widget(SPIDER);
      expect(await spider.evaluate((element) => element.shadowRoot.textContent)).not.toMatch(
        /4\.6|13 \+/,
      );
      expect(await property(spider, "result")).toBeNull();
      await answer(spider, text);
      await expect(messages(spider)).toContainText("Right!");
      await expect(result(spider)).toHaveText("√(13 + 6√2) ≈ 4.63522");
      expect(await eventsOf(page)).toEqual([right(text)]);
    });
  }

  test("names mistakes, and lets the learner try again", async ({ page, widget }) => {
    const spider = await widget(SPIDER);
    const mistakes = Object.entries({
      1: [/^With 1.00 the spider lands short.$/, null],
      4.63: [/check your rounding/, "rounding"],
      21.49: [/too far.*square root/, "no-root"],
      5: [/far. This number could come from the walk[^.]*radians, or miscounting[^.]*\.$/, "walk"],
      3.61: [/Pythagoras/, "pythagoras"],
      2.12: [/sign of the cosine/, "sign"],
      "sqrt(13+12*0.99609)": [/radians/, "radians"],
    });
    for (const [text, [advice]] of mistakes) {
      await answer(spider, text);
      await expect(messages(spider)).toHaveText(advice);
      await expect(spider.locator(".landing")).toBeVisible();
    }
    await answer(spider, "alert(1)");
    await expect(messages(spider)).toContainText("look at character 1");
    await answer(spider, "sqrt(13+6");
    await expect(messages(spider)).toHaveText("A closing bracket is missing.");
    await answer(spider, "4.635");
    const wrong = mistakes.map(([text, [, code]]) => zero(text, code));
    expect(await eventsOf(page)).toEqual([...wrong, right("4.635")]);
  });

  test("speaks of no cosine on a straight line", async ({ page, widget }) => {
    const spider = await widget(SPIDER.replace(">", ' spider="A3" fly="A2">'));
    await expect(spider.getByText(/\(spokes\) 45°.*two decimal places/)).toBeVisible();
    for (const [text, advice] of Object.entries({ 5: "add or subtract", 3.61: "Pythagoras" })) {
      await answer(spider, text);
      await expect(messages(spider)).toContainText(advice);
      await expect(messages(spider)).not.toContainText("cos");
    }
    expect(await eventsOf(page)).toEqual([zero("5", "rings"), zero("3.61", "pythagoras")]);
  });

  test("gives three hints, which move no button and reveal nothing", async ({ page, widget }) => {
    const spider = await widget(SPIDER);
    const hint = button(spider, "Hint");
    const place = await hint.boundingBox();
    for (const text of ["a = 3, b = 2", "3 · 45° = 135°", "d² = a² + b² − 2ab·cos θ"]) {
      await hint.click();
      await expect(spider.locator('[aria-current="step"]')).toContainText(text);
      await expect(spoken(spider)).toContainText(text);
    }
    await expect(hint).toBeDisabled();
    expect(await hint.boundingBox()).toEqual(place);
    expect(await property(spider, "state")).toMatchObject({ hints: 3, revealed: false });
    expect(await eventsOf(page)).toEqual([]);
  });

  test("reveals, which scores 0 for good", async ({ page, widget }) => {
    const spider = await widget(SPIDER);
    await button(spider, "Reveal").click();
    await expect(result(spider)).toContainText("4.63522");
    await answer(spider, "4.64");
    expect(await eventsOf(page)).toEqual([REVEALED, zero("4.64")]);
  });

  // Released states must open for ever. Add a sample for a new version, and never change this one.
  test("opens a saved state of version 1, and none of another exercise", async ({ widget }) => {
    const spider = await widget(SPIDER);
    const scene = { spider: "H3", fly: "E2", rings: 4, radials: 8 };
    const state = { version: 1, ...scene, answer: "4,64", revealed: false };
    await assign(spider, { state: { ...state, fly: "E3" } });
    await expect(spider.getByRole("textbox")).toHaveValue("");
    await assign(spider, { state });
    await expect(messages(spider)).toContainText("Right!");
    const implied = { draft: "4,64", hints: 0, record: { tries: 1, score: 1, mistakes: [] } };
    expect(await property(spider, "state")).toEqual({ ...state, ...implied });
  });
});

for (const [puzzle, key, practiseThis] of [
  ["Island", "Space", "Practise this island"],
  ["Spider", "ArrowUp", "Practise this jump"],
]) {
  test(`${puzzle}: hiding the answer also takes it from the status and the gallery`, async ({
    page,
    app,
  }) => {
    const widget = await app();
    await button(page.locator("header"), puzzle).click();
    for (const hide of [
      () => assign(widget, { covered: true }),
      () => button(page, "Practice").click(),
      () => button(page, practiseThis).click(),
    ]) {
      await button(page, "Explore").click();
      await assign(widget, { covered: false });
      await board(widget).press(key);
      await expect(spoken(widget)).toContainText(/\d\.\d\d/);
      await hide();
      await expect(spoken(page).first()).toBeAttached();
      await expect(spoken(page).filter({ hasText: /\S/ })).toHaveCount(0);
      await expect(page.locator("#gallery .route:visible")).toHaveCount(0);
    }
  });
}

test.describe("in the app on a phone", () => {
  test.use(PHONE);

  /** Opens Practice, and gives the first exercise of a round that is the same in every run. */
  async function firstOfRound(page, difficulty) {
    await button(page, "Practice").tap();
    const quiz = page.locator("shortway-quiz");
    await assign(quiz, { seed: "1", difficulty });
    await page.evaluate("scrollTo(0, 0)");
    return exerciseIn(quiz);
  }

  test("a hard exercise has cells for fingers, and feedback in sight", async ({ page, app }) => {
    await app();
    const island = await firstOfRound(page, "hard");
    const corners = await cornersOf(island);
    const [bottom, side] = corners[2];
    expect((await board(island).boundingBox()).width / (side + 1)).toBeGreaterThanOrEqual(24);
    await tapCells(island, closed(corners));
    await expect(messages(island)).toContainText(`Your route: ${2 * (bottom + side)}.00`);
    await expect(messages(island)).toBeInViewport({ ratio: 1 });
    await button(island, "Hint").tap();
    await expect(messages(island).getByText("The shortest route has")).toBeInViewport({ ratio: 1 });

    await button(island, "Restart").tap();
    const { route } = circumnavigate(await property(island, "map"));
    const [first, ...rest] = await spotsOf(island, closed(route));
    await touch(
      page,
      rest.flatMap((spot, step) => swipe([rest[step - 1] ?? first, spot]).slice(0, -1)),
    );
    await expect(messages(island)).toContainText("Right!");
  });

  test("each hint on the island comes into sight", async ({ page, app }) => {
    await app();
    const island = await firstOfRound(page, "hard");
    for (const text of ["has length", "eight fences", "dashed stretch"]) {
      await page.evaluate("scrollTo(0, 0)");
      await pauseToRead(page);
      await button(island, "Hint").tap();
      await expect(messages(island).getByText(text)).toBeInViewport({ ratio: 1 });
    }
  });

  test("the spider's feedback is in sight, and so is a hint after it", async ({ page, app }) => {
    await app();
    await button(page, "Spider").tap();
    const spider = await firstOfRound(page, "medium");
    await spider.getByRole("textbox").fill("3.61");
    await button(spider, "Check").tap();
    await expect(messages(spider)).toBeInViewport({ ratio: 1 });
    await expect(board(spider)).toBeInViewport({ ratio: 1 });
    await button(spider, "Hint").tap();
    await expect(spider.locator(".steps [aria-current]")).toBeInViewport({ ratio: 0.99 });
  });
});
