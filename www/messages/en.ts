/** Every text of the two elements. `{name}` stands for a value. */
export const en = {
  cover: "Cover",
  uncover: "Reveal",
  covered: "The answer is covered.",
  equals: "{exact}, about {value}",
  previous: "Previous",
  next: "Next",
  check: "Check",
  reveal: "Reveal",
  revealed: "You revealed the answer, so this exercise scores 0.",
  revealedLate: "You revealed the answer, so your score stays at your best so far.",
  rightAfterReveal: "That is the answer. It was revealed, so it scores 0.",
  place: "row {row}, column {column}",

  island: "Island map, {rows} rows by {columns} columns",
  shortestRoute: "Shortest route",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  drawTouch: "Tap a cell to add or remove land, or drag to draw. Two fingers scroll and zoom.",
  "legend.corridor": "Cells that some shortest route uses",
  "legend.free-land": "Cells that you can fill for free: the route gets no longer",
  layTouch: "Tap or drag from cell to cell, and end on the first one. Two fingers scroll.",
  eraser: "Eraser",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  pan: "Pan",
  invitation: "Draw an island",
  noLand: "No land yet",
  drawHelp: "Click a cell to add or remove land, or drag to draw. Right-drag erases.",
  drawKeys:
    "Arrows move, Space adds or removes land, Shift + arrows draw. Ctrl + Z undoes, Ctrl + V pastes a map, + and − zoom.",
  edge: "The sea cannot grow any further, so its edge stays water.",
  cursor: "Row {row}, column {column}: {content}.",
  land: "land",
  water: "water",
  onRoute: "water, on the route",
  cost: "Change: {cost}.",
  "note.padded": "Water was added to make the map a rectangle with a border.",
  "note.skipped-line": "Text or labels round the map were left out.",
  "note.swapped": "The border’s symbol was read as water, against its usual meaning.",
  "note.route-marks": "Route marks were read as water.",

  why: "Why is it shortest?",
  step: "Step {step} of {steps}",
  proofFences:
    "Eight straight fences close in on the island. Each stops on the last line of water cells before the land. Small squares mark the land that stops them.",
  proofTouches:
    "Every route goes round the marked land, so it must reach all eight fences. A shortest way from one fence to the next needs only two directions: one straight, one diagonal.",
  proofReorder:
    "Reordering steps does not change the length. Each marked path has length {length} (steps: {straight} straight, {diagonal} diagonal). So we can move every part of the route onto the fences.",
  proofInOrder:
    "Reordering steps does not change the length, so we can move every part of the route onto the fences. Here the route already runs along them.",
  proofOctagon:
    "The fences form an octagon, in which a side may have length 0. It is a route, and no route is shorter. Add up its sides:",

  routes: "All shortest routes",
  oneOf: "One of {count} shortest routes",
  onlyRoute: "The only shortest route",
  routeNumber: "Route {number} of {count}",
  uncounted: "Between these islands a route can meet itself, so the routes are not counted.",
  random: "Random",
  wholeCount: "The exact number",
  copy: "Copy",
  copied: "Copied.",
  corridor: "Show all cells that some shortest route uses",
  freeLand: "Show the cells that you can fill for free",

  map: "Size, text and files",
  rows: "Rows",
  columns: "Columns",
  sizeLimit: "The board is {rows} × {columns}: it keeps all land, and has 3 to 256 cells a side.",
  mapText: "The map as text: # land, . water, o route",
  useText: "Use text",
  discardText: "Discard changes",
  openFile: "Open file",
  imported: "Map read.",
  fileProblem: "{name}: {problem}",
  unreadableFile: "The file cannot be read.",
  dismiss: "Remove this route",
  "offer.answer": "Check it as an answer to the previous island",
  "offer.map": "Open it as a new map instead",

  islandTask:
    "Draw the shortest closed route round all the land. A straight step has length 1. A diagonal step has length √2, and may pass a corner of land.",
  layHelp:
    "Click or drag from cell to cell, and end on the first one. Click an earlier cell to go back to it.",
  mendHelp:
    "To change a part, choose the cell where it starts, and draw until you meet the route again.",
  restHelp: "Draw on to the dotted part to join it again.",
  layKeys: "Arrows move, Space draws the route to the cursor, Backspace goes back, Enter checks.",
  soFar: "Your route so far",
  restart: "Restart",
  hint: "Hint",
  hintLength: "The shortest route has length {length}.",
  hintFences: "A shortest route touches all eight fences and never goes beyond one.",
  hintStretch: "The dashed stretch is part of a shortest route.",
  "verdict.shortest": "Right! That is a shortest route.",
  "verdict.longer":
    "Your route: {length}. Shortest: {best}. The highlighted stretch can be shortened.",
  "verdict.unknown": "This drawing is too tangled to read as one route.",
  "habit.box": "You sailed round a rectangle. Diagonal steps cut its corners.",
  "habit.diagonal-two":
    "A diagonal step has length √2 ≈ 1.41, which is less than the two straight steps that it replaces.",
  "habit.bay": "There is no need to follow the coast into a bay. Sail across it.",
  "habit.diagonal-one":
    "A diagonal step has length √2 ≈ 1.41, not 1, so a zigzag is longer than a straight line.",
  "problem.map-changed": "The drawing is not of this map.",
  "problem.off-map": "The route leaves the map at {place}.",
  "problem.on-land": "The route runs over land at {place}.",
  "problem.gap": "The route is not closed: it breaks off at {place}.",
  "problem.repeats": "The route visits {place} twice.",
  "problem.crosses": "The route crosses itself at {place}.",
  "problem.misses-land": "The land at {place} is outside the route.",

  web: "Web with the spider at {spider} and the fly at {fly}",
  spider: "Spider",
  fly: "Fly",
  spiderPoint: "The spider’s point",
  flyPoint: "The fly’s point",
  jump: "Jump from {spider} to {fly}",
  leap: "Jump",
  moveHelp: "Drag the spider or the fly, or select one and click a point.",
  moveTouch: "Drag the spider or the fly, or select one and tap a point.",
  moveKeys:
    "Up and down change the ring, left and right the radial. Space selects the other creature.",
  at: "{creature} at {point}.",
  walk: "Compare with walking along the threads",
  walked: "The walk {points} has length {length}. Jumping saves {saved}.",
  webSize: "Size of the web",
  rings: "Rings",
  radials: "Radials",
  working: "Show the working",
  workRings: "The rings give the distances a and b from the centre.",
  workAngles: "Neighbouring radials are {spacing} apart.",
  workTheta: "Count the gaps between the two radials to find the included angle.",
  workCosine: "Find the cosine of this angle.",
  workLaw: "Use the law of cosines.",
  workRoot: "Simplify, and take the square root.",
  workAltitude:
    "Why the law of cosines holds: use Pythagoras on the right triangle with the altitude h.",
  workObtuse: "The foot of h lies beyond the centre, as cos {angle} is negative.",
  sideSymbol: "d",
  angleSymbol: "θ",
  "work.same-point": "Both are on the same point, so the distance is 0.",
  "work.centre": "One of them is at the centre, so the length is the other’s ring number.",
  "work.same-radial": "Both are on the same radial, so subtract the ring numbers.",
  "work.opposite": "The jump passes through the centre, so add the ring numbers.",

  spiderTask:
    "The rings are 1 apart, the radials {spacing}. How long is the jump from {spider} to {fly}? Round to two decimal places.",
  yourAnswer: "Length of the jump",
  answerHelp: "Type a number such as 2.75, or an exact form such as sqrt(5+2*sqrt(3)).",
  "answer.right": "Right! The spider lands on the fly.",
  "answer.short": "With {value} the spider lands short.",
  "answer.long": "With {value} the spider jumps too far.",
  "answer.rounding": "Very close: check your rounding.",
  "answer.no-root": "Did you forget the square root? That is {side}², not {side}.",
  "answer.walk": "That is the walk along the threads. The jump is a straight line.",
  "answer.rings":
    "Does the jump pass through the centre? That decides whether to add or subtract the ring numbers.",
  "answer.pythagoras":
    "That looks like Pythagoras, which needs a right angle. Check the angle between the radials.",
  "answer.sign": "Check the sign of the cosine term: it is minus 2ab·cos {angle}.",
  "answer.radians": "Your calculator seems to be in radians. Switch it to degrees (DEG).",
  "answer.miscount": "Count the gaps between the two radials again. After the last letter comes A.",
  "answer.several": "This number could come from {list}.",
  "mistake.rounding": "wrong rounding",
  "mistake.no-root": "a forgotten square root",
  "mistake.walk": "the walk along the threads",
  "mistake.rings": "mixing up the rings’ sum and difference",
  "mistake.pythagoras": "Pythagoras without a right angle",
  "mistake.sign": "the wrong sign of the cosine term",
  "mistake.radians": "a calculator set to radians",
  "mistake.miscount": "miscounting the gaps between the radials",
  "answer.no-opening-bracket": "An opening bracket is missing.",
  "answer.no-closing-bracket": "A closing bracket is missing.",
  "answer.unreadable": "This is not a number or a formula: look at character {place}.",
  "answer.no-length": "This does not give a length. Look for a negative number or a division by 0.",

  "error.no-land": "This map has no land. Use “#” for land and “.” for water.",
  "error.broken-list":
    "The list breaks at row {row}. Give one list of rows, and close its brackets and quotes.",
  "error.several-maps": "A second map starts at row {row}. Give one map at a time.",
  "error.doubtful-row":
    "Row {row} could be land or a title. Remove it, or make it as long as the other rows.",
  "error.not-text-file": "This is not a text file. Save the map as plain text or as CSV.",
  "error.one-line": "One short line is not a map. Give its rows one below the other.",
  "error.unknown-symbol":
    "“{symbol}” at row {row}, column {column} is neither land nor water. Replace it with one of the two.",
  "error.blank-cell":
    "The cell at row {row}, column {column} is blank. Fill it with land or water.",
  "error.not-text":
    "The map is not readable text at row {row}, column {column}. Save it as plain text in UTF-8.",
  "error.ambiguous-symbols":
    "Either “{first}” or “{second}” could be water: the border does not tell at row {row}, column {column}. Surround the land with water, or use “#” for land and “.” for water.",
  "error.too-large": "The map is too large. The board holds {side} rows and {side} columns.",
  "error.too-many-bytes": "The map is too large: it has more than {size} MiB.",
  "error.bad-point":
    "“{text}” is not a point of the web. Use a letter from A to {radial} and a ring from 0 to {ring}, such as B1.",
  "error.bad-web": "A web has 1 to 20 rings and 3 to 26 radials, in whole numbers.",
  "error.bad-seed": "This seed needs a later release of Shortway.",
  "error.bad-attribute": "{name}=“{value}” is unknown. Use one of: {choices}.",
  "error.bad-step": "step=“{value}” is not a step. Use a whole number from 1.",
  "error.bad-index":
    "index=“{value}” is not one of this map’s shortest routes. They are numbered from 0.",
  "error.bad-route":
    "The route cannot be read at “{value}”. Give its cells as “row,column” with spaces between them, or the map with the route drawn in “o”.",
  "error.wasm-unavailable":
    "This puzzle needs WebAssembly. It is switched off in this browser, or the page’s Content-Security-Policy lacks 'wasm-unsafe-eval' in script-src.",
};

export type Texts = typeof en;

/** Keys that a host's translation may still have, though no control uses them. */
type RetiredKey =
  "excluded" | `note.${"several-islands" | "lake" | "corner-contact"}` | "back" | "orElse";

/** A translation. What it lacks stays English. */
export type Messages = Partial<Record<keyof Texts | RetiredKey, string>>;
