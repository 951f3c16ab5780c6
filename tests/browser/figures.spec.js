// Figures that an author chooses.

import { button, expect, test } from "../support/fixtures.js";
import { clipboard, press } from "../support/input.js";
import { assign, drawnCells, messages, property, result, settled } from "../support/widget.js";

const ROUND = "0,0 0,1 0,2 1,2 2,2 2,1 2,0 1,0";

test("a figure has only what was chosen", async ({ widget }) => {
  const island = await widget(
    '<shortway-island mode="view" show="fences" hide="route result"></shortway-island>',
  );
  await expect(island.locator(".fence").first()).toBeAttached();
  await expect(island.locator(".route")).toHaveCount(0);
  await expect(island.locator(".frame")).toHaveText("");
  expect(await island.evaluate((element) => element.toSvg())).not.toContain("28.38");

  await assign(island, { show: "free-land", hide: "" });
  await expect(island.locator(".legend")).toContainText("fill for free");
  await assign(island, { show: "", map: ".../.#./...", route: ROUND });
  await expect(messages(island)).toContainText("Your route: 8.00");
  expect(await drawnCells(island, ".attempt")).toHaveLength(9);
  await assign(island, { route: "ooo/o#o/ooo" });
  expect((await property(island, "route")).split(" ").sort()).toEqual(ROUND.split(" ").sort());
  await assign(island, { show: "walk" });
  await expect(island.getByRole("alert")).toContainText("fences, corridor, free-land, proof");
});

test("a host drives the steps, and follows the user's keys", async ({ page, widget }) => {
  const island = await widget(
    '<shortway-island mode="view" show="proof" step="99"></shortway-island>',
  );
  await page.evaluate(
    'window.views = []; addEventListener("shortway-view", (e) => views.push(e.detail))',
  );
  await expect(island).toHaveJSProperty("step", 4);
  await assign(island, { step: 1 });
  await button(island, "Next").click();
  await press(page, "ArrowRight End ArrowRight ArrowLeft");
  const view = (step) => ({ show: "proof", step, index: "0", covered: false });
  expect(await page.evaluate("views")).toEqual([2, 3, 4, 3].map(view));
  await assign(island, { mode: "practice" });
  await expect(island).toHaveJSProperty("show", "");
  await expect(island.locator(".fence")).toHaveCount(0);
});

test("what the user opens is in the link, the tag and the picture", async ({ page, app, host }) => {
  const island = await app();
  await button(island, "One of 20 shortest routes").click();
  await button(island, "Previous").click();
  await island.getByLabel("fill for free").check();
  await button(island, "Why is it shortest?").click();
  for (let step = 0; step < 2; step++) await button(island, "Next").click();
  const shown = (element) => element.evaluate(({ show, step, index }) => ({ show, step, index }));
  const expected = { show: "free-land proof", step: 3, index: "19" };
  const picture = await island.evaluate((element) => element.toSvg());
  await page.reload();
  expect(await shown(island)).toEqual(expected);
  expect(await island.evaluate((element) => element.toSvg())).toBe(picture);

  await button(page, "Share").click();
  await button(page.getByRole("dialog"), "Website").click();
  await button(page.getByRole("dialog"), "Copy").click();
  await expect.poll(() => clipboard(page)).toContain("<shortway-island");
  await host(await clipboard(page));
  expect(await shown(page.locator("shortway-island"))).toEqual(expected);
});

test("a formula is drawn, and its text stays plain", async ({ widget }) => {
  const spider = await widget("<shortway-spider></shortway-spider>");
  await expect(result(spider)).toHaveText("√(13 + 6√2) ≈ 4.63522");
  await expect(result(spider).locator(".root .root svg")).toBeVisible();
  expect(await result(spider).ariaSnapshot()).toContain("strong: √(13 + 6√2)");
});

test("a picture's labels have their halos behind them, without `paint-order` or `dy`", async ({
  widget,
}) => {
  const spider = await widget("<shortway-spider></shortway-spider>");
  const svg = await spider.evaluate((element) => element.toSvg());
  expect(svg).not.toMatch(/paint-order| dy=/);
  const [halo, letters] = svg.match(/<text[^>]*>4\.64</g);
  expect(halo).toMatch(/fill="none".* stroke="rgb/);
  expect(letters).toMatch(/fill="rgb.* stroke="none"/);
});

test("a picture is the same whatever the window's size and the zoom", async ({ page, widget }) => {
  const map = Array(60).fill("#".repeat(60)).join("/");
  const island = await widget(`<shortway-island map="${map}"></shortway-island>`);
  const picture = () => island.evaluate((element) => element.toSvg());
  const first = await picture();
  await page.setViewportSize({ width: 320, height: 568 });
  await settled(page);
  expect(await picture()).toBe(first);
  for (let time = 0; time < 3; time++) await button(island, "Zoom in").click();
  expect(await picture()).toBe(first);
});
