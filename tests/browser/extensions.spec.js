// What readers put between the page and their eyes: Dark Reader, and a page translator.

import { button, expect } from "../support/fixtures.js";
import { clickCells } from "../support/input.js";
import { APP, scan, test } from "../support/school.js";
import { assign, ROCK, result } from "../support/widget.js";

/** WCAG's ratio between two computed colours. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map((colour) => {
      const linear = (part) => ((part / 255 + 0.055) / 1.055) ** 2.4;
      const [red, green, blue] = colour.match(/[\d.]+/g).map(linear);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    })
    .sort();
  return lighter / darker;
}

test("under Dark Reader, letters, creatures and routes stand out", async ({ page, widget }) => {
  await widget(`<shortway-island show="proof" step="4"></shortway-island>
    <shortway-quiz puzzle="spider"></shortway-quiz>`);
  await page.addScriptTag({ path: "node_modules/darkreader/darkreader.js" });
  await page.evaluate("DarkReader.enable({})");
  // Neither of our own two palettes has this card, so Dark Reader has been at work.
  for (const frame of await page.locator(".frame").all()) {
    await expect(frame).not.toHaveCSS("background-color", /255, 255, 255|19, 34, 46/);
  }
  const paint = ([selector, name = "fill"]) =>
    page
      .locator(`.figure ${selector}`)
      .first()
      .evaluate((shape, key) => getComputedStyle(shape)[key], name);
  for (const [front, back] of [
    [["text:not(.number)"], [".sky"]],
    [[".body"], [".sky"]],
    [[".route", "stroke"], [".sea"]],
    [[".side-length"], [".side-length", "stroke"]],
  ]) {
    const ratio = async () => contrast(await paint(front), await paint(back));
    await expect.poll(ratio, `${front}`).toBeGreaterThan(4.5);
  }
});

test("under Dark Reader, a QR code still scans", async ({ page }) => {
  await page.goto(APP);
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.locator("button.code").click();
  await page.addScriptTag({ path: "node_modules/darkreader/darkreader.js" });
  await page.evaluate("DarkReader.setFetchMethod(fetch); DarkReader.enable({})");
  await expect(page.locator("body")).not.toHaveCSS("background-color", /255, 255, 255/);
  await expect(page.locator(".projector rect")).toHaveCSS("fill", "rgb(255, 255, 255)");
  expect(await scan(page, 0.5)).toBe(link);
});

/** As Chrome's translator does, but also where `translate="no"` forbids it. It writes in capitals. */
function translate(page) {
  return page.locator("body *:not(script, textarea, svg *)").evaluateAll((all) => {
    for (const node of all.flatMap((element) => [...element.childNodes])) {
      if (!(node instanceof Text && node.data.trim())) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(node.data.toUpperCase());
      node.replaceWith(font);
    }
  });
}

test("a translated page follows each change, and keeps the rest of its translation", async ({
  page,
  app,
}) => {
  const widget = await app();
  await assign(widget, { map: ROCK });
  await translate(page);
  await clickCells(widget, [[2, 1]]);
  await expect(result(widget)).toHaveText("2 + 4√2 ≈ 7.66");
  await expect(button(widget, "ERASER")).toBeVisible();

  await button(page, "SPIDER").click();
  await expect(page.locator("shortway-spider > h2")).toContainText("How far does the spider");
  await button(page, "PRACTICE").click();
  await translate(page);
  await button(page, "Exercise 2").click();
  await expect(page.locator(".stops .unseen")).toHaveText("2 of 5");
});
