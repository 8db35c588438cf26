// How the end-to-end tests, the benchmark and the screenshots drive the page.
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serveSite } from "./server.js";

/** @typedef {import("@playwright/test").Page | import("@playwright/test").FrameLocator} View */

/** @param {View} view */
export function answer(view) {
  return view.getByRole("region", { name: "Answer", exact: true });
}

/** @param {View} view */
export function gameText(view) {
  return view.getByRole("textbox", { name: "Game text", exact: true });
}

/**
 * Waits until the answer is no longer being computed, and returns its region.
 * @param {View} view
 */
export async function solved(view) {
  await answer(view).and(view.locator('[aria-busy="false"]')).waitFor();
  return answer(view);
}

/**
 * Serves dist/ and runs Chromium for as long as `work` takes.
 * @template T
 * @param {(browser: import("@playwright/test").Browser, siteUrl: string) => Promise<T>} work
 */
export async function withPlayground(work) {
  const browser = await chromium.launch(launchOptions);
  const site = await serveSite();
  try {
    return await work(browser, site.url);
  } finally {
    site.close();
    await browser.close();
  }
}
