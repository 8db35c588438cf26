// Seeded random games, the same on every run and machine.
import { createHash } from "node:crypto";

const LARGEST_PAYOFF = 99;

/**
 * Whole payoffs, uniform from -99 to 99.
 * @param {number} rows
 * @param {number} columns
 * @param {number} seed
 */
export function randomMatrix(rows, columns, seed) {
  const stream = createHash("shake128", { outputLength: 4 * rows * columns });
  const bytes = stream.update(`${rows}x${columns} ${seed}`).digest();
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      return (bytes.readUInt32LE(4 * (row * columns + column)) % (2 * LARGEST_PAYOFF + 1)) - LARGEST_PAYOFF;
    }),
  );
}

/** @param {number[][]} matrix */
export function matrixText(matrix) {
  return matrix.map((row) => row.join(" ")).join("\n");
}

/**
 * With labels, as a spreadsheet copies it.
 * @param {number[][]} matrix
 */
export function labelledText(matrix) {
  const headings = ["", ...matrix[0].map((_, column) => `c${column}`)];
  return [headings, ...matrix.map((row, at) => [`r${at}`, ...row])].map((line) => line.join("\t")).join("\n");
}

/**
 * A two-player table with independent payoffs.
 * @param {number} rows
 * @param {number} columns
 * @param {number} seed
 */
export function pairsText(rows, columns, seed) {
  const [first, second] = [0, 1].map((player) => randomMatrix(rows, columns, 2 * seed + player));
  return first.map((row, i) => row.map((payoff, j) => `(${payoff}, ${second[i][j]})`).join(" ")).join("\n");
}

/**
 * Each player is dealt one of `cards`, and then they choose between two moves in turn, openly. The payoffs are random.
 * @param {number} cards
 * @param {number} turns
 */
export function bluffingText(cards, turns) {
  const lines = ["players: Ann, Bo", "chance"];
  for (const [deal, payoffs] of randomMatrix(cards * cards, 2 ** turns, 0).entries()) {
    /**
     * @param {string} move
     * @param {string} history
     */
    const play = (move, history) => {
      const [player, start] = [history.length % 2, `${"  ".repeat(history.length + 1)}${move} ->`];
      const [won, card] = [payoffs[parseInt(history, 2)], player ? deal % cards : Math.floor(deal / cards)];
      if (history.length === turns) return void lines.push(`${start} ${won}, ${-won}`);
      lines.push(`${start} ${["Ann", "Bo"][player]} [c${card}h${history}]`);
      play("left", `${history}0`);
      play("right", `${history}1`);
    };
    play(`d${deal} 1/${cards * cards}`, "");
  }
  return lines.join("\n");
}

/**
 * A table with independent payoffs, as an `.nfg` file.
 * @param {number[]} shape
 * @param {number} seed
 */
export function playersText(shape, seed) {
  const payoffs = randomMatrix(shape.reduce((profiles, count) => profiles * count), shape.length, seed);
  return `NFG 1 R "" { ${shape.map((_, at) => `"P${at + 1}"`).join(" ")} } { ${shape.join(" ")} }\n\n${matrixText(payoffs)}\n`;
}

/**
 * Every coalition, listed. Each is worth 100 times its size squared, give or take up to 99 for each member.
 * @param {number} players
 * @param {number} seed
 */
export function coalitionsText(players, seed) {
  const names = [..."ABCDEFGHIJKLMNOPQRST"].slice(0, players);
  const lines = randomMatrix(1, 2 ** players - 1, seed)[0].map((noise, at) => {
    const members = names.filter((_, player) => ((at + 1) >> player) & 1);
    return `worth: ${members.join(" ")} = ${members.length * (100 * members.length + noise)}`;
  });
  return [`players: ${names.join(", ")}`, ...lines].join("\n");
}

/**
 * A simple majority, with weights from 1 to 100.
 * @param {number} voters
 * @param {number} seed
 */
export function votingText(voters, seed) {
  return `voting: majority; ${randomMatrix(1, voters, seed)[0].map((weight) => Math.abs(weight) + 1).join(", ")}`;
}
