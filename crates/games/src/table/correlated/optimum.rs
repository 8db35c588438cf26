//! The best and the worst among correlated equilibria, each with its proof.

use maximin_exact::Rational;

use super::obedience::Deviation;
use crate::table::feasible::Lottery;
use crate::table::{Alive, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The largest sum of payoffs.
    Welfare,
    /// For this player.
    Highest(usize),
    Lowest(usize),
}

impl Goal {
    /// The quantity that it is about, in one cell.
    pub fn at(self, table: &Table, cell: usize) -> Rational {
        match self {
            Self::Welfare => table.payoffs_at(cell).iter().sum(),
            Self::Highest(player) | Self::Lowest(player) => table.payoff(cell, player),
        }
    }

    /// 1 where more is sought, and −1 where less is.
    pub fn sign(self) -> Rational {
        if matches!(self, Self::Lowest(_)) { -Rational::ONE } else { Rational::ONE }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Optimum {
    pub goal: Goal,
    pub value: Rational,
    /// An equilibrium that reaches the value.
    pub lottery: Lottery,
    /// Positive weights. With these multiples of the losses added, or for a lowest payoff taken away, no cell passes
    /// the value. Obedience makes each expected loss at least 0, so no equilibrium passes it either.
    pub multipliers: Vec<(Deviation, Rational)>,
}

pub struct Extremes {
    /// The strategies outside it fall to iterated strict dominance, so they are never advised.
    pub alive: Alive,
    pub welfare: Optimum,
    /// One for each player.
    pub highest: Vec<Optimum>,
    pub lowest: Vec<Optimum>,
}
