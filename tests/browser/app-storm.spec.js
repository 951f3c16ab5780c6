// Seeded random actions over the whole app. STORM=5000 runs the long form.

import assert from "node:assert/strict";
import { actionsFor, runsFor } from "../storm/actions.js";
import {
  assertAgreement,
  assertExerciseGuarded,
  assertNoLeak,
  assertNothingLost,
} from "../storm/checks.js";
import { look } from "../storm/look.js";
import { seededRandom } from "../support/data.js";
import { downloaded, expect, SITE, test } from "../support/fixtures.js";

/** Short visits run side by side, and a failing one is quick to repeat. */
const VISIT = 100;
const VISITS = Math.ceil(Number(process.env.STORM ?? VISIT) / VISIT);

/** The app draws its rounds' seeds at random. This makes them the same on every run. */
function seedRounds(start) {
  Math.random = () => {
    sessionStorage.random = (Number(sessionStorage.random ?? start) * 16807) % 2147483647;
    return sessionStorage.random / 2147483647;
  };
}

/** Reloads a copy of the tab, so that the storm's own keeps its undo history and its dialog. */
async function reloaded(twin, storage) {
  await twin.evaluate(({ hash, local, session }) => {
    // At the last moment, so that no timer of the old page can write after it.
    addEventListener("pagehide", () => {
      for (const [store, values] of [
        [localStorage, local],
        [sessionStorage, session],
      ]) {
        store.clear();
        Object.assign(store, values);
      }
    });
    history.replaceState(null, "", hash);
  }, storage);
  await twin.reload();
  return twin.evaluate(look);
}

/** The SVG and the text, of those that the dialog offers. */
async function downloadFigure(page) {
  const files = [];
  for (const offer of await page
    .locator("dialog")
    .getByRole("button", { name: /^(SVG|Text)$/ })
    .all()) {
    files.push(`${(await downloaded(page, () => offer.click())).content}`);
  }
  return files;
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (let visit = 1; visit <= VISITS; visit++) {
  test(`visit ${visit}: ${VISIT} random actions lose nothing and give nothing away`, async ({
    page,
    context,
    browser,
  }) => {
    test.setTimeout(300_000);
    await context.addInitScript(seedRounds, 7919 * visit);
    await page.goto(SITE);
    const twin = await browser.newPage();
    await twin.goto(page.url());
    const random = seededRandom(104_729 * visit);
    const done = [];
    const states = new Set();
    const met = { opened: new Set(), kept: new Set() };
    let seen = await page.evaluate(look);
    // Every visit begins with the runs, since chance may soon lead it away from the shelf.
    const planned = runsFor(seen, random).flat();
    const total = planned.length + VISIT;
    while (done.length < total) {
      const actions = actionsFor(page, seen, random);
      if (planned.length === 0) {
        const choices = [...Object.keys(actions).map((name) => [name]), ...runsFor(seen, random)];
        planned.push(...choices[random(choices.length)]);
      }
      const name = planned.shift();
      done.push(name);
      try {
        const before = seen;
        const effect = await actions[name]();
        const files = effect === "download" ? await downloadFigure(page) : [];
        seen = await page.evaluate(look);
        assertNothingLost(before, seen, effect, met);
        assertExerciseGuarded(before, seen);
        assertAgreement(seen);
        assertNoLeak(seen, files);
        if (files.length) assert.equal(files[0], seen.dialog.svg);
        if (files.length && seen.dialog.content === "onScreen" && seen.activity === "explore") {
          const { svg, text } = seen.figure;
          assert.deepEqual(files, text ? [svg, `${text}\n`] : [svg]);
        }
        // A reload depends on nothing else, so the last one still stands if these are as they were.
        const basis = ({ link, storage, kept, answer }) =>
          JSON.stringify([link, storage.local, kept, answer]);
        if (basis(seen) !== basis(before)) {
          const again = await reloaded(twin, seen.storage);
          assert.deepEqual(again.kept, seen.kept);
          if (seen.answer !== undefined) assert.equal(again.answer, seen.answer);
        }
      } catch (error) {
        error.message = `Action ${done.length}, after ${done.slice(-8)}: ${error.message}`;
        throw error;
      }
      states.add(JSON.stringify(seen.kept));
    }
    await twin.close();
    // Actions that missed their controls would pass every check.
    expect(states.size).toBeGreaterThan(VISIT / 10);
  });
}
