// Back closes a dialog, and a dialog leaves no trace in the history.

import { button, expect, SITE } from "../support/fixtures.js";
import { clickCells } from "../support/input.js";
import { APP, addShareSheet, openDesk, scan, step, test } from "../support/school.js";
import { mapOf } from "../support/widget.js";

const dialogs = (page) => page.getByRole("dialog");
const hasSettled = (page) => page.waitForFunction("!history.state");

test("Back closes one dialog at a time, also after a reload", async ({ page }) => {
  await openDesk(page);
  await step(page, 2);
  await button(page, "Worksheet").click();
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(1);
  await button(page, "Worksheet").click();
  await page.reload();
  await expect(button(page, "Copy Link")).toBeVisible();
  await page.goBack();
  await expect(dialogs(page)).toHaveCount(0);
  await expect(page.locator("shortway-spider")).toBeVisible();
  await page.reload();
  await expect(page.locator("shortway-spider")).toBeVisible();
  await expect(dialogs(page)).toHaveCount(0);
});

test("after Close or Escape the address follows the drawing, and Back leaves the app", async ({
  page,
  app,
}) => {
  const island = await app();
  for (const close of [() => button(page, "Close").click(), () => page.keyboard.press("Escape")]) {
    await button(page, "Share").click();
    await close();
    await hasSettled(page);
  }
  const before = page.url();
  await clickCells(island, [[2, 2]]);
  const map = await mapOf(island);
  await expect(page).not.toHaveURL(before);
  await button(page, "Share").click();
  await page.goBack();
  expect(await mapOf(island)).toBe(map);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("Share gets an island onto tablets by a QR code and the share sheet", async ({ page }) => {
  await addShareSheet(page);
  await page.goto(APP);
  await button(page, "Share").click();
  await expect(page.getByLabel("Address of the published app")).toHaveCount(0);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toContain(`${APP}#v1/island/map=`);
  await button(page, "Share…").click();
  expect(await page.evaluate("shared.url")).toBe(link);
  await page.getByRole("button", { name: /Enlarge/ }).click();
  expect(await scan(page, 0.5)).toBe(link);
});

test("an address at which GitHub shows source text is answered with that of Pages", async ({
  page,
}) => {
  await page.goto(SITE);
  await button(page, "Share").click();
  const field = page.getByLabel("Address of the published app");
  for (const [given, pages] of [
    ["https://github.com/Kim/maths/blob/main/shortway.html", "maths/shortway.html"],
    ["github.com/kim/kim.github.io/blob/main/9b/app.html?plain=1", "9b/app.html"],
    ["https://raw.githubusercontent.com/kim/maths/refs/heads/main/a.html", "maths/a.html"],
    ["https://github.com/kim/maths", "maths/shortway.html"],
  ]) {
    await field.fill(given);
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveCount(0);
    await button(page, `Use https://kim.github.io/${pages}`).click();
    await expect(field).toHaveValue(`https://kim.github.io/${pages}`);
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  }
});
