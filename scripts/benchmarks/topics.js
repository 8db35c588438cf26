// Three players, and the further topics of a table, timed inside the page up to the frame that shows them.
import { gameText, solved, withPlayground } from "../lib/playground.js";
import { row, timed } from "./changes.js";
import { randomMatrix } from "./games.js";

const GAMES = 10;
const MOVES = 40;

/** Rock, paper, scissors, where a win pays w. Its paths spiral in or out as w passes 1. */
const CYCLE = "parameter: w = 2 in [0, 4]\n(0, 0) (-1, w) (w, -1)\n(w, -1) (0, 0) (-1, w)\n(-1, w) (w, -1) (0, 0)";

/**
 * The lines of a table with `players` payoffs in each cell.
 * @param {number} rows
 * @param {number} columns
 * @param {number} players
 * @param {number} seed
 */
function lines(rows, columns, players, seed) {
  /** @type {(numbers: number[], column: number) => string} */
  const cell = (numbers, column) => `(${numbers.slice(players * column, players * (column + 1)).join(", ")})`;
  return randomMatrix(rows, columns * players, seed).map((numbers) => Array.from({ length: columns }, (_, at) => cell(numbers, at)).join(" "));
}

/** @param {number} seed */
function threePlayers(seed) {
  const layers = [0, 1, 2].map((layer) => `C: c${layer}\n${lines(3, 3, 3, 3 * seed + layer).join("\n")}`);
  return `players: A, B, C\n\n${layers.join("\n\n")}`;
}

/** @returns {Promise<import("./table.js").Table>} */
export function topics() {
  return withPlayground(async (browser, siteUrl) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    /** @param {string} topic */
    const open = async (topic) => {
      await page.goto("about:blank");
      await page.goto(`${siteUrl}#game=${encodeURIComponent(CYCLE)}&topics=${topic}`);
      await solved(page);
    };
    const [players, correlated, portraits] = /** @type {number[][]} */ ([[], [], []]);
    await open("");
    for (let seed = 0; seed < GAMES; seed++) players.push(await timed(gameText(page), threePlayers(seed)));
    await open("correlated");
    for (let seed = 0; seed < GAMES; seed++) correlated.push(await timed(gameText(page), lines(10, 10, 2, seed).join("\n")));
    await open("replicator");
    for (let move = 0; move < MOVES; move++) portraits.push(await timed(page.getByRole("slider", { name: "w", exact: true }), String(move / 10)));
    return {
      title: `From a change to the painted answer and the open topic, Chromium ${browser.version()}`,
      columns: ["change", "median", "worst", "target"],
      rows: [
        row(`all equilibria of a 3x3x3 game, ${GAMES} games`, players, "worst", 1000),
        row(`correlated equilibria of a 10x10 game, ${GAMES} games`, correlated, "worst", 1000),
        row(`a slider under a phase portrait, ${MOVES} moves`, portraits, "median", 50),
      ],
    };
  });
}
