// What releases wrote must open whole. If a sample fails, the product changes back, not the sample.

import { released } from "../support/data.js";
import { button, expect, SCRIPT, SITE, test } from "../support/fixtures.js";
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

for (const { release, name, html, replaces, state, shown, exercises = [] } of released.states) {
  test(`a state of ${release} opens: ${name}`, async ({ page, host }) => {
    await host(SCRIPT + html);
    // A state without work shows that it was taken only by what it removes.
    if (replaces) await assign(inFront(page), { state: replaces });
    await assign(inFront(page), { state });
    await expectShown(page, shown);
    for (const [place, exercise] of exercises.entries()) {
      const stop = new RegExp(`^(Exercise|Aufgabe) ${place + 1}\\b`);
      await page.getByRole("button", { name: stop }).click();
      await expectShown(page, exercise);
    }
  });
}

test.describe("in a German browser where English was chosen", () => {
  test.use({ locale: "de-DE" });

  for (const { release, storage, ways } of released.storages) {
    for (const { name, link, buttons = [], shown } of ways) {
      test(`the storage of ${release} opens: ${name}`, async ({ page, host }) => {
        await host("");
        await page.evaluate((values) => void Object.assign(localStorage, values), storage);
        await page.goto(link ? `${SITE}#${link}` : SITE);
        await expect(page.locator("html")).toHaveAttribute("lang", "en");
        // The spider's board has a button "Spider" too, after the app's.
        for (const label of buttons) await button(page, label).first().click();
        await expectShown(page, shown);
      });
    }
  }
});
