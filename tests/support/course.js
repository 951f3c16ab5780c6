// A course platform for SCORM packages, round the run-time `scorm-again`.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { test as base, button, downloaded } from "./fixtures.js";
import { property } from "./widget.js";

const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js");

/**
 * Runs in the course's page. Like a platform's server, it keeps only what was committed.
 * `quirk` may wrap the calls, and change how they are published and sent.
 */
function platform(core, quirk) {
  const runTime = new Scorm12API({ logLevel: 5 });
  const cmi = JSON.parse(localStorage.cmi ?? '{"core":{}}');
  Object.assign(cmi.core, core);
  const api = {};
  const host = {
    api,
    cmi,
    runTime,
    send: (data) => localStorage.setItem("cmi", JSON.stringify(data)),
    publish: () => Object.assign(window, { API: api }),
  };
  window.calls = [];
  for (const call of ["Initialize", "GetValue", "SetValue", "Commit", "Finish", "GetLastError"]) {
    const name = `LMS${call}`;
    api[name] = (...values) => {
      const answer = window.refuses === name ? "false" : runTime[name](...values);
      calls.push({ name, values, error: runTime.LMSGetLastError() });
      if (/Commit|Finish/.test(name) && answer === "true")
        host.send(JSON.parse(JSON.stringify(runTime.cmi)));
      return answer;
    };
  }
  quirk(host);
  runTime.loadFromJSON({ cmi });
  host.publish();
}

function coursePage(source, { core = {}, width = 714, quirk = () => {} }) {
  return `<!doctype html><meta charset="utf-8"><body style="margin: 0">
    <script src="/run-time.js"></script>
    <script>(${platform})(${JSON.stringify(core)}, ${quirk})</script>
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

/** The package of the assignment that For teachers opens with, or of the programming exercise `program`. */
export async function homeworkPackage(page, program) {
  await page.getByRole("button", { name: /^(For teachers|Für Lehrkräfte)$/ }).click();
  if (program) await page.getByLabel("Content").selectOption(program);
  await page.getByRole("button", { name: /^2 / }).click();
  return unpack(page, () => page.getByRole("button", { name: /SCORM/ }).click());
}

let downloadedOnce;

/** A package round another quiz than homework, so that a test can choose its exercises and its marking. */
export async function makePackage(
  page,
  { count = 2, pupils = "same", content = "round", lang = "en" } = {},
) {
  downloadedOnce ??= await openSpider(page).then(() => homeworkPackage(page));
  const files = downloadedOnce;
  const seed = pupils === "same" ? 'seed="2"' : "";
  const quiz =
    content === "round"
      ? `<shortway-quiz puzzle="spider" count="${count}" ${seed} lang="${lang}">`
      : `<shortway-quiz lang="${lang}"><shortway-spider></shortway-spider>`;
  return { ...files, "index.html": files["index.html"].replace(/<shortway-quiz .*?>/, quiz) };
}

export const jumpOf = (quiz) =>
  quiz.evaluate(({ exercise: { spider, fly, rings, radials } }) => [spider, fly, rings, radials]);

export async function rightAnswer(quiz) {
  const [spider, fly, , radials] = await jumpOf(quiz);
  const [a, b] = [spider, fly].map((point) => Number(point.slice(1)));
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
        leave: () => tab.evaluate(() => document.querySelector("iframe").remove()),
      };
    }),
});
