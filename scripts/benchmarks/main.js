// Runs the suites and prints a table for each. A family of games adds its cases to edits.js, and itself to solvers.js.
import os from "node:os";
import { download } from "./download.js";
import { edits } from "./edits.js";
import { parameters } from "./parameters.js";
import { reading } from "./reading.js";
import { signalling } from "./signalling.js";
import { SOLVERS } from "./solvers.js";
import { formatTable } from "./table.js";
import { topics } from "./topics.js";
import { typing } from "./typing.js";

/** @type {Map<string, () => Promise<import("./table.js").Table>>} */
const SUITES = new Map([
  ["edits", edits],
  ["parameters", parameters],
  ["signalling", signalling],
  ["topics", topics],
  ["download", download],
  ["typing", typing],
  ...SOLVERS,
  ["reading", reading],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SUITES.keys()];
const suites = names.flatMap((name) => SUITES.get(name) ?? []);
if (suites.length < names.length) {
  console.error(`Usage: scripts/bench [SUITE...], where the suites are: ${[...SUITES.keys()].join(" ")}`);
  process.exit(2);
}

console.log(`${os.cpus()[0]?.model ?? os.arch()}, ${os.availableParallelism()} cores`);
for (const suite of suites) {
  const table = await suite();
  console.log(`\n${formatTable(table)}`);
  if (table.rows.some((row) => row.passed === false)) process.exitCode = 1;
}
