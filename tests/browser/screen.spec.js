// The app as one screen, and the widgets on pages and devices that are hard on them.

import { button, expect, PHONE, SCRIPT, SITE, test } from "../support/fixtures.js";
import { clickCells, press, touch } from "../support/input.js";
import {
  assign,
  board,
  centreOf,
  mapOf,
  messages,
  property,
  ROCK,
  sea,
  spotsOf,
} from "../support/widget.js";

const LAPTOP = { viewport: { width: 1366, height: 650 } };

for (const [name, device, share] of [
  ["laptop", LAPTOP, 0.55],
  ["phone", PHONE, 0.5],
]) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("no screen scrolls or has two filled buttons, and the sea fills the room", async ({
      page,
      app,
    }) => {
      const island = await app();
      const { width, height } = await island.locator(".viewport").boundingBox();
      expect((width * height) / (device.viewport.width * device.viewport.height)).toBeGreaterThan(
        share,
      );
      await expect(button(page, "Iceland")).toBeInViewport({ ratio: 1 });
      const way = [
        "Why is it shortest?",
        "Practice",
        "Hint",
        "Spider",
        "Reveal",
        "Summary",
        "Explore",
        "Show the working",
      ];
      for (const label of way) {
        await button(page, label).first().click();
        const { scrollWidth, scrollHeight } = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return { scrollWidth, scrollHeight };
        });
        expect({ width: scrollWidth, height: scrollHeight }, label).toEqual(device.viewport);
        expect(await page.locator(".primary:visible").count(), label).toBeLessThan(2);
      }
    });

    test("a long exact form leaves Cover in sight", async ({ app }) => {
      const spider = await app("#v1/spider/ce377f40");
      await spider.evaluate((element) =>
        Object.assign(element, { radials: 7, rings: 20, spider: "A19", fly: "D17" }),
      );
      await expect(button(spider, "Cover")).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("by finger", () => {
  test.use(PHONE);

  test("a route that is drawn with a wobble of 9 px is right", async ({ page, app }) => {
    await app();
    await button(page, "Practice").click();
    // Its last island has the smallest cells.
    await assign(page.locator("shortway-quiz"), { seed: "0" });
    await button(page, "Exercise 5").click();
    const island = page.locator("shortway-quiz shortway-island");
    const route = await island.evaluate(({ map }) => Shortway.circumnavigate(map).route);
    const spots = await spotsOf(island, [...route, route[0]]);
    const moments = Array.from({ length: 4 * route.length + 1 }, (_, moment) => {
      const [from, to = from] = spots.slice(Math.floor(moment / 4));
      const along = (axis) => from[axis] + ((moment % 4) / 4) * (to[axis] - from[axis]);
      return [
        {
          x: along("x") + 9 * Math.sin(moment),
          y: along("y") + 9 * Math.cos(0.7 * moment) * Math.cos(moment),
        },
      ];
    });
    await touch(page, moments);
    await expect(messages(island)).toContainText("Right!");
  });

  test("a double tap on Next goes on by one, and the question stands by its field", async ({
    page,
    app,
  }) => {
    await app();
    for (const label of ["Spider", "Practice"]) await button(page, label).first().click();
    const quiz = page.locator("shortway-quiz");
    const { x, y } = await centreOf(button(quiz, "Next"));
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    await expect(button(quiz, "Exercise 2")).toHaveAttribute("aria-current", "step");
    expect((await property(quiz, "results"))[1]).toMatchObject({ hints: 0, revealed: false });

    const field = quiz.getByRole("textbox");
    const question = await quiz.getByRole("heading").boundingBox();
    const box = await field.boundingBox();
    expect(box.y - question.y).toBeLessThan(80);
    await field.tap();
    for (const sign of ["√", "(", "+", ")"]) {
      await button(quiz, sign).tap();
      if (sign !== "√" && sign !== ")") await page.keyboard.type("2");
    }
    await expect(field).toHaveValue("√(2+2)");
    await expect(field).toBeFocused();
  });

  test("a round fits the frame of the iframe snippet, and a finger draws after a tap", async ({
    page,
    host,
  }) => {
    await host(
      `<body style="margin: 0"><iframe src="${SITE}embed.html" width="337" height="560" style="border: 0"></iframe>`,
    );
    await page.frames()[1].evaluate(() => {
      const { encodeLink } = Shortway[Symbol.for("shortway.page-tools")];
      location.hash = encodeLink({ tag: "quiz", attributes: { difficulty: "hard", seed: "a" } });
    });
    const island = page.frameLocator("iframe").locator("shortway-quiz shortway-island");
    await expect(button(island, "Next")).toBeInViewport({ ratio: 1 });
    await island.getByText("Tap a cell first").tap();
    await touch(
      page,
      (
        await spotsOf(island, [
          [0, 0],
          [1, 0],
          [2, 0],
        ])
      ).map((spot) => [spot]),
    );
    expect((await property(island, "state")).route).toHaveLength(3);
  });
});

test("the open sea can be drawn on, and nothing moves", async ({ page, app }) => {
  await page.setViewportSize(LAPTOP.viewport);
  const island = await app();
  const [far] = await spotsOf(island, [[6, 17]]);
  const [land] = await spotsOf(island, [[6, 6]]);
  await page.mouse.move(far.x, far.y);
  await expect(board(island).locator(".would-add")).toBeVisible();
  await page.mouse.click(far.x, far.y);
  expect((await mapOf(island)).split("/")[6]).toBe(".......#########.....#.");
  const [after] = await spotsOf(island, [[6, 10]]);
  expect(after.x).toBeCloseTo(land.x, 0);
  await page.mouse.move(after.x, after.y);
  await expect(board(island).locator(".would-erase")).toBeVisible();
});

test("a presenter's remote pages through the routes", async ({ page, widget }) => {
  const island = await widget("<shortway-island></shortway-island>");
  await island.getByRole("button", { name: /^One of/ }).click();
  await press(page, "PageDown PageDown PageUp");
  expect(await property(island, "index")).toBe("1");
});

test("a widget has a width of its own, a small map a small figure, and both the host's typeface", async ({
  page,
  host,
}) => {
  const tag = '<shortway-island mode="view" map="....../.####./.####./......"></shortway-island>';
  await host(`${SCRIPT}<body style="font-family: serif"><table><tr><td>${tag}</table>
    <div style="float: left">${tag}</div><span style="display: inline-block">${tag}</span>`);
  for (const island of await page.locator("shortway-island").all()) {
    expect((await board(island).boundingBox()).height).toBe(4 * 44);
    await expect(island.locator('[part="result"]')).toHaveCSS("font-family", "serif");
  }
});

test("an author sets the card, the ink and the words of the task", async ({ widget }) => {
  const island =
    await widget(`<shortway-island mode="practice" style="--shortway-card: transparent; --shortway-ink: #fed">
    <p slot="task">Sail round Atlantis.</p></shortway-island>`);
  const frame = island.locator('[part="frame"]');
  await expect(frame).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect(frame).toHaveCSS("color", "rgb(255, 238, 221)");
  await expect(frame).toHaveCSS("color-scheme", "dark");
  await expect(island.getByText("Sail round Atlantis.")).toBeVisible();
  await expect(island.getByText("Draw the shortest route")).toBeHidden();
});

test("a mouse's Back button does not edit, and Undo in a stroke takes back only that", async ({
  page,
  widget,
}) => {
  const island = await widget(`<shortway-island map="${ROCK}"></shortway-island>`);
  await clickCells(island, [[2, 3]]);
  const before = await mapOf(island);
  const [land, water] = await spotsOf(island, [
    [2, 2],
    [1, 1],
  ]);
  const session = await page.context().newCDPSession(page);
  for (const type of ["mousePressed", "mouseReleased"])
    await session.send("Input.dispatchMouseEvent", {
      type,
      ...land,
      button: "forward",
      clickCount: 1,
    });
  await page.mouse.move(water.x, water.y);
  await page.mouse.down();
  await press(page, "ControlOrMeta+z");
  await page.mouse.up();
  expect(await mapOf(island)).toBe(before);
});

test("a corner stays a corner on a busy page", async ({ page, widget }) => {
  const island = await widget(`<shortway-island map="${sea(7)}"></shortway-island>`);
  const [start, ...way] = await spotsOf(island, [
    [1, 1],
    [1, 2],
    [1, 5],
    [5, 5],
  ]);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.evaluate(() =>
    addEventListener(
      "pointermove",
      () => {
        for (const end = performance.now() + 400; performance.now() < end; );
      },
      { once: true },
    ),
  );
  const session = await page.context().newCDPSession(page);
  const move = (spot) =>
    session.send("Input.dispatchMouseEvent", {
      type: "mouseMoved",
      ...spot,
      button: "left",
      buttons: 1,
    });
  await Promise.all(way.map(move));
  await page.mouse.move(way[2].x, way[2].y);
  await page.mouse.up();
  expect((await mapOf(island)).split("/")[1]).toBe(".#####.");
});

test("a sandbox that forbids printing is named", async ({ page, host }) => {
  await host(`<iframe src="${SITE}" sandbox="allow-scripts" width="1000" height="800"></iframe>`);
  const app = page.frameLocator("iframe");
  for (const label of ["For teachers", "Continue", "Worksheet", "Print"])
    await button(app, label).click();
  await expect(app.getByText("forbids printing")).toBeVisible();
});

test("Back closes Share, which would otherwise offer another scene", async ({ page, app }) => {
  await app();
  for (const label of ["Practise this island", "Share"]) await button(page, label).click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
