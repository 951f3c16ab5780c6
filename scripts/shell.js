// Running other programs.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Tools live outside the checkout, so that a second clone reuses them. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "shortway");

/** A fault that its message explains, so that no stack trace is needed. */
export class Failure extends Error {}

/**
 * Progress goes to standard error, which keeps the output of `npm pack --json` clean.
 * @param {string} message
 */
export function say(message) {
  console.error(`» ${message}`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] Added to this process's own.
 * @returns {boolean} Whether it succeeded.
 */
export function attempt(command, args, env) {
  const output = process.env.npm_lifecycle_event === "prepare" ? 2 : 1;
  const { status } = spawnSync(command, args, {
    stdio: [0, output, 2],
    env: { ...process.env, ...env },
  });
  return status === 0;
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env) {
  if (!attempt(command, args, env)) throw new Failure(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * Runs a program of an npm package. On Windows, npx would need a shell, and so quoting.
 * @param {string} name The package.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function runTool(name, program, args, env) {
  const folder = join("node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run("node", [join(folder, bin[program]), ...args], env);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined} What it printed, unless it failed or is not installed.
 */
export function ask(command, args) {
  const result = spawnSync(command, args);
  return result.status === 0 ? result.stdout.toString().trim() : undefined;
}
