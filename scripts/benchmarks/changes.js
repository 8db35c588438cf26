// Timing a change of a control inside the page, up to the frame that shows its results.
import { median, milliseconds } from "./table.js";

/** Time for the working, which follows when a slider rests, and for the address to be saved. */
const PAUSE_MS = 400;
const GIVE_UP_MS = 30_000;

/**
 * Runs in the page: gives a control a value, and waits for the frame after the work that this starts.
 * For a slider that is the answer and the pictures, and for a new text the working too.
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {{ value: string, giveUpMs: number }} change
 */
async function timeChange(control, { value, giveUpMs }) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const finished = new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`The work did not start and end for:\n${value}`)), giveUpMs);
    const observer = new MutationObserver(() => {
      if (main.hasAttribute("data-working")) return;
      observer.disconnect();
      clearTimeout(timer);
      resolve(null);
    });
    observer.observe(main, { attributeFilter: ["data-working"] });
  });
  const start = performance.now();
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  await finished;
  // A task queued from an animation frame runs once that frame is painted.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/**
 * @param {import("@playwright/test").Locator} control
 * @param {string} value
 */
export async function timed(control, value) {
  await control.page().waitForTimeout(PAUSE_MS);
  const time = await control.evaluate(timeChange, { value, giveUpMs: GIVE_UP_MS });
  // Work that stops at its budget would be quick too.
  if (await control.page().locator("[data-continue], [role=alert]").count()) throw new Error(`Not solved in full:\n${value}`);
  return time;
}

/**
 * @param {string} name
 * @param {number[]} times
 * @param {"median" | "worst"} judged
 * @param {number} targetMs
 * @returns {import("./table.js").Row}
 */
export function row(name, times, judged, targetMs) {
  const figures = { median: median(times), worst: Math.max(...times) };
  return { cells: [name, milliseconds(figures.median), milliseconds(figures.worst), `${judged} ${milliseconds(targetMs)}`], passed: figures[judged] <= targetMs };
}
