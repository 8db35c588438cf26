import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect } from "./fixtures.js";

const OUTPUT = { encoding: "utf8", maxBuffer: 1 << 26, stdio: "pipe" };

export const SHEET_KINDS = ["no-saddle", "reducible", "three-equilibria", "two-thresholds", "three-players", "symmetric-players", "mediator", "stable", "replicator", "moran", "fictitious-play", "grim-trigger", "two-rounds", "repeated-dilemma", "bargaining", "threat", "tree-thresholds", "beliefs", "signalling", "one-move", "cournot", "bertrand", "stackelberg", "unknown-opponent", "correlated-types", "auction", "core-and-shapley", "voting-power", "bankruptcy", "nim", "subtraction"];

/** What the program prints. */
export function maximin(words, input) {
  return execFileSync(process.env.MAXIMIN ?? "target/release/maximin", words.split(" "), { input, ...OUTPUT });
}

/** The lines of each page of a PDF file, without the page's number. */
export function pagesOf(path) {
  const text = execFileSync("pdftotext", ["-layout", path, "-"], OUTPUT).normalize("NFKC");
  const lines = (page, at) => page.split("\n").map((line) => line.trim()).filter((line) => line && line !== `${at + 1}`);
  return text.split("\f").slice(0, -1).map(lines);
}

/** Joins the bodies of many documents under the first one's preamble, since starting TeX takes longer than setting one. */
export function compile(documents, info, engine = "pdflatex") {
  const body = (document) => document.split(/\\(?:begin|end)\{document\}/)[1];
  const rest = documents.slice(1).map((document) => `\\clearpage${body(document)}`).join("");
  writeFileSync(info.outputPath("all.tex"), documents[0].replace("\\end{document}", () => `${rest}\\end{document}`));
  const options = { cwd: info.outputDir, env: { ...process.env, max_print_line: "1000" }, ...OUTPUT };
  const log = execFileSync(engine, ["-halt-on-error", "-no-shell-escape", "-interaction=nonstopmode", "all.tex"], options);
  expect(log).toContain("Output written on all.pdf");
  return { log, pages: pagesOf(info.outputPath("all.pdf")) };
}

/** A page of a sheet that starts with anything but a title has the rest of a variant. */
export function expectWholeVariants(pages) {
  expect(pages.length).toBeGreaterThan(2);
  // The sheet's own title may wrap before its seed.
  for (const lines of pages) expect(lines.slice(0, 2).join("\n")).toMatch(/^(Variant \d+\n|Answer key: )|\(seed\s\d+\)/);
}

export function expectNoHeadingLast(pages, headings) {
  expect(headings.length).toBeGreaterThan(10);
  expect(pages.map((lines) => lines.at(-1)).filter((line) => headings.includes(line))).toEqual([]);
}
