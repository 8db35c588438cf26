// Signalling games of three types, messages and replies, timed inside the page from the text to the painted answer.
import { answer, withPlayground } from "../lib/playground.js";
import { timeEdits } from "./edits.js";
import { randomMatrix } from "./games.js";
import { median, milliseconds } from "./table.js";

const TARGET_MS = 1000;
const THREE = [0, 1, 2];

/** @typedef {(numbers: number[][], type: number, message: number, reply: number) => number[]} Payoffs */

/** @type {Payoffs} */
const drawn = (numbers, type, message, reply) => numbers[type].slice(2 * (3 * message + reply)).slice(0, 2);

/**
 * Few distinct payoffs make ties, and so continua of equilibria.
 * @param {number} count
 * @returns {Payoffs}
 */
const among = (count) => (...place) => drawn(...place).map((payoff) => Math.abs(payoff) % count);

/** @type {[string, Payoffs][]} */
const KINDS = [
  ["payoffs from -99 to 99", drawn],
  ["payoffs from 0 to 4", among(5)],
  ["payoffs of 0 or 1", among(2)],
  ["cheap talk", (numbers, type, _message, reply) => among(10)(numbers, type, 0, reply)],
  ["every payoff 0", () => [0, 0]],
];

/**
 * The title makes the page solve a game again whose payoffs are those of the last.
 * @param {Payoffs} payoffs
 * @param {number} seed
 */
function game(payoffs, seed) {
  const numbers = randomMatrix(3, 19, seed);
  const weights = numbers.map((row) => 1 + (Math.abs(row[18]) % 5));
  const total = weights.reduce((sum, weight) => sum + weight);
  const lines = THREE.flatMap((type) => [
    `  ${"ABC"[type]} ${weights[type]}/${total} -> Sender`,
    ...THREE.flatMap((message) => [
      `    ${"LMR"[message]} -> Receiver [saw ${"LMR"[message]}]`,
      ...THREE.map((reply) => `      ${"xyz"[reply]} -> ${payoffs(numbers, type, message, reply).join(", ")}`),
    ]),
  ]);
  return `title: Game ${seed}\nplayers: Sender, Receiver\nchance\n${lines.join("\n")}`;
}

/** @returns {Promise<import("./table.js").Table>} */
export function signalling() {
  return withPlayground(async (browser, siteUrl) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const rows = [];
    for (const [name, payoffs] of KINDS) {
      await page.goto(siteUrl);
      // An answer that stops at its budget would be quick too.
      let unfinished = 0;
      const check = async () => void (unfinished += Math.sign(await answer(page).locator("[data-continue]").or(page.getByRole("alert")).count()));
      const times = await timeEdits(page, (seed) => game(payoffs, seed), check);
      const worst = Math.max(...times);
      const cells = [name, String(times.length), String(unfinished), milliseconds(median(times)), milliseconds(worst), milliseconds(TARGET_MS)];
      rows.push({ cells, passed: worst <= TARGET_MS && unfinished === 0 });
    }
    const title = `From the text of a 3x3x3 signalling game to the painted answer, Chromium ${browser.version()}`;
    return { title, columns: ["kind", "games", "unfinished", "median", "worst", "target for the worst"], rows };
  });
}
