// Sliders, answers by cases and games on intervals, timed inside the page up to the frame that shows them.
import { gameText, solved, withPlayground } from "../lib/playground.js";
import { randomMatrix } from "./games.js";
import { median, milliseconds } from "./table.js";

const GAMES = 10;
const MOVES_PER_GAME = 8;
/** Time for the working, which follows when a slider rests, and for the address to be saved. */
const PAUSE_MS = 400;
const GIVE_UP_MS = 30_000;

/**
 * A 4x4 game in which about half of the payoffs depend on c.
 * @param {number} seed
 */
function fourByFour(seed) {
  const [numbers, slopes] = [0, 1].map((part) => randomMatrix(4, 8, 2 * seed + part));
  /** @type {(row: number, at: number) => string} */
  const payoff = (row, at) => `${Math.abs(numbers[row][at]) % 10}${["", "", "", " + c", " - c", " + 2c"][Math.abs(slopes[row][at]) % 6]}`;
  const rows = [0, 1, 2, 3].map((row) => `| ${[0, 2, 4, 6].map((at) => `${payoff(row, at)}, ${payoff(row, at + 1)}`).join(" | ")} |`);
  return `parameter: c = 1 in [-4, 8]\n${rows.join("\n")}`;
}

/**
 * Five firms with different costs.
 * @param {number} seed
 */
function cournot(seed) {
  const firms = [1, 2, 3, 4, 5];
  const price = `a - ${firms.map((firm) => `q${firm}`).join(" - ")}`;
  const lines = firms.map((firm) => `player: Firm ${firm} chooses q${firm} in [0, 100] and gets q${firm}*(${price}) - ${firm + (seed % 4) * firm}q${firm}`);
  return `parameter: a = ${60 + seed}\n${lines.join("\n")}`;
}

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
async function timed(control, value) {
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
function row(name, times, judged, targetMs) {
  const figures = { median: median(times), worst: Math.max(...times) };
  return { cells: [name, milliseconds(figures.median), milliseconds(figures.worst), `${judged} ${milliseconds(targetMs)}`], passed: figures[judged] <= targetMs };
}

/** @returns {Promise<import("./table.js").Table>} */
export function parameters() {
  return withPlayground(async (browser, siteUrl) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(siteUrl);
    await solved(page);
    const [moves, cases, markets] = /** @type {number[][]} */ ([[], [], []]);
    for (let seed = 0; seed < GAMES; seed++) {
      cases.push(await timed(gameText(page), fourByFour(seed)));
      for (let move = 0; move < MOVES_PER_GAME; move++) {
        moves.push(await timed(page.getByRole("slider", { name: "c", exact: true }), String(1.4 * move - 3.7)));
      }
    }
    for (let seed = 0; seed < GAMES; seed++) markets.push(await timed(gameText(page), cournot(seed)));
    return {
      title: `From a change to the painted answer and picture, with the working for a new game, ${GAMES} games each, Chromium ${browser.version()}`,
      columns: ["change", "median", "worst", "target"],
      rows: [
        row("a slider on a 4x4 game", moves, "median", 50),
        row("all cases of a 4x4 game", cases, "worst", 1000),
        row("Cournot with five firms", markets, "worst", 1000),
      ],
    };
  });
}
