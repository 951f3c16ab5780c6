// A course platform for SCORM packages, round the run-time `scorm-again`.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { test as base, downloaded } from "./fixtures.js";

const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js");

/** Like a platform's server, it keeps only what was committed. */
function coursePage(source, { core = {}, width = 714 }) {
  return `<!doctype html><meta charset="utf-8"><body style="margin: 0">
    <script src="/run-time.js"></script>
    <script>
      const runTime = new Scorm12API({ logLevel: 5 });
      const cmi = JSON.parse(localStorage.cmi ?? '{"core":{}}');
      Object.assign(cmi.core, ${JSON.stringify(core)});
      runTime.loadFromJSON({ cmi });
      const calls = [];
      window.API = {};
      for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
        API[name] = (...values) => {
          const answer = window.refuses === name ? "false" : runTime[name](...values);
          calls.push({ name, values, error: runTime.LMSGetLastError() });
          if (name === "LMSCommit" && answer === "true") localStorage.cmi = JSON.stringify(runTime.cmi);
          return answer;
        };
      }
    </script>
    <iframe title="Course" src="${source}" width="${width}" height="666" style="border: 0"></iframe>`;
}

export async function unpack(page, act) {
  const { content } = await downloaded(page, act);
  const files = Object.entries(unzipSync(content));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

export const test = base.extend({
  /** Opens the package in a new tab of the course. */
  enter: ({ context, server }, use) =>
    use(async (files, options = {}) => {
      const folder = `/course-${server.pages.size}`;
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
        kept: () => tab.evaluate(() => JSON.parse(localStorage.cmi)),
        written: async (pattern) =>
          (await calls("LMSSetValue"))
            .filter(({ values }) => pattern.test(values[0]))
            .map(({ values }) => values[1]),
        leave: () => tab.evaluate(() => document.querySelector("iframe").remove()),
      };
    }),
});
