import { readdirSync } from "node:fs";
import { example, expect, test } from "./fixtures.js";
import { SHEET_KINDS, compile, expectNoHeadingLast, expectWholeVariants, maximin } from "./paper.js";

const NASTY = String.raw`\input{x} $&#%_^~{}[1] <b>*a*</b> -- é α Ж 字 😀`;
const quoted = JSON.stringify(NASTY).replaceAll("\\\\", "\\");
const AWKWARD_GAMES = [
  `title: ${NASTY}\nabout: [a] ${NASTY}\nplayers: ${quoted}, "[2]"\n| | ${quoted} | "*" |\n| "[x]" | 1 | 0 |\n| "_" | 0 | 2 |\n| "^" | -1 | -1 |`,
  `| | ${quoted} | b |\n| ${quoted} | (2, 1) | (0, 0) |\n| "[" | (0, 0) | (1, 2) |`,
  `players: ${quoted}, B\n\n${quoted}\n  ${quoted} -> 1, 0\n  r -> B\n    "}" -> 2, 2\n    "%" -> 0, 0`,
  "sets: α_1 b# c / c d& Ж",
  `${"7".repeat(900)}/${"3".repeat(899)}1 0\n0 1`,
  "3 -1 2 0\n-2 4 1 1\n1 0 -3 5\n0 2 2 -4",
];

const latex = (game) => maximin("solve - --method all --to latex", game);

test("the LaTeX of every example compiles, fits its pages, and keeps each heading with its text", async ({ browserName: _ }, info) => {
  test.setTimeout(300_000);
  const documents = readdirSync("src/gallery/games").map((file) => latex(example(file.replace(".txt", ""))));
  // Our own words need no fonts but the usual ones.
  expect(documents.join("")).not.toContain("\\foreign");
  const { log, pages } = compile(documents, info);
  expect(log.match(/Overfull.*/g)).toBeNull();
  expectNoHeadingLast(pages, [...documents.join("").matchAll(/section\*\{(.*)\}/g)].map(([, heading]) => heading));
});

test("the LaTeX of awkward names, decimals and decisions compiles", async ({ browserName: _ }, info) => {
  test.slow();
  const decision = maximin("decide - --prior 1/4,3/4 --decimals --to latex", AWKWARD_GAMES[0]);
  const { log } = compile([...AWKWARD_GAMES.map(latex), decision], info);
  expect(log.match(/Overfull \\vbox.*/g)).toBeNull();
});

test("no page of a compiled sheet starts within a variant", async ({ browserName: _ }, info) => {
  expectWholeVariants(compile(SHEET_KINDS.map((kind) => maximin(`generate ${kind} --count 9 --to latex`)), info).pages);
});

/** A matrix has the names in prose, tables and formulas. A tree alone has its moves only in the figure. */
function named(row, column, ...labels) {
  const [a, b, c, d] = labels;
  return [
    latex(`title: ${labels.join(" ")}\nplayers: ${row}, ${column}\n| | ${a} | ${b} |\n| ${c} | 1 | 0 |\n| ${d} | 0 | 2 |`),
    maximin("convert - --to latex", `${row}\n  ${a} -> 1, 0\n  ${b} -> ${column}\n    ${c} -> 2, 2\n    ${d} -> 0, 0`),
  ];
}

function expectPrinted({ log, pages }, words) {
  for (const page of [pages[0], pages.at(-1)]) {
    for (const word of words) expect(page.join(" ")).toContain(word.normalize());
  }
  expect(pages.join() + log).not.toMatch(/\[U\+|codes are shown|Missing character/);
}

test("pdfLaTeX prints Romanian, Vietnamese, Greek and decomposed accents", async ({ browserName: _ }, info) => {
  const words = ["Ștefan", "Nguyễn", "țară", "Trường", "Việt".normalize("NFD")];
  const compiled = compile(named(...words, "Κάτω"), info);
  expectPrinted(compiled, words);
  // Without its Greek fonts it borrows from formulas, and says so.
  expect(compiled.pages[0][0].replaceAll(" ", "")).toMatch(compiled.log.includes("cbfonts is not") ? /Kάτω$/ : /Κάτω$/);
});

test("LuaLaTeX prints as text whatever its fonts have", async ({ browserName: _ }, info) => {
  test.slow();
  const words = ["Ștefan", "Παίκτης", "Κάτω", "Жук", "Trường", "Δεξιά".normalize("NFD")];
  expectPrinted(compile(named(...words), info, "lualatex"), words);
});

for (const [engine, remedy] of [["pdflatex", "Compile with LuaLaTeX"], ["lualatex", "Name a font"]]) {
  test(`${engine} says so when it cannot print a character`, async ({ browserName: _ }, info) => {
    test.slow();
    const { log, pages } = compile([maximin("convert - --to latex", "A\n  字 -> 1\n  r -> 0")], info, engine);
    expect(log).toMatch(new RegExp(`Warning: .*${remedy}`));
    expect(pages[0][0]).toContain(remedy);
    expect(pages[0].join()).toContain("[U+5B57]");
  });
}
