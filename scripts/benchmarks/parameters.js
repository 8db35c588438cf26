// Sliders, answers by cases and games on intervals, timed inside the page up to the frame that shows them.
import { gameText, solved, withPlayground } from "../lib/playground.js";
import { row, timed } from "./changes.js";
import { randomMatrix } from "./games.js";

const GAMES = 10;
const MOVES_PER_GAME = 8;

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
