// The time from an edit to the painted answer, measured inside the page.
import { gameText, solved, withPlayground } from "../lib/playground.js";
import { matrixText, pairsText, randomMatrix } from "./games.js";
import { median, milliseconds } from "./table.js";

/** @typedef {{ name: string, targetMs: number, game: (seed: number) => string }} Case */

const GAMES_PER_CASE = 20;
const PAUSE_BETWEEN_EDITS_MS = 200;
const GIVE_UP_MS = 30_000;

/**
 * @param {number} rows
 * @param {number} columns
 * @param {number} targetMs
 * @returns {Case}
 */
function matrixCase(rows, columns, targetMs) {
  const name = `zero-sum ${rows}x${columns}`;
  return { name, targetMs, game: (seed) => matrixText(randomMatrix(rows, columns, seed)) };
}

/** @type {Case[]} */
const CASES = [
  matrixCase(2, 2, 50),
  matrixCase(2, 4, 50),
  matrixCase(5, 5, 50),
  matrixCase(10, 10, 50),
  matrixCase(40, 40, 1000),
  { name: "all equilibria 8x8", targetMs: 200, game: (seed) => pairsText(8, 8, seed) },
];

/**
 * Runs in the page.
 * @param {HTMLTextAreaElement} box
 * @param {{ text: string, region: Element, giveUpMs: number }} edit
 */
async function timeEdit(box, { text, region, giveUpMs }) {
  const answered = new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Answer did not turn busy and back for:\n${text}`)), giveUpMs);
    const observer = new MutationObserver((changes) => {
      if (region.ariaBusy !== "false" || !changes.some(({ oldValue }) => oldValue === "true")) return;
      observer.disconnect();
      clearTimeout(timer);
      resolve(null);
    });
    observer.observe(region, { attributeFilter: ["aria-busy"], attributeOldValue: true });
  });
  const start = performance.now();
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await answered;
  // A task queued from an animation frame runs once that frame is painted.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Case} benchmark
 * @returns {Promise<import("./table.js").Row>}
 */
async function measure(page, { name, targetMs, game }) {
  const times = [];
  for (let seed = 0; seed <= GAMES_PER_CASE; seed++) {
    await page.waitForTimeout(PAUSE_BETWEEN_EDITS_MS);
    const region = await (await solved(page)).evaluateHandle((element) => element);
    times.push(await gameText(page).evaluate(timeEdit, { text: game(seed), region, giveUpMs: GIVE_UP_MS }));
  }
  // The first edit only sets the size.
  times.shift();
  const worst = Math.max(...times);
  return { cells: [name, ...[median(times), worst, targetMs].map(milliseconds)], passed: worst <= targetMs };
}

/** @returns {Promise<import("./table.js").Table>} */
export function edits() {
  return withPlayground(async (browser, siteUrl) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(siteUrl);
    const rows = [];
    for (const benchmark of CASES) rows.push(await measure(page, benchmark));
    const title = `From an edit to the painted answer, ${GAMES_PER_CASE} games each, Chromium ${browser.version()}`;
    return { title, columns: ["game", "median", "worst", "target"], rows };
  });
}
