// What the app hands out: downloads, the embed dialog and worksheets.

import { pathToFileURL } from "node:url";
import { circumnavigate } from "shortway";
import { button, downloaded, expect, SITE, test } from "../support/fixtures.js";
import { clickCells, clipboard } from "../support/input.js";
import { assign, mapOf, property, ROCK, result } from "../support/widget.js";

const fileUrl = (path) => pathToFileURL(path).href;

async function openEmbed(page) {
  await button(page, "Embed").click();
  return page.getByRole("dialog");
}

async function copied(dialog, way) {
  await button(dialog, way).click();
  await button(dialog, "Copy").click();
  await expect(dialog.getByText("Copied.")).toBeVisible();
  return clipboard(dialog.page());
}

/** How many pixels of an image file have the route's colour. */
function routePixels(page, type, content) {
  const source = `data:${type};base64,${content.toString("base64")}`;
  return page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xff0f30d4).length;
  }, source);
}

test("a map downloads as text", async ({ page, app }) => {
  const island = await app();
  const { name, content } = await downloaded(page, () => button(page, "Text").click());
  expect(name).toBe("shortway-island.txt");
  expect(`${content}`).toBe(`${circumnavigate(await property(island, "map")).text}\n`);
});

for (const puzzle of ["Island", "Spider"]) {
  test(`${puzzle}: SVG and PNG show the answer, unless it is covered`, async ({ page, app }) => {
    const widget = await app();
    await button(page.locator("header"), puzzle).click();
    const pixels = async (format, type) => {
      const file = await downloaded(page, () => button(page, format).click());
      expect(file.name).toBe(`shortway-${puzzle}.${format}`.toLowerCase());
      return routePixels(page, type, file.content);
    };
    const shown = [await pixels("SVG", "image/svg+xml"), await pixels("PNG", "image/png")];
    await button(widget, "Cover").click();
    const covered = [await pixels("SVG", "image/svg+xml"), await pixels("PNG", "image/png")];
    for (const place of [0, 1]) expect(shown[place] - covered[place]).toBeGreaterThan(1000);
  });
}

test("the dialog's choices reach the preview, the tag and the iframe", async ({
  page,
  app,
  host,
}) => {
  await assign(await app(), { map: ROCK });
  const dialog = await openEmbed(page);
  await dialog.getByLabel("Language").selectOption("de");
  await dialog.getByLabel("Show the toolbar").uncheck();
  await dialog.getByLabel("Start with the answer covered").check();
  const isAsChosen = async (scope) => {
    const island = scope.locator("shortway-island");
    await expect(island.getByRole("button")).toHaveText(["Aufdecken"]);
    expect(await mapOf(island)).toBe(ROCK);
  };
  await isAsChosen(dialog);
  const [tag, iframe] = [await copied(dialog, "Script and tag"), await copied(dialog, "Iframe")];
  expect(iframe).toContain(`${SITE}embed.html#v1/`);
  await host(tag);
  await isAsChosen(page);
  await host(iframe);
  await isAsChosen(page.frameLocator("iframe"));
});

test("a seed is escaped, and gives the preview's exercise", async ({ page, app, host }) => {
  const seed = '"><img src=x> ü</script>';
  await app();
  const dialog = await openEmbed(page);
  await dialog.getByLabel("Mode").selectOption("practice");
  await dialog.getByLabel("Content").selectOption("generated");
  await dialog.getByLabel("Seed").fill(seed);
  await dialog.getByLabel("Difficulty").selectOption("easy");
  const map = await mapOf(dialog.locator("shortway-island"));
  const [tag, link] = [await copied(dialog, "Script and tag"), await copied(dialog, "Link")];
  await button(dialog, "One file").click();
  const file = await downloaded(page, () => dialog.getByText("Download shortway-").click());
  for (const open of [
    () => host(tag),
    () => page.goto(link),
    () => page.goto(fileUrl(file.path)),
  ]) {
    await open();
    const island = page.locator("shortway-island");
    await expect(island).toHaveJSProperty("seed", seed);
    await expect(button(island, "Hint")).toBeVisible();
    expect(await mapOf(island)).toBe(map);
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("the dialog warns of a local address, and takes a published one", async ({ page, app }) => {
  await app();
  const dialog = await openEmbed(page);
  await button(dialog, "Iframe").click();
  await expect(dialog.getByRole("alert")).toContainText("will not work for students");
  const address = dialog.getByLabel("Address of the published app");
  await address.fill("javascript:alert(1)");
  await expect(dialog.getByRole("alert")).toContainText("no web address");
  await expect(dialog.locator("textarea")).toHaveCount(0);
  const embeds = {
    "https://example.org/maths": "https://example.org/maths/embed.html#v1/",
    "https://example.org/shortway.html": "https://example.org/shortway.html?embed#v1/",
  };
  for (const [published, source] of Object.entries(embeds)) {
    await address.fill(published);
    expect(await dialog.locator("textarea").inputValue()).toContain(`src="${source}`);
    await expect(dialog.getByRole("alert")).toHaveCount(0);
  }
});

test("an image with a link needs neither script nor frame", async ({ page, app, host, server }) => {
  await assign(await app(), { map: ROCK });
  const dialog = await openEmbed(page);
  const snippet = await copied(dialog, "Image with link");
  const picture = await downloaded(page, () => dialog.getByText("Download shortway-").click());
  server.pages.set(SITE + picture.name, { body: picture.content });
  await host(snippet, { "content-security-policy": "script-src 'none'; frame-src 'none'" });
  const image = page.getByAltText("Island map, 5 rows by 5 columns: 4√2 ≈ 5.66");
  await expect(image).toHaveJSProperty("naturalWidth", 1600);
  await image.click();
  await expect(result(page.locator("shortway-island"))).toHaveText("4√2 ≈ 5.66");
});

for (const file of ["dist/shortway.html", "index.html"]) {
  test(`${file} works by double-click, and hands out a working script`, async ({
    page,
    host,
    server,
  }) => {
    await page.goto(fileUrl(file));
    const island = page.locator("shortway-island");
    await expect(page.getByText("has not been built")).toBeHidden();
    await assign(island, { map: ROCK });
    await clickCells(island, [[2, 1]]);
    const dialog = await openEmbed(page);
    const script = await downloaded(page, () => button(dialog, "Download shortway.js").click());
    await button(dialog, "Iframe").click();
    await expect(dialog.getByRole("alert")).toContainText("will not work for students");
    const [, embed] = /src="(.*?)"/.exec(await dialog.locator("textarea").inputValue());
    await page.goto(embed);
    await expect(result(island)).toHaveText("2 + 4√2 ≈ 7.66");
    await expect(page.getByText("Islands to try")).toBeHidden();

    server.pages.set("/handed-out.js", { body: script.content });
    await host('<script src="/handed-out.js"></script><shortway-spider></shortway-spider>');
    await expect(result(page)).toContainText("4.63522");
  });
}

test("before a build, index.html says what to do", async ({ page }) => {
  await page.route("**/dist/**", (route) => route.abort());
  await page.goto("/index.html");
  await expect(page.getByText("has not been built")).toContainText("npm start");
});

for (const puzzle of ["Island", "Spider"]) {
  test(`${puzzle}: a worksheet and its key print as two pages`, async ({ page, app }) => {
    await app();
    await button(page.locator("header"), puzzle).click();
    await button(page, "Worksheet").click();
    await page.getByRole("dialog").getByLabel("Seed").fill("class 9b");
    const [tasks, key] = await page.locator(".paper").all();
    const exercises = (paper) =>
      paper
        .locator("li > :first-child")
        .evaluateAll((all) => all.map((one) => one.map ?? one.spider + one.fly));
    expect(new Set(await exercises(tasks)).size).toBe(6);
    expect(await exercises(key)).toEqual(await exercises(tasks));
    await expect(tasks.locator(".route, .length")).toHaveCount(0);
    await expect(result(key)).toHaveText(Array(6).fill(/\d\.\d\d/));
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(2);
    }
  });
}
