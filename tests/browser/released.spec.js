// What releases wrote must open whole. If a sample fails, the product changes back, not the sample.

import { readFileSync } from "node:fs";
import { released } from "../support/data.js";
import { button, expect, openMenu, SCRIPT, SITE, test } from "../support/fixtures.js";
import { entries, handOver, linkOn, openFiles, start } from "../support/school.js";
import { assign, result } from "../support/widget.js";

/** A quiz comes before the exercise in it. */
const inFront = (page) =>
  page.locator(":is(shortway-quiz, shortway-island, shortway-spider):visible").first();

/** Runs in the page. Attributes are pairs, since saved work is keyed by their order too. */
function publicMembers(widget) {
  const membersOf = ({ scene, result, score, state, results, exercise }) => ({
    scene: scene && { tag: scene.tag, attributes: Object.entries(scene.attributes) },
    result,
    score,
    state,
    results,
    exercise: exercise && membersOf(exercise),
  });
  return membersOf(widget);
}

async function expectShown(page, { typed, marks, ...members }) {
  const widget = inFront(page);
  await expect.poll(() => widget.evaluate(publicMembers)).toMatchObject(members);
  if (typed !== undefined)
    await expect(widget.getByRole("textbox").filter({ visible: true })).toHaveValue(typed);
  if (marks !== undefined) await expect(result(widget)).toHaveText(marks);
}

for (const { release, name, link, language, shown } of released.links) {
  test(`a link of ${release} opens: ${name}`, async ({ page }) => {
    await page.goto(`${SITE}#${link}`);
    await expectShown(page, shown);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  });
}

async function expectStateToOpen(page, { html, replaces, state, shown, exercises = [] }) {
  await page.locator("main").evaluate((main, tags) => {
    main.innerHTML = tags;
  }, html);
  // A state without work shows that it was taken only by what it removes.
  if (replaces) await assign(inFront(page), { state: replaces });
  await assign(inFront(page), { state });
  await expectShown(page, shown);
  for (const [place, exercise] of exercises.entries()) {
    const stop = new RegExp(`^(Exercise|Aufgabe) ${place + 1}\\b`);
    await page.getByRole("button", { name: stop }).click();
    await expectShown(page, exercise);
  }
}

// The samples share a page, since new elements cost far less than a new page.
for (const [kind, samples] of Object.entries(released.states)) {
  test(`the released states of ${kind} open`, async ({ page, host }) => {
    await host(`${SCRIPT}<main></main>`);
    for (const sample of samples) {
      await test.step(`${sample.release}: ${sample.name}`, async () => {
        const stored = await page.evaluate("localStorage.length + sessionStorage.length");
        expect(stored, "what earlier samples left in storage").toBe(0);
        await expectStateToOpen(page, sample);
      });
    }
  });
}

test.describe("in a German browser where English was chosen", () => {
  test.use({ locale: "de-DE" });

  for (const { release, storage, ways } of released.storages) {
    for (const { name, link, buttons = [], shown } of ways) {
      test(`the storage of ${release} opens: ${name}`, async ({ page, store }) => {
        await store(storage);
        await page.goto(link ? `${SITE}#${link}` : SITE);
        await expect(page.locator("html")).toHaveAttribute("lang", "en");
        // The spider's board has a button "Spider" too, after the app's.
        for (const label of buttons) {
          if (label === "Program") await openMenu(page);
          await button(page, label).first().click();
        }
        await expectShown(page, shown);
      });
    }
  }
});

const { school } = released;

async function expectDesk(page) {
  const titles = ["Next week", "Code a jump", "9b: jumps", "Klasse 9b: Übung"];
  await expect(entries(page).locator("b")).toHaveText(titles);
  await expect(entries(page).first()).toContainText("Not handed out");
  for (const [place, table] of school.teacher.tables.entries()) {
    await entries(page)
      .nth(place + 1)
      .click();
    const starts = table.toSorted().map((row) => new RegExp(`^\\s*${row.replace(" ", ".*")}`, "s"));
    await expect(page.locator("tr:has([scope=row])")).toHaveText(starts);
  }
  await entries(page).nth(1).click();
  await expect(page.getByText("Case 1: The program printed a wrong number.")).toBeVisible();
  await entries(page).nth(2).click();
  await expect(
    page.getByText("A code from Noor is cut off or changed. Ask for it again."),
  ).toBeVisible();
  expect((await linkOn(page)).split("#")[1]).toBe(school.links["9b: jumps"]);
}

test(`a teacher's storage of ${school.release} opens`, async ({ page, store }) => {
  await store(school.teacher.storage);
  await page.goto(SITE);
  await button(page, "For teachers").click();
  await expect(page.getByLabel("Title")).toHaveValue("Next week");
  await page.reload();
  await expectDesk(page);
  await handOver(page, Object.values(school.teacher.storage).join("\n"));
  await expect(page.locator(".news")).toHaveText("Codes found: 5. New: 0. Cut off or changed: 1.");
});

test("a teacher's file of version 1 opens", async ({ page }) => {
  await page.goto(SITE);
  await button(page, "For teachers").click();
  await openFiles(page, [["all.json", readFileSync("tests/data/released/teachers-file.json")]]);
  await expectDesk(page);
});

test(`a pupil's storage of ${school.release} opens`, async ({ page, store }) => {
  await store(school.pupil.storage);
  await page.goto(`${SITE}#${school.links["9b: jumps"]}`);
  await button(page, "Go on").click();
  await page.reload();
  await expectShown(page, { ...school.pupil.shown, typed: "4.2" });
  for (const label of ["Summary", "Hand in"]) await button(page, label).click();
  await page.getByLabel("Your name").fill("Kim");
  const text = await page.getByLabel("The text to hand in").inputValue();
  expect(text.split("\n")[1]).toBe(school.teacher.storage["shortway.handin.00000002"]);
  await page.goto(`${SITE}embed.html#${school.links["Code a jump"]}`);
  await start(page, "The next student");
  await expectShown(page, { score: null });
  for (const label of ["Change pupil", "Go on"]) await button(page, label).click();
  await expectShown(page, { score: school.pupil.programScore });
});
