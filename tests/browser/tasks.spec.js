// Every task is finished once by keyboard alone, and once by taps alone, which also replace every drag.

import { strFromU8, unzipSync } from "fflate";
import { spiderToFly, testInput } from "shortway";
import { coast } from "../programs/routes.js";
import { appButton, button, downloaded, expect, PHONE, test } from "../support/fixtures.js";
import { clipboard, pauseToRead, press, tabTo, tapCells } from "../support/input.js";
import { islandOutput } from "../support/outputs.js";
import {
  assign,
  board,
  closed,
  DIAMOND,
  drawnCells,
  exerciseIn,
  mapOf,
  messages,
  ROCK,
  result,
  sea,
  spoken,
} from "../support/widget.js";

const keyboard = {
  options: {},
  async activate(control) {
    await tabTo(control);
    await press(control.page(), "Space");
  },
  async write(field, text) {
    await tabTo(field);
    await press(field.page(), "ControlOrMeta+a");
    await field.page().keyboard.type(text);
  },
  async choose(select, label) {
    await tabTo(select);
    await select.page().keyboard.type(label);
  },
  async mark(island, cells) {
    await tabTo(board(island));
    for (const [row, column] of cells) {
      const [[fromRow, fromColumn]] = await drawnCells(island, ".cursor");
      const steps = (way, back, forth) => `${way < 0 ? back : forth} `.repeat(Math.abs(way));
      const arrows =
        steps(row - fromRow, "ArrowUp", "ArrowDown") +
        steps(column - fromColumn, "ArrowLeft", "ArrowRight");
      await press(island.page(), `${arrows}Space`);
    }
  },
};

const fingers = {
  options: PHONE,
  activate: (control) => control.tap(),
  // The phone's own keyboard and picker do the rest.
  async write(field, text) {
    await field.tap();
    await field.fill(text);
  },
  choose: (select, label) => select.selectOption({ label }),
  async mark(island, cells) {
    await board(island).scrollIntoViewIfNeeded();
    await tapCells(island, cells);
  },
};

for (const [name, { options, activate, write, choose, mark }] of Object.entries({
  keyboard,
  fingers,
})) {
  test.describe(name, () => {
    test.use(options);

    test("draw, erase and undo", async ({ app }) => {
      const island = await app();
      await assign(island, { map: ROCK });
      await activate(button(island, "Clear"));
      await mark(island, [
        [2, 1],
        [2, 2],
        [2, 1],
      ]);
      await expect(result(island)).toHaveText("4√2 ≈ 5.66");
      for (let step = 0; step < 3; step++) await activate(button(island, "Undo"));
      expect(await mapOf(island)).toBe(sea(5));
    });

    test("import text and a file", async ({ page, app }) => {
      const island = await app();
      await activate(button(island, "Map as text"));
      await write(island.locator("textarea"), "000\n010\n000");
      await activate(button(island, "Use text"));
      expect(await mapOf(island)).toBe(".../.#./...");
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        activate(button(island, "Open file")),
      ]);
      await chooser.setFiles("www/app/coasts/iceland.txt");
      await expect(board(island)).toHaveAccessibleName(/31 rows/);
    });

    test("browse routes and the proof", async ({ page, app }) => {
      const island = await app();
      await activate(button(page, "Six routes"));
      // On a phone, that is the one way to both panels.
      await activate(button(island, "Why is it shortest?"));
      await activate(button(island, "One of 6 shortest routes"));
      await activate(button(island, "Previous"));
      await expect(spoken(island)).toHaveText("Route 6 of 6");
      await activate(button(island, "Why is it shortest?"));
      for (let step = 0; step < 3; step++) await activate(button(island, "Next"));
      await expect(spoken(island)).toContainText("no route is shorter");
    });

    test("practise on the island", async ({ page, app }) => {
      const island = await app();
      await assign(island, { map: ROCK });
      await activate(await appButton(page, "Practise this island"));
      await activate(button(island, "Hint"));
      await mark(island, [DIAMOND[0], [1, 3]]);
      await activate(button(island, "Undo"));
      await mark(island, closed(DIAMOND).slice(1));
      await expect(messages(island)).toContainText("Right!");
    });

    test("practise with the spider", async ({ page, app }) => {
      const spider = await app();
      await activate(button(page, "Spider"));
      await write(spider.getByLabel("The fly’s point"), "B4");
      await activate(await appButton(page, "Practise this jump"));
      await write(spider.getByRole("textbox"), "5");
      await activate(button(spider, "Check"));
      await expect(messages(spider)).toContainText("Right!");
    });

    test("play a round", async ({ page, app }) => {
      await app();
      await activate(button(page, "Spider"));
      await activate(button(page, "Practice"));
      const quiz = page.locator("shortway-quiz");
      const spider = exerciseIn(quiz);
      const web = await spider.evaluate(({ spider, fly, rings, radials }) => ({
        spider,
        fly,
        rings,
        radials,
      }));
      await write(spider.getByRole("textbox"), spiderToFly(web.spider, web.fly, web).toFixed(2));
      await activate(button(spider, "Check"));
      await expect(messages(spider)).toContainText("Right!");
      await pauseToRead(page);
      await activate(button(spider, "Next"));
      await expect(quiz.getByRole("group", { name: "Exercises" })).toContainText("2 of 5");
      await activate(button(quiz, "Summary"));
      await expect(quiz.getByRole("heading")).toHaveText("Your score: 20%");
      await activate(button(page, "New round"));
      await expect(button(quiz, "Exercise 1")).toHaveAttribute("aria-current", "step");
    });

    test("open, delete and restore a drawing", async ({ page, app }) => {
      const island = await app();
      await mark(island, [[1, 1]]);
      const drawing = await mapOf(island);
      await activate(button(page, "Cross"));
      await activate(button(page, "Delete: Your island 1"));
      await pauseToRead(page);
      await activate(button(page, "Undo delete: Your island 1"));
      await activate(button(page, "Your island 1"));
      expect(await mapOf(island)).toBe(drawing);
    });

    test("hand in a program's output", async ({ page, app }) => {
      const island = await app();
      const open = async (...names) => {
        const [chooser] = await Promise.all([
          page.waitForEvent("filechooser"),
          activate(button(island, "Open file")),
        ]);
        const buffer = Buffer.from(islandOutput(coast));
        await chooser.setFiles(names.map((name) => ({ name, mimeType: "text/plain", buffer })));
      };
      const file = async (name) =>
        `${(await downloaded(page, () => activate(button(island, name)))).content}`;
      await activate(await appButton(page, "Program"));
      expect(await file("Download input")).toBe(testInput("island"));
      await open("out.txt");
      await expect(result(island)).toBeInViewport();
      await activate(button(island, "Next"));
      await expect(island.getByText("Failure 2 of 12")).toBeInViewport();
    });

    test("set homework for a course, and print it", async ({ page, app }) => {
      await app();
      const dialog = page.getByRole("dialog");
      await activate(await appButton(page, "For teachers"));
      await choose(dialog.getByLabel("Another exercise"), "Storm");
      await activate(button(dialog, "Add"));
      await activate(button(dialog, "Continue"));
      const zip = await downloaded(page, () => activate(button(dialog, "Course (SCORM)")));
      expect(strFromU8(unzipSync(zip.content)["index.html"])).toContain(
        "<shortway-quiz assignment=",
      );

      await activate(button(dialog, "Worksheet"));
      await expect(dialog.locator(".tasks li")).toHaveCount(6);
      await page.evaluate(() => addEventListener("beforeprint", () => (window.printed = true)));
      await activate(button(dialog, "Print"));
      await page.waitForFunction("window.printed");
    });

    test("share and embed", async ({ page, app }) => {
      await app();
      await activate(button(page, "Share"));
      const dialog = page.getByRole("dialog");
      await activate(button(dialog, "Copy"));
      await expect(async () => expect(await clipboard(page)).toBe(page.url())).toPass({
        timeout: 10_000,
      });
      await activate(button(dialog, "Website"));
      await choose(dialog.getByLabel("What to share"), "The puzzle on screen, as an exercise");
      await activate(button(dialog, "Iframe"));
      await write(dialog.getByLabel("Address of the published app"), "https://example.org/");
      await activate(button(dialog, "Copy"));
      await expect
        .poll(() => clipboard(page))
        .toMatch(/example.org\/embed.html#v1\/island\/.*mode=practice/);
      await activate(button(dialog, "Close"));
      await expect(button(page, "Share")).toBeFocused();
    });
  });
}
