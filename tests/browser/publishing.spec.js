// The app and its frames on other people's sites: addresses, light and dark, and sandboxes.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, downloaded, expect, SITE, test } from "../support/fixtures.js";

const SINGLE_FILE = readFileSync("dist/shortway.html");
const CARD = { light: "rgb(255, 255, 255)", dark: "rgb(16, 28, 39)" };

const card = (scope) => scope.locator('[part="frame"]').first();

/** With the Share dialog open. */
async function iframeSnippet(page, { address, scheme = "auto" } = {}) {
  for (const name of ["Website", "Iframe"]) await button(page, name).click();
  if (address) await page.getByLabel("Address of the published app").fill(address);
  await page.getByLabel("Colours").selectOption(scheme);
  return page.locator("dialog textarea").inputValue();
}

/** Whether a frame's corners are those of the page behind it. */
async function isSeeThrough(page) {
  const { x, y, height } = await page.locator("iframe").boundingBox();
  const pixel = (left, top) => page.screenshot({ clip: { x: left, y: top, width: 1, height: 1 } });
  const behind = await pixel(0, 0);
  return behind.equals(await pixel(x, y)) && behind.equals(await pixel(x, y + height - 1));
}

// Emulating the preference would overrule what a frame learns from its host, so the browser gets it.
for (const system of ["light", "dark"]) {
  test(`for a reader who prefers ${system}, frames suit light and dark pages and the author's choice`, async ({
    playwright,
    launchOptions,
    server,
  }) => {
    const args = [
      ...launchOptions.args,
      `--blink-settings=preferredColorScheme=${Number(system === "light")}`,
    ];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ colorScheme: null });
    await page.goto(server.url + SITE);
    for (const name of ["Practice", "Share"]) await button(page, name).click();
    const address = server.otherSite + SITE;
    const frames = [];
    for (const scheme of ["auto", "light", "dark"]) {
      const snippet = await iframeSnippet(page, { address, scheme });
      const tone = scheme === "auto" ? system : scheme;
      await expect(card(page.getByRole("dialog"))).toHaveCSS("background-color", CARD[tone]);
      frames.push([snippet, "normal", tone], [snippet, "dark", tone]);
    }
    // As it is written by hand, and from the host's own origin.
    frames.push([
      `<iframe src="${address}embed.html" width="900" height="700" style="border: 0"></iframe>`,
      "dark",
      "dark",
    ]);
    frames.push([
      `<iframe src="${SITE}embed.html" width="900" height="700" style="border: 0"></iframe>`,
      "normal",
      system,
    ]);
    for (const [snippet, scheme, tone] of frames) {
      const body = `<html style="color-scheme: ${scheme}; background: tan">${snippet}`;
      server.pages.set("/framing.html", { body });
      await page.goto(`${server.url}/framing.html`);
      await expect(card(page.frameLocator("iframe")), body).toHaveCSS(
        "background-color",
        CARD[tone],
      );
      await expect.poll(() => isSeeThrough(page), body).toBe(true);
    }
    await browser.close();
  });
}

test("a web page that is fixed to light stays so for a reader who prefers dark", async ({
  page,
  app,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [scheme, tone] of [
    ["light", "light"],
    ["auto", "dark"],
  ]) {
    await app();
    for (const name of ["Practice", "Share", "File or picture"]) await button(page, name).click();
    await page.getByLabel("Colours").selectOption(scheme);
    const { path } = await downloaded(page, () => button(page, "Web page").click());
    await page.goto(pathToFileURL(path).href);
    await expect(card(page)).toHaveCSS("background-color", CARD[tone]);
  }
});

test("any query with embed in it gives one widget", async ({ page }) => {
  for (const query of ["?embed=", "?embed&x=1", "?x=1&embed"]) {
    await page.goto(`/dist/shortway.html${query}#v1/quiz/puzzle=spider/count=2/6cbe53ca`);
    await expect(page.locator("shortway-quiz")).toBeVisible();
    await expect(button(page, "Share"), query).toHaveCount(0);
  }
});

for (const address of ["/maths/index.html", "/maths/", "/maths/?id=7", `${SITE}?id=7`]) {
  test(`the app at ${address} hands out a frame that loads, with the query`, async ({
    page,
    host,
    server,
  }) => {
    for (const path of ["/maths/", "/maths/index.html"])
      server.pages.set(path, { body: SINGLE_FILE });
    await page.goto(address);
    for (const name of ["Practice", "Share"]) await button(page, name).click();
    const snippet = await iframeSnippet(page);
    expect(snippet.includes("?id=7")).toBe(address.includes("?id=7"));
    await host(snippet);
    await expect(page.frameLocator("iframe").locator("shortway-quiz")).toContainText("1 of 5");
    await expect(button(page.frameLocator("iframe"), "Share")).toHaveCount(0);
  });
}

test("a sandbox that refuses downloads gets a message, and no other does", async ({
  page,
  host,
}) => {
  const frame = page.frameLocator("iframe");
  const warnings = frame.getByRole("alert").filter({ hasText: "forbids downloads" });
  for (const [allowed, count] of [
    ["", 1],
    ["allow-same-origin", 1],
    ["allow-same-origin allow-downloads", 0],
  ]) {
    await host(
      `<iframe sandbox="allow-scripts ${allowed}" src="${SITE}" width="1200" height="800"></iframe>`,
    );
    const save = (name) =>
      count ? button(frame, name).click() : downloaded(page, () => button(frame, name).click());
    for (const name of ["Explore", "Share", "File or picture"]) await button(frame, name).click();
    await save("SVG");
    await expect(warnings, allowed).toHaveCount(count);
    for (const name of ["Close", "Menu", "Program"]) await button(frame, name).click();
    await save("Download input");
    await expect(warnings, allowed).toHaveCount(count);
  }
});
