// Other solvers, run on the same games.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { matrixText } from "./games.js";

const TIME_LIMIT_MS = 60_000;
const PYTHON = process.env.PYTHON ?? "python3";

/** @typedef {{ ms: number, answer: string | number }} Run An exact answer is a string. */
/** @typedef {{ name: string, installed: boolean, solve: (game: any) => Run }} Peer */

/**
 * @param {string} program
 * @param {string[]} words
 */
export function timeProcess(program, words, input = "") {
  const start = performance.now();
  const output = execFileSync(program, words, { input, stdio: "pipe", timeout: TIME_LIMIT_MS, maxBuffer: Infinity });
  return { ms: performance.now() - start, output: String(output) };
}

/**
 * @param {string} text
 * @param {(file: string) => Run} solve
 */
function withFile(text, solve) {
  const folder = mkdtempSync(path.join(tmpdir(), "maximin-bench-"));
  try {
    writeFileSync(path.join(folder, "game"), text);
    return solve(path.join(folder, "game"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {import("./programs.js").Program} program */
function lpFormat({ free, rows }) {
  const constraints = rows.map(({ terms, sense, bound }, at) => {
    const sum = terms.filter(([, by]) => by).map(([variable, by]) => `${by < 0 ? "-" : "+"} ${Math.abs(by)} x${variable}`);
    return ` r${at}: ${sum.join("\n ")} ${sense} ${bound}`;
  });
  const bounds = Array.from({ length: free }, (_, variable) => ` x${variable} free`);
  return ["Maximize", " value: x0", "Subject To", ...constraints, "Bounds", ...bounds, "End", ""].join("\n");
}

/** @type {Peer} */
export const HIGHS = {
  name: "HiGHS",
  installed: spawnSync(PYTHON, ["-c", "import scipy"]).status === 0,
  solve(program) {
    return JSON.parse(timeProcess(PYTHON, [fileURLToPath(new URL("highs.py", import.meta.url))], JSON.stringify(program)).output);
  },
};

/** @type {Peer} */
export const QSOPT = {
  name: "QSopt_ex",
  installed: !spawnSync("esolver", ["-v"]).error,
  solve(program) {
    return withFile(lpFormat(program), (file) => {
      const { ms } = timeProcess("esolver", ["-L", "-O", `${file}.sol`, file]);
      return { ms, answer: readFileSync(`${file}.sol`, "utf8").match(/Value = (\S+)/)?.[1] ?? "no value" };
    });
  },
};

/**
 * Its answer is the number of extreme equilibria. Each line of the first player pairs with the lines of the second above it.
 * @type {Peer}
 */
export const LRSNASH = {
  name: "lrsnash",
  installed: !spawnSync("lrsnash", ["-h"]).error,
  solve([first, second]) {
    return withFile(`${first.length} ${first[0].length}\n\n${matrixText(first)}\n\n${matrixText(second)}\n`, (file) => {
      const { ms, output } = timeProcess("lrsnash", [file]);
      const lines = (/** @type {string} */ group, /** @type {string} */ player) => group.match(new RegExp(`^${player} `, "gm"))?.length ?? 0;
      return { ms, answer: String(output.split(/\n\s*\n/).reduce((count, group) => count + lines(group, "1") * lines(group, "2"), 0)) };
    });
  },
};
