// The time to the first spider figure on a school's device, with an empty cache and with a warm one.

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

/** Everything that the two pages load, as a real host would send it. */
export const COLD_PAGES = new Map([
  ["/ours.html", gzipped(OURS, "no-cache")],
  ["/shortway.js", asset("dist/shortway.js")],
  ["/jsxgraph.html", gzipped(JSXGRAPH, "no-cache")],
  ["/jsxgraph.css", asset("node_modules/jsxgraph/distrib/jsxgraph.css")],
  ["/jsxgraph.js", asset("node_modules/jsxgraph/distrib/jsxgraphcore.js")],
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
 * @param {import("@playwright/test").Browser} browser
 * @param {string} server Where `COLD_PAGES` are served.
 * @returns {AsyncGenerator<import("./figures.js").Figure>}
 */
export async function* coldFigures(browser, server) {
  const [ours, theirs] = /** @type {[Times[], Times[]]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await visitTwice(browser, `${server}/ours.html`));
    theirs.push(await visitTwice(browser, `${server}/jsxgraph.html`));
  }
  /**
   * @param {keyof Times} which
   * @param {number} most
   */
  const figure = (which, most) => {
    const our = percentile(ours.map((times) => times[which]));
    const their = percentile(theirs.map((times) => times[which]));
    return {
      work: `Time to the spider figure on a school device, ${which} visit, against JSXGraph's`,
      value: our / their,
      unit: "×",
      target: { most },
      detail: `${ms(our)} against ${ms(their)}`,
    };
  };
  yield figure("first", 0.8);
  yield figure("second", 0.55);
}
