// The lessons: what they claim, how they fit, and Learn in the app. Their sources: node/lessons.test.js.

import { pathToFileURL } from "node:url";
import { search } from "../programs/routes.js";
import { button, chooseLanguage, expect, PHONE, SITE } from "../support/fixtures.js";
import { clickCells, swipe, touch } from "../support/input.js";
import { APP, test } from "../support/school.js";
import {
  board,
  centreOf,
  closed,
  mapOf,
  messages,
  pointOf,
  property,
  settled,
} from "../support/widget.js";

const tab = (page, name) => button(page.getByRole("banner"), name);
const values = (section) => section.locator("shortway-value");
const heading = (page, id) => page.locator(`#${id} h3`);

async function solve(island) {
  await board(island).scrollIntoViewIfNeeded();
  await clickCells(island, closed(search((await mapOf(island)).split("/"))));
  await expect(messages(island)).toContainText("Right!");
}

test("a pupil finds in the island's lesson what it says", async ({ page }) => {
  await page.goto(`${SITE}article.html`);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator(".fault")).toHaveCount(0);
  await solve(page.locator("#rock"));

  const bay = values(page.locator("#island-bay"));
  await button(page, "fill the bay").click();
  await expect(bay).toHaveText(["12", "4", "12 + 4√2"]);
  await button(page, "add a cape").click();
  await expect(bay.last()).not.toHaveText("12 + 4√2");

  const plot = page.locator("#plot");
  await button(page, "Mark the free cells").click();
  await expect(plot.locator(".plot")).toHaveAttribute("d", /M/);
  await expect(values(page.locator("#island-free-land"))).toHaveText("12 + 12√2");
  await button(page, "Fill them").click();
  await expect(plot.locator(".plot")).toHaveAttribute("d", "");
  await expect(values(page.locator("#island-free-land"))).toHaveText("12 + 12√2");

  await expect(page.locator("#fenced .rail")).toHaveCount(0);
  await button(page, "Slide the fences in").click();
  await expect(page.locator("#fenced .rail")).toHaveCount(8);

  const routes = new Set();
  for (const number of await page
    .locator("#island-order")
    .getByRole("button", { name: /^\d+$/ })
    .all()) {
    await number.click();
    await expect(values(page.locator("#island-order"))).toHaveText("12 + 7√2");
    routes.add(await page.locator("#stairs .route").getAttribute("d"));
  }
  expect(routes.size).toBe(14);
  await button(page, "Compare the octagon").click();
  await expect(page.locator("#stretch .lengths")).toContainText("4√2");
  const [lastRoute, octagon] = await Promise.all(
    ["#stairs", "#stretch"].map((id) => page.locator(`${id} .route`).getAttribute("d")),
  );
  expect(lastRoute).toBe(octagon);

  const ireland = page.locator("#ireland");
  const land = async () => (await mapOf(ireland)).match(/#/g).length;
  const { length } = await property(ireland, "result");
  expect(await land()).toBe(334);
  await button(page, "Sink all that can go").click();
  expect(await land()).toBe(8);
  expect((await property(ireland, "result")).length).toEqual(length);

  await solve(page.locator("#own-route"));
  await page.locator("#island-grow").getByRole("link", { name: "Challenges" }).click();
  await expect(tab(page, "Challenges")).toHaveAttribute("aria-pressed", "true");
});

test("a pupil finds in the spider's lesson what it says, offline and in German", async ({
  page,
}) => {
  await page.goto(`${pathToFileURL("dist/shortway.html")}#spinne-linie`);
  await expect(tab(page, "Lernen")).toHaveAttribute("aria-pressed", "true");
  const line = page.locator("#spinne-linie");
  for (const [point, length] of [
    ["A2", "1"],
    ["E2", "5"],
  ]) {
    await button(line, point).click();
    await expect(values(line)).toHaveText("?");
    await button(line, "Aufdecken").click();
    await expect(values(line)).toHaveText(length);
  }
  const swing = page.locator("#swing");
  await swing.scrollIntoViewIfNeeded();
  for (const [point, ...told] of [
    ["B2", "45°", "13", "2,12", "4,51"],
    ["D2", "135°", "13", "4,64", "21,49"],
  ]) {
    const { x, y } = await pointOf(swing, point);
    await page.mouse.click(x, y);
    await expect(values(page.locator("#spinne-mehr-oder-weniger"))).toHaveText(told);
  }
  const law = page.locator("#spinne-fehlender-teil");
  await button(law, "E2").click();
  await expect(values(law)).toHaveText(["13", "25", "−12", "3", "2", "180°", "−12"]);
  await page.locator("#spinne-warum shortway-button").first().click();
  for (const piece of ["a·cos γ", "b − a·cos γ"])
    await expect(page.locator("#altitude .aid").getByText(piece, { exact: true })).toBeVisible();
  await expect(values(page.locator("#spinne-laufen"))).toHaveText(["4,64", "5"]);
});

test("Explore offers the lesson until it has been opened", async ({ page, app }) => {
  await app();
  const filled = page.locator("#actions .primary");
  await expect(page.locator("#modes button")).toHaveText([
    "Explore",
    "Learn",
    "Practice",
    "Challenges",
  ]);
  await filled.click();
  await expect(page.getByRole("heading", { name: /eight sides$/ })).toBeInViewport();
  await page.goBack();
  await expect(filled).toHaveText("Practise this island");
  await page.reload();
  await expect(filled).toHaveText("Practise this island");
  await tab(page, "Spider").click();
  await expect(filled).toHaveText(/lesson/);
});

test("the place and the work outlast other tabs, a reload and another language", async ({
  page,
  app,
  context,
}) => {
  await app("#island-rock");
  await solve(page.locator("#rock"));
  await button(page, "add a cape").click();
  await page.locator("#island-bay summary").click();
  const cape = await mapOf(page.locator("#bay"));
  await heading(page, "island-fences").click();
  await page.mouse.wheel(0, 70);
  await expect
    .poll(async () => (await heading(page, "island-fences").boundingBox()).y)
    .toBeLessThan(0);
  await settled(page);
  const place = await page.evaluate("scrollY");
  const expectAsLeft = async () => {
    await expect.poll(() => page.evaluate("scrollY")).toBeCloseTo(place, -0.5);
    expect(await mapOf(page.locator("#bay"))).toBe(cape);
    expect(await property(page.locator("#rock"), "score")).toBe(1);
    await expect(page.locator("#island-bay details")).toHaveAttribute("open");
  };
  for (const [away, back] of [
    ["Practice", "Learn"],
    ["Spider", "Island"],
  ]) {
    for (const name of [away, back]) await tab(page, name).click();
    await expectAsLeft();
  }
  await page.goBack();
  await expect(tab(page, "Practice")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await expectAsLeft();
  await button(page, "Share").click();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate("history.state")).toBe(null);
  await expectAsLeft();
  await page.reload();
  await expectAsLeft();
  await chooseLanguage(page, "de");
  await expect(page).toHaveURL(/#insel-zaeune$/);
  expect(await mapOf(page.locator("#bay"))).toBe(cape);

  const next = await context.newPage();
  await next.goto(SITE);
  await expect(heading(next, "insel-zaeune")).toBeInViewport();
  expect(await property(next.locator("#rock"), "score")).toBe(null);
});

test("Back returns to the section that was left, also if the address had not caught up", async ({
  page,
  app,
}) => {
  await page.clock.install({ time: 0 });
  await app("#island-order");
  await expect(heading(page, "island-grow")).toBeAttached();
  await page.clock.pauseAt(600_000);
  await heading(page, "island-grow").evaluate(
    (element) =>
      new Promise((scrolled) => {
        addEventListener("scroll", () => scrolled());
        element.scrollIntoView();
      }),
  );
  await page.getByRole("link", { name: "Practice" }).click();
  await page.clock.resume();
  await expect(page).toHaveURL(/#v1\/quiz/);
  await page.goBack();
  await expect(heading(page, "island-grow")).toBeInViewport();
});

test("Share gives the section's link, and the last link goes on with Practice", async ({
  page,
}) => {
  await page.goto(APP);
  await tab(page, "Practice").click();
  const round = await property(page.locator("shortway-quiz"), "scene");
  await page.goto(`${APP}#island-order).`);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("Which order of steps is best?");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${APP}#island-order`);
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Practice" }).click();
  expect(await property(page.locator("shortway-quiz"), "scene")).toEqual(round);
  await page.goBack();
  await expect(heading(page, "island-grow")).toBeInViewport();
});

for (const [width, height] of [
  [320, 568],
  [640, 360],
  [1024, 768],
  [1366, 650],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ ...(width < 700 && PHONE), viewport: { width, height } });

    test("each section's link shows its question and its figure together", async ({ page }) => {
      const bottom = height - (width < 400 ? 48 : 0);
      for (const lesson of ["insel-lektion", "spinne-lektion"]) {
        await page.goto(`${SITE}#${lesson}`);
        await expect(page.locator(`#${lesson}`).getByRole("link", { name: "Üben" })).toBeVisible();
        for (const section of await page.locator("section").all()) {
          const id = await section.getAttribute("id");
          await page.goto(`${SITE}#${id}`);
          await settled(page);
          const [question, figure] = await Promise.all(
            [section.locator("h3"), board(section)].map((part) => part.boundingBox()),
          );
          expect(question.y, id).toBeGreaterThanOrEqual(42);
          expect(figure.y + figure.height, id).toBeLessThanOrEqual(bottom);
          await expect(page).toHaveURL(new RegExp(`#${id}$`));
        }
      }
    });
  });
}

test("going full screen on a projector keeps the section", async ({ page, app }) => {
  await page.setViewportSize({ width: 1920, height: 940 });
  await app("#spider-why");
  await expect(board(page.locator("#altitude"))).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1920, height: 1080 });
  await settled(page);
  await expect(board(page.locator("#altitude"))).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("turning it keeps the section", async ({ page, app }) => {
    await app("#island-shortest");
    for (const [width, height] of [
      [640, 360],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await settled(page);
      await expect(heading(page, "island-shortest")).toBeInViewport();
      await expect(page).toHaveURL(/#island-shortest$/);
    }
  });

  test("the keyboard's focus is never under a figure that stays in sight", async ({
    page,
    app,
  }) => {
    await app("#spider-why");
    for (const summary of await page.locator("#spider-why summary").all()) await summary.click();
    await heading(page, "spider-walk").getByRole("link").click();
    await heading(page, "spider-walk").getByRole("link").focus();
    for (let stop = 0; stop < 5; stop++) {
      await page.keyboard.press("Shift+Tab");
      const focused = await page.locator("#spider-why details :focus").last().boundingBox();
      const figure = await board(page.locator("#altitude")).boundingBox();
      expect(focused.y).toBeGreaterThan(figure.y + figure.height - 1);
    }
  });

  test("a swipe over a figure scrolls the lesson", async ({ page, app }) => {
    await app("#island-bay");
    const island = page.locator("#bay");
    await expect(island).toBeInViewport();
    const map = await mapOf(island);
    const place = await page.evaluate("scrollY");
    const from = await centreOf(board(island));
    await touch(page, swipe([from, { x: from.x, y: from.y - 120 }]));
    expect(await page.evaluate("scrollY")).toBeGreaterThan(place + 50);
    expect(await mapOf(island)).toBe(map);
  });
});
