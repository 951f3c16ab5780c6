/**
 * The gallery's maps. The small ones are the examples of Island Golf #1; see `../coasts/README.md`
 * for the rest.
 */

import example from "../../../src/explore/island/example.txt";
import greatBritain from "../coasts/great-britain-256.txt";
import iceland from "../coasts/iceland.txt";
import ireland from "../coasts/ireland.txt";
import madagascar from "../coasts/madagascar.txt";
import newZealand from "../coasts/new-zealand.txt";
import ruegen from "../coasts/ruegen.txt";
import sriLanka from "../coasts/sri-lanka.txt";
import sulawesi from "../coasts/sulawesi.txt";
import tasmania from "../coasts/tasmania.txt";
import type { Key } from "../messages/index.js";

const maps = {
  example,
  iceland,
  ireland,
  sriLanka,
  tasmania,
  ruegen,
  greatBritain,
  madagascar,
  newZealand,
  sulawesi,
  rock: ".../.#./...",
  sandbank: "....../.####./......",
  corner: "....../....../..##../...#../....../......",
  twoBays: "......./.#####./...#.../...#.../.#####./.......",
  cross: "......./...#.../...#.../.#####./...#.../...#.../.......",
  harbour: "......./.#####./.##..#./..#..#./.......",
  sixRoutes: "......../....##../...####./..###.../.#####../.#####../..##..../........",
} satisfies Partial<Record<Key, string>>;

export const ISLANDS = Object.entries(maps).map(([name, map]): [Key, string] => [
  name as Key,
  map.trim().replaceAll("/", "\n"),
]);
