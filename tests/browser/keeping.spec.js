// A learner's progress and the last edit outlast the page, and what is saved is what is shown.

import { puzzle } from "../support/data.js";
import { button, downloaded, expect, SCRIPT, test } from "../support/fixtures.js";
import { clickCells, dragCells, openFile, paste } from "../support/input.js";
import {
  assign,
  board,
  closed,
  DIAMOND,
  drawnCells,
  mapOf,
  messages,
  property,
  ROCK,
  result,
  SQUARE,
} from "../support/widget.js";

// Released states and stored values must open for ever. Add samples, and never change these.
const ISLAND_STATE = {
  version: 1,
  map: "......\n.####.\n......",
  route: [
    [1, 0],
    [0, 1],
  ],
  checked: false,
  hints: 1,
  revealed: false,
  rest: [
    [0, 2],
    [0, 3],
  ],
  record: { tries: 2, score: 0.75, mistakes: ["box"] },
};
const SPIDER_STATE = {
  version: 1,
  spider: "H3",
  fly: "E2",
  rings: 4,
  radials: 8,
  answer: "3.61",
  revealed: false,
  draft: "4.6",
  record: { tries: 2, score: 0, mistakes: ["walk", "pythagoras"] },
};
const STORED = {
  "shortway.drawing.1767225600000-0000-k3x9qa": "v1/island/map=ddeb/f1845766",
  "shortway.last.island": "v1/island/map=dghe/mode=practice/lang=en/03c1a251",
  "shortway.last.spider": "v1/spider/spider=H3/fly=E2/mode=practice/lang=en/732130b4",
  "shortway.progress.v1/island/map=dghe/d80802d1": JSON.stringify(ISLAND_STATE),
  "shortway.progress.v1/spider/spider=H3/fly=E2/4ebdffb3": JSON.stringify(SPIDER_STATE),
  "shortway.difficulty": "hard",
};

/** The exercise on screen, in a round or on its own. */
const inFront = (page) => page.locator(":is(shortway-island, shortway-spider):visible");

async function savedText(page) {
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await button(dialog, "File or picture").click();
  const file = await downloaded(page, () => button(dialog, "Text").click());
  await button(dialog, "Close").click();
  return file;
}

test("stored drawings, scenes and progress open whole", async ({ page, app, store }) => {
  await store(STORED);
  const widget = await app();
  expect(await property(widget, "state")).toMatchObject(ISLAND_STATE);
  expect(await property(widget, "score")).toBe(0.75);
  await expect(widget.locator(".rest")).toHaveCount(1);
  await expect(page.getByLabel("Difficulty")).toHaveValue("hard");
  await button(page, "Explore").click();
  await button(page, "Your island 1").click();
  expect(await mapOf(widget)).toBe(".../.#./...");
  await button(page.locator("header"), "Spider").click();
  await button(page, "Practice").click();
  expect(await property(widget, "state")).toMatchObject(SPIDER_STATE);
  await expect(widget.getByRole("textbox")).toHaveValue("4.6");
  await expect(messages(widget)).toHaveCount(0);
});

test("work that `earlier.` named is listed", async ({ page, app, store }) => {
  await store({
    "shortway.earlier.spider": STORED["shortway.last.spider"],
    "shortway.progress.v1/spider/spider=H3/fly=E2/4ebdffb3": JSON.stringify(SPIDER_STATE),
    "shortway.puzzle": "spider",
    "shortway.activity": "practice",
  });
  await app();
  await button(page, "H3 to E2 Score: 0%").click();
  expect(await property(inFront(page), "state")).toMatchObject(SPIDER_STATE);
  expect(await page.evaluate(() => localStorage["shortway.earlier.spider"])).toBeUndefined();
});

for (const [way, goBack] of Object.entries({
  Explore: (page) => button(page, "Explore").click(),
  Back: (page) => page.goBack(),
})) {
  test(`${way} returns from a jump's exercise to its points, covered while they are the same`, async ({
    page,
    app,
  }) => {
    const spider = await app();
    await button(page, "Spider").click();
    await spider.locator('[data-point="B4"]').click();
    await expect(page).toHaveURL(/spider=B4/);
    await button(page, "Practise this jump").click();
    await expect(page).toHaveURL(/practice/);
    await goBack(page);
    await expect(spider).toHaveJSProperty("mode", "explore");
    await page.reload();
    await expect(spider).toHaveJSProperty("spider", "B4");
    await expect(result(spider)).not.toContainText(/\d/);
    await spider.locator('[data-point="C4"]').click();
    await expect(result(spider)).toContainText(/\d/);
    await page.keyboard.press("Control+z");
    await expect(result(spider)).not.toContainText(/\d/);
    await button(spider, "Reveal").click();
    await page.reload();
    await expect(result(spider)).toContainText("5.59587");
  });
}

test("an island stays while it is practised, and only the app's own cover lifts", async ({
  page,
  app,
}) => {
  const island = await app();
  await clickCells(island, [[2, 2]]);
  const map = await mapOf(island);
  const practiseAndMoveOn = async () => {
    await button(page, "Practise this island").click();
    await button(page, "Explore").click();
    expect(await mapOf(island)).toBe(map);
    await expect(island).toHaveJSProperty("covered", true);
    await button(page, "Practice").click();
    await button(page, "New round").click();
    await button(page, "Explore").click();
  };
  await practiseAndMoveOn();
  await button(island, "Cover").click();
  await practiseAndMoveOn();
  await expect(island).toHaveJSProperty("covered", true);
});

for (const [visit, comeBack] of Object.entries({
  "a reload": (page) => page.reload(),
  "a later visit": (_, app) => app(),
})) {
  test(`half a route, hints and the difficulty outlast ${visit}`, async ({ page, app }) => {
    await app();
    const island = inFront(page);
    await button(page, "Practice").click();
    await page.getByLabel("Difficulty").selectOption("easy");
    await clickCells(island, [
      [0, 0],
      [0, 3],
    ]);
    await button(island, "Hint").click();
    await button(island, "Hint").click();
    const map = await mapOf(island);
    await comeBack(page, app);
    expect(await mapOf(island)).toBe(map);
    await expect(result(island)).toHaveText("3");
    await expect(island.locator(".octagon")).toHaveCount(1);
    await expect(page.getByLabel("Difficulty")).toHaveValue("easy");

    await button(island, "Hint").click();
    await button(island, "Reveal").click();
    await comeBack(page, app);
    await expect(messages(island)).toContainText("You revealed the answer");
    expect(await property(island, "score")).toBe(0);
  });

  test(`a typed answer and a revealed one outlast ${visit}`, async ({ page, app }) => {
    await app();
    const spider = inFront(page);
    await button(page, "Spider").click();
    await button(page, "Practise this jump").click();
    await spider.getByRole("textbox").pressSequentially("sqrt(13");
    await comeBack(page, app);
    await expect(spider.getByRole("textbox")).toHaveValue("sqrt(13");
    await expect(messages(spider)).toHaveCount(0);

    await button(spider, "Reveal").click();
    await comeBack(page, app);
    await expect(messages(spider)).toContainText("You revealed the answer");
    await expect(result(spider)).toContainText("4.63522");
  });
}

test("a state from before the script is taken, and the learner's changes are told", async ({
  page,
  host,
}) => {
  await host(`<shortway-island></shortway-island><shortway-spider mode="practice"></shortway-spider>
    <script>
      const [island, spider] = document.querySelectorAll("shortway-island, shortway-spider");
      const state = ${JSON.stringify(ISLAND_STATE)};
      Object.assign(island, { state, mode: "practice", map: state.map });
      spider.state = ${JSON.stringify(SPIDER_STATE)};
      const told = [];
      addEventListener("shortway-progress", ({ target }) => told.push([target.state, target.score]));
    </script>${SCRIPT}`);
  const island = page.locator("shortway-island");
  const spider = page.locator("shortway-spider");
  expect(await property(island, "state")).toMatchObject(ISLAND_STATE);
  expect(await property(spider, "state")).toMatchObject(SPIDER_STATE);

  await assign(island, { map: ROCK });
  await clickCells(island, DIAMOND.slice(0, 1));
  await button(island, "Hint").click();
  await dragCells(island, closed(DIAMOND));
  await spider.getByRole("textbox").press("End");
  await page.keyboard.type("4\n");
  expect(await page.evaluate("told")).toMatchObject([
    [{ route: DIAMOND.slice(0, 1), hints: 0 }, null],
    [{ hints: 1 }, null],
    [{ route: DIAMOND, checked: true }, 1],
    [{ answer: "3.61", draft: "4.64" }, 0],
    [{ answer: "4.64" }, 1],
  ]);
});

test("the text file has a pasted route, and an exercise as its preview shows it", async ({
  page,
  app,
}) => {
  const island = await app();
  const pasted = puzzle.example.oneLonger.drawn.join("\n");
  await paste(page, pasted);
  await expect(messages(island)).toContainText("Your route: 31.90.");
  expect(`${(await savedText(page)).content}`).toBe(`${pasted}\n`);

  await assign(island, { map: ROCK });
  await button(page, "Practise this island").click();
  await board(island).scrollIntoViewIfNeeded();
  await dragCells(island, closed(SQUARE));
  expect(`${(await savedText(page)).content}`).toBe(".....\n.....\n..#..\n.....\n.....\n");
});

test("a saved file opens as it was, and can be checked as an answer", async ({ page, app }) => {
  const island = await app();
  const saved = await mapOf(island);
  const { name, content } = await savedText(page);
  await board(island).scrollIntoViewIfNeeded();
  const route = await drawnCells(island, ".answer .route");
  const rows = saved.split("/");
  const isInside = ([row, column]) =>
    row > 0 && row < rows.length - 1 && column > 0 && column < rows[0].length - 1;
  const [row, column] = route.find(isInside);
  await clickCells(island, [[row, column]]);
  const edited = await mapOf(island);
  expect(edited).not.toBe(saved);

  await button(island, "Map as text").click();
  await openFile(island, name, content);
  await expect.poll(() => mapOf(island)).toBe(saved);
  await expect(result(island)).toHaveText("10 + 13√2 ≈ 28.38");
  await button(island, "Check it as an answer to the previous island").click();
  expect(await mapOf(island)).toBe(edited);
  await expect(messages(island)).toHaveText(
    `The route runs over land at row ${row + 1}, column ${column + 1}.`,
  );
});
