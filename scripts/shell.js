// Running other programs.

import { spawnSync } from "node:child_process";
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
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn(command, args, options) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === "win32" && /^np[mx]$/.test(command);
  return spawnSync(command, args, { ...options, shell });
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean} Whether it succeeded.
 */
export function attempt(command, args, env = process.env) {
  const output = process.env.npm_lifecycle_event === "prepare" ? 2 : 1;
  return spawn(command, args, { stdio: [0, output, 2], env }).status === 0;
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
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined} What it printed, unless it failed or is not installed.
 */
export function ask(command, args, env = process.env) {
  const result = spawn(command, args, { env });
  return result.status === 0 ? result.stdout.toString().trim() : undefined;
}
