/** An exact number in lowest terms, such as `"-5/3"`. */
export type Fraction = string;
/** One strategy for each player, counted from 0. */
export type Profile = number[];
/** A probability for each of a player's strategies. */
export type Mixture = Fraction[];

export type Analysis =
  | "game" | "bounds" | "solution" | "optimal_strategies" | "dominance" | "pure_equilibria" | "pareto_optimal"
  | "equilibria" | "structure" | "subgame_perfect" | "outcome" | "moves";

export interface SolveOptions {
  /** Run just these analyses, with no budget of work. A string lists them with commas. */
  only?: readonly Analysis[] | string;
  /** Stop after this many seconds, and list what is left in `unfinished`. */
  timeLimit?: number;
  /** What a comma inside a cell means. */
  comma?: "pair" | "decimal" | "thousands";
}

/** A key that does not apply to the game, or was not asked for, is left out. Later releases may add keys. */
export interface Report {
  game?: { strategies: string[][]; payoffs: Fraction[][] };
  bounds?: { lower: Fraction; upper: Fraction; saddle_points: Profile[] };
  solution?: { value: Fraction; strategies?: [Mixture, Mixture] };
  optimal_strategies?: [Mixture[], Mixture[]];
  dominance?: { pure: number[][]; mixed: number[][] };
  pure_equilibria?: Profile[];
  pareto_optimal?: Profile[];
  equilibria?: { strategies: [Mixture, Mixture]; payoffs: [Fraction, Fraction] }[];
  structure?: {
    perfect_information: boolean;
    perfect_recall: boolean;
    strategy_counts: string[];
    reduced_strategy_counts?: string[];
  };
  subgame_perfect?: { count: string; payoffs: Fraction[][] };
  outcome?: { winner: string; value?: Fraction };
  moves?: Record<string, string>;
  skipped?: { key: Analysis; reason: string }[];
  unfinished?: Analysis[];
}

/** Solves a game in any of Maximin's notations. Rejects with an `Error` that names the fault and its place. */
export function solve(text: string, options?: SolveOptions): Promise<Report>;
