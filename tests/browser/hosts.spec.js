// The ways in which teaching sites break widgets. Frames: frames.spec.js. Screen readers: access.spec.js.

import { appButton, button, expect, PHONE, SCRIPT, SITE, test } from "../support/fixtures.js";
import { clickCells, mouseDrag, press, swipe, tapCells, touch } from "../support/input.js";
import { linkOn } from "../support/school.js";
import {
  assign,
  board,
  mapOf,
  pointOf,
  property,
  ROCK,
  result,
  sea,
  settled,
  spotsOf,
} from "../support/widget.js";

const ISLAND = `<shortway-island map="${ROCK}"></shortway-island>`;
const SPIDER = "<shortway-spider></shortway-spider>";

async function expectToDraw(island) {
  await expect(result(island)).toHaveText("4√2 ≈ 5.66");
  await clickCells(island, [[2, 1]]);
  await expect(result(island)).toHaveText("2 + 4√2 ≈ 7.66");
}

test("twenty widgets share one wasm instance and nothing else", async ({ page, host }) => {
  await host(`<script>
      let instances = 0;
      WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct: (target, args) => ++instances && new target(...args),
      });
      const globals = Object.keys(window);
    </script>${SCRIPT}${(ISLAND + SPIDER).repeat(10)}`);
  const islands = page.locator("shortway-island");
  await islands.last().scrollIntoViewIfNeeded();
  await expectToDraw(islands.last());
  await expect(result(islands)).toHaveText([...Array(9).fill(/5.66/), /7.66/]);
  expect(await page.evaluate("instances")).toBe(1);
  const added = await page.evaluate("Object.keys(window).filter((key) => !globals.includes(key))");
  expect(added.filter((name) => !/^lit|^reactiveElement/.test(name))).toEqual(["Shortway"]);
});

test("the host's CSS does not leak in", async ({ page, widget }) => {
  const island = await widget(ISLAND);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const looks = () =>
    island.locator(".frame *").evaluateAll((all) =>
      all.map((element) => {
        const { fill, color, letterSpacing, textAlign, textTransform, lineHeight } =
          getComputedStyle(element);
        return [fill, color, letterSpacing, textAlign, textTransform, lineHeight];
      }),
    );
  await expect(island.getByText("The only shortest route")).toBeVisible();
  const before = await looks();
  await page.addStyleTag({
    content: `* { fill: red; color: navy; letter-spacing: 3px; text-align: right; line-height: 3;
      text-transform: uppercase } button, svg, p { display: none }`,
  });
  await settled(page);
  expect(await looks()).toEqual(before);
});

test("the script can be included twice, on a page without a charset", async ({ page, host }) => {
  await host(`${SCRIPT}${ISLAND}${SCRIPT}`);
  expect(await page.evaluate("document.characterSet")).not.toBe("UTF-8");
  await expectToDraw(page.locator("shortway-island"));
  expect(await page.evaluate('Shortway.circumnavigate("#", { pad: true }).length.text')).toBe(
    "4√2",
  );
});

test("the script has the package's functions", async ({ page, host }) => {
  await host(SCRIPT);
  const names = [...Object.keys(await import("shortway")), "addLanguage"];
  expect(await page.evaluate("Object.keys(Shortway).sort()")).toEqual(names.sort());
});

test("properties set before the upgrade count", async ({ page, host }) => {
  await host(`<shortway-island map="bad"></shortway-island>${SPIDER}<script>
      document.querySelector("shortway-island").map = "${ROCK}";
      Object.assign(document.querySelector("shortway-spider"), { spider: "A6", rings: 6, covered: true });
    </script>${SCRIPT}`);
  await expectToDraw(page.locator("shortway-island"));
  await button(page.locator("shortway-spider"), "Reveal").click();
  await expect(result(page.locator("shortway-spider"))).toHaveText("8");
});

test("settings follow their properties, and a removed one is back at its default", async ({
  widget,
}) => {
  const island = await widget("<shortway-island></shortway-island>");
  const settings = { mode: "practice", seed: "a", difficulty: "hard", hide: "toolbar" };
  await assign(island, settings);
  for (const [name, value] of Object.entries(settings)) {
    await expect(island).toHaveAttribute(name, value);
    await island.evaluate((element, attribute) => element.removeAttribute(attribute), name);
  }
  await expect(result(island)).toHaveText("10 + 13√2 ≈ 28.38");
  await expect(button(island, "Eraser")).toBeVisible();
});

test("a widget that is added late and moved keeps its work", async ({ page, host }) => {
  await host(`${SCRIPT}<main></main><aside lang="de"></aside>`);
  await page
    .locator("main")
    .evaluate((main, tag) => main.insertAdjacentHTML("beforeend", tag), ISLAND);
  const island = page.locator("shortway-island");
  await expectToDraw(island);
  await island.evaluate((element) => document.querySelector("aside").append(element));
  await button(island, "Rückgängig").click();
  await expect(result(island)).toHaveText("4√2 ≈ 5,66");
});

test("removed widgets are freed", async ({ page, host }) => {
  await host(`${SCRIPT}<main>${(ISLAND + SPIDER).repeat(3)}</main><button>Next page</button>`);
  await expect(page.getByText("The only shortest route")).toHaveCount(3);
  await page.evaluate(() => {
    const main = document.querySelector("main");
    window.removed = [...main.children].map((widget) => new WeakRef(widget));
    main.replaceChildren();
  });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate("removed.filter((widget) => widget.deref()).length");
  };
  await expect.poll(alive).toBe(0);
});

test("RequireJS does not capture the script", async ({ page, host }) => {
  await host(`<script src="/node_modules/requirejs/require.js"></script>${SCRIPT}${ISLAND}
    <script>require([], () => { document.title = Shortway.spiderToFly("A1", "E1"); })</script>`);
  await expect(page).toHaveTitle("2");
  await expectToDraw(page.locator("shortway-island"));
});

test("a strict CSP refuses nothing, in a host page, the app and embed.html", async ({
  page,
  host,
}) => {
  const headers = {
    "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  };
  const refused = [];
  page.on("console", (line) => /Security Policy/.test(line.text()) && refused.push(line.text()));
  await host(`${SCRIPT}${ISLAND}${SPIDER}`, headers);
  const island = page.locator("shortway-island");
  await expectToDraw(island);
  await button(page, "Jump").click();
  await button(page, "Why is it shortest?").click();
  await page.route(/site\/(embed.html)?$/, async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/html", headers }),
  );
  for (const address of [`${SITE}embed.html`, SITE]) {
    await page.goto(address);
    await assign(island, { map: ROCK });
    await expectToDraw(island);
  }
  for (const name of ["For teachers", "Continue", "Worksheet"]) await button(page, name).click();
  await expect(page.locator(".paper .route")).toHaveCount(5);
  // Our own two pages have an inline tab icon, which such a policy leaves out.
  expect(refused.filter((line) => !line.startsWith("Loading the image 'data:"))).toEqual([]);
});

test("a CSP without wasm gives a message that names the cause", async ({ page, host }) => {
  await host(`${SCRIPT}${ISLAND}${SPIDER}`, { "content-security-policy": "default-src 'self'" });
  await expect(page.getByRole("alert")).toHaveText(Array(2).fill(/'wasm-unsafe-eval'/));
});

test("with wasm switched off, every page says so", async ({ page }) => {
  await page.addInitScript("delete globalThis.WebAssembly");
  for (const address of [
    SITE,
    `${SITE}embed.html#v1/island/map=dghe/mode=practice/lang=de/8d084a98`,
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  }
  const code = 'try { Shortway.spiderToFly("A1", "B1") } catch (error) { error.code }';
  expect(await page.evaluate(code)).toBe("wasm-unavailable");
});

test("a browser that refuses to compile over 4 KB at once is called too old", async ({
  page,
  host,
}) => {
  await host(`<script>
      WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct(target, [bytes]) {
          if (bytes.length > 4096) throw new RangeError("WebAssembly.Compile is disallowed on the main thread");
          return new target(bytes);
        },
      });
    </script>${SCRIPT}${ISLAND}${SPIDER}<shortway-quiz></shortway-quiz>`);
  await expect(page.getByRole("alert")).toHaveText(Array(3).fill(/^This browser is too old/));
  const thrown = 'try { Shortway.spiderToFly("A1", "B1") } catch (e) { e.code + e.message }';
  expect(await page.evaluate(thrown)).toMatch(/^wasm-unavailable.*too old/);
});

test("covered as an empty property, which Svelte sets, covers", async ({ widget }) => {
  const island = await widget(ISLAND);
  await assign(island, { covered: "" });
  await expect(result(island)).toHaveText("The answer is covered.");
});

test("in reveal.js, used keys turn no slide and the scaled board is hit", async ({
  page,
  host,
}) => {
  const reveal = "/node_modules/reveal.js/dist/reveal";
  await host(`<link rel="stylesheet" href="${reveal}.css">${SCRIPT}<div class="reveal"><div class="slides">
      <section>${ISLAND}</section><section>${SPIDER}</section><section>End</section>
    </div></div><script src="${reveal}.js"></script>
    <script>Reveal.initialize({ width: 1800, height: 1200, transition: "none" })</script>`);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  expect(await page.evaluate("Reveal.getScale()")).toBeLessThan(0.8);
  const slide = () => page.evaluate("Reveal.getIndices().h");
  const island = page.locator("shortway-island");
  const spider = page.locator("shortway-spider");
  await expectToDraw(island);
  await press(page, "ArrowRight ArrowRight Space");
  expect(await mapOf(island)).toBe("...../...../.###./...../.....");
  expect(await slide()).toBe(0);

  await press(page, "PageDown");
  await expect(board(spider)).toBeInViewport({ ratio: 1 });
  await mouseDrag(page, [await pointOf(spider, "H3"), await pointOf(spider, "C4")]);
  await press(page, "ArrowRight");
  await spider.getByLabel("The fly’s point").fill("");
  await press(page, "h 1 Enter");
  await expect(result(spider)).toHaveText("5");
  expect(await slide()).toBe(1);
});

test("the board is hit under rotation and CSS zoom", async ({ widget }) => {
  const spider = await widget(
    `<div style="zoom: 0.8; rotate: 20deg; scale: 0.7 0.9">${SPIDER}</div>`,
  );
  await spider.locator('[data-point="F4"]').click();
  expect(await property(spider, "spider")).toBe("F4");
});

test("a widget in a collapsed section lays out when it is shown", async ({ page, widget }) => {
  const islands = await widget(`<details><summary>Open</summary>${ISLAND}</details>
    <div id="tab" hidden>${ISLAND}</div>${ISLAND}`);
  const { width, height } = await board(islands.last()).boundingBox();
  await page.getByText("Open", { exact: true }).click();
  await page.evaluate("tab.hidden = false");
  for (const island of [islands.nth(0), islands.nth(1)]) {
    await island.scrollIntoViewIfNeeded();
    expect(await board(island).boundingBox()).toMatchObject({ width, height });
    await expectToDraw(island);
  }
});

test("it follows a host that turns dark, and takes the host's colours", async ({
  page,
  widget,
}) => {
  const island = await widget(ISLAND);
  const frame = island.locator('[part="frame"]');
  await expect(frame).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.addStyleTag({ content: "body { background: #111; color: #eee }" });
  await expect(frame).toHaveCSS("background-color", "rgb(16, 28, 39)");
  await page.addStyleTag({
    content: `main { --shortway-water: #001; --shortway-land: #002; --shortway-route: #003; --shortway-accent: #004 }
      ::part(result) { color: #005 }`,
  });
  await button(island, "Cover").click();
  await expect(button(island, "Reveal")).toHaveCSS("color", "rgb(0, 0, 68)");
  await button(island, "Reveal").click();
  await expect(island.locator(".sea")).toHaveCSS("fill", "rgb(0, 0, 17)");
  await expect(island.locator(".land")).toHaveCSS("fill", "rgb(0, 0, 34)");
  await expect(island.locator(".route")).toHaveCSS("stroke", "rgb(0, 0, 51)");
  await expect(result(island)).toHaveCSS("color", "rgb(0, 0, 85)");
});

test.describe("in a host page on a phone", () => {
  test.use(PHONE);
  const LONG = '<div style="height: 3000px"></div>';

  async function swipeUp(island) {
    const page = island.page();
    await page.evaluate("scrollTo(0, 0)");
    await touch(
      page,
      swipe(
        await spotsOf(island, [
          [3, 3],
          [1, 3],
        ]),
      ),
    );
    return page.evaluate("scrollY");
  }

  test("a swipe scrolls until the board has been tapped", async ({ page, widget }) => {
    const island = await widget(`<shortway-island map="${sea(5)}"></shortway-island>${LONG}`);
    const sign = island.getByText("Tap a cell first");
    await expect(sign).toBeVisible();
    expect(await swipeUp(island)).toBeGreaterThan(30);
    expect(await mapOf(island)).toBe(sea(5));
    await page.evaluate("scrollTo(0, 0)");
    await tapCells(island, [[1, 1]]);
    await expect(sign).toBeHidden();
    expect(await swipeUp(island)).toBe(0);
    expect(await mapOf(island)).toBe("...../.#.#./...#./...#./.....");
    await page.getByRole("heading").tap();
    expect(await swipeUp(island)).toBeGreaterThan(30);
  });

  test("a tap on the sign draws nothing, and a host that claims the first touch has no sign", async ({
    page,
    widget,
  }) => {
    const island = await widget(ISLAND);
    await island.getByText("Tap a cell first").tap();
    await expect(board(island)).toHaveCSS("touch-action", "none");
    expect(await mapOf(island)).toBe(ROCK);
    await widget(`<style>::part(board) { touch-action: none }</style>${ISLAND}`);
    await expect(result(page)).toBeVisible();
    await expect(page.getByText("Tap a cell first")).toBeHidden();
  });

  test("an iframe wants a tap too, unless it is homework", async ({ page, host }) => {
    const inFrame = async (fragment) => {
      await host(`<iframe src="embed.html#${fragment}" width="100%" height="560"></iframe>${LONG}`);
      return page.frameLocator("iframe");
    };
    const island = (await inFrame("")).locator("shortway-island");
    await expect(island.getByText("Tap a cell first")).toBeVisible();
    const before = await mapOf(island);
    expect(await swipeUp(island)).toBeGreaterThan(10);
    expect(await mapOf(island)).toBe(before);
    await page.evaluate("scrollTo(0, 0)");
    await tapCells(island, [[6, 1]]);
    expect(await swipeUp(island)).toBe(0);
    await page.evaluate("scrollTo(0, 2000)");
    await expect(board(island)).toHaveCSS("touch-action", "auto");

    await page.goto(SITE);
    await (await appButton(page, "For teachers")).click();
    const homework = await inFrame((await linkOn(page)).split("#")[1]);
    await homework.getByRole("textbox").fill("Kim");
    await button(homework, "Start").click();
    await expect(board(homework)).toHaveCSS("touch-action", "none");
  });

  test("a figure never traps a swipe", async ({ widget }) => {
    const island = await widget(
      `<shortway-island mode="view" map="${ROCK}"></shortway-island>${LONG}`,
    );
    await tapCells(island, [[1, 1]]);
    expect(await swipeUp(island)).toBeGreaterThan(30);
  });
});

test("a host that hides the board in the middle of a drag causes no error and no stray land", async ({
  page,
  widget,
}) => {
  const island = await widget(
    '<shortway-island map="...../...../..#../...../....."></shortway-island>',
  );
  const { x, y, width, height } = await board(island).boundingBox();
  await page.mouse.move(x + width * 0.7, y + height / 2);
  await page.mouse.down();
  await island.evaluate((element) => {
    element.style.scale = "0";
  });
  await page.mouse.move(x + width * 0.7, y + height * 0.7);
  await page.mouse.up();
  expect(await property(island, "map")).toBe(".....\n.....\n..##.\n.....\n.....");
});

test("half an emoji in an attribute is read as a replacement character", async ({ widget }) => {
  const spider = await widget('<shortway-spider mode="program"></shortway-spider>');
  const seed = await spider.evaluate((element) => {
    element.seed = "🕷".slice(0, 1);
    return element.scene.attributes.seed;
  });
  expect(seed).toBe("\ufffd");
});
