// Other solvers, run on the same games.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { matrixText } from "./games.js";

/** Node.js takes longer to start a process than a small game takes, so bash does the timing. The limit is in seconds. */
const TIMED = 'ulimit -t 90; TIMEFORMAT=%3R; time "$0" "$@"';
const PYTHON = process.env.PYTHON ?? "python3";

/** @typedef {{ ms: number, answer: string | number }} Run An exact answer is a string. */
/** @typedef {{ name: string, installed: boolean, solve: (game: any) => Run }} Peer */

/**
 * @param {string} program
 * @param {string[]} words
 */
export function timeProcess(program, words, input = "") {
  const { status, signal, stdout, stderr } = spawnSync("bash", ["-c", TIMED, program, ...words], { input, encoding: "utf8", maxBuffer: Infinity });
  if (status !== 0) throw Object.assign(new Error(`${program} failed: ${stderr}`), { isLate: Boolean(signal) || Number(status) > 128 });
  return { ms: 1000 * Number(stderr.trim().split("\n").at(-1)), output: stdout };
}

/**
 * @template T
 * @param {string} text
 * @param {(file: string) => T} solve
 */
export function withFile(text, solve) {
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

const ENUMPOLY = `import sys, time, pygambit
game = pygambit.read_nfg(sys.argv[1])
start = time.perf_counter()
found = pygambit.nash.enumpoly_solve(game).equilibria
print(1000 * (time.perf_counter() - start), len(found))`;

/**
 * Its answer is the number of equilibria that it finds.
 * @type {Peer}
 */
export const GAMBIT = {
  name: "Gambit",
  installed: spawnSync(PYTHON, ["-c", "import pygambit"]).status === 0,
  solve(text) {
    const [ms, answer] = withFile(text, (file) => timeProcess(PYTHON, ["-c", ENUMPOLY, file])).output.split(" ").map(Number);
    return { ms, answer };
  },
};
