// The time from an edit to the painted answer, measured inside the page.
import { gameText, solved, withPlayground } from "../lib/playground.js";
import { coalitionsText, matrixText, pairsText, randomMatrix, votingText } from "./games.js";
import { median, milliseconds } from "./table.js";

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {number} [targetMs] For the median.
 * @property {(seed: number) => string} game
 */

const GAMES_PER_CASE = 20;
const PAUSE_BETWEEN_EDITS_MS = 200;
const GIVE_UP_MS = 30_000;

/**
 * @param {number} size
 * @returns {(seed: number) => string}
 */
function matrices(size) {
  return (seed) => matrixText(randomMatrix(size, size, seed));
}

/**
 * One 10x10 game with another first payoff each time, as when somebody types in a cell.
 * @param {number} seed
 */
function oneCellChanged(seed) {
  const matrix = randomMatrix(10, 10, 0);
  matrix[0][0] = seed;
  return matrixText(matrix);
}

/** @type {Case[]} */
const CASES = [
  { name: "zero-sum 2x2", game: matrices(2) },
  { name: "one cell of 10x10", game: oneCellChanged, targetMs: 100 },
  { name: "zero-sum 10x10", game: matrices(10), targetMs: 100 },
  { name: "pairs 10x10", game: (seed) => pairsText(10, 10, seed), targetMs: 100 },
  { name: "zero-sum 100x100", game: matrices(100) },
  ...[3, 5, 8].map((players) => ({ name: `coalitions of ${players}`, game: (/** @type {number} */ seed) => coalitionsText(players, seed), targetMs: 100 })),
  { name: "vote of 8", game: (seed) => votingText(8, seed), targetMs: 100 },
  // A new title makes the page solve the board again.
  { name: "tic-tac-toe", game: (seed) => `title: ${seed}\nboard: tic-tac-toe` },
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
 * @param {Case["game"]} game
 * @param {() => Promise<void>} [check] Looks at the page after each edit that counts.
 */
export async function timeEdits(page, game, check) {
  const times = [];
  for (let seed = 0; seed <= GAMES_PER_CASE; seed++) {
    await page.waitForTimeout(PAUSE_BETWEEN_EDITS_MS);
    const region = await (await solved(page)).evaluateHandle((element) => element);
    times.push(await gameText(page).evaluate(timeEdit, { text: game(seed), region, giveUpMs: GIVE_UP_MS }));
    if (seed > 0) await check?.();
  }
  // The first edit only sets the size.
  return times.slice(1);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Case} benchmark
 * @returns {Promise<import("./table.js").Row>}
 */
async function measure(page, { name, targetMs, game }) {
  const times = await timeEdits(page, game);
  const cells = [name, milliseconds(median(times)), milliseconds(Math.max(...times)), targetMs ? milliseconds(targetMs) : ""];
  return { cells, passed: targetMs ? median(times) <= targetMs : undefined };
}

/** @returns {Promise<import("./table.js").Table>} */
export function edits() {
  return withPlayground(async (browser, siteUrl) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const rows = [];
    for (const benchmark of CASES) {
      await page.goto(siteUrl);
      rows.push(await measure(page, benchmark));
    }
    const title = `From an edit to the painted answer, ${GAMES_PER_CASE} games each, Chromium ${browser.version()}`;
    return { title, columns: ["game", "median", "worst", "target for the median"], rows };
  });
}
