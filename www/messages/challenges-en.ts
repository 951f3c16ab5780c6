/** The texts of the challenges and of strict marking. */
export const challenges = {
  right: "Right!",
  worth: "A right answer earns {share}. Each wrong check and each hint halves that.",
  notShortest: "That is not a shortest route.",
  "answer.wrong": "That is not the length of the jump.",
  "cells.1": "one cell",
  "cells.2": "two cells",
  "cells.3": "three cells",
  growTask: "Add {cells} of land, so that the shortest route is {target} long.",
  stormTask: "Wash away {cells}, so that the shortest route is only {target} long.",
  growHelp: "Click water. The island has to stay in one piece.",
  growTouch: "Tap water. The island has to stay in one piece.",
  stormHelp: "Click land. The island has to stay in one piece.",
  stormTouch: "Tap land. The island has to stay in one piece.",
  markKeys: "Arrows move, Space changes a cell or changes it back, Enter checks.",
  routeNow: "Route now",
  routeBefore: "Route before",
  cellsLeft: "Cells left: {left}.",
  fenceRules: "The thin lines are eight fences round the land. Every route has to reach them all.",
  growHint:
    "Only the eight fences set the length. New land changes it only if it pushes a fence out.",
  stormHint:
    "Only the eight fences set the length. A fence moves in once all the land that touches it is gone.",
  fenceHint:
    "Moving a straight fence by one line changes the length by 2√2 − 2, and a diagonal fence by 2 − √2.",
  movesHint:
    "Find cells that give this many moves. Straight fences: {straight}. Diagonal fences: {diagonal}.",
  fenceReason: "Moves of straight fences: {straight}, of diagonal ones: {diagonal}. So {sum}.",
  reshapeWrong:
    "That does not give the length that is asked for. Choose a marked cell again to change it back.",
  reshapeUnfinished: "Use all your cells first. Cells left: {left}.",
  "refusal.not-water": "That is land already. Choose water.",
  "refusal.not-land": "That is water already. Choose land.",
  "refusal.border": "The border has to stay water, so that the route can pass.",
  "refusal.none-left": "You have no cell left. Choose a marked one again to change it back.",
  "refusal.apart":
    "New land has to share a side with the island, or with other new land that does.",
  "refusal.splits": "That splits the island. What is left has to hang together by its sides.",
  webWithoutFly: "Web with the spider at {spider}",
  findRingTask:
    "From {spider}, the jump to the fly is {length} long. Where on ring {clue} can it be?",
  findRadialTask:
    "From {spider}, the jump to the fly is {length} long. Where on radial {clue} can it be?",
  findRules: "The rings are 1 apart, and the radials {spacing}.",
  findHelp: "Click every point that fits, and then Check.",
  findTouch: "Tap every point that fits, and then Check.",
  findKeys: "Up and down change the ring, left and right the radial. Space marks, Enter checks.",
  marked: "Marked: {list}",
  noneMarked: "No point is marked yet.",
  "find.right": "Right! The fly can be nowhere else.",
  "find.unfinished": "Mark a point first.",
  "find.off-clue": "{point} is not on the highlighted line. Choose it again to remove the mark.",
  "find.distance": "The jump to {point} is {length} long, so the fly is not there.",
  "find.one-more": "That fits, and so does one more point.",
  "find.wrong": "These are not exactly the points that fit.",
  findRingHint:
    "You know all three sides of the triangle with the centre. Find its angle {angle} there. It can open to either side.",
  findRadialHint:
    "You know two sides of the triangle with the centre, and its angle there. Find the ring b. There may be two.",
  findLawHint: "Use the law of cosines backwards, and solve:",
  findCircleHint: "All points that are {length} from the spider lie on the dashed circle.",
  firstWrong: "First wrong answer: {answer}",
  laterWrong: "Later: {list}",
  "error.too-much-land": "This island has {land} cells, and a challenge takes at most {most}.",
  "error.not-one-piece": "A challenge needs one island whose cells hang together by their sides.",
  "error.no-storm":
    "No storm of so few cells makes this route shorter and leaves one island. Give the island a tip that sticks out.",
  "error.no-growth": "There is no room for land that changes this route. Give the map more sea.",
  "error.bad-target": "target=“{value}” is not a length. Write it like 2 + 11√2 or 4.64.",
  "error.no-way-to-target":
    "No new land of so many cells gives exactly the length {value}. Leave target out, and one is chosen.",
  "error.bad-clue": "clue=“{value}” is no ring and no radial of this web.",
  "error.no-fly": "No point on {clue} is {value} from the spider.",
};
