// Generating a round of challenges.

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @returns {AsyncGenerator<import("./figures.js").Figure>}
 */
export async function* roundFigures(browser, url) {
  const page = await browser.newPage();
  await page.goto(`${url}/embed.html`);
  for (const puzzle of ["island", "spider"]) {
    const times = await page.evaluate((name) => {
      const timeOfRound = (/** @type {number} */ seed) => {
        const quiz = document.createElement("shortway-quiz");
        Object.assign(quiz, {
          puzzle: name,
          task: "challenges",
          difficulty: "hard",
          seed: `${seed}`,
        });
        const start = performance.now();
        // A quiz makes its round only when something is read from it.
        Reflect.get(quiz, "results");
        return performance.now() - start;
      };
      return Array.from({ length: 40 }, (_, seed) => timeOfRound(seed));
    }, puzzle);
    const work = `Making a round of five hard challenges: ${puzzle}, the slowest of 40`;
    yield { work, value: Math.max(...times), unit: " ms", target: { most: 100 } };
  }
  await page.close();
}
