import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS } from "../../scripts/browsers.js";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM, args: CHROMIUM_FLAGS },
    viewport: { width: 1280, height: 900 },
    locale: "en-GB",
    actionTimeout: 15_000,
  },
});
