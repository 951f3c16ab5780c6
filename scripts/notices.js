// Writes NOTICES.txt: the licences of all that the built files hold, at the lock files' versions.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import licencePlugin from "esbuild-plugin-license";
import { NOTICES, SCRIPT_ENTRIES } from "./build.js";
import { inspect } from "./bundle.js";
import { cache, run } from "./shell.js";

const CARGO_ABOUT = "0.9.3";
const CRATES = "target/crates.json";
const PACKAGES = "target/packages.json";
const FONT_PACKAGE = "@fontsource-variable/figtree/package.json";

const INTRODUCTION = `Shortway is under the MIT licence, which follows, or the Apache License 2.0, as you choose.
After it come the licences of the work of others that Shortway's files contain.
Only the app has fflate, uqr and the typeface Figtree.`;

/**
 * @typedef {{ names: string[], text: string }} Notice
 * @typedef {{ name: string, version: string, authors: string[] }} Crate
 * @typedef {{ text: string, source_path?: string, used_by: { crate: Crate }[] }} CrateLicence
 */

/** @returns {Notice[]} */
function crateNotices() {
  const install = ["cargo-about", "--version", CARGO_ABOUT, "--features", "cli"];
  run("cargo", ["install", ...install, "--root", cache]);
  const input = ["--frozen", "--features", "wasm", "--config", "scripts/about.toml"];
  const output = ["--fail", "--format", "json", "--output-file", CRATES];
  run(join(cache, "bin", "cargo-about"), ["generate", ...input, ...output]);

  /** @type {CrateLicence[]} */
  const licences = JSON.parse(readFileSync(CRATES, "utf8")).licenses;
  // A source file's header only repeats its crate's licence.
  return licences.filter(({ source_path }) => !source_path?.endsWith(".rs")).map(crateNotice);
}

/**
 * Where cargo-about finds no licence file, it gives the bare text. The crates' authors go into that.
 * @param {CrateLicence} licence
 * @returns {Notice}
 */
function crateNotice({ text, used_by }) {
  const crates = used_by.map(({ crate }) => crate);
  const authors = new Set(crates.flatMap((crate) => crate.authors));
  return {
    names: crates.map(({ name, version }) => `${name} ${version}`),
    text: text.replace("<year> <copyright holders>", [...authors].join(", ")),
  };
}

/** @returns {Promise<Notice[]>} */
async function packageNotices() {
  /** @param {import("esbuild-plugin-license").Dependency} dependency */
  const noticeOf = ({ packageJson, licenseText }) => ({
    names: [`${packageJson.name} ${packageJson.version}`],
    text: licenseText,
  });
  const plugin = licencePlugin({
    thirdParty: {
      output: {
        file: join(process.cwd(), PACKAGES),
        template: (dependencies) => JSON.stringify(dependencies.map(noticeOf)),
      },
    },
  });
  await inspect([...SCRIPT_ENTRIES, FONT_PACKAGE], plugin);
  return JSON.parse(readFileSync(PACKAGES, "utf8"));
}

/**
 * The standard library is linked into the wasm, and no lock file lists it.
 * @param {string} ownLicence
 * @returns {Notice}
 */
function standardLibraryNotice(ownLicence) {
  const holders = [
    "Copyright (c) The Rust Project Contributors",
    "Copyright (c) 2014 Alex Crichton",
    "Copyright (c) 2016 Amanieu d'Antras",
  ];
  return {
    names: ["Rust's standard library, with dlmalloc and hashbrown"],
    text: ownLicence.replace(/^Copyright.*/m, holders.join("\n")),
  };
}

export async function writeNotices() {
  const ownLicence = readFileSync("LICENSE-MIT", "utf8");
  const notices = [
    { names: ["Shortway"], text: ownLicence },
    standardLibraryNotice(ownLicence),
    ...crateNotices(),
    ...(await packageNotices()),
  ];
  const sections = notices.map(({ names, text }) => `${names.join("\n")}\n\n${text.trim()}`);
  const whole = [INTRODUCTION, ...sections].join(`\n\n${"=".repeat(80)}\n`);
  writeFileSync(NOTICES, `${whole.replaceAll("\r\n", "\n")}\n`);
}
