// The time from an empty cache to the first spider figure, on a slow line.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ms, percentile } from "./figures.js";

const ROUNDS = 15;
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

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

/** @param {string | Buffer} body */
const gzipped = (body) => ({ body: gzipSync(body), headers: { "content-encoding": "gzip" } });

/** Everything that the two pages load, gzipped as a real host would send it. */
export const COLD_PAGES = new Map([
  ["/ours.html", gzipped(OURS)],
  ["/shortway.js", gzipped(readFileSync("dist/shortway.js"))],
  ["/jsxgraph.html", gzipped(JSXGRAPH)],
  ["/jsxgraph.css", gzipped(readFileSync("node_modules/jsxgraph/distrib/jsxgraph.css"))],
  ["/jsxgraph.js", gzipped(readFileSync("node_modules/jsxgraph/distrib/jsxgraphcore.js"))],
]);

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @returns {Promise<number>}
 */
async function coldTime(browser, address) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await page.goto(address);
  const time = await page.evaluate("painted");
  await page.close();
  return Number(time);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} server Where `COLD_PAGES` are served.
 * @returns {AsyncGenerator<import("./figures.js").Figure>}
 */
export async function* coldFigures(browser, server) {
  const [ours, theirs] = /** @type {[number[], number[]]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await coldTime(browser, `${server}/ours.html`));
    theirs.push(await coldTime(browser, `${server}/jsxgraph.html`));
  }
  yield {
    work: "Cold time to the first spider figure, against JSXGraph's",
    value: percentile(ours) / percentile(theirs),
    unit: "×",
    target: { most: 0.8 },
    detail: `${ms(percentile(ours))} against ${ms(percentile(theirs))}`,
  };
}
