// A teacher's whole job, and the assignments that it leaves in the list.

import { pathToFileURL } from "node:url";
import { button, downloaded, expect, PHONE, SITE } from "../support/fixtures.js";
import { clipboard, tapCells } from "../support/input.js";
import {
  addShareSheet,
  entries,
  handOut,
  handOver,
  linkOn,
  names,
  openDesk,
  openEntry,
  scan,
  solveAs,
  start,
  step,
  test,
} from "../support/school.js";
import { assign, closed, DIAMOND, ROCK, SQUARE } from "../support/widget.js";

const pictures = (page) =>
  page.locator(".exercises img").evaluateAll((all) => all.map(({ src }) => src));

/** As a chat quotes and wraps a message. */
const mangled = (text) =>
  `[9:41] Somebody:\n> ${text.toLowerCase().replace(/.{29}/g, "$&\n> \u200e")} *done*\n`;

test("German homework goes out by link and by file, and comes back as a table", async ({
  page,
  app,
  browser,
}) => {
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
  const link = await linkOn(page);
  const file = await downloaded(page, () => button(page, "File").click());

  const pupil = async (name, address, routes, jump) => {
    const phone = await browser.newContext(PHONE);
    const tab = await phone.newPage();
    await tab.goto(address);
    await expect(tab.getByRole("heading", { level: 1 })).toHaveText("9b: <b>Wege</b>");
    await start(tab, name);
    await expect(tab.getByRole("button", { name: /Erkunden|Neue Runde|Arbeitsblatt/ })).toHaveCount(
      0,
    );
    for (const route of routes) {
      if (route !== routes[0]) await button(tab, "Von vorn").tap();
      await tapCells(tab.locator("shortway-island"), closed(route));
      await button(tab, "Prüfen").tap();
      await tab.reload();
    }
    await button(tab, "Aufgabe 2").tap();
    await tab.getByRole("textbox").fill(jump);
    for (const label of ["Prüfen", "Ergebnis", "Abgeben"]) await button(tab, label).tap();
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
    "Go over exercise 2, which was the hardest. The commonest recognised first mistake is a forgotten square root (2 of 3), in exercise 2.",
  );
  await expect(page.getByText("A code from =1+1 is cut off")).toBeVisible();
  await button(page, "Copy the table").click();
  const rows = (await clipboard(page))
    .split("\n")
    .map((row) => row.split("\t").slice(0, 2).join(" "));
  expect(rows.sort()).toEqual(["'=1+1 20%", "Jörg 10%", "Jörg 40%", "Name Score"]);
  await button(page, "1 Route").click();
  const wrong = page.getByRole("dialog", { name: "Wrong answers to exercise 1" });
  await expect(wrong.locator(".message")).toContainText("You sailed round a rectangle");
  await expect(wrong).not.toContainText(/Jörg|5\.66|earns/);

  const preview = await (
    await browser.newContext({ ...PHONE, javaScriptEnabled: false })
  ).newPage();
  await preview.goto(pathToFileURL(file.path).href);
  await expect(preview.locator("li > svg")).toHaveCount(5);
  await expect(preview.getByText("Wie lang ist der Sprung von H3 nach E2?")).toBeVisible();
  await preview.context().close();
});

test("without an address the file leads, and with one the link and its QR code", async ({
  page,
}) => {
  await addShareSheet(page);
  await openDesk(page, SITE);
  await page.getByLabel("Another exercise").selectOption({ label: "The island in Explore" });
  for (let count = 5; count < 10; count++) await button(page, "Add").click();
  await step(page, 2);
  await expect(page.getByText("has no address that pupils can reach")).toBeVisible();
  await expect(page.locator("dialog .primary")).toHaveText("File");
  await expect(button(page, "Share…")).toHaveCount(0);
  await page.getByLabel("Address of the published app").clear();
  await page.keyboard.type("https://example.org/maths/");
  await expect(page.locator("dialog .primary")).toHaveText("Copy Link");
  const link = await linkOn(page);
  expect(link).toContain("https://example.org/maths/#");
  await button(page, "Share…").click();
  expect(await page.evaluate("shared.url")).toBe(link);
  await page.getByRole("button", { name: /Enlarge/ }).click();
  expect(await scan(page, 0.5)).toBe(link);
});

test("assignments are kept, swapped and deleted, and a new one has new exercises", async ({
  page,
}) => {
  await openDesk(page);
  await expect(page.getByLabel("Different exercises for each")).toBeChecked();
  await expect(page.getByText("The cards are examples.")).toBeVisible();
  await page.getByLabel("Title").fill("First");
  await button(page, "Remove exercise 1").click();
  const kept = await pictures(page);
  const link = await linkOn(page);
  expect(kept).toHaveLength(4);
  await button(page, "New assignment").click();
  expect((await pictures(page)).slice(1)).not.toEqual(kept);
  await page.reload();
  await page.getByRole("button", { name: /^First/ }).click();
  expect([await pictures(page), await linkOn(page)]).toEqual([kept, link]);
  for (const label of ["Delete: First", "Undo delete: First", "Delete: First"])
    await button(page, label).press("Enter");
  await page.reload();
  await expect(entries(page)).toHaveText([/The spider’s jump/]);
});

test("changing what was handed out leaves that version as it is", async ({ page }) => {
  await openDesk(page);
  const given = await handOut(page, "9b");
  await step(page, 1);
  for (const number of [1, 2]) await button(page, `Swap exercise ${number} for another`).click();
  await expect(page.getByText("your changes are in a copy")).toBeInViewport();
  await page.reload();
  await expect(entries(page)).toHaveText([/^\s*9b \(2\).*Not handed out/s, /9b.*· Handed out/s]);
  expect(await linkOn(page)).not.toBe(given);
  await entries(page).last().click();
  expect(await linkOn(page)).toBe(given);
});

test("a preview hands nothing out, and what was scanned from the screen is not lost", async ({
  page,
  device,
}) => {
  await openDesk(page);
  await step(page, 2);
  const scanned = await scan(page);
  await Promise.all([page.waitForEvent("popup"), page.getByText("See it as a pupil").click()]);
  await button(page, "Worksheet").click();
  await page.keyboard.press("Escape");
  await step(page, 1);
  await button(page, "Swap exercise 1 for another").click();
  await expect(entries(page)).toHaveText([/Not handed out/]);
  expect(await linkOn(page)).not.toBe(scanned);

  const [text] = await solveAs(await device(scanned), ["Kim"]);
  await handOver(page, text);
  await expect(names(page)).toHaveText(["Kim"]);
  await expect(entries(page)).toHaveText([/Not handed out/, /earlier version.*1 handed in/s]);
  expect(await linkOn(page)).toBe(scanned);
});

test("a second tab follows, and one that has slept overwrites nothing", async ({ page }) => {
  await openDesk(page);
  await page.getByLabel("Title").fill("Draft");
  const awake = await page.context().newPage();
  const stale = await page.context().newPage();
  await stale.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  for (const tab of [awake, stale]) await openDesk(tab);
  const given = await handOut(page, "9b");
  await expect(awake.getByLabel("Title")).toHaveValue("9b");
  await expect(openEntry(awake)).toContainText("· Handed out");
  await button(stale, "Remove exercise 1").click();
  await expect(stale.getByText("Another tab had changed this assignment")).toBeVisible();
  await expect(entries(page)).toHaveText([/Draft/, /9b/]);
  await page.reload();
  expect(await linkOn(page)).toBe(given);
});

test("a title without letters still gives the file a name", async ({ page, app }) => {
  await app();
  await button(page, "For teachers").click();
  await page.getByLabel("Title").fill("🏝️ ???");
  await linkOn(page);
  const file = await downloaded(page, () => button(page, "File").click());
  expect(file.name).toBe("Shortway.html");
});
