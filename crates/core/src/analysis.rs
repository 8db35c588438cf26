//! The analyses by name, and how much work each may take.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::budget::Budget;

/// Something that can be asked about a game. Each fills the [`Report`](crate::Report) field of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Analysis {
    /// The table as it was read.
    Game,
    /// The lower and upper price, and the saddle points.
    Bounds,
    /// The value, and one optimal pair.
    Solution,
    /// Every extreme optimal mixture.
    OptimalStrategies,
    /// Iterated strict elimination.
    Dominance,
    /// The equilibria in pure strategies.
    PureEquilibria,
    /// The profiles that cannot be improved for one player without loss to another.
    ParetoOptimal,
    /// Every extreme equilibrium of two players.
    Equilibria,
    /// What the players of a tree know, and how many strategies they have.
    Structure,
    /// The pure subgame-perfect equilibria of a tree.
    SubgamePerfect,
    /// Who wins a positional game.
    Outcome,
    /// What each claim leads to in a positional game.
    Moves,
}

impl Analysis {
    /// Every analysis, cheapest first.
    pub const ALL: &[Self] = &[
        Self::Game,
        Self::Structure,
        Self::SubgamePerfect,
        Self::Bounds,
        Self::Solution,
        Self::OptimalStrategies,
        Self::PureEquilibria,
        Self::ParetoOptimal,
        Self::Dominance,
        Self::Equilibria,
        Self::Outcome,
        Self::Moves,
    ];

    /// The name in JSON and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Bounds => "bounds",
            Self::Solution => "solution",
            Self::OptimalStrategies => "optimal_strategies",
            Self::Dominance => "dominance",
            Self::PureEquilibria => "pure_equilibria",
            Self::ParetoOptimal => "pareto_optimal",
            Self::Equilibria => "equilibria",
            Self::Structure => "structure",
            Self::SubgamePerfect => "subgame_perfect",
            Self::Outcome => "outcome",
            Self::Moves => "moves",
        }
    }

    /// The analysis that has this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|analysis| analysis.key() == key)
    }

    /// The work it may take when nobody asked for it by name. The main answer gets the most.
    fn default_work(self) -> u64 {
        match self {
            Self::Solution => 1_000_000_000,
            Self::Outcome | Self::Moves => 700_000_000,
            Self::Equilibria => 500_000_000,
            _ => 200_000_000,
        }
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

/// Hands out a budget to each analysis.
#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    /// These were asked for by name, so only the interrupt stops them.
    pub unlimited: &'a [Analysis],
    pub interrupt: &'a dyn Fn() -> bool,
}

impl<'a> Allowance<'a> {
    pub fn budget(&self, analysis: Analysis) -> Budget<'a> {
        // Optimal strategies and constant-sum equilibria are found from a solution, so asking for them asks for it too.
        let needed = analysis == Analysis::Solution
            && [Analysis::OptimalStrategies, Analysis::Equilibria].iter().any(|asked| self.unlimited.contains(asked));
        let work = if needed || self.unlimited.contains(&analysis) { u64::MAX } else { analysis.default_work() };
        Budget::new(work, self.interrupt)
    }
}

impl Default for Allowance<'_> {
    fn default() -> Self {
        Self { unlimited: &[], interrupt: &|| false }
    }
}
