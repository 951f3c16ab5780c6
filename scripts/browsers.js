// Finds the browsers and the other programs that tests and benchmarks run.

import which from "which";
import { attempt, Failure, say } from "./shell.js";
import { isInstalled } from "./toolchain.js";

export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/**
 * Root on Debian, as in a CI container, gets a missing program installed.
 * @param {object} wanted
 * @param {string} wanted.name
 * @param {string} wanted.setting The environment variable that may hold its path.
 * @param {string} wanted.debian Its Debian package, which may also be the name of the program.
 * @param {string[]} wanted.others Its other names, and its places on macOS and Windows.
 * @returns {string}
 */
function find({ name, setting, debian, others }) {
  const look = () => process.env[setting] || [debian, ...others].find(isInstalled);
  if (!look() && process.getuid?.() === 0 && isInstalled("apt-get")) {
    say(`Installing ${debian} with apt-get`);
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    attempt("apt-get", ["update", "-qq"], env);
    attempt("apt-get", ["install", "-y", "-qq", debian], env);
  }
  const program = look();
  if (program && isInstalled(program)) return which.sync(program);
  throw new Failure(`This needs ${name}. Install it, or set ${setting} to the program's path.`);
}

/** @param {string} debian The build to prefer. */
export function chromiumPath(debian = "chromium") {
  return find({
    name: "Chromium or Chrome",
    setting: "CHROMIUM",
    debian,
    others: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
  });
}

export function firefoxPath() {
  return find({
    name: "Firefox",
    setting: "FIREFOX",
    debian: "firefox-esr",
    others: [
      "firefox",
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
  });
}

/** It checks the SCORM package's manifest against the schemas. */
export function xmllintPath() {
  return find({
    name: "xmllint",
    setting: "XMLLINT",
    debian: "libxml2-utils",
    others: ["xmllint"],
  });
}

/** It runs the Python starters. */
export function pythonPath() {
  return find({
    name: "Python 3.9 or later",
    setting: "PYTHON",
    debian: "python3",
    others: ["python"],
  });
}
