// Generating a round of challenges, and reading what a class has handed in.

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
        void Reflect.get(quiz, "results");
        return performance.now() - start;
      };
      return Array.from({ length: 40 }, (_, seed) => timeOfRound(seed));
    }, puzzle);
    const work = `Making a round of five hard challenges: ${puzzle}, the slowest of 40`;
    yield { work, value: Math.max(...times), unit: " ms", target: { most: 100 } };
  }
  const [value, longest] = await page.evaluate(timeOfClass);
  const work = "Reading 200 hand-ins of ten jumps and routes, different for each pupil";
  yield {
    work,
    value,
    unit: " ms",
    target: { most: 1000 },
    detail: `At most ${longest} characters each`,
  };
  await page.close();
}

/**
 * Runs in the page. Each pupil gives one wrong answer to each exercise, and then the right one.
 * @returns {[number, number]}
 */
function timeOfClass() {
  const shortway = Reflect.get(globalThis, "Shortway");
  const tools = shortway[Symbol.for("shortway.page-tools")];
  const items = Array.from({ length: 10 }, (_, seed) => ({
    generated: { kind: seed % 2 ? "route" : "jump", difficulty: "medium", seed },
  }));
  const assignment = tools.encodeHomework({
    id: 1,
    title: "9b",
    isVaried: true,
    program: null,
    items,
  });
  const texts = Array.from({ length: 200 }, (_, pupil) => {
    const quiz = Object(document.body.appendChild(document.createElement("shortway-quiz")));
    quiz.assignment = assignment;
    for (const step of items.keys()) {
      quiz.act({ step: { step } });
      const { model, map, spider, fly, rings, radials } = quiz.exercise;
      const [rows, columns] = [map?.split("\n").length, map?.indexOf("\n")];
      const corners = [
        [0, 0],
        [0, columns - 1],
        [rows - 1, columns - 1],
        [rows - 1, 0],
      ];
      const answers = map
        ? [corners, shortway.circumnavigate(map).route]
        : ["99", shortway.spiderToFly(spider, fly, { rings, radials }).toFixed(2)];
      for (const answer of answers) {
        model.dispatch(map ? "clear" : { write: { text: answer } });
        for (const [row, column] of map ? [...answer, answer[0]] : []) {
          model.dispatch({ press: { at: [(column + 0.5) / columns, (row + 0.5) / rows] } });
          model.dispatch("release");
        }
        model.dispatch("check");
      }
    }
    quiz.remove();
    return quiz.handIn(`Pupil ${pupil}`);
  });
  const start = performance.now();
  const { tables } = tools.readClass(tools.findCodes(texts.join("\n")));
  const time = performance.now() - start;
  if (
    tables[0].rows.filter((/** @type {{ score: number }} */ row) => row.score === 0.5).length !==
    200
  )
    throw new Error("The class is misread");
  return [time, Math.max(...texts.map(({ length }) => length))];
}
