// A teacher's whole job: choose, hand out, and see how it went.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { box, search } from "../programs/routes.js";
import { button, downloaded, expect, PHONE, SITE, test } from "../support/fixtures.js";
import { clipboard, paste, tapCells } from "../support/input.js";
import { islandOutput } from "../support/outputs.js";
import { assign, closed, DIAMOND, property, ROCK, SQUARE } from "../support/widget.js";

const PINNED = JSON.parse(readFileSync("tests/data/homework.json", "utf8"));
const linkOn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();
const pictures = (page) =>
  page.locator(".exercises img").evaluateAll((all) => all.map(({ src }) => src));

async function handOver(page, text) {
  await page.getByRole("textbox", { name: /handed in/ }).click();
  await paste(page, text);
}

/** As a chat quotes and wraps a message. */
const mangled = (text) =>
  `[9:41] Somebody:\n> ${text.toLowerCase().replace(/.{29}/g, "$&\n> \u200e")} *done*\n`;

test("German homework goes out by link and by file, and comes back as a table", async ({
  page,
  app,
  browser,
}, info) => {
  const look = (tab, name) => tab.screenshot({ path: info.outputPath(`${name}.png`) });
  await assign(await app(), { map: ROCK });
  await button(page, "For teachers").click();
  await page.getByLabel("Title").fill("9b: <b>Wege</b>");
  await page.getByLabel("Pupils read it in").selectOption("de");
  for (const number of [5, 4, 3, 2]) await button(page, `Remove exercise ${number}`).click();
  for (const label of ["The island in Explore", "The jump in Explore", "Storm", "Find the fly"]) {
    await page.getByLabel("Another exercise").selectOption({ label });
    await button(page, "Add").click();
  }
  for (const number of [2, 3]) await button(page, `Move exercise ${number} earlier`).click();
  const [link, file] = [
    await linkOn(page),
    await downloaded(page, () => button(page, "File").click()),
  ];

  const pupil = async (name, address, routes, jump) => {
    const phone = await browser.newContext(PHONE);
    const tab = await phone.newPage();
    await tab.goto(address);
    await expect(tab.getByRole("heading", { level: 1 })).toHaveText("9b: <b>Wege</b>");
    await expect(tab.getByRole("button", { name: /Erkunden|Neue Runde|Arbeitsblatt/ })).toHaveCount(
      0,
    );
    for (const route of routes) {
      if (route !== routes[0]) await button(tab, "Von vorn").tap();
      await tapCells(tab.locator("shortway-island"), closed(route));
      await button(tab, "Prüfen").tap();
      await tab.reload();
    }
    await look(tab, "pupil");
    await button(tab, "Aufgabe 2").tap();
    await tab.getByRole("textbox").fill(jump);
    for (const label of ["Prüfen", "Ergebnis", "Abgeben"]) await button(tab, label).tap();
    await tab.getByLabel("Dein Name").fill(name);
    await look(tab, "hand-in");
    const text = await tab.getByLabel("Der Text zum Abgeben").inputValue();
    await phone.close();
    return text;
  };
  const first = await pupil("Jörg", link, [SQUARE, DIAMOND], "21,49");
  const second = await pupil("Jörg", pathToFileURL(file.path).href, [DIAMOND], "4,64");
  const third = await pupil("=1+1", link, [DIAMOND], "21,49");

  await handOver(page, mangled(first.replace(/\d+\s%/, "100 %")) + mangled(second));
  await handOver(page, [third, first, third.slice(0, 90)].map(mangled).join(""));
  await page.reload();
  await expect(page.getByRole("rowheader")).toHaveText(["=1+1", "Jörg", "Jörg"]);
  await expect(page.locator(".advice")).toHaveText(
    "Go over exercise 2, which was the hardest, and the commonest first mistake: a forgotten square root (2 of 3).",
  );
  await expect(page.getByText("A code from =1+1 is cut off")).toBeVisible();
  await button(page, "Copy the table").click();
  const rows = (await clipboard(page))
    .split("\n")
    .map((row) => row.split("\t").slice(0, 2).join(" "));
  expect(rows.sort()).toEqual(["'=1+1 20%", "Jörg 10%", "Jörg 40%", "Name Score"]);
  await look(page, "table");
  await button(page, "1 Route").click();
  const wrong = page.getByRole("dialog", { name: "Wrong answers to exercise 1" });
  await expect(wrong.locator(".message")).toContainText("You sailed round a rectangle");
  await expect(wrong).not.toContainText(/Jörg|5\.66/);
  await look(page, "wrong");

  const preview = await (
    await browser.newContext({ ...PHONE, javaScriptEnabled: false })
  ).newPage();
  await preview.goto(pathToFileURL(file.path).href);
  await expect(preview.locator("li > svg")).toHaveCount(5);
  await expect(preview.getByText("Wie lang ist der Sprung von H3 nach E2?")).toBeVisible();
  await look(preview, "without-scripts");
  await preview.context().close();
});

test("the QR code of ten exercises scans", async ({ page, app }) => {
  await app();
  await button(page, "For teachers").click();
  await expect(page.getByText("has no address that pupils can reach")).toBeVisible();
  await page.getByLabel("Another exercise").selectOption({ label: "The island in Explore" });
  for (let count = 5; count < 10; count++) await button(page, "Add").click();
  await page.getByLabel("Address of the published app").fill("https://example.org/maths/");
  const link = await linkOn(page);
  await page.getByRole("button", { name: /Enlarge/ }).click();
  const source = `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  const pixels = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const pen = new OffscreenCanvas(640, 450).getContext("2d");
    pen.drawImage(image, 0, 0, 640, 450);
    return [...pen.getImageData(0, 0, 640, 450).data].join();
  }, source);
  expect(jsQR(Uint8ClampedArray.from(pixels.split(",")), 640, 450)?.data).toBe(link);
});

test("assignments are kept, swapped, and deleted", async ({ page, app }) => {
  await app();
  await button(page, "For teachers").click();
  const before = await pictures(page);
  await page.getByLabel("Title").fill("First");
  await button(page, "Remove exercise 1").click();
  const [kept, link] = [await pictures(page), await linkOn(page)];
  expect(kept).toHaveLength(before.length - 1);
  await button(page, "New assignment").click();
  const fresh = await linkOn(page);
  await button(page, "Swap exercise 5 for another").click();
  expect(await linkOn(page)).not.toBe(fresh);
  await page.goto(SITE);
  await page.getByRole("button", { name: /^First/ }).click();
  expect([await pictures(page), await linkOn(page)]).toEqual([kept, link]);
  await button(page, "Delete: First").click();
  await page.reload();
  await expect(page.locator(".kept .card")).toHaveCount(1);
});

test("changing what was handed out leaves that version as it is", async ({ page, app }) => {
  await app();
  await button(page, "For teachers").click();
  await button(page, "Copy Link").click();
  const given = await clipboard(page);
  for (const number of [1, 2]) await button(page, `Swap exercise ${number} for another`).click();
  await page.reload();
  expect(await linkOn(page)).not.toBe(given);
  await expect(page.locator(".kept .card")).toHaveCount(2);
  await page.locator(".kept .card").last().click();
  expect(await linkOn(page)).toBe(given);
});

test("output files go into the table, also two that are the same, and outlast a reload", async ({
  page,
  app,
}) => {
  await app();
  await button(page, "For teachers").click();
  await page.getByLabel("Content").selectOption("island");
  const tab = await page.context().newPage();
  await tab.goto(await linkOn(page));
  await expect(button(tab, "Explore")).toHaveCount(0);
  const seed = await property(tab.locator("shortway-island"), "seed");
  const files = [search, search, box].map((solve) => ({
    name: "output.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(islandOutput(solve, { seed })),
  }));
  await page.locator("dialog input[type=file]").setInputFiles(files);
  await expect(page.getByRole("rowheader")).toHaveCount(3);
  await button(page, "New assignment").click();
  await page.reload();
  await expect(page.getByRole("row")).toContainText([/100%/, /100%/, /a rectangle/]);
  await button(page, "Delete this row").first().click();
  await button(page, "Delete it for good").click();
  await expect(page.getByRole("rowheader")).toHaveCount(2);
});

test("a table needs nothing but its codes, and goes only when that is confirmed", async ({
  page,
  app,
}) => {
  await app();
  await button(page, "For teachers").click();
  await handOver(page, "Hello");
  await expect(page.getByText("This text has no code.")).toBeVisible();
  await handOver(page, PINNED.code);
  await button(page, "Delete the table").click();
  await expect(page.getByRole("row", { name: /^Kim 70%/ })).toBeVisible();
  await button(page, "Delete it for good").click();
  await expect(page.getByRole("table")).toHaveCount(0);
});

async function snippet(page, form) {
  await button(page, "For teachers").click();
  await page.getByLabel("Different exercises for each").check();
  await page.getByText("For a website").click();
  return page.getByRole("textbox", { name: form }).inputValue();
}

const rootOf = (page, form) => (form === "Iframe" ? page.frameLocator("iframe") : page);

const ANSWERS_SPLICE = `<script>onmessage = ({ source, data }) => {
  if (data.subject !== "SPLICE.getState") return;
  source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id }, "*");
  document.title = "Kept";
}</script>`;
const SETS_STATE = `<script>setTimeout(() => {
  document.querySelector("shortway-quiz").state = null;
  document.title = "Kept";
})</script>`;

for (const [form, script] of [
  ["Iframe", ANSWERS_SPLICE],
  ["Script and tag", SETS_STATE],
]) {
  test(`homework on a website outlasts a reload: ${form}`, async ({ page, app, host }) => {
    await app();
    await host(await snippet(page, form));
    const root = rootOf(page, form);
    const map = await property(root.locator("shortway-island"), "map");
    await button(root, "Hint").click();
    await page.reload();
    await expect(root.locator("shortway-island")).toHaveJSProperty("map", map);
    expect((await property(root.locator("shortway-quiz"), "results"))[0].hints).toBe(1);
  });

  test(`a host that keeps the work leaves none to the next pupil: ${form}`, async ({
    page,
    app,
    host,
  }) => {
    await app();
    await host((await snippet(page, form)) + script);
    await expect(page).toHaveTitle("Kept");
    await button(rootOf(page, form), "Hint").click();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("homework");
  });
}

test("a pupil is told if the browser does not keep the work", async ({ page, app, host }) => {
  await app();
  await host((await snippet(page, "Iframe")).replace("<iframe", '<iframe sandbox="allow-scripts"'));
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("does not keep");
});
