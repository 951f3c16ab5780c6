// Keeping work: the address and the browser's storage.

import { button, expect, SITE, test } from "../support/fixtures.js";
import { clickCells, clipboard } from "../support/input.js";
import { mapOf, property, ROCK, result } from "../support/widget.js";

// Released links and stored values must open for ever. Add samples, and never change these.
const BAR_V1 = "v1/island/map=dghe/mode=practice/lang=de/8d084a98";
const WEB_V1 = "v1/spider/spider=H3/fly=E2/rings=5/covered=/hide=toolbar.20explanation/155fb9dc";
const BAR = "....../.####./......";

test("links of version 1 open whole, in the app and in embed.html", async ({ page }) => {
  for (const address of [SITE, `${SITE}embed.html`]) {
    const widget = page.locator(":is(shortway-island, shortway-spider):visible");
    await page.goto(`${address}#${BAR_V1}`);
    expect(await mapOf(widget)).toBe(BAR);
    await expect(button(widget, "Prüfen")).toBeVisible();
    await page.goto(`${address}#${WEB_V1}`);
    const scene = { spider: "H3", fly: "E2", rings: 5, covered: true, hide: "toolbar explanation" };
    for (const [name, value] of Object.entries(scene)) {
      await expect(widget).toHaveJSProperty(name, value);
    }
  }
});

test("stored values of version 1 open whole", async ({ page, app, store }) => {
  await store({
    "shortway.island": BAR_V1,
    "shortway.spider": WEB_V1,
    "shortway.puzzle": "spider",
    "shortway.language": "de",
  });
  const widget = await app();
  await expect(widget).toHaveJSProperty("rings", 5);
  await button(page, "Insel").click();
  await button(page, "Üben").click();
  expect(await mapOf(widget)).toBe(BAR);
});

test("an exercise of version 1 outlasts Explore and a reload", async ({ page, app, store }) => {
  await store({ "shortway.island": BAR_V1 });
  const island = await app();
  await expect(island).toHaveJSProperty("mode", "practice");
  await button(page, "Explore").click();
  await page.reload();
  await button(page, "Practice").click();
  expect(await mapOf(island)).toBe(BAR);
});

test("a reload and a copied link restore the scene", async ({ page, app, browser }) => {
  const island = await app();
  await clickCells(island, [[2, 2]]);
  const map = await mapOf(island);
  await button(page, "Practise this island").click();
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("on your own computer");
  await button(dialog, "Copy").click();
  await expect(dialog.getByText("Copied.")).toBeVisible();
  const link = await clipboard(page);
  await page.reload();
  expect(await mapOf(island)).toBe(map);
  await expect(button(island, "Hint")).toBeVisible();
  await button(page, "Explore").click();
  await expect(button(island, "Undo")).toBeDisabled();
  const elsewhere = await browser.newPage({ locale: "de-DE" });
  await elsewhere.goto(link);
  expect(await mapOf(elsewhere.locator("shortway-island:visible"))).toBe(map);
  await expect(button(elsewhere, "Hint")).toBeVisible();
  await elsewhere.close();
});

test("the gallery's small islands fit in 500 characters", async ({ page, app }) => {
  const island = await app();
  await expect(page).toHaveURL(/#v1/);
  for (const card of await page
    .locator("#examples button")
    .filter({ hasNotText: "Britain" })
    .all()) {
    const before = page.url();
    await card.click();
    await expect(card).toHaveAttribute("aria-current", "true");
    const map = await mapOf(island);
    // The first card is on the board from the start.
    if ((await card.innerText()) !== "Example") await expect(page).not.toHaveURL(before);
    expect(page.url().length).toBeLessThanOrEqual(500);
    await page.reload();
    expect(await mapOf(island)).toBe(map);
  }
});

test("the last drawing comes back, and someone's link does not destroy it", async ({
  page,
  app,
}) => {
  const island = await app();
  await clickCells(island, [[2, 2]]);
  const own = await mapOf(island);
  await app(`#${BAR_V1}`);
  await app();
  expect(await mapOf(island)).toBe(own);

  await app("#v1/island/map=dghe/d80802d1");
  expect(await mapOf(island)).toBe(BAR);
  await clickCells(island, [[1, 1]]);
  await app();
  await button(page, "Your island 1").click();
  expect(await mapOf(island)).toBe(own);
});

test("the spider's points come back too", async ({ page, app }) => {
  const spider = await app();
  await button(page, "Spider").first().click();
  await spider.locator('[data-point="B4"]').click();
  await app();
  expect(await property(spider, "spider")).toBe("B4");
});

const unreadable = {
  [BAR_V1.slice(0, -3)]: "cut off or damaged",
  [BAR_V1.replace("dghe", "dghd")]: "cut off or damaged",
  "<img src=x>": "cut off or damaged",
  "v2/island/83607dcd": "later release",
  "v1/island/map=dghe/tide=high/44eb3265": "later release",
  "v1/maze/f632dcd0": "later release",
};
for (const [fragment, message] of Object.entries(unreadable)) {
  test(`#${fragment} gives a message and no other island`, async ({ page, app }) => {
    const island = await app(`#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(result(island)).toHaveText("10 + 13√2 ≈ 28.38");
    expect(decodeURI(page.url())).toContain(fragment);
    await page.goto(`${SITE}embed.html#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("shortway-island")).toHaveCount(0);
  });
}

test("the app works in a sandbox, without storage and history", async ({ page, host }) => {
  await host(`<iframe sandbox="allow-scripts" src="${SITE}" width="1200" height="850"></iframe>`);
  const frame = page.frameLocator("iframe");
  const island = frame.locator("shortway-island");
  await island.evaluate((element, map) => Object.assign(element, { map }).updateComplete, ROCK);
  await clickCells(island, [[2, 1]]);
  await expect(result(island)).toHaveText("2 + 4√2 ≈ 7.66");
  await button(frame, "Spider").click();
  await expect(frame.locator("shortway-spider")).toBeVisible();
});
