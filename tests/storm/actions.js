// What the storm does to the app. No action reads a label, so each works in both languages.
// An action gives back what it may do to the cards: "edit", "editElsewhere" or "delete".

import { circumnavigate, spiderToFly } from "shortway";
import { box } from "../programs/routes.js";
import { expectedReadings, mapFile } from "../support/data.js";
import { chooseLanguage, openMenu } from "../support/fixtures.js";
import { mouseDrag, paste } from "../support/input.js";
import { islandOutput, jump, jumpInDegrees, spiderOutput } from "../support/outputs.js";
import { closed } from "../support/widget.js";

const SAMPLES = Object.keys(expectedReadings);
const KEYS = "ArrowUp ArrowLeft ArrowRight Shift+ArrowDown Space Enter Backspace +".split(" ");
/** These leave the page: to a file chooser, a download, the clipboard or the full screen. */
const INSIDE = "button:visible:not(:has(+ input[type=file], + .copied), .full-screen *)";

const front = (page) =>
  page.locator(".app > :is(shortway-island, shortway-spider, shortway-quiz):visible");

/** Each choice is made from `seen`, which is what the page showed after the action before. */
export function actionsFor(page, seen, random) {
  const pick = (choices) => choices[random(choices.length)];
  const click = async (locator) => {
    const count = await locator.count();
    if (count) await locator.nth(random(count)).click({ force: true });
  };
  const reach = async (tab = page) => {
    const board = front(tab).locator(".viewport, .sheet").first();
    await board.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    return board.boundingBox();
  };
  const stroke = async (tab = page) => {
    const { x, y, width, height } = await reach(tab);
    const share = () => (20 + random(960)) / 1000;
    const spots = Array.from({ length: 1 + random(3) }, () => ({
      x: x + share() * width,
      y: y + share() * height,
    }));
    await mouseDrag(tab, spots, { button: pick(["left", "left", "right"]) });
    return "edit";
  };
  const leaveField = () => page.evaluate("document.activeElement.blur()");
  const press = async (key) => {
    await leaveField();
    await page.keyboard.press(key);
    return "edit";
  };
  const { figure, activity, puzzle } = seen;

  const anywhere = {
    puzzle: () => click(page.locator("#choices button")),
    async activity() {
      const tab = pick([0, 2, 3, undefined]);
      if (tab !== undefined) return page.locator("#modes button").nth(tab).click();
      await openMenu(page);
      return page.locator(".items > button").click();
    },
    /** Nothing that is done in a lesson may reach what lies behind it. */
    async lesson() {
      await page.locator("#modes button").nth(1).click();
      await click(page.locator("shortway-button:visible"));
      await press("Control+z");
      await anywhere.activity();
    },
    language: () => chooseLanguage(page, pick(["en", "de"])),
    share: () => page.locator("#more > button").first().click(),
    reload: () => page.reload(),
    /** Practise this, or New round. Before Practise this, the lesson may be on offer. */
    async begin() {
      const buttons = page.locator("#actions button");
      const isLessonNew =
        activity === "explore" && !seen.storage.local[`shortway.lesson.${puzzle}`];
      await click(buttons.nth(isLessonNew ? 1 : 0));
    },
    button: () => click(front(page).locator(INSIDE)).then(() => "edit"),
    anotherButton: () => anywhere.button(),
    thirdButton: () => anywhere.button(),
    undo: () => press("Control+z"),
    redo: () => press("Control+y"),
  };
  const onBoard = {
    stroke: () => stroke(),
    anotherStroke: () => stroke(),
    async keys() {
      await front(page).locator('[part="board"]').focus();
      await page.keyboard.press(pick(KEYS));
      return "edit";
    },
    async secondTab() {
      const tab = await page.context().newPage();
      await tab.goto(`${page.url().split("#")[0]}#${seen.link}`);
      await stroke(tab);
      await tab.close();
      return "editElsewhere";
    },
  };
  const shelf = {
    clear: () =>
      front(page)
        .locator(".tools button")
        .nth(3)
        .click({ force: true })
        .then(() => "edit"),
    /** The same cell each time, as long as nothing moves the cursor. */
    async toggle() {
      await front(page).locator('[part="board"]').focus();
      await page.keyboard.press("Space");
      return "edit";
    },
    pasteMap: () => leaveField().then(() => paste(page, `${mapFile(pick(SAMPLES))}`)),
    example: () => click(page.locator("#examples li:nth-child(-n + 10) button")),
    openDrawing: () => click(page.locator("#shelf button.card")),
    deleteOrRestore: () =>
      click(page.locator("#shelf li > button:last-child")).then(() => "delete"),
  };
  const work = {
    openWork: () => click(page.locator("#work button.card")),
    deleteOrRestoreWork: () => click(page.locator("#work li > button:last-child")),
  };
  const answers = {
    async island() {
      await reach();
      const { x, y, width, height } = await front(page).locator('[part="board"]').boundingBox();
      const rows = figure.map.split("\n");
      const spot = ([row, column]) => ({
        x: x + ((column + 0.5) * width) / rows[0].length,
        y: y + ((row + 0.5) * height) / rows.length,
      });
      await mouseDrag(page, closed(circumnavigate(rows).route).map(spot));
    },
    async spider() {
      const right = spiderToFly(figure.spider, figure.fly, figure).toFixed(2);
      await front(page)
        .getByRole("textbox")
        .fill(pick([right, right, "1.23", "sqrt(", "99"]));
      if (random(4)) await page.keyboard.press("Enter");
    },
  };
  const programming = {
    async output() {
      const options = { seed: pick([seen.kept.scene.attributes.seed, "a"]) };
      const output =
        puzzle === "island"
          ? islandOutput(box, options)
          : spiderOutput(pick([jump, jumpInDegrees]), options);
      await leaveField();
      await paste(page, random(3) ? output : output.slice(0, random(output.length)));
    },
    anotherOutput: () => programming.output(),
    seed: () => page.locator("#actions input").fill(pick(["", "a", "b"])),
  };
  const sharing = {
    close: () => page.keyboard.press("Escape"),
    reload: anywhere.reload,
    tab: () => click(page.locator("dialog .switcher button")),
    anotherTab: () => sharing.tab(),
    async content() {
      const select = page.locator("dialog select").first();
      await select.selectOption({ index: random(await select.locator("option").count()) });
    },
    download: async () => {
      await page.locator("dialog .switcher").first().locator("button").last().click();
      return "download";
    },
  };

  if (seen.dialog) return sharing;
  if (activity === "program") return { ...anywhere, ...work, ...programming };
  if (activity === "explore") return { ...anywhere, ...onBoard, ...(puzzle === "island" && shelf) };
  if (!figure) return { ...anywhere, ...work };
  if (activity === "challenges") return { ...anywhere, ...work, ...onBoard };
  const answer = { answer: answers[puzzle], anotherAnswer: answers[puzzle] };
  return { ...anywhere, ...work, ...answer, ...(puzzle === "island" && onBoard) };
}

/** Runs of actions that go back and forth between drawings, which single choices hardly ever make. */
export function runsFor({ dialog, activity, puzzle }, random) {
  if (dialog || activity !== "explore" || puzzle !== "island") return [];
  const times = (count, name) => Array(count).fill(name);
  const another = () => ["clear", "example", "pasteMap"][random(3)];
  const strokes = 2 + random(3);
  const steps = strokes + 1 + random(2);
  return [
    ["toggle", "toggle", another(), "undo", "toggle"],
    [another(), ...times(strokes, "stroke"), ...times(steps, "undo"), ...times(steps, "redo")],
  ];
}
