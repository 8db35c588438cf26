//! The types of `maximin.js`, which follow from the catalogue of analyses.

use expect_test::expect_file;
use maximin_core::Analysis;

const TEMPLATE: &str = r#"// Written by crates/core/tests/library/typescript.rs: `UPDATE_EXPECT=1 cargo test -p maximin-core typescript`.

/** An exact number in lowest terms, such as `"-5/3"`. */
export type Fraction = string;
type Exact = Fraction;
/** A fraction, or an irrational number: rounded to 12 places, and the only root of `polynomial` (constant first) in `interval`. */
export type Real = Fraction | { decimal: string; polynomial?: string[]; interval: [Fraction, Fraction] };
/** One strategy for each player, counted from 0. */
export type Profile = number[];
/** A probability for each of a player's strategies. */
export type Mixture = Fraction[];
/** An equilibrium of a tree. For each player and information set it has the probabilities of the moves and of the nodes. */
export interface AssessedEquilibrium {
  behaviour: Exact[][][];
  beliefs: Exact[][][];
  payoffs: Exact[];
  subgame_perfect: boolean;
  weak_perfect_bayesian: boolean;
  sequential: boolean | null;
  trembles?: { player: number | null; set: number; move: number; coefficient: Exact; order: number }[];
  extreme?: number;
}
/** What each player picks from an interval, and gets. */
export interface Play {
  strategies: Real[];
  payoffs: Real[];
}
/** A number, a formula in the earlier choices, or a root of a polynomial, counted from 0 for the least. */
export type ChoiceBound = Real | string | { root: number; of: string };
/** Infinitely many profiles: for each player an interval, given the choices of those listed before. */
export interface Continuum {
  dimension: number;
  ranges: { from: ChoiceBound | null; to: ChoiceBound | null; closed: [boolean, boolean] }[];
  member: Play;
  limit_points?: Play[];
}
/** A Nash equilibrium of three or more players. */
export interface MixedEquilibrium {
  strategies: Real[][];
  payoffs: Real[];
}
/** Infinitely many equilibria of a table in which the players use the same strategies, and one of them. */
export interface MixedContinuum {
  supports: number[][];
  member: MixedEquilibrium;
}

export type Analysis =KEYS;

export interface SolveOptions {
  /** Run just these analyses, with no budget of work. A string lists them with commas. */
  only?: readonly Analysis[] | string;
  /** Stop after this many seconds, and list what is left in `unfinished`. */
  timeLimit?: number;
  /** What a comma inside a cell means. */
  comma?: "pair" | "decimal" | "thousands";
  /** Other values for parameters: `{ c: 1, v: "5/2" }`, or `"c=1,v=5/2"`. A number is read as it prints. */
  set?: Readonly<Record<string, Fraction | number>> | string;
  /** The parameter that answers by cases follow. By default it is the first. */
  vary?: string;
}

/** A key that does not apply to the game, or was not asked for, is left out. Later releases may add keys. */
export interface Report {
RESULTS  /** With `isolated_equilibria`, the supports that may have equilibria which are not listed. */
  undecided?: { supports: number[][] }[];
  skipped?: { key: Analysis; reason: string }[];
  unfinished?: Analysis[];
}

/** Solves a game in any of Maximin's notations. Rejects with an `Error` that names the fault and its place. */
export function solve(text: string, options?: SolveOptions): Promise<Report>;
"#;

#[test]
fn the_declarations_follow_the_catalogue() {
    let each = |write: fn(&Analysis) -> String| String::from_iter(Analysis::ALL.iter().map(write));
    let keys = each(|analysis| format!("\n  | \"{analysis}\""));
    let results =
        each(|analysis| format!("  /** {} */\n  {analysis}?: {};\n", analysis.summary(), analysis.typescript()));
    expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/package/maximin.d.ts")]
        .assert_eq(&TEMPLATE.replace("KEYS", &keys).replace("RESULTS", &results));
}
