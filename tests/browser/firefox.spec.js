// A second engine. Puppeteer drives it, since Playwright needs its own patched build of Firefox.

import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { test as base, expect, SCRIPT } from "../support/fixtures.js";
import { mouseDrag, press } from "../support/input.js";
import { closed, DIAMOND, ROCK, sea } from "../support/widget.js";

const test = base.extend({
  firefoxBrowser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
    async ({}, use) => {
      const browser = await launch({
        browser: "firefox",
        executablePath: process.env.FIREFOX,
        timeout: 90_000,
      });
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],

  /** A page with storage of its own. */
  firefox: async ({ firefoxBrowser, viewport }, use) => {
    const context = await firefoxBrowser.createBrowserContext();
    const page = await context.newPage();
    await page.setViewport(viewport);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await use(page);
    await context.close();
    expect(faults).toEqual([]);
  },
});

// One worker runs them all, so that Firefox starts once.
test.describe.configure({ mode: "default" });

/** A spot in a part of an element, by shares of its width and height. */
async function spotIn(page, selector, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
  return { x: Math.round(x + across * width), y: Math.round(y + down * height) };
}

const answerOf = (page, tag) =>
  expect.poll(() => page.$eval(`${tag} >>> [part="result"]`, (part) => part.textContent));

test("Firefox draws, moves the spider, also when scaled, and opens the single file", async ({
  firefox,
  server,
}) => {
  server.pages.set("/firefox.html", {
    body: `<!doctype html>${SCRIPT}<div style="display: grid; grid: auto / 1fr 1fr 1fr">
      <shortway-island map="${sea(5)}"></shortway-island><shortway-spider id="plain"></shortway-spider>
      <div style="transform: scale(0.6) translate(40px, 30px)"><shortway-spider id="scaled"></shortway-spider></div></div>`,
  });
  await firefox.goto(`${server.url}/firefox.html`);
  const onBoard = (across, down) =>
    spotIn(firefox, 'shortway-island >>> [part="board"]', across, down);
  await mouseDrag(firefox, [await onBoard(0.3, 0.5), await onBoard(0.7, 0.5)]);
  await answerOf(firefox, "shortway-island").toBe("4 + 4√2 ≈ 9.66");
  await press(firefox, "ArrowUp Enter");
  await answerOf(firefox, "shortway-island").toBe("4 + 5√2 ≈ 11.07");

  for (const web of ["#plain", "#scaled"]) {
    const point = (name) => spotIn(firefox, `${web} >>> [data-point="${name}"]`);
    await mouseDrag(firefox, [await point("H3"), await point("C4")]);
    await answerOf(firefox, web).toBe("2√5 ≈ 4.47214");
  }

  await firefox.goto(pathToFileURL("dist/shortway.html").href);
  await answerOf(firefox, "shortway-island").toBe("10 + 13√2 ≈ 28.38");
  await mouseDrag(firefox, [await onBoard(0.5, 0.12)]);
  await answerOf(firefox, "shortway-island").not.toBe("10 + 13√2 ≈ 28.38");
});

test("Firefox plays a quiz to its summary", async ({ firefox, server }) => {
  server.pages.set("/firefox-quiz.html", {
    body: `<!doctype html>${SCRIPT}<shortway-quiz>
      <shortway-island map="${ROCK}"></shortway-island><shortway-spider></shortway-spider>
    </shortway-quiz>`,
  });
  await firefox.goto(`${server.url}/firefox-quiz.html`);
  const click = async (selector) => mouseDrag(firefox, [await spotIn(firefox, selector)]);
  const score = () => expect.poll(() => firefox.$eval("shortway-quiz", (quiz) => quiz.score));

  const route = closed(DIAMOND).map(([row, column]) =>
    spotIn(firefox, 'shortway-island >>> [part="board"]', (column + 0.5) / 5, (row + 0.5) / 5),
  );
  await mouseDrag(firefox, await Promise.all(route));
  await score().toBe(0.5);
  await click("shortway-island >>> button::-p-text(Next)");
  await click("shortway-spider >>> input");
  await firefox.keyboard.type("4,64\n");
  await score().toBe(1);
  await click("shortway-spider >>> .stops > .gap");
  await firefox.waitForSelector("shortway-quiz >>> ::-p-text(Your score: 100%)");
});
