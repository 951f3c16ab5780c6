// A course platform for SCORM packages, round the run-time `scorm-again`.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { test as base, button, downloaded, expect } from "./fixtures.js";
import { moodle, plainPlatform } from "./platforms.js";
import { property } from "./widget.js";

const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js");

/** `quirk` may wrap the calls further, and change how they are published. */
function coursePage(source, { core = {}, width = 714, platform = moodle, quirk = () => {} }) {
  return `<!doctype html><meta charset="utf-8"><body style="margin: 0">
    <script src="/run-time.js"></script>
    <script>
      const host = (${plainPlatform})(${JSON.stringify(core)});
      (${platform})(host);
      (${quirk})(host);
      host.runTime.loadFromJSON({ cmi: host.cmi });
      host.publish();
    </script>
    <iframe title="Course" src="${source}" width="${width}" height="666" style="border: 0"></iframe>`;
}

export async function unpack(page, act) {
  const { content } = await downloaded(page, act);
  const files = Object.entries(unzipSync(content));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

export async function openSpider(page) {
  await page.goto(pathToFileURL("dist/shortway.html").href);
  await button(page.getByRole("banner"), "Spider").click();
}

const openTeachers = (page) =>
  page.getByRole("button", { name: /^(For teachers|Für Lehrkräfte)$/ }).click();

export async function downloadPackage(page) {
  await page.getByRole("button", { name: /^2 / }).click();
  return unpack(page, () => page.getByRole("button", { name: /SCORM/ }).click());
}

/** The package of the assignment that For teachers opens with, or of the programming exercise `program`. */
export async function homeworkPackage(page, program) {
  await openTeachers(page);
  if (program) await page.getByLabel("Content").selectOption(program);
  return downloadPackage(page);
}

async function chooseExercises(page, { count, pupils, content, lang }) {
  await page.getByLabel("Pupils read it in").selectOption(lang);
  await page.getByLabel("Different exercises").setChecked(pupils === "different");
  const isOwn = content === "oneExercise";
  await page.getByLabel("Another exercise").selectOption(isOwn ? "The jump in Explore" : "Jump");
  if (!isOwn) await page.getByLabel("Difficulty").last().selectOption("easy");
  const added = isOwn ? 1 : Math.max(0, count - 5);
  for (let done = 0; done < added; done++) await button(page, "Add").click();
  const removed = isOwn ? 5 : Math.max(0, 5 - count);
  for (let done = 0; done < removed; done++) await button(page, "Remove exercise 1").press("Enter");
  await expect(page.locator(".exercises > li")).toHaveCount(5 + added - removed);
}

const packages = new Map();

/** A package of jumps from For teachers. Of a short round, the easy ones are left out first. */
export async function makePackage(context, options) {
  const choices = { count: 2, pupils: "same", content: "round", lang: "en", ...options };
  const key = JSON.stringify(choices);
  if (!packages.has(key)) {
    const page = await context.newPage();
    await openSpider(page);
    await page.evaluate(() => localStorage.clear());
    await openTeachers(page);
    await chooseExercises(page, choices);
    packages.set(key, await downloadPackage(page));
    await page.close();
  }
  return { ...packages.get(key) };
}

export const jumpOf = (quiz) =>
  quiz.evaluate(({ exercise: { spider, fly, rings, radials } }) => [spider, fly, rings, radials]);

export async function rightAnswer(quiz) {
  const [spider, fly, , radials] = await jumpOf(quiz);
  const a = Number(spider.slice(1));
  const b = Number(fly.slice(1));
  const angle = (2 * Math.PI * (spider.charCodeAt(0) - fly.charCodeAt(0))) / radials;
  return Math.sqrt(a * a + b * b - 2 * a * b * Math.cos(angle)).toFixed(2);
}

export async function answer(quiz, text) {
  await quiz.getByRole("textbox").fill(text ?? (await rightAnswer(quiz)));
  await quiz.getByRole("textbox").press("Enter");
}

export async function handIn(widget) {
  await button(widget, "Hand in").click();
  await button(widget, "Hand in anyway").click();
}

export const goTo = (quiz, place) => quiz.locator(".stops button").nth(place).click();
export const stateOf = (cmi) =>
  JSON.parse(Buffer.from(cmi.suspend_data.slice(2), "base64url")).state;

export async function jumpsOf(quiz) {
  const jumps = [];
  for (let place = 0; place < (await property(quiz, "count")); place++) {
    await goTo(quiz, place);
    jumps.push(`${await jumpOf(quiz)}`);
  }
  return jumps;
}

async function readSpare() {
  const outcome = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  if ((await indexedDB.databases()).length === 0) return undefined;
  const database = await outcome(indexedDB.open("shortway"));
  return (await outcome(database.transaction("course").objectStore("course").getAll()))[0];
}

export const test = base.extend({
  /** Opens the package in a new tab of the course. */
  enter: ({ context, server }, use) =>
    use(async (files, options = {}) => {
      // An activity keeps its address from one visit to the next.
      files.folder ??= `/course-${server.pages.size}`;
      const { folder } = files;
      server.pages.set("/run-time.js", { body: RUN_TIME });
      server.pages.set(`${folder}/index.html`, { body: files["index.html"] });
      server.pages.set(`${folder}/player.html`, { body: coursePage("index.html", options) });
      const tab = await context.newPage();
      await tab.goto(`${folder}/player.html`);
      const frame = tab.frameLocator("iframe");
      const calls = async (...names) =>
        (await tab.evaluate("calls")).filter(({ name }) => !names[0] || names.includes(name));
      return {
        tab,
        frame,
        calls,
        quiz: frame.locator("shortway-quiz"),
        notice: frame.locator("main > p"),
        kept: () => tab.evaluate(() => JSON.parse(localStorage.cmi ?? "{}")),
        written: async (pattern) =>
          (await calls("LMSSetValue"))
            .filter(({ values }) => pattern.test(values[0]))
            .map(({ values }) => values[1]),
        /** The package's own copy of the work, which outlasts a login. */
        spare: () => tab.evaluate(readSpare),
        cutOff: async (isCutOff) => {
          await tab.evaluate(`isCutOff = ${isCutOff}`);
          if (isCutOff) await tab.route("**", (route) => route.abort());
          else await tab.unroute("**");
        },
        leave: () => tab.evaluate(() => document.querySelector("iframe").remove()),
      };
    }),
});

export async function solve(quiz, ...places) {
  for (const place of places) {
    await goTo(quiz, place);
    await answer(quiz);
  }
}
