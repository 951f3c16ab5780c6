import { button, chooseLanguage, expect, test } from "../support/fixtures.js";
import { clickCells, press } from "../support/input.js";
import { assign, board, mapOf, messages, ROCK, result, spoken } from "../support/widget.js";

const island = (lang = "") => `<shortway-island ${lang} map="${ROCK}"></shortway-island>`;

test("an element follows its own lang, else the nearest ancestor's, else English", async ({
  page,
  widget,
}) => {
  const all = await widget(`<div id="outer" lang="de-AT">${island()}${island('lang="en"')}
    <div lang="sv">${island()}</div></div>`);
  await expect(result(all)).toHaveText([/5,66/, /5\.66/, /5\.66/]);
  await page.evaluate('outer.lang = "en"');
  await assign(all.last(), { lang: "de" });
  await expect(result(all)).toHaveText([/5\.66/, /5\.66/, /5,66/]);
});

test("German reaches labels, announcements and errors", async ({ page, widget }) => {
  const german = await widget(island('lang="de"'));
  await expect(board(german)).toHaveAccessibleName(/5 Zeilen/);
  await board(german).focus();
  await press(page, "ArrowDown Space");
  await expect(spoken(german)).toHaveText(/^Zeile 3, Spalte 2: Land.*7,66/);
  await assign(german, { map: "..../.#?./.##./...." });
  await expect(german.getByRole("alert")).toContainText("Zeile 2, Spalte 3");
});

test("a host adds a language, whose text stays text", async ({ page, widget }) => {
  const french = await widget(island('lang="fr"'));
  await page.evaluate('Shortway.addLanguage("fr", { undo: "<b>Annuler</b>" })');
  await expect(button(french, "<b>Annuler</b>")).toBeVisible();
  await expect(button(french, "Redo")).toBeVisible();
  await expect(result(french)).toHaveText("4√2 ≈ 5,66");
  const faulty = 'try { Shortway.addLanguage("fr", { undo: 1 }) } catch (error) { error.code }';
  expect(await page.evaluate(faulty)).toBe("bad-option");
});

test("Hebrew runs from right to left, and its boards and formulas do not", async ({
  page,
  widget,
}) => {
  await widget(
    `<div lang="he">${island('show="proof" step="4"')}<shortway-quiz>${island()}</shortway-quiz></div>`,
  );
  await page.evaluate('Shortway.addLanguage("he", { hintLength: "האורך הוא {length}." })');
  const figure = page.locator("shortway-island").first();
  const quiz = page.locator("shortway-quiz");
  for (const part of [figure.locator(".caption"), quiz.locator(".stops"), quiz.locator(".task")]) {
    await expect(part).toHaveCSS("direction", "rtl");
  }
  for (const part of [board(figure), result(figure), figure.locator(".sum")]) {
    await expect(part).toHaveCSS("direction", "ltr");
  }
  await button(quiz, "Hint").click();
  await expect(messages(quiz)).toHaveText("האורך הוא \u20684√2 ≈ 5.66\u2069.");
  await clickCells(figure, [[2, 1]]);
  expect(await mapOf(figure)).toBe("...../...../.##../...../.....");
});

test("a lang of any length falls back to its start", async ({ widget }) => {
  const german = await widget(island(`lang="de${"-x".repeat(100_000)}"`));
  await expect(result(german)).toHaveText("4√2 ≈ 5,66");
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-CH" });

  test("the app starts in German, and remembers a switch", async ({ page, app }) => {
    const widget = await app();
    await expect(result(widget)).toContainText("28,38");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await chooseLanguage(page, "en");
    await app();
    await expect(result(widget)).toContainText("28.38");
  });
});
