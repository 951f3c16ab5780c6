// Sentences that follow a figure: the two small tags, the event, and what the spider tells.

import { button, expect, SCRIPT, test } from "../support/fixtures.js";
import { clickCells, mouseDrag, press, tabTo } from "../support/input.js";
import {
  assign,
  board,
  mapOf,
  pointOf,
  property,
  ROCK,
  settled,
  spoken,
  spotsOf,
} from "../support/widget.js";

const BARE = 'hide="toolbar explanation help result"';
const value = (of, id = "it") => `<shortway-value for="${id}" of="${of}"></shortway-value>`;
const STEPS = `<p id="said">${value("straight")} and ${value("diagonal")} make ${value("length")}, or ${value("decimal")}.</p>`;
const ISLAND = `<shortway-island id="it" map="${ROCK}" ${BARE}></shortway-island>`;

/** By `textContent`, as a page's search or its own script reads it. */
const expectSaid = (page, text) =>
  expect.poll(() => page.locator("#said").evaluate(({ textContent }) => textContent)).toBe(text);

test("a sentence and the event follow a drag, and a screen reader hears of it once", async ({
  page,
  widget,
}) => {
  const island = await widget(STEPS + ISLAND);
  await expectSaid(page, "0 and 4 make 4√2, or 5.66.");
  await page.evaluate(`window.lengths = [];
    addEventListener("shortway-result", ({ target }) => lengths.push(target.result?.length.text))`);
  const [first, second] = await spotsOf(island, [
    [2, 3],
    [2, 4],
  ]);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await expectSaid(page, "2 and 4 make 2 + 4√2, or 7.66.");
  await page.mouse.move(second.x, second.y);
  await expectSaid(page, "4 and 4 make 4 + 4√2, or 9.66.");
  await expect(spoken(island)).toHaveText("");
  await page.mouse.up();
  await expect(spoken(island)).toContainText("4 and 4 make 4 + 4√2, or 9.66.");
  expect(await page.locator("#said").ariaSnapshot()).toContain("make 4 + 4√2");

  await assign(island, { covered: true, show: "fences" });
  await expectSaid(page, "? and ? make ?, or ?.");
  await assign(island, { covered: false, map: ".../.../..." });
  await expectSaid(page, "– and – make –, or –.");
  expect(await page.evaluate("lengths")).toEqual(["2 + 4√2", "4 + 4√2", undefined]);
});

test("a value has its puzzle's language and colours, also on a dark page", async ({
  page,
  widget,
}) => {
  const island = await widget(ISLAND + STEPS);
  const straight = page.locator("shortway-value b").nth(0);
  const diagonal = page.locator("shortway-value b").nth(1);
  const stroke = (name) =>
    board(island)
      .locator(name)
      .first()
      .evaluate((line) => getComputedStyle(line).stroke);
  await expect(straight).toHaveCSS("color", await stroke(".route"));
  await expect(diagonal).toHaveCSS("color", await stroke(".diagonal"));
  await page.addStyleTag({ content: "body { color: white } #it { --shortway-diagonal: #0f0 }" });
  await assign(island, { lang: "de" });
  await expectSaid(page, "0 and 4 make 4√2, or 5,66.");
  await expect(straight).toHaveCSS("color", "rgb(255, 164, 99)");
  await expect(diagonal).toHaveCSS("color", "rgb(0, 255, 0)");
});

test("the spider tells its sides and its angle, under a cover too, and an exercise tells nothing", async ({
  page,
  widget,
}) => {
  const names = ["a", "b", "angle", "sum-of-squares", "cosine-term", "square", "length", "walk"];
  const spider =
    await widget(`<shortway-spider id="it" spider="A3" fly="D2" covered></shortway-spider>
    <p id="said">${names.map((name) => value(name)).join("; ")}</p>`);
  await expectSaid(page, "3; 2; 135°; 13; ?; ?; ?; ?");
  await button(spider, "Reveal").click();
  await expectSaid(page, "3; 2; 135°; 13; −8.49; 21.49; √(13 + 6√2); 5");
  expect(await property(spider, "result")).toMatchObject({ a: 3, b: 2, angle: 135 });
  await mouseDrag(page, [await pointOf(spider, "D2"), await pointOf(spider, "G4")]);
  await expectSaid(page, "3; 4; 90°; 25; 0; 25; 5; 5.59");

  await assign(spider, { mode: "practice" });
  await expectSaid(page, "?; ?; ?; ?; ?; ?; ?; ?");
  await spider.getByRole("textbox").fill("5");
  await page.keyboard.press("Enter");
  await expectSaid(page, "3; 4; 90°; 25; 0; 25; 5; 5.59");
});

test("jump() makes the spider jump, but never to a hidden fly", async ({ widget }) => {
  const spider = await widget(
    '<shortway-spider mode="practice" task="find" seed="a"></shortway-spider>',
  );
  const jumps = () =>
    spider.evaluate((element) => {
      element.jump();
      return element.shadowRoot.querySelector(".spider .creature").getAnimations().length;
    });
  expect(await jumps()).toBe(0);
  await assign(spider, { mode: "view" });
  expect(await jumps()).toBe(1);
});

test("a button gives its attributes again after the user's changes, by mouse and keys", async ({
  page,
  widget,
}) => {
  const island = await widget(`<p>
      <shortway-button for="it" map="${ROCK}" covered id="mine" class="own" fly="B2">Rock</shortway-button>
      <shortway-button for="it" without="covered show">Plain</shortway-button>
      <shortway-button for="it" seed="a">Seed</shortway-button></p>
    <shortway-island id="it" map="${ROCK}"></shortway-island>${STEPS}`);
  for (let time = 0; time < 2; time++) {
    await clickCells(island, [[2, 1]]);
    await button(page, "Rock").click();
    expect(await mapOf(island)).toBe(ROCK);
    await expectSaid(page, "? and ? make ?, or ?.");
    await expect(button(page, "Rock")).toHaveAttribute("aria-current", "true");
    await button(island, "Reveal").click();
    await expect(button(page, "Rock")).not.toHaveAttribute("aria-current");
  }
  expect(await island.evaluate((element) => element.getAttributeNames())).toEqual(["id", "map"]);

  await button(island, "Why is it shortest?").click();
  await button(island, "Cover").click();
  await page.getByRole("heading", { name: "Lesson" }).click();
  await tabTo(button(page, "Plain"));
  await press(page, "Space");
  await expect(island).toHaveJSProperty("show", "");
  await expect(spoken(island)).toContainText("make 4√2");

  await press(page, "Tab Enter");
  const generated = await mapOf(island);
  expect(generated).not.toBe(ROCK);
  await button(island, "Clear").click();
  await button(page, "Seed").click();
  expect(await mapOf(island)).toBe(generated);
});

test("a wrong name shows its cause in place, until the puzzle is there", async ({ page, host }) => {
  await host(`${SCRIPT}<p id="said">${value("length", "late")}</p><p id="wrong">${value("angle")}
    <shortway-button for="it" without="cover">Go</shortway-button>
    <shortway-button for="it" mpa="#">Go</shortway-button></p>${ISLAND}`);
  await expect(page.getByText("for=“late” is not the id of an island or a spider")).toBeVisible();
  await expect(page.getByText("of=“angle” is unknown. Use one of: length, decimal")).toBeVisible();
  await expect(page.getByText("without=“cover” is unknown")).toBeVisible();
  await expect(page.getByText("This button changes nothing. Give it one of: map,")).toBeVisible();
  for (const [map, length] of [
    [".../.#./...", "4√2"],
    ["..../.##./....", "2 + 4√2"],
  ]) {
    await page.evaluate((rows) => {
      document.getElementById("late")?.remove();
      document.body.insertAdjacentHTML(
        "beforeend",
        `<shortway-island id="late" map="${rows}"></shortway-island>`,
      );
    }, map);
    await expectSaid(page, length);
  }
  await page.locator("#late").evaluate((island) => island.remove());
  await expect(page.getByText("for=“late”")).toBeVisible();
  await expectSaid(page, "");
});

test("both tags work under a strict policy", async ({ page, host }) => {
  const refused = [];
  page.on("console", (line) => /Security Policy/.test(line.text()) && refused.push(line.text()));
  await host(
    `${SCRIPT}${STEPS}<shortway-button for="it" map="..../.##./....">Two</shortway-button>${ISLAND}`,
    { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
  );
  await button(page, "Two").click();
  await expectSaid(page, "2 and 4 make 2 + 4√2, or 7.66.");
  await settled(page);
  await expect(page.locator("shortway-value b").first()).toHaveCSS("color", "rgb(212, 48, 15)");
  expect(refused).toEqual([]);
});
