// Bringing a map to the island element.

import { resolve } from "node:path";
import { circumnavigate } from "shortway";
import { expectedReadings, mapFile, puzzle } from "../support/data.js";
import { button, expect, test } from "../support/fixtures.js";
import { dropFile, openFile, paste } from "../support/input.js";
import {
  assign,
  board,
  centreOf,
  drawnCells,
  mapOf,
  messages,
  property,
  ROCK,
  result,
  sea,
  spoken,
} from "../support/widget.js";

const TAG = `<shortway-island map="${ROCK}"></shortway-island>`;
const CLEAN = mapFile("clean.txt").toString().trim();

test("every readable sample file opens, and can be undone", async ({ widget }) => {
  const island = await widget(TAG);
  await button(island, "Map as text").click();
  for (const [name, expected] of Object.entries(expectedReadings)) {
    if (expected.code) continue;
    await openFile(island, name, mapFile(name));
    await expect(island, name).toHaveJSProperty("map", expected.rows?.join("\n") ?? CLEAN);
    await button(island, "Undo").click();
    expect(await mapOf(island)).toBe(ROCK);
  }
});

test("a sample file that padding cannot mend is refused at its place", async ({ widget }) => {
  const island = await widget(TAG);
  await button(island, "Map as text").click();
  for (const [name, { pad, code, row, column }] of Object.entries(expectedReadings)) {
    if (!pad || !code) continue;
    await openFile(island, name, mapFile(name));
    const alert = island.getByRole("alert");
    await expect(alert).toContainText(`${name}: `);
    if (column !== undefined)
      await expect(alert).toContainText(`row ${row + 1}, column ${column + 1}`);
    expect(await mapOf(island), name).toBe(ROCK);
  }
});

test("a refused file leaves the drawing, and its name and text stay text", async ({ widget }) => {
  const island = await widget(TAG);
  await button(island, "Map as text").click();
  const refusals = {
    "....\n.#<.\n.##.\n....": "“<” at row 2, column 3 is neither land nor water",
    "": "This map has no land",
    [`${sea(1, 300)}\n${".#".padEnd(300, ".")}\n${sea(1, 300)}`]:
      "The map is too large. The board holds 256 rows",
  };
  for (const [text, message] of Object.entries(refusals)) {
    await openFile(island, "<img src=x>.txt", Buffer.from(text));
    await expect(island.getByRole("alert")).toContainText(`<img src=x>.txt: ${message}`);
  }
  await expect(island.locator("img")).toHaveCount(0);
  expect(await mapOf(island)).toBe(ROCK);
  await expect(button(island, "Undo")).toBeDisabled();
});

test("a paste on the board is read, and padded only if it must be", async ({ page, widget }) => {
  const island = await widget(TAG);
  await board(island).focus();
  await paste(page, mapFile("spreadsheet-paste.tsv").toString());
  await expect(island).toHaveJSProperty("map", CLEAN);
  await expect(messages(island)).toHaveCount(0);
  await paste(page, "##\n#.");
  await expect(island).toHaveJSProperty("map", "....\n.##.\n.#..\n....");
  await expect(messages(island)).toContainText("Water was added");
});

test("the text view shows the solved map, and keeps a refused draft", async ({ page, widget }) => {
  const island = await widget(TAG);
  await button(island, "Map as text").click();
  const text = island.locator("textarea");
  await expect(text).toHaveValue(".....\n..o..\n.o#o.\n..o..\n.....");
  await expect(button(island, "Use text")).toHaveCount(0);
  await text.fill("....\n.#?.\n.##.\n....");
  await button(island, "Use text").click();
  await expect(island.getByRole("alert")).toContainText("row 2, column 3");
  await expect(text).toHaveValue("....\n.#?.\n.##.\n....");
  await text.click();
  await paste(page, CLEAN);
  await expect(text).toHaveValue(circumnavigate(CLEAN).text);
});

test("a file can be dropped on the element, and anywhere in the app", async ({
  page,
  widget,
  app,
}) => {
  const file = resolve("tests/data/maps/notepad-utf16.txt");
  const island = await widget(TAG);
  await dropFile(page, await centreOf(board(island)), file);
  await expect(island).toHaveJSProperty("map", CLEAN);
  const inApp = await app();
  await dropFile(page, await centreOf(page.locator("h1")), file);
  await expect(inApp).toHaveJSProperty("map", CLEAN);
});

test("a pasted route gets its verdict, with the faulty cell marked", async ({ page, app }) => {
  const { oneShortest, oneLonger } = puzzle.example;
  const island = await app();
  await paste(page, oneShortest.join("\n"));
  await expect(messages(island)).toHaveText("Right! That is a shortest route.");
  await paste(page, oneLonger.drawn.join("\n"));
  await expect(messages(island)).toContainText("Your route: 31.90. Shortest: 28.38.");
  expect((await drawnCells(island, ".detour")).length).toBeGreaterThan(2);

  await assign(island, { map: "...../.###./....." });
  await paste(page, ".o.o.\no#o#o\n.o.o.");
  await expect(messages(island)).toHaveText("The route runs over land at row 2, column 3.");
  await expect(island.locator(".fault")).toHaveAttribute("cx", "50");
  expect(await mapOf(island)).toBe("...../.###./.....");
  await button(island, "Remove this route").click();
  await expect(island.locator(".fault")).toHaveCount(0);
});

test("a pasted route's verdict waits while the answer is covered", async ({ page, widget }) => {
  const island = await widget(`<shortway-island map="${ROCK}" covered></shortway-island>`);
  await board(island).focus();
  await paste(page, "...../.ooo./.o#o./.ooo./.....");
  await expect(spoken(island)).toHaveText("Map read. The answer is covered.");
  await expect(messages(island)).toHaveCount(0);
  await button(island, "Reveal").click();
  await expect(messages(island)).toContainText("Your route: 8.00. Shortest: 5.66.");
});

test("a bad attribute shows its cause, and a good one mends it", async ({ widget }) => {
  const island = await widget('<shortway-island map="..../.#?./.##./...."></shortway-island>');
  await expect(island.getByRole("alert")).toContainText("“?” at row 2, column 3");
  expect(await property(island, "result")).toBeNull();
  await assign(island, { map: ROCK, mode: "practise" });
  await expect(island.getByRole("alert")).toHaveText(/mode=“practise” is unknown.*practice/);
  expect(await property(island, "result")).toBeNull();
  await assign(island, { mode: "view" });
  await expect(island.getByRole("alert")).toHaveCount(0);
  await expect(result(island)).toHaveText("4√2 ≈ 5.66");
});
