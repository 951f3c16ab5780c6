import { readFileSync } from "node:fs";

const json = (path) => JSON.parse(readFileSync(`tests/data/${path}`, "utf8"));

export const puzzle = json("cases/puzzle.json");
export const awkward = json("cases/awkward.json");
export const coasts = json("cases/coasts.json");
export const expectedReadings = json("maps/expected.json");
export const seeds = json("seeds.json");
export const released = {
  links: json("released/links.json"),
  states: {
    exercises: json("released/exercises.json"),
    programs: json("released/programs.json"),
    quizzes: json("released/quizzes.json"),
  },
  storages: json("released/storages.json"),
  school: json("released/school.json"),
};

export const mapFile = (name) => readFileSync(`tests/data/maps/${name}`);
export const coast = (name) => readFileSync(`www/app/coasts/${name}`, "utf8").trim();

/** The code blocks of a Markdown file in one language. */
export function snippets(file, language) {
  const blocks = readFileSync(file, "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** Whole numbers below a bound, the same on every run. */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
