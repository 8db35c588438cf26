//! A player who picks a number, and is paid by a formula.

use maximin_exact::{Formula, Range, Rational};
use serde::{Deserialize, Serialize};

/// In the formulas, the game's parameters come first, and then each player's variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub variable: String,
    /// At the stated values of the parameters.
    pub domain: Domain,
    /// The set as it was typed, such as `0..n`.
    pub written_domain: String,
    /// The lower and the upper end of an interval, where it depends on a parameter.
    pub moving_ends: [Option<Formula>; 2],
    pub payoff: Formula,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Domain {
    /// It has more than one point.
    Interval(Range),
    /// Distinct numbers, at least one, in the order written.
    Finite(Vec<Rational>),
}

impl Choice {
    /// The numbers to pick from; none for an interval.
    pub fn listed(&self) -> &[Rational] {
        match &self.domain {
            Domain::Finite(values) => values,
            Domain::Interval(_) => &[],
        }
    }
}
