// The teachers' page at the start of a year and at its end.

import { ms, percentile } from "./figures.js";

const ASSIGNMENTS = 50;
const PUPILS = 30;
const RUNS = 5;

/**
 * @typedef {object} DoneAssignment
 * @property {string} link
 * @property {string} chat What its class has handed in.
 */

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @returns {AsyncGenerator<import("./figures.js").Figure>}
 */
export async function* yearFigures(browser, url) {
  const maker = await browser.newPage();
  await maker.goto(`${url}/embed.html`);
  /** @type {DoneAssignment[]} */
  const year = [];
  for (let id = 1; id <= ASSIGNMENTS; id++)
    year.push(await maker.evaluate(doAssignment, { id, pupils: PUPILS }));
  await maker.close();

  const atStart = [];
  const atEnd = [];
  for (let run = 0; run < RUNS; run++) {
    atStart.push(await timesWith(browser, url, year.slice(-1)));
    atEnd.push(await timesWith(browser, url, year));
  }
  const firstPaste = percentile(atStart.map(({ paste }) => paste));
  const lastPaste = percentile(atEnd.map(({ paste }) => paste));
  const size = `${ASSIGNMENTS} assignments of ${PUPILS} pupils`;
  const target = { most: 200 };
  yield {
    work: `Opening For teachers with ${size}`,
    value: percentile(atEnd.map(({ opening }) => opening)),
    unit: " ms",
    target,
  };
  yield {
    work: `Pasting the last class's ${PUPILS} codes there`,
    value: lastPaste,
    unit: " ms",
    target,
  };
  yield {
    work: "That paste against the first of the year",
    value: lastPaste / firstPaste,
    unit: "×",
    target: { most: 2 },
    detail: `${ms(lastPaste)} against ${ms(firstPaste)}`,
  };
}

/**
 * The times of pasting the last chat, and of opening the page on its table in a later visit.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {DoneAssignment[]} year
 */
async function timesWith(browser, url, year) {
  const page = await browser.newPage();
  const visit = async () => {
    await page.goto("about:blank");
    await page.goto(`${url}/index.html`);
    await page.waitForTimeout(500);
    return page.evaluate(timeOfAction, null);
  };
  await visit();
  const file = {
    format: "shortway-homework",
    version: 1,
    assignments: year.map(({ link }) => ({ link, reach: "handed-out" })),
    codes: year.slice(0, -1).map(({ chat }) => chat),
    outputs: [],
    deleted: [],
  };
  await page.evaluate(timeOfAction, JSON.stringify(file));
  await visit();
  const paste = await page.evaluate(timeOfAction, year.at(-1)?.chat ?? "");
  const opening = await visit();
  const halves = await page.locator("tr td:nth-child(2)", { hasText: "50%" }).count();
  const tables = await page.locator(".entry", { hasText: `${PUPILS} handed in` }).count();
  if (halves !== PUPILS || tables !== year.length) throw new Error("The year is misread");
  await page.close();
  return { paste, opening };
}

/**
 * Runs in the page. It pastes the text, or without one presses For teachers, and waits for the frame.
 * @param {string | null} text
 */
async function timeOfAction(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text ?? "");
  const buttons = [...document.querySelectorAll("button")];
  const start = performance.now();
  if (text === null) buttons.find((button) => button.textContent === "For teachers")?.click();
  else document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}

/**
 * Runs in the page. Each pupil gives one wrong answer to each exercise, and then the right one.
 * @param {{ id: number, pupils: number }} size
 * @returns {DoneAssignment}
 */
function doAssignment({ id, pupils }) {
  const shortway = Reflect.get(globalThis, "Shortway");
  const tools = shortway[Symbol.for("shortway.page-tools")];
  const items = Array.from({ length: 10 }, (_, seed) => ({
    generated: { kind: seed % 2 ? "route" : "jump", difficulty: "medium", seed },
  }));
  const assignment = tools.encodeAssignment({
    id,
    title: `Week ${id}`,
    isVaried: true,
    program: null,
    items,
  });
  /** @typedef {{ dispatch(json: string): void }} Model */
  /**
   * @param {Model} model
   * @param {unknown} action
   */
  const act = (model, action) => model.dispatch(JSON.stringify(action));
  /** @param {{ model: Model, map: string }} island */
  const answerIsland = ({ model, map }) => {
    const rows = map.split("\n").length;
    const columns = map.indexOf("\n");
    const alongTheBorder = [
      [0, 0],
      [0, columns - 1],
      [rows - 1, columns - 1],
      [rows - 1, 0],
    ];
    for (const route of [alongTheBorder, shortway.circumnavigate(map).route]) {
      act(model, "clear");
      for (const [row, column] of [...route, route[0]]) {
        act(model, { press: { at: [(column + 0.5) / columns, (row + 0.5) / rows] } });
        act(model, "release");
      }
      act(model, "check");
    }
  };
  /** @param {{ model: Model, [property: string]: unknown }} web */
  const answerJump = ({ model, spider, fly, rings, radials }) => {
    const length = shortway.spiderToFly(spider, fly, { rings, radials });
    for (const text of ["99", length.toFixed(2)]) {
      act(model, { write: { text } });
      act(model, "check");
    }
  };
  const texts = Array.from({ length: pupils }, (_, pupil) => {
    const quiz = Object(document.body.appendChild(document.createElement("shortway-quiz")));
    Object.assign(quiz, { assignment, state: null });
    for (const step of items.keys()) {
      quiz.act({ step: { step } });
      const { exercise } = quiz;
      if (exercise.map) answerIsland(exercise);
      else answerJump(exercise);
    }
    quiz.remove();
    return quiz.handIn(`Pupil ${pupil}`);
  });
  const link = tools.encodeLink({ tag: "quiz", attributes: { assignment, lang: "en" } });
  return { link, chat: texts.join("\n") };
}
