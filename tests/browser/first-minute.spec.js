// What a newcomer meets first: drawing a loop, reading the length, and taking the map away.

import { button, expect, PHONE, test } from "../support/fixtures.js";
import { clickCells, clipboard, dragCells, mouseDrag, press, touch } from "../support/input.js";
import {
  assign,
  board,
  closed,
  DIAMOND,
  mapOf,
  messages,
  pointOf,
  property,
  ROCK,
  result,
  SQUARE,
  sea,
  spotsOf,
} from "../support/widget.js";

const SOLID = "...../.###./.###./.###./.....";
const HOLLOW = "...../.###./.#.#./.###./.....";

const styleOf = (locator, name) =>
  locator.first().evaluate((element, key) => getComputedStyle(element)[key], name);

test("a loop fills with land that flows in, and one Undo leaves the outline", async ({
  widget,
}) => {
  const island = await widget(`<shortway-island map="${sea(5)}"></shortway-island>`);
  const flows = await island.evaluateHandle(() => {
    const classes = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      classes.push(this.getAttribute("class"));
      return animate.apply(this, given);
    };
    return classes;
  });
  await dragCells(island, closed(SQUARE));
  expect(await mapOf(island)).toBe(SOLID);
  expect(await flows.jsonValue()).toContain("enclosed");
  await button(island, "Undo").click();
  expect(await mapOf(island)).toBe(HOLLOW);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger's loop that stops short is an island, with its steps counted", async ({
    page,
    app,
  }) => {
    const island = await app();
    await assign(island, { map: sea(5) });
    const spots = await spotsOf(island, [...SQUARE, [2, 1]]);
    await touch(
      page,
      spots.map((spot) => [spot]),
    );
    expect(await mapOf(island)).toBe(SOLID);
    const count = island.locator(".step-count");
    await expect(count).toHaveText("8 straight steps, 4 diagonal steps");
    await expect(count).toBeInViewport({ ratio: 1 });
  });
});

test("a drag that leaves the board draws nothing under the panel", async ({ page, app }) => {
  const island = await app();
  const [start] = await spotsOf(island, [[1, 7]]);
  const room = await island.locator(".viewport").boundingBox();
  const cell = (await board(island).boundingBox()).width / 15;
  await mouseDrag(page, [start, { x: 1270, y: start.y }]);
  const drawn = (await mapOf(island)).split("/")[1].replaceAll(".", "");
  expect(drawn).toHaveLength(Math.ceil((room.x + room.width - start.x) / cell + 0.5));
});

test("undoing every edit of a gallery island leaves one's own card as it was", async ({
  page,
  app,
}) => {
  const island = await app();
  await button(page, "Cross").click();
  const cross = await mapOf(island);
  await clickCells(island, [[2, 2]]);
  await clickCells(island, [[2, 3]]);
  const own = await mapOf(island);
  await press(page, "Control+z Control+z");
  expect(await mapOf(island)).toBe(cross);
  await app();
  await button(page, "Your island 1").click();
  expect(await mapOf(island)).toBe(own);
  await expect(page.locator("#shelf button.card")).toHaveCount(1);
});

test("the map as text fits its box, and is copied by its button and by Ctrl + C", async ({
  page,
  app,
}) => {
  const island = await app();
  await clipboard(page);
  await button(island, "Map as text").click();
  const box = island.locator("textarea");
  const overflow = ({ scrollHeight, clientHeight, scrollWidth, clientWidth }) => [
    scrollHeight - clientHeight,
    scrollWidth - clientWidth,
  ];
  expect(await box.evaluate(overflow)).toEqual([0, 0]);
  await button(island, "Copy").click();
  await expect.poll(() => clipboard(page)).toBe(await box.inputValue());
  await assign(island, { map: ROCK });
  await board(island).press("Control+c");
  await expect.poll(() => clipboard(page)).toBe(".....\n..o..\n.o#o.\n..o..\n.....");
});

test("land that is typed over the route gives the new island", async ({ page, app }) => {
  const island = await app();
  await button(page, "Sandbank").click();
  await button(island, "Map as text").click();
  const box = island.locator("textarea");
  const typed = (await box.inputValue()).replace(".oooo.", ".o#oo.");
  await box.fill(typed);
  await button(island, "Use text").click();
  expect((await mapOf(island)).match(/#/g)).toHaveLength(typed.match(/#/g).length);
  await expect(island.getByText("not closed")).toHaveCount(0);
});

test("the app asks before a reload loses text that is not used yet", async ({ page, app }) => {
  const island = await app();
  await button(island, "Map as text").click();
  await island.locator("textarea").fill(SOLID.replaceAll("/", "\n"));
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    dialog.dismiss();
  });
  await page.evaluate("setTimeout(() => location.reload())");
  await expect.poll(() => asked).toEqual(["beforeunload"]);
  await button(island, "Use text").click();
  await page.reload();
  expect([await mapOf(island), asked]).toEqual([SOLID, ["beforeunload"]]);
});

test("each term has the colour of its steps, unless a host sets one for the route", async ({
  widget,
}) => {
  const island = await widget("<shortway-island></shortway-island>");
  const colours = async () => [
    await styleOf(island.locator(".answer .route"), "stroke"),
    await styleOf(result(island).locator(".straight-steps"), "color"),
    await styleOf(island.locator(".answer .diagonal"), "stroke"),
    await styleOf(result(island).locator(".diagonal-steps"), "color"),
  ];
  const [straight, straightTerm, diagonal, diagonalTerm] = await colours();
  expect([straightTerm, diagonalTerm]).toEqual([straight, diagonal]);
  expect(diagonal).not.toBe(straight);
  await island.evaluate((element) => element.style.setProperty("--shortway-route", "#050"));
  expect(await colours()).toEqual(Array(4).fill("rgb(0, 85, 0)"));
});

test("a strict route is counted, and the filled button is the next thing to do", async ({
  page,
  widget,
}) => {
  const island = await widget(`<shortway-quiz marking="strict">
    <shortway-island map="${ROCK}"></shortway-island></shortway-quiz>`);
  const filled = page.locator("button.primary:visible");
  await expect(filled).toHaveCount(0);
  await dragCells(island, closed(DIAMOND));
  await expect(island.locator(".step-count")).toHaveText("0 straight steps, 4 diagonal steps");
  await expect(filled).toHaveText("Check");
  await filled.click();
  await expect(messages(island)).toContainText("Right!");
  await expect(filled).toHaveText("Next");
});

test("clicks place spider and fly in turn, also the first after typing", async ({
  page,
  widget,
}) => {
  const spider = await widget("<shortway-spider></shortway-spider>");
  const points = async () => [await property(spider, "spider"), await property(spider, "fly")];
  const click = async (name) => mouseDrag(page, [await pointOf(spider, name)]);
  await click("A4");
  await click("C4");
  expect(await points()).toEqual(["A4", "C4"]);
  await spider.getByLabel("The spider’s point").fill("B1");
  await click("F4");
  expect(await points()).toEqual(["B1", "F4"]);
});

test("the focus stays on Reveal", async ({ widget }) => {
  const island = await widget(`<shortway-island mode="practice" map="${ROCK}"></shortway-island>`);
  for (const name of ["Hint", "Hint", "Hint", "Reveal"]) await button(island, name).press("Enter");
  await expect(island.locator(".route")).toBeVisible();
  await expect(button(island, "Reveal")).toBeFocused();
});

test("the spider's strip opens a jump, with the web that it needs", async ({ page, app }) => {
  const spider = await app("#v1/spider/ce377f40");
  for (const [name, length] of [
    ["Equilateral", "3"],
    ["Pythagoras", "5"],
  ]) {
    await button(page, name).click();
    await expect(result(spider)).toHaveText(length);
    await expect(button(page, name)).toHaveAttribute("aria-current", "true");
  }
});
