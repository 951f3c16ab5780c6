// embed.html in a frame of another site, against a stand-in for the course platform.

import { test as base, button, expect, SITE } from "../support/fixtures.js";
import { clickCells } from "../support/input.js";
import { board, closed, messages, property, result } from "../support/widget.js";

const PRACTICE = "v1/island/map=dghe/mode=practice/lang=de/8d084a98";
const SPIDER = "v1/spider/ce377f40";
const QUIZ = "v1/quiz/puzzle=spider/count=2/6cbe53ca";
const ROUTE = [
  [1, 0],
  [0, 1],
  [0, 4],
  [1, 5],
  [2, 4],
  [2, 1],
];
const SAVED = {
  version: 1,
  map: "......\n.####.\n......",
  route: [
    [1, 0],
    [0, 1],
  ],
  checked: false,
  hints: 1,
  revealed: false,
};

const test = base.extend({
  /** The parent runs no script but a listener, which keeps all messages in `received`. */
  framed: ({ page, host, server }, use) =>
    use(async (fragment, { height = 560, width = 760, round = "div" } = {}) => {
      await host(`<script>
          const received = [];
          addEventListener("message", ({ data }) => received.push(data));
        </script><${round}><iframe title="Puzzle" sandbox="allow-scripts" width="${width}" height="${height}"
          style="border: 0" src="${server.otherSite}${SITE}embed.html#${fragment}"></iframe></${round}>`);
      return page.frameLocator("iframe").locator("shortway-island, shortway-spider");
    }),
});

async function received(page, subject) {
  const all = await page.evaluate("received");
  return all.filter((message) => (message.subject ?? message.context) === subject);
}

async function latest(page, subject) {
  await expect.poll(() => received(page, subject)).not.toEqual([]);
  return (await received(page, subject)).at(-1);
}

const heightAsked = async (page) => (await latest(page, "lti.frameResize")).height;

async function reply(page, content) {
  const { message_id } = await latest(page, "SPLICE.getState");
  const message = { subject: "SPLICE.getState.response", message_id, ...content };
  await page.evaluate((data) => frames[0].postMessage(data, "*"), message);
}

test("it reports a height at which nothing scrolls, again when it grows", async ({
  page,
  framed,
}) => {
  const island = await framed("", { height: 150 });
  const fits = async () => {
    await expect(async () => {
      const height = await heightAsked(page);
      await page
        .locator("iframe")
        .evaluate((frame, value) => frame.setAttribute("height", value), height);
      expect(Math.ceil((await island.boundingBox()).height)).toBe(height);
      expect(await island.evaluate(() => innerHeight)).toBe(height);
      expect(await latest(page, "h5p")).toEqual({
        context: "h5p",
        action: "resize",
        scrollHeight: height,
      });
    }).toPass({ timeout: 10_000 });
    return heightAsked(page);
  };
  const before = await fits();
  expect((await board(island).boundingBox()).height).toBeGreaterThan(300);
  await button(island, "Map as text").click();
  await expect.poll(() => heightAsked(page)).toBeGreaterThan(before);
  await fits();
});

test("it reports its height each time a collapsed section opens", async ({ page, framed }) => {
  const island = await framed("", { round: "details" });
  for (let time = 0; time < 2; time++) {
    await page.evaluate("received.length = 0");
    await page.evaluate('document.querySelector("details").open = true');
    await expect(async () => {
      expect((await board(island).boundingBox()).height).toBeGreaterThan(300);
      expect(await heightAsked(page)).toBe(Math.ceil((await island.boundingBox()).height));
    }).toPass({ timeout: 10_000 });
    await page.evaluate('document.querySelector("details").open = false');
    await page.waitForTimeout(200);
  }
});

for (const width of [760, 360]) {
  test(`both puzzles are usable in a frame of ${width} × 400`, async ({ page, framed }) => {
    for (const fragment of ["", SPIDER]) {
      const widget = await framed(fragment, { height: 400, width });
      for (const part of [board(widget), result(widget), widget.locator(".tools").first()]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect((await board(widget).boundingBox()).height).toBeGreaterThan(200);
    }
    expect(await received(page, "SPLICE.getState")).toEqual([]);
  });
}

test("each checked answer reports its score and state", async ({ page, framed }) => {
  const island = await framed(PRACTICE);
  await clickCells(
    island,
    closed([
      [0, 0],
      [0, 5],
      [2, 5],
      [2, 0],
    ]),
  );
  const longer = await latest(page, "SPLICE.reportScoreAndState");
  expect(longer.score).toBeCloseTo((6 + 4 * Math.SQRT2) / 14, 12);
  await island.locator(".tools button").nth(1).click();
  await clickCells(island, closed(ROUTE));
  await expect.poll(() => received(page, "SPLICE.reportScoreAndState")).toHaveLength(2);
  const right = await latest(page, "SPLICE.reportScoreAndState");
  expect(right.score).toBe(1);
  expect(right.message_id).not.toBe(longer.message_id);

  await framed(PRACTICE);
  await reply(page, { state: right.state });
  await expect(messages(island)).toContainText("Richtig");
  expect(await received(page, "SPLICE.reportScoreAndState")).toEqual([]);
});

test("a worse answer does not lower the score that is reported", async ({ page, framed }) => {
  const island = await framed(PRACTICE);
  await clickCells(island, closed(ROUTE));
  await island.locator(".tools button").nth(1).click();
  await clickCells(
    island,
    closed([
      [0, 0],
      [0, 1],
      [1, 0],
    ]),
  );
  await expect(messages(island)).not.toContainText("Richtig");
  const scores = async () =>
    (await received(page, "SPLICE.reportScoreAndState")).map(({ score }) => score);
  await expect.poll(scores).toEqual([1, 1]);
});

test("faulty replies and strangers are ignored, and JSON text is taken", async ({
  page,
  framed,
}) => {
  const island = await framed(PRACTICE);
  const other = { ...SAVED, hints: 3 };
  await reply(page, { error: { code: "unsupported_subject", message: "Unknown" } });
  await reply(page, { state: other, message_id: "another" });
  for (const state of [null, "{", 7, { ...other, route: [[0, 99]] }]) await reply(page, { state });
  const { message_id } = await latest(page, "SPLICE.getState");
  const fromItself = { subject: "SPLICE.getState.response", message_id, state: other };
  await island.evaluate((_, data) => postMessage(data, "*"), fromItself);
  await reply(page, { state: JSON.stringify(SAVED) });
  await expect.poll(() => property(island, "state")).toMatchObject(SAVED);
});

test("a late reply does not overwrite what the learner has begun", async ({ page, framed }) => {
  const island = await framed(PRACTICE);
  await clickCells(island, [[2, 2]]);
  await island.evaluate(() => {
    window.replied = new Promise((done) => addEventListener("message", () => done()));
  });
  await reply(page, { state: SAVED });
  await island.evaluate(() => window.replied);
  expect((await property(island, "state")).route).toEqual([[2, 2]]);
});

test("a quiz reports answers and progress, and comes back with the seed that it drew", async ({
  page,
  framed,
}) => {
  const quiz = page.frameLocator("iframe").locator("shortway-quiz");
  const reports = () => received(page, "SPLICE.reportScoreAndState");
  const jump = () => quiz.evaluate(({ exercise }) => exercise.scene);
  await framed(QUIZ);
  await button(quiz, "Exercise 2").click();
  await page.waitForTimeout(1200);
  expect(await reports()).toEqual([]);

  await quiz.getByRole("textbox").fill("99");
  await quiz.getByRole("textbox").press("Enter");
  await expect.poll(async () => (await reports()).at(-1)?.state.exercises[1][2]).toBe(1);
  await page.evaluate("received.length = 0");
  await quiz.getByRole("textbox").pressSequentially("1234");
  const state = await property(quiz, "state");
  await expect.poll(reports).toEqual([expect.objectContaining({ score: 0, state })]);
  const before = await jump();

  await framed(QUIZ);
  expect((await property(quiz, "state")).seed).not.toBe(state.seed);
  await button(quiz, "Summary").click();
  await reply(page, { state });
  await expect(quiz.getByRole("textbox")).toHaveValue(/1234/);
  expect(await jump()).toEqual(before);
});

test("the height is sent again, for a resizer that starts late", async ({ page, framed }) => {
  const island = await framed("");
  await page.waitForTimeout(2000);
  await page.evaluate("received.length = 0");
  expect((await latest(page, "h5p")).scrollHeight).toBe(
    Math.ceil((await island.boundingBox()).height),
  );
});

test("in a low frame, a button keeps its press and the focus while the height is reported", async ({
  page,
  framed,
}) => {
  await page.clock.install();
  const island = await framed(PRACTICE, { height: 300, width: 400 });
  await expect(island.locator(".frame.fills")).toBeVisible();
  const hint = island.getByRole("button", { name: /^Tipp/ });
  await hint.hover();
  await page.mouse.down();
  const before = (await received(page, "lti.frameResize")).length;
  await page.clock.fastForward(11_000);
  await expect
    .poll(async () => (await received(page, "lti.frameResize")).length)
    .toBeGreaterThan(before);
  await page.mouse.up();
  await expect(island.locator(".message.hint")).toBeVisible();

  await page.locator("iframe").evaluate((frame) => frame.setAttribute("height", 2000));
  await expect(island.locator(".frame.fills")).toHaveCount(0);
  await expect(hint).toBeFocused();
});
