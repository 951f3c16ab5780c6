// What the app hands out: the Share dialog, and what it must keep hidden.

import { pathToFileURL } from "node:url";
import { circumnavigate } from "shortway";
import { button, chooseLanguage, downloaded, expect, SITE, test } from "../support/fixtures.js";
import { clickCells, clipboard, dragCells } from "../support/input.js";
import {
  assign,
  board,
  closed,
  DIAMOND,
  mapOf,
  property,
  ROCK,
  result,
  sea,
} from "../support/widget.js";

const fileUrl = (path) => pathToFileURL(path).href;

const inFront = (page) => page.locator(":is(shortway-island, shortway-spider):visible");
const whatToShare = (dialog) => dialog.getByLabel("What to share");

async function openShare(page, destination) {
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await button(dialog, destination).click();
  return dialog;
}

async function copied(dialog, way) {
  await button(dialog, way).click();
  await button(dialog, "Copy").click();
  await expect(dialog.getByText("Copied.")).toBeVisible();
  return clipboard(dialog.page());
}

const saved = (dialog, format) => downloaded(dialog.page(), () => button(dialog, format).click());

/** The fragment of a link to an exercise, as a teacher would send it. */
async function exerciseLink(page) {
  const dialog = await openShare(page, "Link");
  await whatToShare(dialog).selectOption("oneExercise");
  return new URL(await copied(dialog, "Link")).hash;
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
  const { name, content } = await saved(await openShare(page, "File or picture"), "Text");
  expect(name).toBe("shortway-island.txt");
  expect(`${content}`).toBe(`${circumnavigate(await property(island, "map")).text}\n`);
});

for (const puzzle of ["Island", "Spider"]) {
  test(`${puzzle}: SVG and PNG show the answer, unless it is covered`, async ({ page, app }) => {
    const widget = await app();
    await button(page.locator("header"), puzzle).click();
    const pixels = async (format, type) => {
      const dialog = await openShare(page, "File or picture");
      const file = await saved(dialog, format);
      await button(dialog, "Close").click();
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
  const dialog = await openShare(page, "Website");
  await dialog.getByLabel("Show the toolbar").uncheck();
  await dialog.getByLabel("Start with the answer covered").check();
  const isAsChosen = async (scope) => {
    const island = scope.locator("shortway-island");
    await expect(island.locator("button:visible")).toHaveText(["Reveal"]);
    expect(await mapOf(island)).toBe(ROCK);
  };
  await isAsChosen(dialog);
  const tag = await copied(dialog, "Script and tag");
  const iframe = await copied(dialog, "Iframe");
  expect(iframe).toContain(`${SITE}embed.html#v1/`);
  await host(tag);
  await isAsChosen(page);
  await host(iframe);
  await isAsChosen(page.frameLocator("iframe"));
});

test("the app's language goes with what is handed out", async ({ page, app, host }) => {
  await app();
  await chooseLanguage(page, "de");
  await button(page, "Teilen").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("shortway-island")).toContainText("Kürzester");
  await button(dialog, "Website").click();
  const tag = await dialog.locator("textarea").first().inputValue();
  await button(dialog, "Iframe").click();
  const iframe = await dialog.locator("textarea").first().inputValue();
  await host(tag);
  await expect(page.locator("shortway-island")).toContainText("Kürzester");
  await host(iframe);
  await expect(page.frameLocator("iframe").locator("shortway-island")).toContainText("Kürzester");
});

for (const [rule, seed] of Object.entries({
  "a seed is escaped": '"><img src=x> ü</script>',
  "a seed keeps control characters": "a\u0085b\u0092c",
  "a seed that a single exercise refuses is taken": "v3:1",
})) {
  test(`${rule}, and gives the preview's round`, async ({ page, app, host }) => {
    await app();
    await button(page, "Practice").click();
    await assign(page.locator("shortway-quiz"), { seed, difficulty: "easy" });
    const dialog = await openShare(page, "Website");
    const map = await mapOf(dialog.locator("shortway-island"));
    expect(map).toContain("#");
    const tag = await copied(dialog, "Script and tag");
    const link = await copied(dialog, "Link");
    await button(dialog, "File or picture").click();
    const file = await saved(dialog, "Web page");
    for (const open of [
      // No escape stands for U+0085, so its page has to name its encoding.
      () => host(seed.includes("\u0085") ? `<meta charset="utf-8">${tag}` : tag),
      () => page.goto(link),
      () => page.goto(fileUrl(file.path)),
    ]) {
      await open();
      const quiz = page.locator("shortway-quiz");
      await expect(quiz).toHaveJSProperty("seed", seed);
      await expect(button(quiz, "Hint")).toBeVisible();
      expect(await mapOf(quiz.locator("shortway-island"))).toBe(map);
      await expect(page.locator("img")).toHaveCount(0);
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  });
}

test("an empty board is not offered as an exercise", async ({ page, app }) => {
  await button(await app(), "Clear").click();
  await expect(button(page, "Practise this island")).toBeDisabled();
  const dialog = await openShare(page, "Link");
  const offers = whatToShare(dialog).locator("option");
  await expect(offers).toHaveText(["What is on screen"]);
});

test("an empty exercise that came by link is not offered as one", async ({ page, app }) => {
  await app();
  await button(page, "Practise this island").click();
  await assign(inFront(page), { map: sea(5) });
  // Any choice puts the scene into the address.
  await chooseLanguage(page, "en");
  await page.reload();
  await expect(inFront(page)).toContainText("No land yet");
  const dialog = await openShare(page, "Link");
  await expect(whatToShare(dialog).locator("option")).toHaveText(["What is on screen"]);
});

test("the preview cannot be changed, so it is what is handed out", async ({ page, app }) => {
  await assign(await app(), { map: ROCK });
  const dialog = await openShare(page, "Website");
  const preview = dialog.locator("shortway-island");
  const tag = await copied(dialog, "Script and tag");
  await board(preview).scrollIntoViewIfNeeded();
  await clickCells(preview, [[2, 1]]);
  await preview.locator("button", { hasText: "Cover" }).click({ force: true });
  expect(await mapOf(preview)).toBe(ROCK);
  await expect(preview).toHaveJSProperty("covered", false);
  expect(await copied(dialog, "Script and tag")).toBe(tag);
});

test("an exercise's image has no answer, also after solving it", async ({ page, app, host }) => {
  const island = await app();
  await assign(island, { map: ROCK });
  await button(page, "Practise this island").click();
  const dialog = await openShare(page, "Website");
  const unsolved = await copied(dialog, "Image with link");
  const preview = dialog.locator("shortway-island");
  await board(preview).scrollIntoViewIfNeeded();
  await dragCells(preview, closed(DIAMOND));
  expect(await property(preview, "score")).toBeNull();
  await button(dialog, "Close").click();

  await dragCells(island, closed(DIAMOND));
  expect(await property(island, "score")).toBe(1);
  await openShare(page, "Website");
  expect(await copied(dialog, "Image with link")).toBe(unsolved);
  await host(unsolved);
  await expect(page.locator("img")).toHaveAttribute("alt", "Island map, 5 rows by 5 columns");
});

test("a link that hides the toolbar does not take the app's tools for good", async ({
  page,
  app,
}) => {
  await app();
  const dialog = await openShare(page, "Website");
  await dialog.getByLabel("Show the toolbar").uncheck();
  const [fragment] = /#v1[^"]*/.exec(await copied(dialog, "Iframe"));
  expect(await copied(dialog, "Link")).not.toContain("toolbar");

  const island = await app(fragment);
  await expect(result(island)).toBeVisible();
  await expect(button(island, "Eraser")).toHaveCount(0);
  await clickCells(island, [[2, 2]]);
  const map = await mapOf(island);
  await app();
  expect(await mapOf(island)).toBe(map);
  await expect(button(island, "Eraser")).toBeVisible();

  await app(fragment);
  await button(page, "Show all tools").click();
  await expect(button(island, "Eraser")).toBeVisible();
  await page.reload();
  await expect(button(island, "Eraser")).toBeVisible();
});

test("the published address is remembered", async ({ page, app }) => {
  const published = "https://example.org/maths/";
  await app();
  const dialog = await openShare(page, "Link");
  const address = dialog.getByLabel("Address of the published app");
  await address.fill(published);
  await app();
  await openShare(page, "Link");
  await expect(address).toHaveValue(published);
  await expect(dialog.getByRole("alert")).toHaveCount(0);
  expect(await copied(dialog, "Link")).toContain(`${published}#v1/`);
  await button(dialog, "Website").click();
  expect(await copied(dialog, "Iframe")).toContain(`src="${published}embed.html#v1/`);
});

for (const [puzzle, otherPuzzle, practise] of [
  ["Island", "Spider", "Practise this island"],
  ["Spider", "Island", "Practise this jump"],
]) {
  const choose = (page, name) => button(page.locator("header"), name).click();
  const asked = (page) => inFront(page).evaluate((one) => one.map ?? one.spider + one.fly);
  const ways = {
    "in a round": (page) => choose(page, "Practice"),
    "of one's own": (page) => button(page, practise).click(),
    "from a link": async (page, app) => app(await exerciseLink(page)),
  };
  for (const [origin, begin] of Object.entries(ways)) {
    test(`${puzzle}: Explore never gives away an open exercise ${origin}`, async ({
      page,
      app,
    }) => {
      await app();
      await choose(page, puzzle);
      await begin(page, app);
      await expect(inFront(page)).toHaveJSProperty("mode", "practice");
      const exercise = await asked(page);
      const exploreAndResume = async () => {
        await choose(page, "Explore");
        await choose(page, puzzle);
        await expect(inFront(page)).toHaveJSProperty("mode", "explore");
        // Only a round asks for something else than what Explore has.
        const isSame = origin !== "in a round";
        expect((await asked(page)) === exercise).toBe(isSame);
        await expect(inFront(page)).toHaveJSProperty("covered", isSame);
        await choose(page, "Practice");
        expect(await asked(page)).toBe(exercise);
      };
      await button(inFront(page), "Hint").click();
      await choose(page, otherPuzzle);
      await page.reload();
      await exploreAndResume();
      await app();
      await exploreAndResume();
    });
  }
}

test("Explore covers an exercise that has only just come by link", async ({ page, app }) => {
  const island = await app();
  const map = await mapOf(island);
  await app(await exerciseLink(page));
  await button(page, "Explore").click();
  expect(await mapOf(island)).toBe(map);
  await expect(button(island, "Reveal")).toBeVisible();
  await expect(island.locator(".route")).toHaveCount(0);
});

test("the gallery does not give away an open exercise", async ({ page, app }) => {
  const island = await app();
  const answer = (name) => button(page, name).locator(".answer .route");
  await button(page, "Practise this island").click();
  await button(page, "Explore").click();
  await expect(answer("Example")).toBeHidden();
  await page.reload();
  await expect(answer("Cross")).toBeVisible();
  await expect(answer("Example")).toBeHidden();
  await button(page, "Cross").click();
  await expect(island.locator(".answer .route")).toHaveCount(1);
  await button(page, "Example").click();
  await expect(button(island, "Reveal")).toBeVisible();
  await expect(island.locator(".route")).toHaveCount(0);
});

test("the dialog warns of a local address, and takes a published one", async ({ page, app }) => {
  await app();
  const dialog = await openShare(page, "Website");
  await button(dialog, "Iframe").click();
  await expect(dialog.getByRole("alert")).toContainText("will not work for students");
  const address = dialog.getByLabel("Address of the published app");
  await address.fill("javascript:alert(1)");
  await expect(dialog.getByRole("alert")).toContainText("not a web address");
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

test("an image with a link needs no script, frame or upload", async ({ page, app, host }) => {
  await assign(await app(), { map: ROCK });
  const dialog = await openShare(page, "Website");
  const snippet = await copied(dialog, "Image with link");
  expect(snippet).toContain('src="data:image/png;base64,');
  await host(snippet, { "content-security-policy": "script-src 'none'; frame-src 'none'" });
  const image = page.getByAltText("Island map, 5 rows by 5 columns: 4√2 ≈ 5.66");
  await expect(image).toHaveJSProperty("naturalWidth", 800);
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
    const dialog = await openShare(page, "Website");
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
