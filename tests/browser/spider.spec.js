// The spider element when exploring.

import { button, eventsOf, expect, PHONE, test } from "../support/fixtures.js";
import { mouseDrag, press, swipe, touch } from "../support/input.js";
import { assign, board, centreOf, pointOf, property, result, spoken } from "../support/widget.js";

const TAG = "<shortway-spider></shortway-spider>";

const currentStep = (spider) => spider.locator('[aria-current="step"]');

async function type(spider, label, text) {
  await spider.getByLabel(label, { exact: true }).fill(text);
  await spider.page().keyboard.press("Enter");
}

test("without attributes it shows the worked example", async ({ widget }) => {
  const spider = await widget(TAG);
  await expect(result(spider)).toHaveText("√(13 + 6√2) ≈ 4.63522");
  expect((await property(spider, "result")).distance).toBeCloseTo(4.63522, 5);
  await expect(spider.locator("[data-point]")).toHaveCount(33);
});

test("both creatures are placed by drag and by click, also on one point", async ({
  page,
  widget,
}) => {
  const spider = await widget(TAG);
  await mouseDrag(page, [await pointOf(spider, "E2"), await pointOf(spider, "C4")]);
  await mouseDrag(page, [await pointOf(spider, "H3"), await pointOf(spider, "A3")]);
  await expect(result(spider)).toHaveText("5");
  await spider.locator('[data-point="A1"]').click();
  await expect(result(spider)).toHaveText("√17 ≈ 4.12311");
  await button(spider, "Fly").click();
  await spider.locator('[data-point="A0"]').click();
  await mouseDrag(page, [await pointOf(spider, "A0"), await pointOf(spider, "A1")]);
  await expect(result(spider)).toHaveText("0");
  const scenes = (await eventsOf(page)).map((detail) => `${detail.spider} ${detail.fly}`);
  expect(scenes).toEqual(["H3 C4", "A3 C4", "A1 C4", "A1 A0", "A1 A1"]);
});

test("keys move the selected creature at once", async ({ page, widget }) => {
  const spider = await widget(TAG);
  await board(spider).focus();
  await press(page, "ArrowRight ArrowDown");
  await expect(spoken(spider)).toHaveText("Spider at A2. Jump from A2 to E2: 4.");
  await press(page, "Space ArrowLeft ArrowLeft");
  await expect(result(spider)).toHaveText("2√2 ≈ 2.82843");
  expect(await property(spider, "fly")).toBe("C2");
});

test("a typed point is tidied, and a bad one changes nothing", async ({ page, widget }) => {
  const spider = await widget(TAG);
  await type(spider, "The fly’s point", " d3 ");
  await expect(spider.getByLabel("The fly’s point")).toHaveValue("D3");
  await type(spider, "The spider’s point", "<b>9");
  await expect(spider.getByRole("alert")).toHaveText(/“<b>9” is not a point.*A to H.*0 to 4/);
  await expect(result(spider)).toHaveText("6");
  expect(await eventsOf(page)).toEqual([{ spider: "H3", fly: "D3" }]);
  await assign(spider, { fly: "K1" });
  await expect(spider.getByRole("alert").first()).toContainText("“K1” is not a point");
  expect(await property(spider, "fly")).toBe("D3");
});

test("the spider jumps onto the fly", async ({ widget }) => {
  const spider = await widget(TAG);
  await button(spider, "Jump").click();
  const creature = spider.locator(".spider .creature");
  await creature.evaluate((element) => {
    const [leap] = element.getAnimations();
    leap.pause();
    leap.currentTime = 1000;
  });
  const landed = await centreOf(creature);
  const fly = await pointOf(spider, "E2");
  expect(Math.hypot(landed.x - fly.x, landed.y - fly.y)).toBeLessThan(8);
});

test("each step of the working lights its part", async ({ widget }) => {
  const spider = await widget(TAG);
  await button(spider, "Show the working").click();
  const steps = [
    ["a = 3, b = 2", "legs"],
    ["360°/8 = 45°", "radials"],
    ["θ = 3 · 45° = 135°", "angle"],
    ["cos θ = −√2/2", "angle"],
    ["= 3² + 2² − 2·3·2·(−√2/2)", "triangle"],
    ["d = √(13 + 6√2) ≈ 4.63522", "jump"],
    ["d² = h² + (b − a·cos θ)²", "altitude"],
  ];
  for (const [place, [formula, part]] of steps.entries()) {
    if (place) await button(spider, "Next").click();
    await expect(currentStep(spider)).toContainText(formula);
    await expect(spoken(spider)).toContainText(formula);
    await expect(board(spider)).toHaveAttribute("data-lit", part);
  }
  const plain = { A0: "at the centre", H1: "subtract the ring", D2: "add the ring" };
  for (const [fly, explanation] of Object.entries(plain)) {
    await assign(spider, { fly });
    await expect(currentStep(spider)).toContainText(explanation);
  }
});

test("a covered working stops before the result", async ({ page, widget }) => {
  const spider = await widget('<shortway-spider show="working" covered></shortway-spider>');
  await button(spider, "Next").focus();
  await press(page, "End ArrowRight");
  await expect(currentStep(spider)).toContainText("law of cosines");
  const all = await spider.evaluate(
    // A label's outline happens to be 24.64 wide.
    (element) =>
      element.shadowRoot.textContent + element.toSvg().replace(/stroke-width=".*?"/g, ""),
  );
  expect(all).not.toMatch(/4\.6[34]|13 \+|21\.4/);
});

test("a figure shows a step in its language's letters, also as a picture", async ({ widget }) => {
  const spider = await widget(
    '<shortway-spider mode="view" lang="de" radials="7" spider="A3" fly="D2" show="working walk" step="3"></shortway-spider>',
  );
  await expect(currentStep(spider)).toContainText("γ = 3 · 360°/7 ≈ 154,29°");
  await expect(spider.getByText("Der Sprung spart")).toBeVisible();
  const svg = await spider.evaluate((element) => element.toSvg());
  for (const letter of [">γ<", ">c<"]) expect(svg).toContain(letter);
});

test("the triangle can be shown alone, and its creatures dragged", async ({ page, widget }) => {
  const spider = await widget(
    '<shortway-spider spider="D1" fly="E1" show="triangle" hide="route"></shortway-spider>',
  );
  await expect(spider.locator(".leg-name, .length")).toHaveText(["a", "b", "d"]);
  await expect(spider.locator("path.jump")).toHaveCount(0);
  await mouseDrag(page, [await centreOf(spider.locator(".fly")), await pointOf(spider, "G4")]);
  await expect(spider).toHaveJSProperty("fly", "G4");
});

test("the walk is shown beside the jump", async ({ widget }) => {
  const spider = await widget(TAG);
  await spider.getByLabel("Compare with walking").check();
  await expect(spider.locator(".content")).toContainText(
    "H3 – H2 – H1 – A0 – E1 – E2 has length 5.00. Jumping saves 0.36.",
  );
  await expect(spider.locator("path.walk")).toBeVisible();
});

test("the user resizes the web, within its limits", async ({ widget }) => {
  const spider = await widget(
    '<shortway-spider spider="L6" fly="A6" rings="6" radials="12"></shortway-spider>',
  );
  await expect(spider.locator("[data-point]")).toHaveCount(73);
  await expect(result(spider)).toContainText("3.10583");
  await button(spider, "Size of the web").click();
  await type(spider, "Rings", "2");
  await expect(spider.locator("[data-point]")).toHaveCount(25);
  await type(spider, "Radials", "99");
  await expect(spider.getByRole("alert")).toContainText("3 to 26 radials");
  await expect(spider.getByLabel("Radials")).toHaveValue("12");
});

test("a creature that the user moved comes along when the host shrinks the web", async ({
  widget,
}) => {
  const spider = await widget('<shortway-spider spider="H3" fly="E2"></shortway-spider>');
  await spider.locator('[data-point="B4"]').click();
  await assign(spider, { rings: 3 });
  await expect(board(spider)).toHaveAccessibleName(/spider at B3 and the fly at E2/);
  await expect(spider.getByRole("alert")).toHaveCount(0);
});

test.describe("in the app on a phone", () => {
  test.use(PHONE);

  test("a finger drags and taps", async ({ page, app }) => {
    const spider = await app();
    await button(page, "Spider").tap();
    await touch(page, swipe([await pointOf(spider, "E2"), await pointOf(spider, "B4")]));
    expect(await property(spider, "fly")).toBe("B4");
    await spider.locator('[data-point="F1"]').tap();
    await expect(spider).toHaveJSProperty("fly", "F1");
  });
});
