// Browsers limit how often the address may change. Playwright lifts Chromium's limit unless told not to.

import { expect, test } from "../support/fixtures.js";
import { assign, board, mapOf, sea } from "../support/widget.js";

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, ignoreDefaultArgs: ["--disable-ipc-flooding-protection"] }),
    { scope: "worker" },
  ],
});

const SIDE = 16;

/** Fills a square row by row, to and fro, so that no two of its 256 edits leave the same map. */
async function editQuickly(page, island) {
  await assign(island, { map: sea(SIDE + 2) });
  await board(island).focus();
  const keys = [
    ...Array(SIDE + 2)
      .fill(["ArrowUp", "ArrowLeft"])
      .flat(),
    "ArrowRight",
  ];
  for (let row = 0; row < SIDE; row++) {
    const onward = [row % 2 ? "ArrowLeft" : "ArrowRight", "Space"];
    keys.push(
      "ArrowDown",
      "Space",
      ...Array(SIDE - 1)
        .fill(onward)
        .flat(),
    );
  }
  for (const key of keys) await page.keyboard.press(key);
  const map = await mapOf(island);
  expect(map.match(/#/g)).toHaveLength(SIDE * SIDE);
  return map;
}

test("a reload right after 256 quick edits shows the last", async ({ page, app }) => {
  const island = await app();
  const map = await editQuickly(page, island);
  await page.reload();
  expect(await mapOf(island)).toBe(map);
});

test("the address catches up, within Safari's 100 changes in 30 s", async ({
  page,
  app,
  browser,
}) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.changes = [];
    history.replaceState = (...values) => {
      window.changes.push(performance.now());
      replace(...values);
    };
  });
  const map = await editQuickly(page, await app());
  const elsewhere = await browser.newPage();
  await expect(async () => {
    await elsewhere.goto(page.url());
    expect(await mapOf(elsewhere.locator("shortway-island"))).toBe(map);
  }).toPass({ timeout: 10_000 });
  await elsewhere.close();
  const changes = await page.evaluate("changes");
  const within30s = (start) => changes.filter((time) => time >= start && time < start + 30_000);
  expect(Math.max(...changes.map((start) => within30s(start).length))).toBeLessThanOrEqual(100);
});
