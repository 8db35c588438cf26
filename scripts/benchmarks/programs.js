// Games with their linear programs, for the peers that take no games.

/**
 * Maximise variable 0. Those below `free` have no sign, and the rest are not negative.
 * @typedef {{ size: number, free: number, rows: Constraint[] }} Program
 * @typedef {{ terms: [variable: number, coefficient: number][], sense: "=" | "<=", bound: number }} Constraint
 */

/**
 * @param {number[][]} matrix
 * @returns {Program}
 */
export function matrixProgram(matrix) {
  /** @type {Constraint[]} */
  const rows = matrix[0].map((_, column) => ({
    terms: [[0, 1], ...matrix.map((row, at) => /** @type {[number, number]} */ ([at + 1, -row[column]]))],
    sense: "<=",
    bound: 0,
  }));
  rows.push({ terms: matrix.map((_, at) => [at + 1, 1]), sense: "=", bound: 1 });
  return { size: matrix.length + 1, free: 1, rows };
}

const BETS = [1, 2, 3, 4];

/** @param {number} cards */
function deck(cards) {
  return Array.from({ length: cards }, (_, card) => card);
}

/**
 * Each player antes 1 and gets one card. Ann checks or bets, Bo folds or calls, and the higher card wins.
 * @param {number} cards
 */
export function pokerText(cards) {
  const lines = ["players: Ann, Bo", "chance"];
  for (const [ann, bo] of deck(cards).flatMap((ann) => deck(cards).flatMap((bo) => (ann === bo ? [] : [[ann, bo]])))) {
    const showdown = (/** @type {number} */ stake) => `${Math.sign(ann - bo) * stake}, ${Math.sign(bo - ann) * stake}`;
    lines.push(`  d${ann}x${bo} 1/${cards * (cards - 1)} -> Ann [a${ann}]`, `    check -> ${showdown(1)}`);
    for (const bet of BETS) {
      lines.push(`    bet${bet} -> Bo [b${bo}x${bet}]`, "      fold -> 1, -1", `      call -> ${showdown(1 + bet)}`);
    }
  }
  return lines.join("\n");
}

/**
 * The sequence form of that game. After the value come what Bo's sets are worth, and then Ann's moves.
 * @param {number} cards
 * @returns {Program}
 */
export function pokerProgram(cards) {
  const free = 1 + cards * BETS.length;
  const move = (/** @type {number} */ card, /** @type {number} */ bet) => free + card * (BETS.length + 1) + bet;
  /** @type {Constraint} */
  const total = { terms: [[0, cards * (cards - 1)]], sense: "<=", bound: 0 };
  const rows = [total];
  for (const card of deck(cards)) {
    total.terms.push([move(card, 0), cards - 1 - 2 * card]);
    rows.push({ terms: [0, ...BETS].map((bet) => [move(card, bet), 1]), sense: "=", bound: 1 });
    for (const bet of BETS) {
      const worth = card * BETS.length + bet;
      total.terms.push([worth, -1]);
      for (const calls of [false, true]) {
        /** @type {Constraint["terms"]} */
        const gains = deck(cards).map((ann) => [move(ann, bet), calls ? Math.sign(card - ann) * (1 + bet) : -Number(ann !== card)]);
        rows.push({ terms: [[worth, 1], ...gains], sense: "<=", bound: 0 });
      }
    }
  }
  return { size: move(cards, 0), free, rows };
}
