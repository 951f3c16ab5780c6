// Each way in which a SPLICE host loses a score, against a stand-in that can lose it that way.

import { answer, solve, test } from "../support/course.js";
import { expect, SITE } from "../support/fixtures.js";
import { property } from "../support/widget.js";

/** Keeps the last report. It hears nothing until `listens`, and holds its replies back until `answers`. */
function spliceHost() {
  const waiting = [];
  window.reply = () => {
    for (const message of waiting.splice(0)) frames[0].postMessage(message, "*");
  };
  addEventListener("message", ({ data: { subject, message_id, score, state } }) => {
    if (!window.listens) return;
    if (subject === "SPLICE.reportScoreAndState")
      localStorage.kept = JSON.stringify({ score, state });
    if (subject !== "SPLICE.getState") return;
    waiting.push({
      subject: `${subject}.response`,
      message_id,
      state: JSON.parse(localStorage.kept ?? "{}").state,
    });
    if (window.answers) reply();
  });
}

test.describe("a SPLICE host", () => {
  const visit = async ({ page, host }, tag, settings) => {
    const inner = `<script src="${SITE}shortway.js"></script>${tag}<script src="${SITE}embed.js"></script>`;
    await host(
      `<script>${settings}; (${spliceHost})()</script><iframe width="714" height="666" srcdoc='<body>${inner}'></iframe>`,
    );
    return page.frameLocator("iframe").locator("main > :last-child");
  };
  const scoreKept = (page) => page.evaluate(() => JSON.parse(localStorage.kept ?? "{}").score);
  const QUIZ = '<shortway-quiz puzzle="spider" count="3"></shortway-quiz>';

  /** A visit after one that earned 2/3. Time stands still, so the frame asks again only when a test lets it. */
  const secondVisit = async ({ page, host }, settings) => {
    await solve(await visit({ page, host }, QUIZ, "listens = answers = true"), 0, 1);
    await expect.poll(() => scoreKept(page)).toBe(2 / 3);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const quiz = await visit({ page, host }, QUIZ, settings);
    await quiz.getByRole("textbox").fill("1");
    return quiz;
  };

  for (const [name, settings, wakes] of [
    ["that listens late", "answers = true", "listens = true"],
    ["that replies late", "listens = true", "answers = true; reply()"],
  ]) {
    test(`${name} keeps its score, and gains what was earned meanwhile`, async ({ page, host }) => {
      const quiz = await secondVisit({ page, host }, settings);
      await page.evaluate("listens = true");
      await page.clock.runFor(900);
      expect(await scoreKept(page)).toBe(2 / 3);
      await solve(quiz, 2);
      await page.evaluate(wakes);
      await expect.poll(() => scoreKept(page)).toBe(1);
    });
  }

  test("that listens late is asked again, and gives the work back", async ({ page, host }) => {
    const quiz = await secondVisit({ page, host }, "answers = true");
    await page.evaluate("listens = true");
    expect(await property(quiz, "score")).toBe(0);
    await page.clock.runFor(1000);
    await expect.poll(() => property(quiz, "score")).toBe(2 / 3);
  });

  test("hears from an exercise whose mode has a capital", async ({ page, host }) => {
    const tag = '<shortway-spider mode="Practice"></shortway-spider>';
    await answer(await visit({ page, host }, tag, "listens = answers = true"), "4.64");
    await expect.poll(() => scoreKept(page)).toBe(1);
  });
});
