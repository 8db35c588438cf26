//! Sealed-bid auctions of one object.

use itertools::Itertools;
use maximin_exact::Rational;
use serde::{Deserialize, Serialize};

use crate::parameters::Parameters;

/// The highest bid wins. A bid below the reserve is void: it neither wins nor pays, so to make one is to stay out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Auction {
    /// At least two.
    pub bidders: Vec<String>,
    pub rule: Rule,
    pub values: Values,
    /// The grid, in increasing order. It is empty with values from an interval, where any bid is allowed.
    pub bids: Vec<Rational>,
    pub ties: Ties,
    pub reserve: Rational,
    pub parameters: Parameters,
    /// The lines that state all this, as they were typed, since they may hold formulas.
    pub written: Vec<String>,
}

/// Who pays what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// The winner pays their bid.
    FirstPrice,
    /// The winner pays the highest other bid, or the reserve if that is more.
    SecondPrice,
    /// Everybody pays their bid.
    AllPay,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::FirstPrice, Self::SecondPrice, Self::AllPay];

    pub fn name(self) -> &'static str {
        match self {
            Self::FirstPrice => "first price",
            Self::SecondPrice => "second price",
            Self::AllPay => "all-pay",
        }
    }
}

/// Who wins when several make the highest bid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ties {
    #[default]
    Lottery,
    FirstListed,
}

impl Ties {
    pub const ALL: [Self; 2] = [Self::Lottery, Self::FirstListed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Lottery => "lottery",
            Self::FirstListed => "first listed",
        }
    }
}

/// The bidders' values are independent, and none is negative.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Values {
    /// One for each bidder.
    Finite(Vec<Distribution>),
    /// The same interval for all.
    Uniform { low: Rational, high: Rational },
}

/// The types of one bidder. With a single type, the value is known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// In increasing order.
    pub values: Vec<Rational>,
    /// All positive.
    pub probabilities: Vec<Rational>,
}

impl Distribution {
    pub fn known(value: Rational) -> Self {
        Self { values: vec![value], probabilities: vec![Rational::ONE] }
    }
}

impl Auction {
    /// Each bidder's types; none with values from an interval.
    pub fn distributions(&self) -> &[Distribution] {
        match &self.values {
            Values::Finite(distributions) => distributions,
            Values::Uniform { .. } => &[],
        }
    }

    pub fn has_grid(&self) -> bool {
        !self.bids.is_empty()
    }

    pub fn has_known_values(&self) -> bool {
        self.has_grid() && self.distributions().iter().all(|types| types.values.len() == 1)
    }

    /// Whether only their names tell the bidders apart. Ties do not matter with values from an interval.
    pub fn is_symmetric(&self) -> bool {
        !self.has_grid() || (self.ties == Ties::Lottery && self.distributions().iter().all_equal())
    }

    /// The place on the grid of the least bid that is not void, or the length of the grid.
    pub fn first_valid(&self) -> usize {
        self.bids.partition_point(|bid| *bid < self.reserve)
    }

    /// The same auction under another rule, for comparison. Its written lines are those of this one.
    pub fn under(&self, rule: Rule) -> Self {
        Self { rule, ..self.clone() }
    }
}
