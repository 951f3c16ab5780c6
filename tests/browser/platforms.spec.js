// Each way in which a course platform loses a grade, against a stand-in that can lose it that way.

import { search } from "../programs/routes.js";
import {
  answer,
  goTo,
  handIn,
  homeworkPackage,
  jumpOf,
  jumpsOf,
  makePackage,
  rightAnswer,
  solve,
  stateOf,
  test,
} from "../support/course.js";
import { button, expect } from "../support/fixtures.js";
import { islandOutput } from "../support/outputs.js";
import { openEdx } from "../support/platforms.js";
import { property } from "../support/widget.js";

const expectKept = ({ kept }, raw, status = "incomplete") =>
  expect.poll(kept).toMatchObject({ core: { lesson_status: status, score: { raw: `${raw}` } } });

/** As Moodle's login page does. The stand-in's database is in the same storage, and stays. */
const logIn = (tab) =>
  tab.evaluate(() => {
    const { cmi } = localStorage;
    localStorage.clear();
    if (cmi) localStorage.cmi = cmi;
  });

const expectSpare = (course, grade) =>
  expect
    .poll(async () =>
      JSON.parse(Buffer.from((await course.spare())?.saved.slice(2) ?? "e30", "base64url")),
    )
    .toMatchObject({ standing: { grade } });

async function handInFour(course) {
  await solve(course.quiz, 1, 2, 3);
  await goTo(course.quiz, 5);
  await handIn(course.quiz);
}

const reloadFrame = (course) =>
  Promise.all([
    course.tab.waitForEvent("framenavigated"),
    course.tab.evaluate("frames[0].location.reload()"),
  ]);

const gradebook = ({ tab }) => expect.poll(() => tab.evaluate("localStorage.gradebook"));

/** `open` enters the activity in a new tab. */
const PACKAGES = {
  "Moodle, with an older tab still open": {
    async play(open) {
      const older = await open();
      const newer = await open();
      await solve(newer.quiz, 0, 1, 2);
      await answer(older.quiz, "99");
      await expect(older.notice).toContainText("open the activity again");
      await older.leave();
      await expectKept(newer, 60);
    },
  },
  "Moodle, with the work done in the older tab": {
    async play(open) {
      const older = await open();
      const newer = await open();
      await solve(older.quiz, 0, 1, 2);
      await answer(newer.quiz, "99");
      await expectKept(newer, 60);
    },
  },
  "Moodle, offline for two exercises": {
    async play(open, { context }) {
      const course = await open();
      await solve(course.quiz, 0, 1);
      await context.setOffline(true);
      await solve(course.quiz, 2, 3);
      await expect(course.notice).toContainText("You are offline");
      await context.setOffline(false);
      await expectKept(course, 80);
      await expect(course.notice).toBeEmpty();
    },
  },
  "Moodle, cut off without the browser knowing, until the next visit": {
    async play(open) {
      const course = await open();
      await course.cutOff(true);
      await solve(course.quiz, 0, 1);
      await course.leave();
      await expectKept(await open(), 40);
    },
  },
  "Moodle, cut off without the browser knowing, until the network is back": {
    async play(open, { context }) {
      await context.clock.install();
      const course = await open();
      await solve(course.quiz, 0);
      await expect.poll(course.spare).toMatchObject({ isKnown: true });
      await course.cutOff(true);
      await handInFour(course);
      await expect(course.notice).toContainText("You are offline, or the course is");
      await course.cutOff(false);
      await context.clock.fastForward(10_000);
      await expect(course.notice).toBeEmpty();
      await expectKept(course, 80, "completed");
    },
  },
  "Moodle, which answers 503 while the pupil hands in": {
    async play(open, { context }) {
      await context.clock.install();
      const course = await open();
      await solve(course.quiz, 0);
      await course.tab.evaluate("isDown = true");
      await handInFour(course);
      await context.clock.fastForward(10_000);
      await expect(course.notice).toContainText("did not accept");
      await expectKept(course, 20);
      await expect(course.quiz.getByText("the course may not have it yet")).toBeVisible();
      await course.tab.evaluate("isDown = false");
      await context.clock.fastForward(10_000);
      await expect(course.notice).toBeEmpty();
      await expect(course.quiz.getByText("You have finished this attempt.")).toBeVisible();
      const kept = await course.kept();
      expect(kept.core).toMatchObject({ lesson_status: "completed", score: { raw: "80" } });
      expect(stateOf(kept)).toEqual(stateOf({ suspend_data: (await course.spare()).saved }));
      expect(Object.values(kept.interactions).map(({ result }) => result)).toEqual([
        ...Array(4).fill("correct"),
        "",
      ]);
    },
  },
  "Moodle, which goes down again between the two commits of a retry": {
    quirk: (host) => {
      const { send } = host;
      host.send = (data) => {
        const answer = send(data);
        window.isDown ||= data.suspend_data.endsWith(".") && !window.hasRecovered;
        return answer;
      };
    },
    async play(open, { context }) {
      await context.clock.install();
      const course = await open();
      await course.tab.evaluate("isDown = true");
      await solve(course.quiz, 0);
      await course.tab.evaluate("isDown = false");
      await context.clock.fastForward(10_000);
      await expectKept(course, 19.99);
      await expect(course.notice).toContainText("did not accept");
      await course.leave();
      const next = await open();
      await expectKept(next, 20);
      await expect(next.notice).toBeEmpty();
    },
  },
  "Moodle, which refuses a whole visit": {
    async play(open) {
      const first = await open({ quirk: () => Object.assign(window, { isDown: true }) });
      await solve(first.quiz, 0, 1);
      await expectSpare(first, 40);
      await first.leave();
      await logIn(first.tab);
      const other = await open({
        core: { student_id: "alex" },
        quirk: () => Object.assign(window, { isDown: true }),
      });
      await solve(other.quiz, 4);
      expect(await property(other.quiz, "score")).toBe(0.2);
      await other.leave();
      await expectKept(await open(), 40);
    },
  },
  "Moodle, in a browser that keeps nothing": {
    async play(open, { context }) {
      await context.addInitScript(
        'indexedDB.open = () => { throw new DOMException("", "SecurityError") }',
      );
      const course = await open();
      await course.tab.evaluate("isDown = true");
      await solve(course.quiz, 0);
      await expect(course.notice).toContainText("Leave this page open");
    },
  },
  "Moodle, with a copy that an earlier package left": {
    async play(open, { context }) {
      await context.addInitScript("indexedDB.open = () => ({})");
      const first = await open();
      await first.tab.evaluate("isDown = true");
      await solve(first.quiz, 0);
      await first.leave();
      await expectKept(await open(), 20);
    },
  },
  "Moodle, when only the frame is reloaded and its values can still be read": {
    quirk: ({ api }) => Object.assign(api, { LMSFinish: () => "true" }),
    async play(open) {
      const course = await open();
      await solve(course.quiz, 0);
      await course.tab.evaluate("isDown = true");
      await solve(course.quiz, 1);
      await reloadFrame(course);
      await expect(course.notice).toContainText("did not accept");
      await course.tab.evaluate("isDown = false");
      await reloadFrame(course);
      await expectKept(course, 40);
      await solve(course.quiz, 2);
      await expectKept(course, 60);
      await expect(course.notice).toBeEmpty();
    },
  },
  "Moodle, when only the frame is reloaded and its session has ended": {
    async play(open) {
      const course = await open();
      await solve(course.quiz, 0);
      await reloadFrame(course);
      await expect(course.notice).toContainText("Reload the whole page");
      await course.tab.reload();
      await solve(course.quiz, 1);
      await expectKept(course, 40);
    },
  },
  "a platform whose policy forbids the page any request": {
    async play(open, { context }) {
      await context.addInitScript('fetch = () => Promise.reject(new TypeError("Failed to fetch"))');
      const course = await open();
      await solve(course.quiz, 0, 1);
      await expect.poll(course.spare).toMatchObject({ isKnown: true });
      await expect(course.notice).toBeEmpty();
      expect(await course.written(/score.raw/)).toEqual(["20", "40"]);
    },
  },
  "Open edX, offline while the pupil hands in": {
    platform: openEdx,
    async play(open, { context }) {
      const course = await open();
      await solve(course.quiz, 0);
      await context.setOffline(true);
      await handInFour(course);
      await expect(course.notice).toContainText("You are offline");
      await context.setOffline(false);
      await expect(course.notice).toBeEmpty();
      await gradebook(course).toBe("80");
      expect(stateOf(await course.kept()).exercises[3][1]).toBe(1);
    },
  },
  "Open edX, whose gradebook takes a score only with the status": {
    platform: openEdx,
    async play(open) {
      const course = await open();
      await solve(course.quiz, 0);
      await handInFour(course);
      await gradebook(course).toBe("80");
      await solve(course.quiz, 4);
      await gradebook(course).toBe("100");
    },
  },
  "a VPN under which the browser thinks that it is offline": {
    // The stand-in for Moodle would believe the browser.
    platform: () => {},
    async play(open, { context }) {
      await context.addInitScript('Object.defineProperty(navigator, "onLine", { value: false })');
      const course = await open();
      await solve(course.quiz, 0);
      await expectKept(course, 20);
      await expect(course.notice).toBeEmpty();
    },
  },
  "Moodle on a slow line, where each commit freezes the page": {
    async play(open, { context }) {
      await context.clock.install();
      const { quiz, calls } = await open();
      await context.clock.pauseAt(Date.now() + 60_000);
      const { length } = await calls("LMSCommit");
      for (const place of [1, 2, 3, 4, 0]) await goTo(quiz, place);
      expect(await calls("LMSCommit")).toHaveLength(length);
      await answer(quiz);
      expect(await calls("LMSCommit")).toHaveLength(length + 1);
    },
  },
  "Moodle, which turns a completed attempt into a review": {
    quirk: ({ cmi }) =>
      Object.assign(cmi.core, cmi.core.lesson_status === "completed" && { lesson_mode: "review" }),
    async play(open) {
      const first = await open();
      await solve(first.quiz, 0, 1, 2, 3);
      await goTo(first.quiz, 4);
      await answer(first.quiz, "99");
      await goTo(first.quiz, 5);
      await button(first.quiz, "Hand in").click();
      await expect(first.quiz.getByText("Still open: exercise 5.")).toBeVisible();
      await first.leave();
      const next = await open();
      await solve(next.quiz, 4);
      await expectKept(next, 90);
    },
  },
  "Moodle, with an expired session": {
    async play(open) {
      const first = await open();
      await first.tab.evaluate("isDown = true");
      await solve(first.quiz, 0);
      await expect(first.frame.getByRole("alert")).toContainText("log in again");
      await expectSpare(first, 20);
      await first.leave();
      await logIn(first.tab);
      await expectKept(await open(), 20);
    },
  },
  "Moodle's report": {
    async play(open) {
      const { quiz, kept } = await open();
      await goTo(quiz, 4);
      const [spider, fly, , radials] = await jumpOf(quiz);
      const right = await rightAnswer(quiz);
      const square = (
        await quiz.evaluate(
          (_, [from, to, , count]) =>
            Shortway.spiderToFly(from, to, { rings: 9, radials: count }) ** 2,
          await jumpOf(quiz),
        )
      ).toFixed(2);
      for (const text of [square, "99"]) await answer(quiz, text);
      expect((await kept()).interactions[4]).toMatchObject({
        id: `5_${spider}-${fly}_${360 / radials}deg`,
        correct_responses: { 0: { pattern: right } },
        student_response: `0%; Answer: 99; Tries: 2; Hints: 0; First wrong answer: ${square} (a forgotten square root)`,
      });
    },
  },
  "Open edX, whose API comes after the frame": {
    platform: openEdx,
    quirk: (host) => {
      [window.publish, host.publish] = [host.publish, () => {}];
    },
    async play(open) {
      for (const [place, grade] of [
        [0, 20],
        [1, 40],
      ]) {
        const course = await open();
        await solve(course.quiz, place);
        await course.tab.evaluate("void publish()");
        await expectKept(course, grade);
        await course.leave();
      }
    },
  },
  "Open edX, where status and score read back as empty": {
    platform: openEdx,
    quirk: ({ api }) => {
      const get = api.LMSGetValue;
      api.LMSGetValue = (name) => (/status|score/.test(name) ? "" : get(name));
    },
    async play(open) {
      const first = await open();
      await solve(first.quiz, 0);
      await goTo(first.quiz, 5);
      await handIn(first.quiz);
      await first.leave();
      await expectKept(await open(), 20, "completed");
    },
  },
  "Chamilo, which puts saved work into a script as it is": {
    quirk: ({ cmi }) =>
      Object.assign(cmi, { suspend_data: new Function(`return '${cmi.suspend_data ?? ""}'`)() }),
    async play(open) {
      const first = await open();
      await solve(first.quiz, 0);
      await first.quiz.getByRole("textbox").fill("√2\\\"'");
      await first.leave();
      expect((await first.kept()).suspend_data).toMatch(/^[\w.-]+$/);
      await first.tab.evaluate(() =>
        Object.keys(localStorage).map((key) => key === "cmi" || localStorage.removeItem(key)),
      );
      expect(await property((await open()).quiz, "score")).toBe(0.2);
    },
  },
  "a platform that damages saved work": {
    quirk: ({ cmi }) => Object.assign(cmi, { suspend_data: cmi.suspend_data?.slice(0, 99) ?? "" }),
    async play(open) {
      await solve((await open()).quiz, 0, 1);
      const next = await open();
      await expect(next.notice).toContainText("Your earlier work cannot be opened");
      await answer(next.quiz, "99");
      await expectKept(next, 40);
    },
  },
  "a wrapper that has opened the session": {
    quirk: (host) => {
      const { publish } = host;
      host.publish = () => publish(host.api.LMSInitialize(""));
    },
    async play(open) {
      const course = await open();
      await solve(course.quiz, 0);
      await expectKept(course, 20);
    },
  },
  "a host whose request is blocked while the page is left": {
    async play(open, { context }) {
      await context.clock.install();
      const { quiz, kept } = await open();
      await context.clock.fastForward("05:00");
      await answer(quiz);
      expect((await kept()).core.session_time).toMatch(/^00:05:/);
    },
  },
  "OpenOlat, graded by passing": {
    quirk: ({ cmi }) => Object.assign(cmi, { student_data: { mastery_score: "40" } }),
    async play(open) {
      const course = await open();
      await solve(course.quiz, 0);
      await goTo(course.quiz, 5);
      await handIn(course.quiz);
      await expectKept(course, 20, "failed");
      await solve(course.quiz, 1);
      await expectKept(course, 40, "passed");
    },
  },
  "Moodle's preview of a long, easy round": {
    count: 20,
    async play(open) {
      const previewed = await jumpsOf((await open({ core: { lesson_mode: "browse" } })).quiz);
      const counting = await jumpsOf((await open()).quiz);
      expect(previewed.filter((jump) => counting.includes(jump))).toEqual([]);
    },
  },
  "a teacher who resets the attempt": {
    async play(open) {
      const first = await open();
      await solve(first.quiz, 0);
      await expect.poll(first.spare).toMatchObject({ isKnown: true });
      await first.leave();
      await first.tab.evaluate('localStorage.removeItem("cmi")');
      const next = await open();
      await expectSpare(next, 0);
      expect(await property(next.quiz, "score")).toBe(0);
    },
  },
};

for (const [name, { platform, quirk, play, count = 5 }] of Object.entries(PACKAGES)) {
  test(name, async ({ context, enter }) => {
    const files = await makePackage(context, { count, pupils: "different" });
    await play((options) => enter(files, { platform, quirk, ...options }), { context });
  });
}

test("Open edX grades only what is completed, and a program with 19 of 20 is handed in", async ({
  page,
  app,
  enter,
}) => {
  await app();
  const course = await enter(await homeworkPackage(page, "island"), { platform: openEdx });
  const seed = await property(course.frame.locator("shortway-island"), "seed");
  const output = islandOutput(search, { seed }).split("\n\n").slice(0, 19).join("\n\n");
  await course.frame
    .locator("shortway-island")
    .evaluate((island, text) => island.open(text), output);
  await expect(course.frame.getByText("Still open: 1 of 20 cases.")).toBeVisible();
  await handIn(course.frame);
  await gradebook(course).toBe("95");
});
