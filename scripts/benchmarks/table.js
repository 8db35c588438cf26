/** @typedef {{ cells: string[], passed?: boolean }} Row A row with no target has no `passed`. */
/** @typedef {{ title: string, columns: string[], rows: Row[] }} Table */

/** @param {Row} row */
function verdict({ passed }) {
  if (passed === undefined) return "";
  return passed ? "ok" : "FAILED";
}

/** @param {Table} table */
export function formatTable({ title, columns, rows }) {
  const lines = [[...columns, "result"], ...rows.map((row) => [...row.cells, verdict(row)])];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const aligned = lines.map((line) => line.map((cell, column) => cell.padStart(widths[column])).join("   "));
  return [title, ...aligned.map((line) => line.trimEnd())].join("\n");
}

/** @param {number} time */
export function milliseconds(time) {
  return `${time.toFixed(1)} ms`;
}

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
