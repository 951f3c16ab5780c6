// The time to the first figure on a school's device, with an empty cache and with a warm one.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Failure } from "../shell.js";
import { ms, percentile } from "./figures.js";

const ROUNDS = 15;
const LINE = {
  offline: false,
  latency: 40,
  downloadThroughput: 10e6 / 8,
  uploadThroughput: 10e6 / 8,
};
export const PROCESSOR_SLOWDOWN = 4;

/** @param {string} drawn An expression that is true once the figure is in the page. */
const stopwatch = (drawn) => `<script>
  window.painted = new Promise(function look(done) {
    requestAnimationFrame(() => ${drawn} ? setTimeout(() => done(performance.now())) : look(done));
  });</script>`;

const OURS = `<!doctype html><script src="/shortway.js"></script>
  <shortway-spider spider="H3" fly="E2"></shortway-spider>
  ${stopwatch('document.querySelector("shortway-spider").shadowRoot.querySelector(".spider")')}`;

const JSXGRAPH = `<!doctype html>
  <link rel="stylesheet" href="/jsxgraph.css">
  <script src="/jsxgraph.js"></script>
  <div id="web" class="jxgbox" style="width: 450px; height: 450px"></div>
  <script>
    const board = JXG.JSXGraph.initBoard("web", { boundingbox: [-5, 5, 5, -5] });
    board.suspendUpdate();
    const at = (radial, ring) => [Math.sin, Math.cos].map((wave) => ring * wave(radial * Math.PI / 4));
    for (let radial = 0; radial < 8; radial++) {
      board.create("segment", [[0, 0], at(radial, 4)], { fixed: true });
      board.create("text", [...at(radial, 4.5), "ABCDEFGH"[radial]]);
      for (let ring = 1; ring <= 4; ring++) {
        board.create("segment", [at(radial, ring), at(radial + 1, ring)], { fixed: true });
      }
    }
    const [spider, fly] = [at(7, 3), at(4, 2)].map((place) => board.create("point", place));
    board.create("segment", [spider, fly]);
    board.create("text", [-4.8, -4.6, () => spider.Dist(fly).toFixed(5)]);
    board.unsuspendUpdate();
  </script>${stopwatch('document.querySelector("#web ellipse")')}`;

/**
 * @param {string | Buffer} body
 * @param {string} caching
 */
const gzipped = (body, caching) => ({
  body: gzipSync(body),
  headers: { "content-encoding": "gzip", "cache-control": caching },
});

/** @param {string} path */
const asset = (path) => gzipped(readFileSync(path), "max-age=3600");

/** @param {string} island The selector of the island that the app shows first. */
function appPage(island) {
  const drawn = `document.querySelector("${island}").shadowRoot.querySelector(".land")`;
  const page = readFileSync("dist/site/index.html", "utf8");
  return gzipped(page.replace("</body>", `${stopwatch(drawn)}</body>`), "no-cache");
}

/** Everything that the pages load, as a real host would send it. */
export const COLD_PAGES = new Map([
  ["/ours.html", gzipped(OURS, "no-cache")],
  ["/shortway.js", asset("dist/shortway.js")],
  ["/jsxgraph.html", gzipped(JSXGRAPH, "no-cache")],
  ["/jsxgraph.css", asset("node_modules/jsxgraph/distrib/jsxgraph.css")],
  ["/jsxgraph.js", asset("node_modules/jsxgraph/distrib/jsxgraphcore.js")],
  ["/explore.html", appPage(".app > shortway-island")],
  ["/learn.html", appPage(".lesson shortway-island")],
  ["/app.js", asset("dist/site/app.js")],
  ["/app.css", asset("dist/site/app.css")],
]);

/** Runs in the page. The bytes of its scripts and style sheets that came over the line. */
function downloadedBytes() {
  return /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"))
    .filter(({ name }) => /\.(js|css)$/.test(name))
    .reduce((sum, { transferSize }) => sum + transferSize, 0);
}

/**
 * Each visit has a tab of its own, so only the context's cache carries over.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} address
 */
async function visit(context, address) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: PROCESSOR_SLOWDOWN });
  await page.goto(address);
  const time = Number(await page.evaluate("painted"));
  const isCached = (await page.evaluate(downloadedBytes)) === 0;
  await page.close();
  return { time, isCached };
}

/**
 * @typedef {{ first: number, second: number }} Times
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @returns {Promise<Times>}
 */
async function visitTwice(browser, address) {
  const context = await browser.newContext();
  const first = await visit(context, address);
  const second = await visit(context, address);
  await context.close();
  if (first.isCached || !second.isCached)
    throw new Failure(`The second visit to ${address}, and only that, must use the cache.`);
  return { first: first.time, second: second.time };
}

/**
 * The median times of one page against another's. The two take turns.
 * @param {import("@playwright/test").Browser} browser
 * @param {[ours: string, other: string]} addresses
 * @param {string} work
 * @param {Times} most The targets for the ratio.
 * @returns {AsyncGenerator<import("./figures.js").Figure>}
 */
async function* compare(browser, [ourAddress, otherAddress], work, most) {
  /** @type {Times[]} */
  const ours = [];
  /** @type {Times[]} */
  const others = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await visitTwice(browser, ourAddress));
    others.push(await visitTwice(browser, otherAddress));
  }
  for (const which of /** @type {const} */ (["first", "second"])) {
    const our = percentile(ours.map((times) => times[which]));
    const other = percentile(others.map((times) => times[which]));
    yield {
      work: work.replace("{visit}", which),
      value: our / other,
      unit: "×",
      target: { most: most[which] },
      detail: `${ms(our)} against ${ms(other)}`,
    };
  }
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} server Where `COLD_PAGES` are served.
 */
export function coldFigures(browser, server) {
  return compare(
    browser,
    [`${server}/ours.html`, `${server}/jsxgraph.html`],
    "Time to the spider figure on a school device, {visit} visit, against JSXGraph's",
    { first: 0.8, second: 0.55 },
  );
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} server Where `COLD_PAGES` are served.
 */
export function lessonFigures(browser, server) {
  return compare(
    browser,
    [`${server}/learn.html#island-lesson`, `${server}/explore.html`],
    "Time to the first figure of the island's lesson on a school device, {visit} visit, against Explore's",
    { first: 1.2, second: 1.2 },
  );
}
