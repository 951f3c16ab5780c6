// The entry of every npm script. It needs nothing installed, and installs what the tasks need.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Failure, root, say } from "./shell.js";

function installPackages() {
  const stamp = "node_modules/.shortway-lock";
  const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  say("Installing npm packages");
  // The flags undo settings that an outer `npm pack` or `npm install` hands down.
  const command = "npm ci --ignore-scripts --include=dev --no-dry-run --no-audit --no-fund";
  const { status } = spawnSync(command, { shell: true, stdio: [0, 2, 2] });
  if (status !== 0) throw new Failure(`Failed: ${command}`);
  writeFileSync(stamp, lock);
}

const [task = "", ...rest] = process.argv.slice(2);
// npm also runs `prepare` on `npm ci`, where nobody asked for a build.
if (task !== "prepare" || process.env.npm_command !== "ci") {
  try {
    process.chdir(root);
    installPackages();
    const { tasks } = await import("./tasks.js");
    await tasks[task]?.(rest);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
