// Each family of solvers on games of growing size: natively, in Chromium, and beside the peers that are installed.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { withPlayground } from "../lib/playground.js";
import { bluffingText, coalitionsText, matrixText, pairsText, playersText, randomMatrix, votingText } from "./games.js";
import { GAMBIT, HIGHS, LRSNASH, QSOPT, timeProcess, withFile } from "./peers.js";
import { matrixProgram, pokerProgram, pokerText } from "./programs.js";
import { milliseconds } from "./table.js";

const MAXIMIN = fileURLToPath(new URL("../../target/release/maximin", import.meta.url));
/** A run is repeated, and the best of three is kept, unless it takes longer than this. */
const REPEATED_MS = 2000;
const FLOAT_TOLERANCE = 1e-6;

/**
 * @typedef {{ name: string, text: string, only: string, forPeers?: unknown, targetMs?: number, targetBytes?: number }} Game
 * @typedef {{ title: string, games: () => Game[], peers: [peer: import("./peers.js").Peer, leastRatio: number][] }} Family
 */

/**
 * @param {string} only
 * @param {string[]} boards
 * @returns {() => Game[]}
 */
function boards(only, boards) {
  return () => boards.map((name) => ({ name, text: `board: ${name}`, only }));
}

/** @type {Record<string, Family>} */
const FAMILIES = {
  "zero-sum": {
    title: "The value and an optimal pair of a random matrix",
    peers: [[HIGHS, 1], [QSOPT, 5]],
    games: () => [100, 200, 400].map((size) => {
      const matrix = randomMatrix(size, size, 0);
      return { name: `${size}x${size}`, text: matrixText(matrix), only: "solution", forPeers: matrixProgram(matrix) };
    }),
  },
  trees: {
    title: "The value of one-card poker with four bets",
    peers: [[HIGHS, 0.5], [QSOPT, 2]],
    games: () => [26, 52, 104].map((cards) => ({ name: `${cards} cards`, text: pokerText(cards), only: "solution", forPeers: pokerProgram(cards) })),
  },
  "deep-trees": {
    title: "The value of a random game with six hidden cards",
    peers: [],
    games: () => [4, 6, 8].map((turns) => ({ name: `${turns} turns`, text: bluffingText(6, turns), only: "solution" })),
  },
  equilibria: {
    title: "All extreme equilibria of a random table",
    peers: [[LRSNASH, 10]],
    games: () => [12, 16, 20, 24].map((size) => {
      const forPeers = [0, 1].map((player) => randomMatrix(size, size, player));
      return { name: `${size}x${size}`, text: pairsText(size, size, 0), only: "equilibria", forPeers };
    }),
  },
  players: {
    title: "All isolated equilibria of a random table with three or more players",
    peers: [[GAMBIT, 1]],
    games: () => [[3, 3, 3], [4, 4, 4], [5, 5, 4], [3, 3, 3, 3], [2, 2, 2, 2, 2, 2]].map((shape) => {
      const text = playersText(shape, 0);
      return { name: shape.join("x"), text, only: "isolated_equilibria", forPeers: text };
    }),
  },
  coalitions: {
    title: "Coalitional games, each with its native target",
    peers: [],
    games: () => [
      { name: "Shapley, 20 listed players, 2 s and 500 MB", text: coalitionsText(20, 0), only: "shapley", targetMs: 2000, targetBytes: 500e6 },
      { name: "nucleolus, 15 listed players, 5 s", text: coalitionsText(15, 0), only: "nucleolus", targetMs: 5000 },
      { name: "nucleolus, 15 voters, 5 s", text: votingText(15, 0), only: "nucleolus", targetMs: 5000 },
      { name: "both indices, 51 voters, 0.1 s", text: votingText(51, 0), only: "shapley,banzhaf", targetMs: 100 },
      { name: "Shapley-Shubik, 300 voters, 10 s", text: votingText(300, 0), only: "shapley", targetMs: 10_000 },
      { name: "Banzhaf, 1,000 voters, 10 s", text: votingText(1000, 0), only: "banzhaf", targetMs: 10_000 },
    ],
  },
  impartial: {
    title: "Impartial games, each with its native target",
    peers: [],
    games: () => {
      const [a, b, c] = [7n ** 1183n, 3n ** 2095n, 11n ** 960n];
      const game = (/** @type {string} */ name, /** @type {string} */ board, targetMs = 100, only = "outcome,winning_moves") => ({ name, text: `board: ${board}`, only, targetMs });
      return [
        game("Nim, 1,000 digits, 0.1 s", `nim ${a} ${b} ${c}`),
        game("misère Nim, 1,000 digits, 0.1 s", `nim ${a} ${b} ${c}\nrules: misere`),
        game("take 1, 3 or 4, 1,000 digits, 0.1 s", `nim ${a} ${b}\ntake: 1 3 4`),
        game("Kayles, 1,000 digits, 0.1 s", `kayles ${a} ${b}`, 100, "outcome,grundy"),
        game("Wythoff, 1,000 digits, 0.1 s", `wythoff ${a} ${b}`),
        game("Chomp 10x10, 1 s", "chomp 10x10", 1000),
      ];
    },
  },
  hex: { title: "The value of every opening of Hex", peers: [], games: boards("moves", ["hex 5", "hex 6", "hex 7"]) },
  lines: { title: "Who wins four in a line", peers: [], games: boards("outcome", ["mnk 7 4 4", "mnk 8 4 4", "mnk 9 4 4", "cube 4 3"]) },
};

/**
 * @template {{ ms: number }} Run
 * @param {() => Run | Promise<Run>} attempt
 */
async function fastest(attempt) {
  const runs = [await attempt()];
  while (runs.length < 3 && runs[0].ms < REPEATED_MS) runs.push(await attempt());
  return runs.toSorted((a, b) => a.ms - b.ms)[0];
}

/** @param {Game} game */
async function natively({ text, only }) {
  const words = (/** @type {string} */ file) => ["solve", file, "--json", "--only", only];
  const { ms, output } = await fastest(() => withFile(text, (file) => timeProcess(MAXIMIN, words(file))));
  // GNU time gives kilobytes.
  const memory = spawnSync("time", ["-f", "%M", MAXIMIN, ...words("-")], { input: text, stdio: ["pipe", "ignore", "pipe"] });
  return { ms, json: output.trim(), bytes: 1024 * parseInt(String(memory.stderr)) };
}

/**
 * Runs in a worker as text. There the module solves on the worker's own thread.
 * @param {MessageEvent<[string, string, string]>} message
 */
async function solveInWorker({ data: [address, text, only] }) {
  const { solve } = await import(address);
  const times = [];
  let report;
  while (times.length < 3 && !(times[0] > 2000)) {
    const start = performance.now();
    report = await solve(text, { only });
    times.push(performance.now() - start);
  }
  postMessage({ ms: Math.min(...times), report });
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Game} game
 * @returns {Promise<{ ms: number, report: unknown }>}
 */
function inChromium(page, { text, only }) {
  return page.evaluate(([source, text, only]) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    worker.postMessage([new URL("maximin.js", location.href).href, text, only]);
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))).finally(() => worker.terminate());
  }, [`onmessage = ${solveInWorker}`, text, only]);
}

/**
 * @param {any} report
 * @param {string | number} theirs
 */
function agrees(report, theirs) {
  // Gambit works in floating point, and may miss some.
  if (report.isolated_equilibria) return report.isolated_equilibria.length >= Number(theirs);
  const ours = String(report.solution?.value ?? report.equilibria.length);
  if (typeof theirs === "string") return theirs === ours;
  // Both parts of the fraction may be too large for a float.
  const [numerator, denominator = 1n] = ours.split("/").map(BigInt);
  return Math.abs(Number((numerator << 64n) / denominator) / 2 ** 64 - theirs) < FLOAT_TOLERANCE;
}

/**
 * Nothing if the peer runs out of time.
 * @param {import("./peers.js").Peer} peer
 * @param {Game} game
 */
function byPeer(peer, game) {
  return fastest(() => peer.solve(game.forPeers)).catch((error) => {
    if (!error.isLate) throw error;
  });
}

/** @param {number} bytes */
function megabytes(bytes) {
  return Number.isNaN(bytes) ? "no GNU time" : `${(bytes / 1e6).toFixed(0)} MB`;
}

/**
 * @param {Family} family
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<import("./table.js").Table>}
 */
async function measure({ title, games, peers }, page) {
  const [present, outOfTime] = [peers.filter(([peer]) => peer.installed), new Set()];
  const rows = [];
  for (const game of games()) {
    const [native, browser] = [await natively(game), await inChromium(page, game)];
    const report = JSON.parse(native.json);
    const cells = [game.name, milliseconds(native.ms), megabytes(native.bytes), milliseconds(browser.ms)];
    let passed = JSON.stringify(browser.report) === JSON.stringify(report);
    passed &&= native.ms <= (game.targetMs ?? Infinity) && !(native.bytes > (game.targetBytes ?? Infinity));
    for (const [peer, leastRatio] of present) {
      const run = outOfTime.has(peer) ? undefined : await byPeer(peer, game);
      if (!run) outOfTime.add(peer);
      cells.push(run ? milliseconds(run.ms) : "over 90 s", run ? (run.ms / native.ms).toFixed(1) : "");
      passed &&= !run || (agrees(report, run.answer) && run.ms / native.ms >= leastRatio);
    }
    rows.push({ cells, passed });
  }
  const absent = peers.filter(([peer]) => !peer.installed).map(([peer]) => `${peer.name} is not installed.`);
  const peerColumns = present.flatMap(([peer, leastRatio]) => [peer.name, `ratio >= ${leastRatio}`]);
  const columns = ["game", "native", "memory", "Chromium", ...peerColumns];
  return { title: [title, ...absent].join("\n"), columns, rows };
}

/** @type {[string, () => Promise<import("./table.js").Table>][]} */
export const SOLVERS = Object.entries(FAMILIES).map(([name, family]) => [
  name,
  () => withPlayground(async (browser, siteUrl) => {
    const page = await browser.newPage();
    await page.goto(`${siteUrl}course.css`);
    return measure(family, page);
  }),
]);
