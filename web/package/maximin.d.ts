// Written by crates/core/tests/library/typescript.rs: `UPDATE_EXPECT=1 cargo test -p maximin-core typescript`.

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

export type Analysis =
  | "game"
  | "structure"
  | "subgame_perfect"
  | "signalling"
  | "bounds"
  | "solution"
  | "optimal_strategies"
  | "pure_equilibria"
  | "pareto_optimal"
  | "symmetric_equilibria"
  | "pure_bayesian_equilibria"
  | "interval_equilibria"
  | "continua"
  | "equilibrium_bids"
  | "bid_function"
  | "shapley"
  | "banzhaf"
  | "rescaled_banzhaf"
  | "division_rules"
  | "bird"
  | "induction_cases"
  | "dominance"
  | "equilibria"
  | "isolated_equilibria"
  | "refinements"
  | "behaviour_equilibria"
  | "repeated"
  | "rest_points"
  | "bargaining"
  | "correlated"
  | "thresholds"
  | "stable_strategies"
  | "stable_cases"
  | "bayesian_equilibria"
  | "joint_optimum"
  | "collusion"
  | "revenues"
  | "guarantees"
  | "minimal_winning"
  | "least_core"
  | "core"
  | "nucleolus"
  | "properties"
  | "coalition_cases"
  | "outcome"
  | "grundy"
  | "winning_moves"
  | "moves";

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
  /** The table as it was read. */
  game?: { strategies: string[][]; payoffs: Exact[][] };
  /** What the players of a tree know, and how many strategies they have. */
  structure?: { perfect_information: boolean; perfect_recall: boolean; strategy_counts: string[]; reduced_strategy_counts?: string[] };
  /** The pure subgame-perfect equilibria of a tree. */
  subgame_perfect?: { count: string; payoffs: Exact[][] };
  /** Every perfect Bayesian outcome of a signalling game, and whether it passes the intuitive criterion. */
  signalling?: { kind: 'pooling' | 'separating' | 'partly_separating'; sender: Exact[][]; replies: Exact[][]; beliefs: Exact[][]; type_payoffs: Exact[]; intuitive: boolean; continuum?: number }[];
  /** What pure strategies guarantee in a two-player constant-sum table, and its saddle points. */
  bounds?: { lower: Exact; upper: Exact; saddle_points: Profile[] };
  /** The value of a two-player constant-sum game, and for a table one optimal pair. */
  solution?: { value: Exact; strategies?: [Exact[], Exact[]] };
  /** For each player of a two-player constant-sum table, every extreme optimal mixture. */
  optimal_strategies?: [Exact[][], Exact[][]];
  /** Every pure equilibrium of a table, or of an auction with known values, as one strategy for each player. */
  pure_equilibria?: Profile[];
  /** The profiles of a table that cannot be improved for one player without loss to another. */
  pareto_optimal?: Profile[];
  /** The equilibria in which all mix alike, of a symmetric game with three or more players and two strategies. */
  symmetric_equilibria?: { equilibria: { strategy: [Real, Real]; payoff: Real }[]; every_mixture: boolean };
  /** Every pure equilibrium of a game with states, as an action for each type of each player. */
  pure_bayesian_equilibria?: number[][][];
  /** With strategies from intervals, every isolated pure equilibrium; in turn, every isolated subgame-perfect play. */
  interval_equilibria?: Play[];
  /** The infinite families of equilibria, with strategies from intervals or in a table of three or more players. */
  continua?: Continuum[] | MixedContinuum[];
  /** The equilibria of an auction on a grid in undominated bids, with the seller’s revenue. */
  equilibrium_bids?: { symmetric: boolean; values: Exact[][]; equilibria: { bids: [Exact | null, Exact][][][]; payoffs: Exact[]; revenue: Exact }[]; complete: boolean };
  /** The symmetric equilibrium of an auction with uniform values, with the seller’s revenue and best reserve. */
  bid_function?: { cutoff: Real; bid: string | null; payoff: Real; revenue: Real; best_reserve: Exact; best_revenue: Exact };
  /** The Shapley value of a coalitional game. In a vote it is the Shapley-Shubik index. */
  shapley?: Exact[];
  /** What each player adds to the coalitions of the others, on a plain average. */
  banzhaf?: Exact[];
  /** The Banzhaf index of a simple game, rescaled to sum to 1. */
  rescaled_banzhaf?: Exact[];
  /** An estate under the proportional, equal-awards, equal-losses and Talmud rules. */
  division_rules?: { proportional: Exact[]; equal_awards: Exact[]; equal_losses: Exact[]; talmud: Exact[] };
  /** What each town of a network pays under Bird’s rule. */
  bird?: Exact[];
  /** Where the subgame-perfect equilibria of a tree change as a parameter varies, and their payoffs in each case. */
  induction_cases?: { parameter: string; thresholds: Real[]; cases: { from: Real | null; to: Real | null; closed: [boolean, boolean]; count: string | null; equilibria: { moves: number[][]; payoffs: string[] }[] | null }[] };
  /** What survives iterated strict elimination in a table. */
  dominance?: { pure: number[][]; mixed: number[][] };
  /** Every extreme equilibrium of two players, once. */
  equilibria?: { strategies: [Exact[], Exact[]]; payoffs: [Exact, Exact] }[];
  /** Every isolated equilibrium of three or more players, with the `continua` and the supports left `undecided`. */
  isolated_equilibria?: MixedEquilibrium[];
  /** The pure profiles of a tree that are Nash, subgame perfect, weak perfect Bayesian and sequential. */
  refinements?: { nash: number[][][]; subgame_perfect: number[][][]; weak_perfect_bayesian: number[][][]; sequential: number[][][]; undecided: number[][][]; assessments: AssessedEquilibrium[] };
  /** The equilibria of a two-player tree with imperfect information, as behaviour with beliefs. */
  behaviour_equilibria?: AssessedEquilibrium[];
  /** The least that each of two players can be held to, and the discount factors that grim trigger needs. */
  repeated?: { minmax: [Exact, Exact]; pure_minmax: [Exact, Exact]; grim_trigger: { profile: Profile; discount: Exact }[] };
  /** The rest points of the replicator dynamics of two players, with their stability. */
  rest_points?: { populations: 1 | 2; isolated: { shares: Exact[][]; stability: 'asymptotically_stable' | 'neutrally_stable' | 'unstable' | 'undecided' }[]; continua: { corners: Exact[][][]; dimension: number; parts: { corners: Exact[][][]; stability: 'neutrally_stable' | 'unstable' | 'undecided' }[] }[] };
  /** The Nash and Kalai-Smorodinsky solutions of two players who can both gain over their security levels. */
  bargaining?: { status_quo: [Exact, Exact]; nash: [Exact, Exact]; kalai_smorodinsky: [Exact, Exact] };
  /** Over a table’s correlated equilibria, each player’s lowest and highest payoff, and the largest sum. */
  correlated?: { lowest: Exact[]; highest: Exact[]; welfare: Exact; distributions: { lowest: [Profile, Exact][][]; highest: [Profile, Exact][][]; welfare: [Profile, Exact][] } };
  /** Where the equilibria of a table or of a game with states change as a parameter varies, and their formulas in each case. */
  thresholds?: { parameter: string; pure: Real[]; mixed?: Real[]; cases: { from: Real | null; to: Real | null; closed: [boolean, boolean]; equilibria: { strategies: string[][]; payoffs: string[] }[] | null; value?: string }[] };
  /** Every evolutionarily stable strategy of a symmetric two-player table. */
  stable_strategies?: Exact[][];
  /** Where the evolutionarily stable strategies change as a parameter varies, and their formulas in each case. */
  stable_cases?: { parameter: string; thresholds: Real[]; cases: { from: Real | null; to: Real | null; closed: [boolean, boolean]; strategies: string[][] | null }[] };
  /** All equilibria of two players in a game with states, mixed ones too, type by type. */
  bayesian_equilibria?: { extreme: { strategies: Exact[][][]; payoffs: Exact[]; type_payoffs: (Exact | null)[][] }[]; continua: number[][] };
  /** With strategies from intervals, the largest sum of payoffs and the profiles that reach it. */
  joint_optimum?: { total: Real | null; isolated: Play[]; continua: Continuum[] };
  /** With strategies from intervals, the least discount factor at which grim trigger holds a cartel together. */
  collusion?: { agreement: Play | null; deviations: (Real | null)[]; punishments: Real[]; discount: Real | null };
  /** What the seller expects from the same bidders at first price, at second price and at all-pay. */
  revenues?: { first_price: Real[]; second_price: Real[]; all_pay: Real[] };
  /** What each coalition of a table’s players can guarantee itself against the others. */
  guarantees?: [number[], Exact][];
  /** The minimal winning coalitions of a simple game. */
  minimal_winning?: number[][];
  /** The least largest excess of a coalitional game: whether its core is empty, and a member or the proof. */
  least_core?: { epsilon: Exact; core_is_empty: boolean; member: Exact[]; balanced: [number[], Exact][] };
  /** The vertices of the core of a coalitional game. */
  core?: Exact[][];
  /** The nucleolus of a coalitional game that has imputations. */
  nucleolus?: Exact[];
  /** Whether a coalitional game is superadditive, convex and so on, and its dummies, veto and symmetric players. */
  properties?: { superadditive: boolean; convex: boolean; monotone: boolean; simple: boolean; essential: boolean; dummies: number[]; veto_players: number[]; symmetric_players: number[][] };
  /** Where a coalitional game with a parameter has a core, and its Shapley value as a formula. */
  coalition_cases?: { parameter: string; thresholds: Real[]; core: { from: Real | null; to: Real | null; closed: [boolean, boolean] }[]; shapley: { from: Real | null; to: Real | null; closed: [boolean, boolean]; shares: string[] }[] };
  /** Who wins a positional or impartial game under best play. */
  outcome?: { winner: string; value?: Exact };
  /** The nim value of an impartial game in normal play, in decimal digits. */
  grundy?: string;
  /** Each position that the mover of an impartial game wins by moving to. */
  winning_moves?: (string[] | string | { board: number; leaves: string[] | string })[];
  /** The name of each free element, with the outcome if the mover claims it next. */
  moves?: Record<string, string>;
  /** With `isolated_equilibria`, the supports that may have equilibria which are not listed. */
  undecided?: { supports: number[][] }[];
  skipped?: { key: Analysis; reason: string }[];
  unfinished?: Analysis[];
}

/** Solves a game in any of Maximin's notations. Rejects with an `Error` that names the fault and its place. */
export function solve(text: string, options?: SolveOptions): Promise<Report>;
