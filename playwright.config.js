import { defineConfig } from "@playwright/test";
import { findBrowser, launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { viewport: { width: 1280, height: 800 }, screenshot: "only-on-failure" },
  projects: [
    { name: "chromium", use: { launchOptions } },
    {
      name: "firefox",
      testMatch: "smoke.spec.js",
      // This channel drives an ordinary Firefox, through WebDriver BiDi.
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: findBrowser("FIREFOX", ["firefox", "firefox-esr"]) } },
    },
  ],
});
