// Program mode: a student's output, and the ways to hand the exercise out.

import { readFileSync, writeFileSync } from "node:fs";
import { inspect } from "node:util";
import { testInput } from "shortway";
import { box, coast, half, search } from "../programs/routes.js";
import { homeworkPackage, test } from "../support/course.js";
import { appButton, button, downloaded, eventsOf, expect, SITE } from "../support/fixtures.js";
import { clipboard, dropFile, paste, press } from "../support/input.js";
import { islandOutput, jump, jumpInDegrees, spiderOutput } from "../support/outputs.js";
import {
  assign,
  board,
  centreOf,
  messages,
  pointOf,
  property,
  result,
  spoken,
} from "../support/widget.js";

const ISLAND = '<shortway-island mode="program"></shortway-island>';
const SPIDER = '<shortway-spider mode="program"></shortway-spider>';
const RIGHT = islandOutput(search);
const MAPS = testInput("island").trim().split("\n\n");
const firstMaps = (count) => RIGHT.split("\n\n").slice(0, count).join("\n\n");
const fault = (widget) => widget.locator(".case");
const seedField = (page) => page.getByRole("textbox", { name: /^Seed/ });

async function hand(widget, output) {
  await widget.getByRole("textbox").click();
  await paste(widget.page(), output);
}

/** Writes files, given by their names, and drops them at once. */
async function drop(widget, files) {
  const paths = Object.entries(files).map(([name, content]) => {
    writeFileSync(test.info().outputPath(name), content);
    return test.info().outputPath(name);
  });
  await widget.getByRole("textbox").scrollIntoViewIfNeeded();
  await dropFile(widget.page(), await centreOf(widget.getByRole("textbox")), ...paths);
}

test("it hands out the seed's input and the starters", async ({ page, widget }) => {
  for (const puzzle of ["island", "spider"]) {
    const element = await widget(
      `<shortway-${puzzle} mode="program" seed="9b"></shortway-${puzzle}>`,
    );
    const file = async (name) =>
      `${(await downloaded(page, () => button(element, name).click())).content}`;
    expect(await file("Download input")).toBe(testInput(puzzle, { seed: "9b" }));
    expect(await file("Python starter")).toBe(readFileSync(`docs/starters/${puzzle}.py`, "utf8"));
    expect(await file("JavaScript starter")).toBe(
      readFileSync(`docs/starters/${puzzle}.mjs`, "utf8"),
    );
    await button(element, "Copy input").click();
    expect(await clipboard(page)).toBe(testInput(puzzle, { seed: "9b" }));
    expect(await property(element, "score")).toBe(null);
  }
});

test("each failure is drawn on its map, and the best score stays", async ({ page, widget }) => {
  const island = await widget(ISLAND);
  const outputs = RIGHT.split("\n\n");
  outputs[2] = islandOutput(half).split("\n\n")[2];
  outputs[8] = islandOutput(coast).split("\n\n")[8];
  outputs.splice(11, 1);
  await hand(island, outputs.join("\n\n"));
  await expect(result(island)).toHaveText("17 of 20");
  await expect(fault(island)).toHaveText(
    "Case 3: The route runs over land at row 4, column 4 (counted from 1).",
  );
  expect(await property(island, "map")).toBe(MAPS[2]);
  await expect(board(island).locator(".fault")).toBeVisible();
  await button(island, "Copy this map").click();
  expect(await clipboard(page)).toBe(`${MAPS[2]}\n`);

  await button(island, "Next").click();
  await expect(fault(island)).toContainText("Case 9: Your route: 35.46. Shortest: 32.97.");
  expect(await property(island, "map")).toBe(MAPS[8]);
  await expect(board(island).locator(".detour")).toBeVisible();
  await button(island, "Next").click();
  await expect(spoken(island).last()).toHaveText("Case 12: The output has no answer to it.");
  await expect(button(island, "Next")).toBeDisabled();
  // Our route would be the answer to copy.
  expect(await island.evaluate((element) => [element.toText(), element.result])).toEqual([
    MAPS[11],
    null,
  ]);

  await hand(island, islandOutput(box));
  await expect(messages(island)).toHaveText([
    /draws a rectangle/,
    "Your best result, 17 of 20, is the one that counts.",
  ]);
  expect(await property(island, "score")).toBe(0.85);
  await hand(island, RIGHT);
  await expect(messages(island)).toHaveText("Right! The program passes every case.");
  expect(await eventsOf(page)).toEqual([
    { correct: false, score: 0.85, answer: "17/20", mistake: null },
    { correct: false, score: 0, answer: "0/20", mistake: "box" },
    { correct: true, score: 1, answer: "20/20", mistake: null },
  ]);
});

test("the spider lands where the program sent it, and the failures' cause is named", async ({
  widget,
}) => {
  const spider = await widget(SPIDER);
  await hand(spider, spiderOutput(jumpInDegrees));
  await expect(messages(spider)).toHaveText(
    "Your program passes degrees to cos, which takes radians.",
  );
  await hand(
    spider,
    spiderOutput((a, b, gaps) => jump(a, b, gaps) / (gaps === 4 && a && b ? 2 : 1)),
  );
  await expect(result(spider)).toHaveText(`${1089 - 32 * 4} of 1089`);
  await expect(messages(spider)).toContainText("The answers were read from lines like");
  const from = await pointOf(spider, await property(spider, "spider"));
  const to = await pointOf(spider, await property(spider, "fly"));
  const landing = await centreOf(board(spider).locator(".landing"));
  expect(Math.hypot(landing.x - (from.x + to.x) / 2, landing.y - (from.y + to.y) / 2)).toBeLessThan(
    2,
  );
});

test("numbers that may not be the answers are not called wrong", async ({ widget }) => {
  const spider = await widget(SPIDER);
  await hand(
    spider,
    spiderOutput((a, b, gaps) => `${jump(a, b, gaps) + 10}\nangle ${45 * gaps}`),
  );
  await expect(messages(spider)).toContainText("It is not certain that your answers were found.");
  await expect(fault(spider)).toContainText("was read, which may not be the answer.");
  await expect(spider.locator(".message.wrong, .landing")).toHaveCount(0);

  await hand(spider, inspect(spiderOutput(jump).trim().split("\n").map(Number)));
  await expect(result(spider)).toHaveText("100 of 1089");
  await expect(messages(spider)).toContainText("has cut the list off after case 100.");
});

test("a flood fill is drawn, and said to be one", async ({ widget }) => {
  const island = await widget(ISLAND);
  await hand(island, RIGHT.split("\n\n").with(14, MAPS[14].replaceAll(".", "o")).join("\n\n"));
  await expect(result(island)).toHaveText("19 of 20");
  await expect(fault(island)).toHaveText(
    "Case 15: Every water cell is marked. Mark only the cells of the route.",
  );
  expect(await property(island, "map")).toBe(MAPS[14]);
});

test("a crashed program's UTF-16 file gets credit, and one too large loses nothing", async ({
  widget,
}) => {
  const island = await widget(ISLAND);
  const text = `\ufeffPS C:\\> python island.py\n${firstMaps(12)}\nTraceback (most recent call last):\n`;
  await drop(island, { "out.txt": Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le") });
  await expect(result(island)).toHaveText("12 of 20");
  await expect(messages(island)).toContainText("The output ends after case 12 of 20.");
  await drop(island, { "loop.txt": Buffer.alloc(8 * 2 ** 20 + 1, "o") });
  await expect(island.getByRole("alert")).toContainText("loop.txt: The output is too large");
  await expect(result(island)).toHaveText("12 of 20");
});

// Hosts have stored such states. If this fails, the code must change back.
test("a state of version 1 opens", async ({ widget }) => {
  const island = await widget(ISLAND);
  const state = {
    version: 1,
    program: "island",
    seed: "",
    record: { tries: 2, score: 0.5, mistakes: ["box"] },
    answers: [".o.\no#o\n.o.", ...Array(19).fill(null)],
    at: 3,
  };
  await assign(island, { state });
  await expect(result(island)).toHaveText("1 of 20");
  await expect(fault(island)).toContainText("Case 5:");
  expect([await property(island, "state"), await property(island, "score")]).toEqual([state, 0.5]);
});

test("the app keeps the work on each seed, and the drawing, over a reload", async ({
  page,
  app,
}) => {
  const island = await app();
  const drawing = await property(island, "map");
  await (await appButton(page, "Program")).click();
  await paste(page, islandOutput(coast));
  await button(island, "Next").click();
  const shown = await fault(island).textContent();
  await page.reload();
  await expect(fault(island)).toHaveText(shown);

  await seedField(page).fill("9b");
  await press(page, "Enter");
  await expect(result(island)).toHaveCount(0);
  await hand(island, RIGHT);
  await expect(messages(island)).toContainText("This looks like the output for another input.");
  await seedField(page).fill("");
  await press(page, "Enter");
  await expect(fault(island)).toHaveText(shown);
  await button(page, "Explore").click();
  expect(await property(island, "map")).toBe(drawing);
});

test("a seed counts as it is typed", async ({ page, app }) => {
  const island = await app();
  await (await appButton(page, "Program")).click();
  await seedField(page).pressSequentially("week 2");
  await press(page, "Backspace 3");
  const input = await downloaded(page, () => button(island, "Download input").click());
  expect(`${input.content}`).toBe(testInput("island", { seed: "week 3" }));
});

test("a link opens the exercise in a frame, which reports its score", async ({
  page,
  app,
  host,
}) => {
  await app();
  await button(page.getByRole("banner"), "Spider").click();
  await (await appButton(page, "Program")).click();
  await seedField(page).fill("9b");
  await button(page, "Share").click();
  const { hash } = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await host(`<script>addEventListener("message", ({ data }) => data.state && (window.report = data))</script>
    <iframe sandbox="allow-scripts" width="800" height="600" src="${SITE}embed.html${hash}"></iframe>`);
  await hand(
    page.frameLocator("iframe").locator("shortway-spider"),
    spiderOutput(jump, { seed: "9b" }),
  );
  await expect
    .poll(() => page.evaluate("window.report"))
    .toMatchObject({ score: 1, state: { seed: "9b" } });
});

test("a course gets the best grade, and a preview has another input", async ({
  page,
  app,
  enter,
}) => {
  await app();
  const files = await homeworkPackage(page, "island");
  const right = islandOutput(search, { seed: /seed="(\d+)"/.exec(files["index.html"])[1] });
  const firstMaps = (count) => right.split("\n\n").slice(0, count).join("\n\n");
  const preview = await enter(files, { core: { lesson_mode: "browse" } });
  await hand(preview.frame.locator("shortway-island"), right);
  await expect(messages(preview.frame)).toContainText("another input");
  expect(await preview.calls("LMSSetValue")).toEqual([]);

  const first = await enter(files);
  await hand(first.frame.locator("shortway-island"), firstMaps(17));
  await expect
    .poll(async () => (await first.kept()).core)
    .toMatchObject({ lesson_status: "incomplete", score: { raw: "85" } });
  expect((await first.kept()).suspend_data.length).toBeLessThan(4096);
  expect((await first.calls()).filter(({ error }) => error !== "0")).toEqual([]);
  await first.leave();

  const second = await enter(files);
  await expect(messages(second.frame)).toHaveText(
    "Your best result, 17 of 20, is the one that counts.",
  );
  await hand(second.frame.locator("shortway-island"), firstMaps(2));
  await hand(second.frame.locator("shortway-island"), right);
  await expect
    .poll(() => second.written(/score.raw|status/))
    .toEqual(["85", "incomplete", "100", "completed"]);
});

test("the input, handed in as the output, is told to have no route", async ({ widget }) => {
  const island = await widget(ISLAND);
  await hand(island, testInput("island"));
  await expect(result(island)).toHaveText("0 of 20");
  await expect(fault(island)).toHaveText("Case 1: No route is drawn.");
});
