/** The texts of the programming exercises. */
export const program = {
  islandProgram:
    "Write a program that reads 20 maps of land (#) and water (.), with an empty line between them. It prints each map again, with a shortest closed route round the island drawn in o. A straight step has length 1. A diagonal step has length √2, and may pass a corner of land.",
  spiderProgram:
    "Write a program that reads two points from each line, and prints the length of the straight jump between them, to within 0.001. The radials A to H are 45° apart, and the rings 1 apart. H3 is on radial H and ring 3, and A0 is the centre.",
  task: "The task",
  input: "Input",
  output: "Output",
  getInput: "Get the input",
  downloadInput: "Download input",
  copyInput: "Copy input",
  runProgram: "Run your program on it",
  starter: "{language} starter",
  runHelp:
    "Use any language, on your own computer. A starter leaves one function to write, and its first line says how to run it.",
  giveOutput: "Paste or drop the output",
  passed: "Cases passed",
  case: "Case {number}",
  failure: "Failure {number} of {count}",
  bestSoFar: "Your best result, {score}, is the one that counts.",
  fromOne: "{place} (counted from 1)",
  copyCase: "Copy this map",
  rightJump: "The jump from {spider} to {fly} has length {length}.",
  allPassed: "Right! The program passes every case.",
  outputEnds: "The output ends after case {end} of {count}. Did the program stop there?",
  noAnswers: "The output has no answer to any case. Compare it with the task’s example.",
  otherInput:
    "This looks like the output for another input. Run the program on the input of this page.",
  "source.no-number":
    "No answer was found in the output, which starts with “{line}”. Print one number for each pair of points, such as 4.635.",
  "source.no-map":
    "No map was found in the output, which starts with “{line}”. Print each map row by row, with its route drawn in.",
  outputPart:
    "The output has no answers before case {start} or after case {end}. Run the program on the whole input.",
  outputStarts:
    "The output starts at case {start}. Is it copied from a terminal, which keeps only its last lines? Then write it to a file.",
  "source.last-number": "The answers were read from lines like “{line}”.",
  "source.unsure":
    "It is not certain that your answers were found. Lines like “{line}” were read as the answers. Print one number for each pair of points, and nothing else.",
  "source.not-last":
    "Your answers may have been misread. Lines like “{other}” have the right numbers, but what counts is the last number for each case, as in “{line}”. Print the answer last.",
  "source.unrecognised":
    "It is not certain that all your drawings were found. Rows like “{line}” were not recognised as part of a map. Print each map row by row, in #, . and o.",
  "source.cut":
    "Node’s console.log has cut the list off after case {end}. Print each answer on a line of its own.",
  "caveatNote.unsure": "Check by hand: it is not certain that lines like “{line}” are the answers.",
  "caveatNote.not-last":
    "Check by hand: lines like “{other}” have the right numbers, but the last number for each case counts, as in “{line}”.",
  "caveatNote.unrecognised":
    "Check by hand: rows like “{line}” were not recognised as part of a map.",
  "caveatNote.cut": "Node’s console.log has cut the list off after case {end}.",
  printedToo: "The file ends with what was printed.",
  printedToCheck: "Check by hand: the file ends with an output that may have been misread.",
  "problem.flooded": "Every water cell is marked. Mark only the cells of the route.",
  "problem.longer": "The route is too long.",
  "problem.undrawn": "No route is drawn.",
  "problem.missing": "The output has no answer to it.",
  "problem.unreadable": "The output cannot be read as an answer.",
  "problem.no-number":
    "The program printed “{printed}”, where a number such as 4.635 was expected.",
  "problem.wrong-number": "The program printed a wrong number.",
  "problem.wrong": "The program printed {printed}.",
  "problem.tangled": "The drawing is too tangled to read as one route.",
  "problem.unrecognised":
    "No drawing was recognised as this map. It must keep the map’s land and size, and have three symbols.",
  "problem.unsure": "“{printed}” was read, which may not be the answer.",
  "problem.unfound": "No answer to it was found.",
  "bug.box": "Your program draws a rectangle round the island. Diagonal steps cut its corners.",
  "bug.bay": "Your program follows the coast. A shortest route sails across each bay.",
  "bug.diagonal-one":
    "Your program takes needless diagonal steps, as if each counted 1, as in a breadth-first search. A diagonal step has length √2.",
  "bug.diagonal-two":
    "Your program leaves corners uncut, as if a diagonal step counted 2. It has length √2, which is less than two straight steps.",
  "bug.radians": "Your program passes degrees to cos, which takes radians.",
  "bug.no-root": "Your program prints the square of the length. Take the square root.",
  "bug.sign": "Your program adds the term 2ab·cos of the angle. Subtract it.",
  "bug.pythagoras":
    "Your program uses Pythagoras, which needs a right angle. Use the law of cosines.",
  "bug.walk": "Your program walks along the threads. The jump is a straight line.",
  "bug.rounding": "Your program prints too few decimals. Print at least three.",
  "bugName.box": "a rectangle round the island",
  "bugName.bay": "following the coast",
  "bugName.diagonal-one": "counting a diagonal step as 1",
  "bugName.diagonal-two": "counting a diagonal step as 2",
  "bugName.radians": "passing degrees to cos",
  "bugName.no-root": "a missing square root",
  "bugName.sign": "the wrong sign of the cosine term",
  "bugName.pythagoras": "Pythagoras without a right angle",
  "bugName.walk": "walking along the threads",
  "bugName.rounding": "printing too few decimals",
  "error.too-much-output":
    "The output is too large: it has more than 8 MiB or 20,000 lines. Does the program loop, or print more than its answers?",
  "error.bad-file":
    "The file cannot be read as plain text. If it is a folder, give the files in it.",
};
