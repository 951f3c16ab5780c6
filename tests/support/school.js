// A teacher and pupils, with the app online at a school's address.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { spiderToFly } from "shortway";
import { test as base, button, expect, SCHOOL, SITE } from "./fixtures.js";
import { paste } from "./input.js";

export const APP = SCHOOL + SITE;
export const PINNED = JSON.parse(readFileSync("tests/data/homework.json", "utf8"));

/** The test's own server answers for the school. */
export function goOnline(context, server) {
  return context.route(`${SCHOOL}/**`, async (route) => {
    const url = route.request().url().replace(SCHOOL, server.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
}

export const test = base.extend({
  context: async ({ context, server }, use) => {
    await goOnline(context, server);
    await use(context);
  },

  /** Opens an address on a device that has never seen it. */
  device: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (address, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      await goOnline(context, server);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export const step = (page, number) =>
  page
    .locator("dialog .steps button")
    .nth(number - 1)
    .click();
export const entries = (page) => page.locator(".entry");
export const openEntry = (page) => page.locator('.entry[aria-current="true"]');
export const names = (page) => page.getByRole("rowheader");

/** Opens For teachers, where a first assignment has five jumps. */
export async function openDesk(page, address = APP) {
  await page.goto(address);
  await button(page.getByRole("banner"), "Spider").click();
  await button(page, "For teachers").click();
}

export async function linkOn(page) {
  await step(page, 2);
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

/** Gives the link. */
export async function handOut(page, title) {
  if (title) await page.getByLabel("Title").fill(title);
  const link = await linkOn(page);
  await button(page, "Copy Link").click();
  return link;
}

export async function handOver(page, text) {
  await page.locator("dialog .steps button").last().click();
  await page.getByRole("textbox", { name: /handed in/ }).click();
  await paste(page, text);
}

/** `files` are pairs of a name and a content. */
export async function openFiles(page, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a saved file").click(),
  ]);
  const file = ([name, content]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
  await chooser.setFiles(files.map(file));
}

export async function start(page, name) {
  await page.getByLabel(/Your name|Dein Name/).fill(name);
  await button(page, "Start").click();
}

/** The jump on screen. `spoil` makes a wrong answer of the right one. */
export async function answer(page, spoil = (right) => right) {
  const [spider, fly, web] = await page
    .locator("shortway-spider")
    .evaluate(({ spider, fly, rings, radials }) => [spider, fly, { rings, radials }]);
  await page.getByRole("textbox").fill(spoil(spiderToFly(spider, fly, web)).toFixed(2));
  await button(page, "Check").click();
}

export async function handIn(page) {
  for (const label of ["Summary", "Hand in"]) await button(page, label).click();
  return page.getByLabel("The text to hand in").inputValue();
}

/** The hand-ins of pupils who each solve the first jump at this device. */
export async function solveAs(page, pupils) {
  const texts = [];
  for (const name of pupils) {
    await start(page, name);
    await answer(page);
    texts.push(await handIn(page));
    await button(page, "Change pupil").click();
  }
  return texts;
}

/** What a camera reads from the screen. */
export async function scan(page, scale = 1) {
  const source = `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  const [pixels, width, height] = await page.evaluate(
    async ([src, factor]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const size = [image.width, image.height].map((side) => Math.round(side * factor));
      const pen = new OffscreenCanvas(...size).getContext("2d");
      pen.drawImage(image, 0, 0, ...size);
      return [pen.getImageData(0, 0, ...size).data, ...size];
    },
    [source, scale],
  );
  return jsQR(pixels, width, height)?.data;
}

/** Chromium on Linux has no share sheet. Like the real one, this wants a gesture. */
export function addShareSheet(page) {
  return page.addInitScript(() => {
    navigator.share = async (data) => {
      if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
      if (window.sheetFails) throw new DOMException("", window.sheetFails);
      window.shared = data;
    };
  });
}
