// The room that a host's page leaves a widget: beside text, in a narrow column, and on a slide.

import { snippets } from "../support/data.js";
import { button, expect, PHONE, SCRIPT, test } from "../support/fixtures.js";
import { board, result } from "../support/widget.js";

const TEXT = `<p>${"A boat sails round an island. ".repeat(10)}</p>`;
const ISLAND = "<shortway-island></shortway-island>";
const SPIDER = "<shortway-spider></shortway-spider>";

const widthOf = async (locator) => (await locator.boundingBox()).width;

for (const [device, options] of [
  ["laptop", {}],
  ["phone", PHONE],
]) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("beside a paragraph, a widget keeps a least width", async ({ page, widget }) => {
      const widgets = await widget(`<table><tr><td>${TEXT}<td>${ISLAND}</table>
        <div style="display: flex">${TEXT}${SPIDER}</div>
        <div style="display: flex">${TEXT}<div>${ISLAND}</div></div>`);
      await expect(result(widgets)).toHaveCount(3);
      for (const one of await widgets.all()) expect(await widthOf(one)).toBeGreaterThanOrEqual(240);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(
        page.viewportSize().width,
      );
    });
  });
}

test("in a narrow column, the answer and the words stay whole", async ({ widget }) => {
  const columns = [240, 200, 170].flatMap((width) =>
    [ISLAND, SPIDER].map((tag) => `<div lang="de" style="width: ${width}px">${tag}</div>`),
  );
  for (const one of await (await widget(columns.join(""))).all()) {
    await expect(result(one)).toBeVisible();
    const broken = await one.evaluate((element) => {
      const find = (selector) => element.shadowRoot.querySelector(selector);
      const answer = find(".amount strong");
      const isOneLine =
        answer.offsetHeight < 2 * Number.parseFloat(getComputedStyle(answer).fontSize);
      const caption = [...find(".caption").childNodes].find(
        (node) => node instanceof Text && node.length > 1,
      );
      const split = [...caption.data.matchAll(/\S+/g)].filter((word) => {
        const range = new Range();
        range.setStart(caption, word.index);
        range.setEnd(caption, word.index + word[0].length);
        return range.getClientRects().length > 1;
      });
      const fits = element.scrollWidth <= element.parentElement.offsetWidth;
      return [...split.flat(), ...(isOneLine ? [] : ["answer"]), ...(fits ? [] : ["card"])];
    });
    expect(broken).toEqual([]);
  }
});

test("with nothing beside it, the board has the whole card", async ({ widget }) => {
  const bare = ' hide="toolbar explanation help result">';
  for (const one of await (
    await widget(ISLAND.replace(">", bare) + SPIDER.replace(">", bare))
  ).all()) {
    const [card, room, figure] = await Promise.all(
      [one, one.locator(".viewport"), board(one)].map((part) => part.boundingBox()),
    );
    expect([room.width, room.height]).toEqual([card.width - 2, card.height - 2]);
    expect(figure.height).toBe(room.height);
    expect(figure.x + figure.width / 2).toBeCloseTo(card.x + card.width / 2, 0);
  }
});

test("the recipe for reveal.js is large, and fits at every step", async ({ page, host }) => {
  const reveal = "/node_modules/reveal.js/dist";
  const recipe = snippets("docs/embedding.md", "html").find((html) => html.includes(".reveal"));
  await page.setViewportSize({ width: 960, height: 700 });
  await host(`<link rel="stylesheet" href="${reveal}/reveal.css"><link rel="stylesheet" href="${reveal}/theme/white.css">
    ${SCRIPT}<div class="reveal"><div class="slides">${recipe}</div></div><script src="${reveal}/reveal.js"></script>
    <script>Reveal.initialize({ transition: "none" })</script>`);
  const island = page.locator("shortway-island");
  const spider = page.locator("shortway-spider");
  await button(island, "Reveal").click();
  await expect(island).toBeInViewport({ ratio: 1 });
  await page.evaluate("Reveal.next()");
  await expect(spider.locator(".steps")).toHaveCSS("font-size", "22px");
  for (let step = 2; step <= 7; step++) {
    await button(spider, "Next").click();
    await expect(spider).toHaveJSProperty("step", step);
    await expect(spider).toBeInViewport({ ratio: 1 });
  }
});
