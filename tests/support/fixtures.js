// Playwright's `test`, with a server. Any uncaught error or request to another host fails a test.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";

export { expect };

/** The site is served from a sub-path, as a static host may do. */
export const SITE = "/dist/site/";
/** An address that is not on this computer. `school.js` answers for it. */
export const SCHOOL = "https://school.example";
export const SCRIPT = `<script src="${SITE}shortway.js"></script>`;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const HEAD = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
  <title>Host</title>`;

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
    async ({}, use) => {
      const pages = new Map();
      const { url, close } = await serve(".", { pages });
      // The same server under another name is another site to the browser.
      await use({ url, otherSite: url.replace("127.0.0.1", "localhost"), pages });
      close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  context: async ({ context, server }, use) => {
    const faults = [];
    const ours = [server.url, server.otherSite, SCHOOL, "file:", "blob:", "data:"];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
      if (!ours.some((start) => request.url().startsWith(start))) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Opens a page with this HTML. It declares no charset, and stands beside `shortway.js`. */
  host: ({ page, server }, use) =>
    use(async (html, headers) => {
      const path = `${SITE}host-${server.pages.size}.html`;
      server.pages.set(path, { body: HEAD + html, headers });
      await page.goto(path);
    }),

  /** Puts values into `localStorage`, as an earlier visit would have left them. */
  store: ({ page, host }, use) =>
    use(async (values) => {
      await host("");
      await page.evaluate((given) => void Object.assign(localStorage, given), values);
    }),

  /** Opens a page with one element, and keeps the details of its events in `events`. */
  widget: ({ page, host }, use) =>
    use(async (tag) => {
      await host(`${SCRIPT}<main><h1>Lesson</h1>${tag}</main><script>
        const events = [];
        for (const type of ["shortway-change", "shortway-answer"]) {
          addEventListener(type, (event) => events.push(event.detail));
        }</script>`);
      return page.locator("shortway-island, shortway-spider");
    }),

  /** Opens the app, and gives the element in front. */
  app: ({ page }, use) =>
    use(async (fragment = "") => {
      // From the app itself, another fragment would load no page.
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(SITE + fragment);
      return page.locator(".app > :is(shortway-island, shortway-spider):visible");
    }),
});

export const eventsOf = (page) => page.evaluate("events");

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Does something that starts a download, and gives the file. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const name = download.suggestedFilename();
  const path = test.info().outputPath(name);
  await download.saveAs(path);
  return { name, path, content: readFileSync(path) };
}

export const openMenu = (page) => page.getByRole("button", { name: /^Men[uü]$/ }).click();

export async function chooseLanguage(page, tag) {
  await openMenu(page);
  await page.getByLabel(/^(Language|Sprache)$/).selectOption(tag);
  await page.keyboard.press("Escape");
}

/** A button of the app, which on a phone may be in the menu. */
export async function appButton(page, name) {
  if (!(await button(page, name).isVisible())) await openMenu(page);
  return button(page, name);
}
