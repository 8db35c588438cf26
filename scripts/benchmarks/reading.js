// Reading takes time and memory in proportion to the input: each notation at one size, and at ten times that.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { matrixText, pairsText, randomMatrix } from "./games.js";
import { median, milliseconds } from "./table.js";

const MAXIMIN = process.env.MAXIMIN ?? fileURLToPath(new URL("../../target/release/maximin", import.meta.url));
const RUNS = 3;
/** For ten times the input. Reading in quadratic time would give 100. */
const GREATEST_GROWTH = 20;
/** GNU time knows the peak memory, and bash gives the processor time to a millisecond. */
const MEASURE = 'TIMEFORMAT="%3U %3S"; time command time -f %M "$0" convert - --to text >/dev/null';

/**
 * @param {string} format
 * @param {string} input
 */
function convert(format, input) {
  return spawnSync(MAXIMIN, ["convert", "-", "--to", format], { input, encoding: "utf8", maxBuffer: Infinity }).stdout;
}

/**
 * Ann picks a row, and then Bo one of 100 columns.
 * @param {number} rows
 */
function treeText(rows) {
  const replies = randomMatrix(rows, 100, 0).map((row) => row.map((payoff, at) => `    b${at} -> ${payoff}, ${at}`));
  return ["Ann", ...replies.flatMap((lines, at) => [`  a${at} -> Bo`, ...lines])].join("\n");
}

/** @type {[string, (rows: number) => string][]} */
const NOTATIONS = [
  ["matrix", (rows) => matrixText(randomMatrix(rows, 100, 0))],
  ["pairs", (rows) => pairsText(rows, 100, 0)],
  [".nfg", (rows) => convert("nfg", pairsText(rows, 100, 0))],
  ["indented tree", treeText],
  [".efg", (rows) => convert("efg", treeText(rows))],
  ["Mermaid", (rows) => convert("mermaid", treeText(rows))],
];

/** @param {string} input */
function measure(input) {
  const runs = Array.from({ length: RUNS }, () => {
    const { status, stderr } = spawnSync("bash", ["-c", MEASURE, MAXIMIN], { input, encoding: "utf8" });
    if (status !== 0) throw new Error(stderr);
    return stderr.trim().split(/\s+/).slice(-3).map(Number);
  });
  return {
    ms: median(runs.map(([, user, system]) => 1000 * (user + system))),
    megabytes: median(runs.map(([kilobytes]) => kilobytes / 1024)),
  };
}

/** @returns {Promise<import("./table.js").Table>} */
export async function reading() {
  const title = `Reading and writing 10,000 cells or leaves, and 100,000: processor time and peak memory, median of ${RUNS}`;
  const columns = ["notation", "time", "time x10", "memory", "memory x10"];
  if (spawnSync("time", ["-f", "%M", "true"]).status !== 0) {
    return { title: `${title}\nGNU time is not installed.`, columns, rows: [] };
  }
  const rows = NOTATIONS.map(([name, text]) => {
    const [small, large] = [100, 1000].map((size) => measure(text(size)));
    const memory = [small, large].map(({ megabytes }) => `${megabytes.toFixed(1)} MB`);
    const passed = Math.max(large.ms / small.ms, large.megabytes / small.megabytes) <= GREATEST_GROWTH;
    return { cells: [name, milliseconds(small.ms), milliseconds(large.ms), ...memory], passed };
  });
  return { title, columns, rows };
}
