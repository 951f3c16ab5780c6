import { reading } from "./reading-en.js";

/** The texts of the programming exercises. */
export const program = {
  ...reading,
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
  allPassed: "Right! The program passes every case.",
  outputStarts:
    "The output starts at case {start}. A terminal keeps only its last lines, so write the output to a file.",
  outputEnds: "The output ends after case {end} of {count}. Did the program stop there?",
  noAnswers: "The output has no answer to any case. Compare it with the task’s example.",
  fromOne: "{place} (counted from 1)",
  copyCase: "Copy this map",
  rightJump: "The jump from {spider} to {fly} has length {length}.",
  "problem.longer": "The route is too long.",
  "problem.undrawn": "No route is drawn.",
  "problem.missing": "The output has no answer to it.",
  "problem.unreadable": "The output cannot be read as an answer.",
  "problem.no-number":
    "The program printed “{printed}”, where a number such as 4.635 was expected.",
  "problem.wrong-number": "The program printed a wrong number.",
  "problem.wrong": "The program printed {printed}.",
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
  otherInput:
    "This looks like the output for another input. Run the program on the input of this page.",
  "source.last-number": "The answers were read as the last number of lines like “{line}”.",
  "source.not-last":
    "Lines like “{other}” have the right numbers, but what counts is the last line for each case, such as “{line}”. Print the answer last.",
  "source.no-number":
    "No answer was found in the output, which starts with “{line}”. Print one number for each pair of points, such as 4.635.",
  "source.no-map":
    "No map was found in the output, which starts with “{line}”. Print each map row by row, with its route drawn in.",
  "error.too-much-output":
    "The output is too large: it has more than 8 MiB or 20,000 lines. Does the program loop, or print more than its answers?",
  "error.bad-file":
    "The file cannot be read as plain text. If it is a folder, give the files in it.",
};
