//! The results of solving a game. They serialise to the JSON that `maximin solve --json` prints.

use serde::{Serialize, Serializer};

use crate::{Analysis, Rational};

/// What [`solve`](crate::solve) found. An analysis that did not run, or does not apply, is `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The table as it was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Listing>,
    /// What the players of a tree know, and how many strategies they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub structure: Option<TreeStructure>,
    /// The pure subgame-perfect equilibria of a tree with perfect information.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subgame_perfect: Option<SubgamePerfect>,
    /// What pure strategies guarantee in a two-player constant-sum table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bounds: Option<Bounds>,
    /// The value of a two-player constant-sum game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Solution>,
    /// For each player of a two-player constant-sum table, every extreme optimal mixture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal_strategies: Option<[Vec<Vec<Rational>>; 2]>,
    /// What survives iterated strict elimination in a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dominance: Option<Dominance>,
    /// Every pure equilibrium of a table, as one strategy for each player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pure_equilibria: Option<Vec<Vec<usize>>>,
    /// Every Pareto-optimal profile of a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pareto_optimal: Option<Vec<Vec<usize>>>,
    /// Every extreme equilibrium of two players, once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub equilibria: Option<Vec<Equilibrium>>,
    /// Who wins a positional game under best play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The name of each free position, with the outcome if the mover claims it next.
    /// JSON has an object from the name to the winner, or in a discrepancy game to the value.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "by_position")]
    pub moves: Option<Vec<(String, Outcome)>>,
    /// The analyses that were too large for this game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Skipped>,
    /// The analyses that an interrupt cut short.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unfinished: Vec<Analysis>,
}

impl Report {
    /// One line of JSON, as `maximin solve --json` prints it.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a report has only strings for keys") + "\n"
    }
}

/// A table's labels and payoffs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// The labels of each player's strategies.
    pub strategies: Vec<Vec<String>>,
    /// The players' payoffs at each profile, the last player's strategy changing fastest.
    pub payoffs: Vec<Vec<Rational>>,
}

/// The lower and upper price of the game, to the first player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bounds {
    /// The greatest row minimum.
    pub lower: Rational,
    /// The least column maximum.
    pub upper: Rational,
    /// Every saddle point, as a row and a column counted from 0.
    pub saddle_points: Vec<[usize; 2]>,
}

/// The value of a two-player constant-sum game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The value to the first player.
    pub value: Rational,
    /// For a table, one optimal mixture for each player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strategies: Option<[Vec<Rational>; 2]>,
}

/// For each player, the strategies that survive iterated strict elimination.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Dominance {
    /// When only pure strategies may dominate.
    pub pure: Vec<Vec<usize>>,
    /// When mixtures may dominate too.
    pub mixed: Vec<Vec<usize>>,
}

/// A Nash equilibrium of two players.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Equilibrium {
    /// For each player, the probability of each strategy.
    pub strategies: [Vec<Rational>; 2],
    /// Each player's expected payoff.
    pub payoffs: [Rational; 2],
}

/// What the players of a tree know, and how many strategies they have. Counts are in decimal, as they can be huge.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TreeStructure {
    /// Whether every information set of a player is one node.
    pub perfect_information: bool,
    /// Whether the players always remember what they did and knew.
    pub perfect_recall: bool,
    /// The number of each player's pure strategies.
    pub strategy_counts: Vec<String>,
    /// The same, when plans that differ only where the player's own choices never lead count once.
    /// `None` if counting them took more than the budget.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reduced_strategy_counts: Option<Vec<String>>,
}

/// The pure subgame-perfect equilibria of a tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SubgamePerfect {
    /// How many there are, in decimal.
    pub count: String,
    /// Their distinct expected payoffs, in increasing order.
    pub payoffs: Vec<Vec<Rational>>,
}

/// The result of best play in a positional game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// A role in lower case, such as `maker`, or `draw`.
    pub winner: String,
    /// In a discrepancy game, the discrepancy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Rational>,
}

fn by_position<S: Serializer>(moves: &Option<Vec<(String, Outcome)>>, serializer: S) -> Result<S::Ok, S::Error> {
    let brief = |outcome: &Outcome| outcome.value.as_ref().map_or_else(|| outcome.winner.clone(), Rational::to_string);
    serializer.collect_map(moves.iter().flatten().map(|(name, outcome)| (name, brief(outcome))))
}

/// An analysis that was left out because of its size.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// Which one.
    #[serde(rename = "key")]
    pub analysis: Analysis,
    /// Why, and how to ask for it.
    pub reason: String,
}
