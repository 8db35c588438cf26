// The time from an edit to the painted answer, measured inside the page.
import { gameText, solved, withPlayground } from "../lib/playground.js";
import { matrixText, pairsText, randomMatrix } from "./games.js";
import { median, milliseconds } from "./table.js";

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {number} targetMs
 * @property {(seed: number) => string} game
 * @property {string} [link] The fragment to start from.
 * @property {string} [busy] The element to wait for, if it is not the answer.
 */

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

/**
 * The values of all first moves. A new title makes the page solve the board again from nothing.
 * @param {string} board
 * @param {number} targetMs
 * @returns {Case}
 */
function openingsCase(board, targetMs) {
  const [link, busy] = ["#game=board:tic-tac-toe&values=1", ".advice"];
  return { name: `first moves of ${board}`, targetMs, link, busy, game: (seed) => `title: ${seed}\nboard: ${board}` };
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
  matrixCase(2, 2, 50),
  matrixCase(2, 4, 50),
  matrixCase(5, 5, 50),
  { name: "one cell of 10x10", targetMs: 50, game: oneCellChanged },
  matrixCase(10, 10, 50),
  matrixCase(40, 40, 1000),
  matrixCase(100, 100, 200),
  { name: "all equilibria 8x8", targetMs: 200, game: (seed) => pairsText(8, 8, seed), link: "#game=(0,0)" },
  openingsCase("tic-tac-toe", 50),
  ...["sim", "mnk 4 4 4", "hex 4"].map((board) => openingsCase(board, 2000)),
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
async function measure(page, { name, targetMs, game, busy }) {
  const times = [];
  for (let seed = 0; seed <= GAMES_PER_CASE; seed++) {
    await page.waitForTimeout(PAUSE_BETWEEN_EDITS_MS);
    const answer = await solved(page);
    const region = await (busy ? page.locator(`${busy}[aria-busy=false]`) : answer).evaluateHandle((element) => element);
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
    const rows = [];
    for (const benchmark of CASES) {
      await page.goto("about:blank");
      await page.goto(siteUrl + (benchmark.link ?? ""));
      rows.push(await measure(page, benchmark));
    }
    const title = `From an edit to the painted answer, ${GAMES_PER_CASE} games each, Chromium ${browser.version()}`;
    return { title, columns: ["game", "median", "worst", "target"], rows };
  });
}
