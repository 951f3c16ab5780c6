// Finds or installs the browsers for tests and benchmarks. CHROMIUM and FIREFOX name others.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, cache, Failure, say } from "./shell.js";

export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/**
 * @param {string[]} names Programs on the PATH.
 * @param {string[]} places Where installers put the program on macOS and Windows.
 */
function find(names, places) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...places].find(existsSync);
}

/** @param {string} name */
function installFromDebian(name) {
  if (process.getuid?.() !== 0 || ask("apt-get", ["--version"]) === undefined) return;
  say(`Installing ${name} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], env);
  attempt("apt-get", ["install", "-y", "-qq", name], env);
}

/** @returns {Promise<string>} */
export async function chromiumPath() {
  const { chromium } = await import("@playwright/test");
  const look = () =>
    process.env.CHROMIUM ??
    find(
      ["chromium", "chromium-browser", "google-chrome"],
      [
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
        chromium.executablePath(),
      ],
    );
  if (!look()) installFromDebian("chromium");
  if (!look()) attempt("npx", ["playwright", "install", "chromium"]);
  return look() ?? missing("Chromium or Chrome", "CHROMIUM");
}

/** @returns {string} */
export function firefoxPath() {
  const look = () =>
    process.env.FIREFOX ??
    find(
      ["firefox-esr", "firefox"],
      [
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
      ],
    );
  if (!look()) installFromDebian("firefox-esr");
  return look() ?? downloadFirefox() ?? missing("Firefox", "FIREFOX");
}

/** Puppeteer's installer downloads only once, and prints the program's path. */
function downloadFirefox() {
  say(`Looking for Firefox in ${cache}, and downloading it if it is not there`);
  const args = ["browsers", "install", "firefox@stable", "--path", cache, "--format", "{{path}}"];
  return ask("npx", ["--no-install", ...args]);
}

/**
 * @param {string} browser
 * @param {string} setting
 * @returns {never}
 */
function missing(browser, setting) {
  throw new Failure(`The tests need ${browser}. Install it, or set ${setting} to its path.`);
}
