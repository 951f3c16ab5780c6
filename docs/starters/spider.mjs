// Run: node spider.mjs < input.txt > output.txt
// In PowerShell: cat input.txt | node spider.mjs > output.txt
import { readFileSync } from "node:fs";

/**
 * @param {string} spider A point of the web, such as "H3".
 * @param {string} fly
 * @returns {number} The distance between them.
 */
function jump(spider, fly) {
  throw new Error(`Write this, for ${spider} and ${fly}.`);
}

for (const line of readFileSync(0, "utf8").trim().split(/\r?\n/)) {
  const [spider, fly] = line.split(" ");
  console.log(jump(spider, fly));
}
