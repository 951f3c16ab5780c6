// The app and its frames on other people's sites: addresses, light and dark, and sandboxes.

import { readFileSync } from "node:fs";
import { button, downloaded, expect, SITE, test } from "../support/fixtures.js";

const SINGLE_FILE = readFileSync("dist/shortway.html");

test("a sandbox that refuses downloads gets a message, and no other does", async ({
  page,
  host,
}) => {
  const frame = page.frameLocator("iframe");
  const warnings = frame.getByRole("alert").filter({ hasText: "forbids downloads" });
  for (const [allowed, count] of [
    ["", 1],
    ["allow-same-origin", 1],
    ["allow-same-origin allow-downloads", 0],
  ]) {
    await host(
      `<iframe sandbox="allow-scripts ${allowed}" src="${SITE}" width="1200" height="800"></iframe>`,
    );
    const save = (name) =>
      count ? button(frame, name).click() : downloaded(page, () => button(frame, name).click());
    for (const name of ["Explore", "Share", "File or picture"]) await button(frame, name).click();
    await save("SVG");
    await expect(warnings, allowed).toHaveCount(count);
    for (const name of ["Close", "Program"]) await button(frame, name).click();
    await save("Download input");
    await expect(warnings, allowed).toHaveCount(count);
  }
});
