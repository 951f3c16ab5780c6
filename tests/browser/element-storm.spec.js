// Seeded random actions over both elements. STORM=5000 runs the long form.

import assert from "node:assert/strict";
import { checkRoute, circumnavigate, spiderToFly } from "shortway";
import { expectedReadings, mapFile, seededRandom } from "../support/data.js";
import { expect, test } from "../support/fixtures.js";
import { mouseDrag, paste, press } from "../support/input.js";
import { assign, board, cellsOfPath, mapOf, property, ROCK } from "../support/widget.js";

const ACTIONS = Number(process.env.STORM ?? 200);
const SAMPLES = Object.keys(expectedReadings);

function actionsOn(page, island, spider, random) {
  const pick = (choices) => choices[random(choices.length)];
  const either = () => pick([island, island, spider]);
  /** Also a little outside the board. */
  const spots = async (widget, count) => {
    const { x, y, width, height } = await widget.locator(".viewport, .sheet").first().boundingBox();
    const share = (first) => (first ? 0.02 + random(960) / 1000 : random(1100) / 1000 - 0.05);
    return Array.from({ length: count }, (_, at) => ({
      x: x + share(!at) * width,
      y: y + share(!at) * height,
    }));
  };
  const stroke = async () =>
    mouseDrag(page, await spots(either(), 1 + random(3)), {
      button: pick(["left", "left", "right"]),
    });
  const detach = (widget) =>
    widget.evaluate(async (element) => {
      const place = element.parentNode;
      element.remove();
      await element.updateComplete;
      place.append(element);
    });
  const setMode = (widget) =>
    assign(widget, { mode: pick(["explore", "explore", "explore", "practice", "view"]) });
  const keys = async () => {
    await board(either()).focus();
    const some =
      "ArrowUp ArrowLeft Shift+ArrowDown Shift+ArrowRight Space Enter Backspace + -".split(" ");
    for (let count = 0; count < 3; count++) await page.keyboard.press(pick(some));
  };
  const click = async () => {
    // Full screen comes and goes in its own time, so one seed would give different runs.
    const buttons = await either()
      .locator("button:visible:not(.full-screen *)")
      .filter({ hasNotText: /file|Datei/ })
      .all();
    if (buttons.length > 0) await pick(buttons).click({ force: true });
  };
  return {
    stroke,
    secondStroke: stroke,
    thirdStroke: stroke,
    keys,
    click,
    secondClick: click,
    async undo() {
      await board(island).focus();
      await press(page, pick(["Control+z", "Control+z", "Control+y"]));
    },
    async paste() {
      await board(island).focus();
      await paste(page, mapFile(pick(SAMPLES)).toString());
    },
    async resize() {
      const widget = either();
      await assign(widget, { mode: "explore" });
      const panel = widget.locator(".tools [aria-expanded]");
      if ((await panel.getAttribute("aria-expanded")) === "false") await panel.click();
      await widget
        .getByRole("spinbutton")
        .nth(random(2))
        .fill(`${random(30)}`);
      await press(page, "Enter");
    },
    mode: () => setMode(either()),
    language: () => assign(either(), { lang: pick(["en", "de"]) }),
    detach: () => detach(either()),
    async interruptedStroke() {
      const widget = either();
      const [from, to] = await spots(widget, 2);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await pick([detach, setMode])(widget);
      await page.mouse.move(from.x, from.y);
      await page.mouse.up();
    },
  };
}

/** All in one call, and checked without `expect`, whose records slow a long run to a crawl. */
function shownBy(page) {
  return page.$$eval("shortway-island, shortway-spider", (widgets) =>
    widgets.map((widget) => {
      const { map, drawing, spider, fly, rings, radials, covered, mode, result, shadowRoot } =
        widget;
      const text = shadowRoot.querySelector('[part="result"]').textContent.replace(",", ".");
      const path =
        mode !== "practice" && shadowRoot.querySelector(".answer .route")?.getAttribute("d");
      const isHidden = mode === "practice" ? !result : covered;
      return {
        text,
        path,
        isHidden,
        map,
        drawing,
        spider,
        fly,
        rings,
        radials,
        route: result?.route,
      };
    }),
  );
}

function assertRightAnswers([island, web], step) {
  if (!island.map.includes("#")) assert.equal(island.route, undefined, step);
  else if (!island.isHidden) {
    const { length } = circumnavigate(island.map);
    assert.equal(island.text, `${length.text} ≈ ${length.value.toFixed(2)}`, step);
  }
  if (island.path) {
    assert.ok(!island.isHidden, step);
    assert.equal(checkRoute(island.map, cellsOfPath(island.path)).verdict, "shortest", step);
  }
  const distance = spiderToFly(web.spider, web.fly, web).toFixed(5);
  // A whole number stands alone, without "≈".
  const stated = Number.parseFloat(web.text.split("≈").at(-1)).toFixed(5);
  assert.equal(stated, web.isHidden ? "NaN" : distance, step);
}

test.use({ viewport: { width: 1800, height: 1400 }, contextOptions: { reducedMotion: "reduce" } });

test(`${ACTIONS} random actions leave right answers, and undo returns to the first drawing`, async ({
  page,
  widget,
}) => {
  test.setTimeout(120_000 + 500 * ACTIONS);
  await widget(`<div style="display: grid; grid: auto / 1fr 1fr; gap: 80px; margin: 80px">
    <div><shortway-island map="${ROCK}"></shortway-island></div><div><shortway-spider></shortway-spider></div></div>`);
  const island = page.locator("shortway-island");
  const spider = page.locator("shortway-spider");
  const random = seededRandom(2026);
  const actions = Object.entries(actionsOn(page, island, spider, random));
  const maps = new Set();
  const first = { number: await property(island, "drawing"), maps: [ROCK] };
  for (let step = 0; step < ACTIONS; step++) {
    const [name, act] = actions[random(actions.length)];
    await act();
    const shown = await shownBy(page);
    assertRightAnswers(shown, `step ${step}: ${name}`);
    const { map, drawing } = shown[0];
    maps.add(map);
    if (drawing === first.number) first.maps.push(map.replaceAll("\n", "/"));
  }
  expect(maps.size).toBeGreaterThan(ACTIONS / 20);

  await assign(island, { mode: "explore", lang: "en" });
  await board(island).focus();
  const undo = island.getByRole("button", { name: "Undo" });
  while (await undo.isEnabled()) await press(page, "Control+z");
  expect(await property(island, "drawing")).toBe(first.number);
  expect(first.maps).toContain(await mapOf(island));
});
