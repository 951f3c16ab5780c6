// Work belongs to a pupil: shared devices, reloads, later visits, and strict tags.

import { pathToFileURL } from "node:url";
import { button, downloaded, expect, PHONE, SCRIPT } from "../support/fixtures.js";
import {
  APP,
  addShareSheet,
  answer,
  handIn,
  handOut,
  handOver,
  names,
  openDesk,
  scan,
  start,
  step,
  test,
} from "../support/school.js";
import { property } from "../support/widget.js";

const quiz = (page) => page.locator("shortway-quiz");
const tries = async (page) => (await property(quiz(page), "results")).map((one) => one.tries);
const question = (page) => page.getByRole("heading", { name: "Who is working?" });

async function homework(page) {
  await openDesk(page);
  return handOut(page, "9b");
}

async function visitAgain(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

test("pupils who share a tablet each have their own work, also with one name", async ({
  page,
  device,
}) => {
  const link = await homework(page);
  const tablet = await device(link);
  await button(tablet, "Start").click();
  await expect(tablet.getByRole("alert")).toHaveText("Type your name first.");
  await start(tablet, "Kim");
  await answer(tablet);
  const first = await property(quiz(tablet), "state");
  await tablet.reload();
  await expect(button(tablet, "Kim: correct the name")).toBeVisible();
  expect(await property(quiz(tablet), "state")).toEqual(first);
  const texts = [await handIn(tablet)];

  await visitAgain(tablet, link);
  await tablet.reload();
  await expect(question(tablet)).toBeVisible();
  expect(await tries(tablet)).toEqual([0, 0, 0, 0, 0]);
  await tablet.getByLabel("Your name").fill("kim");
  await expect(tablet.getByText("There is work under this name already")).toBeVisible();
  await start(tablet, "Kim");
  expect(await tries(tablet)).toEqual([0, 0, 0, 0, 0]);
  expect((await property(quiz(tablet), "state")).seed).not.toBe(first.seed);
  texts.push(await handIn(tablet));

  // The same link again loads no page.
  await tablet.goto(link);
  await expect(button(tablet, "Go on as Kim")).toHaveCount(2);
  await start(tablet, "Jrög");
  await answer(tablet, () => 99);
  await button(tablet, "Jrög: correct the name").click();
  await tablet.getByLabel("Your name").fill("Jörg");
  await tablet.keyboard.press("Enter");
  await button(tablet, "Change pupil").click();
  await expect(tablet.getByRole("listitem").getByRole("button")).toHaveText(
    ["Jörg", "Kim", "Kim"].map((name) => `Go on as ${name}`),
  );
  await button(tablet, "Go on as Jörg").click();
  await expect(tablet.getByRole("textbox")).toHaveValue("99.00");
  texts.push(await handIn(tablet));

  await button(tablet, "Exercise 1: 0%").click();
  await answer(tablet);
  const later = await quiz(tablet).evaluate((element) => element.handIn(" JO\u0308RG "));
  await handOver(page, [later, ...texts].join("\n"));
  await expect(names(page)).toHaveText(["JO\u0308RG", "Kim", "Kim"]);
  await expect(page.getByRole("row", { name: /^JO\u0308RG 10%/ })).toBeVisible();
  await expect(page.getByText("same work as another row")).toHaveCount(0);
});

test("two tabs of one pupil add up, and another pupil's tab stays apart", async ({ page }) => {
  const link = await homework(page);
  const one = page;
  const two = await page.context().newPage();
  const other = await page.context().newPage();
  for (const tab of [one, two, other]) await visitAgain(tab, link);
  await start(one, "Kim");
  await button(two, "Go on as Kim").click();
  await start(other, "Ali");
  await answer(one);
  await button(two, "Exercise 2").click();
  await answer(two);
  await expect.poll(() => tries(one)).toEqual([1, 1, 0, 0, 0]);
  await other.reload();
  await expect(button(other, "Ali: correct the name")).toBeVisible();
  expect(await tries(other)).toEqual([0, 0, 0, 0, 0]);
});

for (const way of ["link", "file"]) {
  test(`a hand-in by ${way} has the share sheet, and a QR code that makes the row`, async ({
    page,
    device,
  }) => {
    const link = await homework(page);
    const file = await downloaded(page, () => button(page, "File").click());
    const phone = await device("about:blank", PHONE);
    await addShareSheet(phone);
    await phone.goto(way === "link" ? `${link}).` : pathToFileURL(file.path).href);
    await start(phone, "Kim");
    await answer(phone);
    const text = await handIn(phone);
    await button(phone, "Share…").click();
    expect(await phone.evaluate("shared")).toEqual({ text });
    for (const [failure, notes] of [
      ["AbortError", 0],
      ["NotAllowedError", 1],
    ]) {
      await phone.evaluate((name) => Object.assign(window, { sheetFails: name }) && 0, failure);
      await button(phone, "Share…").press("Enter");
      await expect(phone.getByRole("alert")).toHaveCount(notes);
    }
    await phone.getByRole("img", { name: "QR code of your hand-in" }).scrollIntoViewIfNeeded();
    await expect(button(phone, "Kim: correct the name")).toBeInViewport();
    const scanned = await scan(phone);
    expect(scanned).toBe(`${APP}#${text.split("\n")[1]}`);

    // In the tab that is open, on the teacher's phone, and in the pupil's own homework.
    const camera = await device(scanned, PHONE);
    for (const tab of [page, phone]) await tab.goto(scanned);
    for (const [tab, steps] of [
      [page, 3],
      [camera, 1],
      [phone, 1],
    ]) {
      await expect(names(tab)).toHaveText(["Kim"]);
      await expect(names(tab)).toBeInViewport();
      await expect(tab.locator("dialog .steps button")).toHaveCount(steps);
      expect(tab.url()).not.toContain("SHORTWAY");
    }
  });
}

test("a pupil's own code gives no answer and no free try", async ({ page, device }) => {
  const tablet = await device(await homework(page));
  await start(tablet, "Kim");
  await answer(tablet, () => 99);
  await tablet.goto(`${APP}#${(await handIn(tablet)).split("\n")[1]}`);
  await expect(
    tablet.getByRole("button", { name: /Copy for another|Worksheet|Choose/ }),
  ).toHaveCount(0);
  const file = await downloaded(tablet, () => button(tablet, "Save all to a file").click());
  expect(JSON.parse(file.content).assignments).toEqual([]);
  await button(tablet, "1 Jump").click();
  await expect(tablet.locator(".projector shortway-spider")).toHaveJSProperty("inert", true);
});

async function snippet(page, form) {
  await homework(page);
  await page.getByText("For a website").click();
  return page.getByRole("textbox", { name: form }).inputValue();
}

const rootOf = (page, form) => (form === "Iframe" ? page.frameLocator("iframe") : page);

const ANSWERS_SPLICE = `<script>onmessage = ({ source, data }) => {
  if (data.subject !== "SPLICE.getState") return;
  source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id }, "*");
  document.title = "Kept";
}</script>`;
const SETS_STATE = `<script>setTimeout(() => {
  document.querySelector("shortway-quiz").state = null;
  document.title = "Kept";
})</script>`;

for (const [form, script] of [
  ["Iframe", ANSWERS_SPLICE],
  ["Script and tag", SETS_STATE],
]) {
  test(`homework on a website outlasts a reload, and asks the next day: ${form}`, async ({
    page,
    host,
  }) => {
    await host(await snippet(page, form));
    const root = rootOf(page, form);
    const address = page.url();
    await start(root, "Kim");
    await answer(root, () => 99);
    const state = await property(quiz(root), "state");
    await page.reload();
    await expect(root.getByRole("textbox")).toHaveValue("99.00");
    expect(await property(quiz(root), "state")).toEqual(state);

    await page.goto("about:blank");
    await page.clock.setSystemTime(Date.now() + 86_400_000);
    await page.goto(address);
    await expect(button(root, "Go on as Kim")).toBeVisible();
  });

  test(`a host that keeps the work asks for a name only to hand in: ${form}`, async ({
    page,
    host,
  }) => {
    await host((await snippet(page, form)) + script);
    await expect(page).toHaveTitle("Kept");
    const root = rootOf(page, form);
    for (const label of ["Hint", "Summary", "Hand in"]) await button(root, label).click();
    await root.getByLabel("Your name").fill("Kim");
    await expect(root.getByLabel("The text to hand in")).toHaveValue(/^Kim: 0%/);
    const keys = await quiz(root).evaluate(() => Object.keys(localStorage).join());
    expect(keys).not.toContain("homework");
  });
}

test("a pupil is told if the browser does not keep the work", async ({ page, host }) => {
  await host((await snippet(page, "Iframe")).replace("<iframe", '<iframe sandbox="allow-scripts"'));
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("alert")).toContainText("does not keep");
  await expect(frame.getByText("Your work stays on this device")).toHaveCount(0);
  await start(frame, "Kim");
  await answer(frame);
  for (const label of ["Change pupil", "Go on as Kim"]) await button(frame, label).click();
  expect(await tries(frame)).toEqual([1, 0, 0, 0, 0]);
});

const JUMP = 'spider="H3" fly="E2"';
const STRICT = {
  "a lone exercise": `<shortway-spider mode="practice" marking="strict" ${JUMP}></shortway-spider>`,
  "a quiz without a seed": '<shortway-quiz puzzle="spider" marking="strict"></shortway-quiz>',
  "a quiz's child": `<shortway-quiz marking="strict"><shortway-spider ${JUMP}></shortway-spider></shortway-quiz>`,
  "a strict child": `<shortway-quiz><shortway-spider marking="strict" ${JUMP}></shortway-spider></shortway-quiz>`,
};

for (const [name, tag] of Object.entries(STRICT)) {
  test(`a strict tag keeps its work for the life of the tab: ${name}`, async ({ page, host }) => {
    await host(`${SCRIPT}<div>${tag}</div><div>${tag}</div>`);
    const first = page.locator("body > div").nth(0);
    const twin = page.locator("body > div").nth(1);
    const stateIn = (part) => property(part.locator("> *"), "state");
    await answer(first, () => 99);
    await button(first, "Reveal").click();
    await first.locator("button.asking").first().press("Enter");
    const states = [await stateIn(first), await stateIn(twin)];
    await page.reload();
    await expect(first.getByText("You revealed the answer")).toBeVisible();
    expect([await stateIn(first), await stateIn(twin)]).toEqual(states);
    await expect(twin.getByRole("textbox")).toHaveValue("");

    const next = await page.context().newPage();
    await next.goto(page.url());
    await expect(next.getByRole("textbox").first()).toHaveValue("");
  });
}

test("a generous tag keeps nothing, and nor does a strict one whose page sets state", async ({
  page,
  host,
}) => {
  await host(`${SCRIPT}<div><shortway-spider mode="practice"></shortway-spider></div>
    <div>${STRICT["a lone exercise"]}</div>
    <script>setTimeout(() => (document.querySelector("[marking]").state = null))</script>`);
  for (const part of await page.locator("body > div").all()) await answer(part, () => 99);
  expect(await page.evaluate("sessionStorage.length + localStorage.length")).toBe(0);
});

test("a worksheet's key leaves nothing for the next preview", async ({ page }) => {
  await openDesk(page);
  await page.getByLabel("Another exercise").selectOption("Storm");
  await button(page, "Add").click();
  await step(page, 2);
  await button(page, "Worksheet").click();
  await expect(page.locator(".key li")).toHaveCount(6);
  expect(await page.evaluate("Object.keys(sessionStorage).join()")).not.toContain("strict");
});
