import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS } from "../../scripts/browsers.js";

// Chromium starts two hidden pages for its address bar with every window, a third of a test's time.
// This list takes the place of Playwright's, so it repeats what the tests need of that.
const UNWANTED = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "AimEnabled", "PaintHolding", "HttpsUpgrades"],
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"],
  "SpareRendererForSitePerProcess",
];
const args = [
  ...CHROMIUM_FLAGS,
  "--disable-gpu",
  `--disable-features=${UNWANTED}`,
  // Without it, the headless shell gives letters other widths than the whole browser does.
  "--font-render-hinting=none",
];

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM, args },
    viewport: { width: 1280, height: 900 },
    locale: "en-GB",
    actionTimeout: 15_000,
  },
});
