// The program beside whichever linear-programming solvers are installed, on random square games.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { matrixText, randomMatrix } from "./games.js";
import { median, milliseconds } from "./table.js";

const SIZES = [10, 20, 40, 80, 160];
const SEEDS = [0, 1, 2];
const TIME_LIMIT_MS = 60_000;
const FLOAT_TOLERANCE = 1e-6;

const MAXIMIN = fileURLToPath(new URL("../../target/release/maximin", import.meta.url));
const HIGHS = fileURLToPath(new URL("highs.py", import.meta.url));
const PYTHON = process.env.PYTHON ?? "python3";

/** @typedef {{ ms: number, value: string | number }} Run An exact value is a string. */
/** @typedef {{ name: string, installed: boolean, solve: (matrix: number[][]) => Run }} Solver */

/**
 * @param {string} program
 * @param {string[]} args
 */
function timeProcess(program, args, input = "") {
  const start = performance.now();
  const output = execFileSync(program, args, { input, stdio: "pipe", timeout: TIME_LIMIT_MS, maxBuffer: Infinity });
  return { ms: performance.now() - start, output: String(output) };
}

/** @type {Solver["solve"]} */
function solveWithMaximin(matrix) {
  const { ms, output } = timeProcess(MAXIMIN, ["solve", "-", "--json", "--only", "solution"], matrixText(matrix));
  return { ms, value: JSON.parse(output).solution.value };
}

/** @type {Solver["solve"]} */
function solveWithHighs(matrix) {
  return JSON.parse(timeProcess(PYTHON, [HIGHS], JSON.stringify(matrix)).output);
}

/**
 * The row player's linear program in LP format.
 * @param {number[][]} matrix
 */
function linearProgram(matrix) {
  const replies = matrix[0].map((_, column) => {
    const terms = matrix.map((row, index) => `${row[column] > 0 ? "-" : "+"} ${Math.abs(row[column])} p${index}`);
    return ` reply${column}: v ${terms.join(" ")} <= 0`;
  });
  const total = ` total: ${matrix.map((_, index) => `p${index}`).join(" + ")} = 1`;
  return ["Maximize", " value: v", "Subject To", ...replies, total, "Bounds", " v free", "End", ""].join("\n");
}

/** @type {Solver["solve"]} */
function solveWithQsopt(matrix) {
  const folder = mkdtempSync(path.join(tmpdir(), "maximin-bench-"));
  const [problem, solution] = ["game.lp", "game.sol"].map((name) => path.join(folder, name));
  try {
    writeFileSync(problem, linearProgram(matrix));
    const { ms } = timeProcess("esolver", ["-L", "-O", solution, problem]);
    return { ms, value: readFileSync(solution, "utf8").match(/Value = (\S+)/)?.[1] ?? "no value" };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * A solver's runs on these games, or none if it ran out of time.
 * @param {Solver} solver
 * @param {number[][][]} games
 */
function runAll({ solve }, games) {
  try {
    return games.map((game) => solve(game));
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "ETIMEDOUT") return [];
    throw error;
  }
}

/**
 * @param {Run} exact
 * @param {Run} peer
 */
function agree(exact, peer) {
  if (typeof peer.value === "string") return peer.value === exact.value;
  // Both parts of the fraction may be too large for a float.
  const [numerator, denominator = 1n] = String(exact.value).split("/").map(BigInt);
  return Math.abs(Number((numerator << 64n) / denominator) / 2 ** 64 - peer.value) < FLOAT_TOLERANCE;
}

/**
 * @param {Solver[]} solvers Maximin, then its peers.
 * @param {number} size
 * @returns {import("./table.js").Row}
 */
function measure(solvers, size) {
  const games = SEEDS.map((seed) => randomMatrix(size, size, seed));
  const results = solvers.map((solver) => runAll(solver, games));
  const times = results.map((runs) => (runs.length ? milliseconds(median(runs.map(({ ms }) => ms))) : "out of time"));
  const [ours, ...peers] = results;
  const agreements = peers.flatMap((runs) => (ours.length ? runs.map((run, game) => agree(ours[game], run)) : []));
  return { cells: [`${size}x${size}`, ...times], passed: agreements.length ? agreements.every(Boolean) : undefined };
}

/** @returns {Promise<import("./table.js").Table>} */
export async function zeroSum() {
  /** @type {Solver[]} */
  const solvers = [
    { name: "maximin", installed: true, solve: solveWithMaximin },
    { name: "HiGHS", installed: spawnSync(PYTHON, ["-c", "import scipy"]).status === 0, solve: solveWithHighs },
    { name: "QSopt_ex", installed: !spawnSync("esolver", ["-v"]).error, solve: solveWithQsopt },
  ];
  const present = solvers.filter(({ installed }) => installed);
  const title = [
    `Value and an optimal pair, median of ${SEEDS.length} games; the result says whether the values agree`,
    "Exact solvers are timed as whole processes. HiGHS uses floating point, and only its call is timed.",
    ...solvers.filter(({ installed }) => !installed).map(({ name }) => `${name} is not installed.`),
  ].join("\n");
  const rows = SIZES.map((size) => measure(present, size));
  return { title, columns: ["game", ...present.map(({ name }) => name)], rows };
}
