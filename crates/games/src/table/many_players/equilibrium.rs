//! What is found about the equilibria of three or more players.

use maximin_exact::Real;
use serde::Serialize;

use super::number::ProvedNumber;

/// The strategies that each player uses, in increasing order.
pub type Supports = Vec<Vec<usize>>;

/// All Nash equilibria of a table with three or more players, unless some supports are `undecided`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ManyPlayerEquilibria {
    /// Those with no other equilibrium arbitrarily near, pure ones first.
    #[serde(rename = "isolated_equilibria")]
    pub isolated: Vec<MixedEquilibrium>,
    /// The supports that have infinitely many.
    pub continua: Vec<MixedContinuum>,
    /// The supports that could not be settled. They may have further equilibria, of either kind.
    pub undecided: Vec<UndecidedSupports>,
}

/// A Nash equilibrium of any number of players. It may be pure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MixedEquilibrium {
    /// For each player, the probability of each strategy.
    pub strategies: Vec<Vec<ProvedNumber>>,
    /// What each player expects.
    pub payoffs: Vec<ProvedNumber>,
}

/// Infinitely many equilibria in which the players use the same strategies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MixedContinuum {
    /// The strategies that each player uses, counted from 0.
    pub supports: Vec<Vec<usize>>,
    /// One of the equilibria. Its numbers are exact.
    pub member: MixedEquilibrium,
}

/// Strategies on which there may be equilibria that are not listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UndecidedSupports {
    /// The strategies that each player would use, counted from 0.
    pub supports: Vec<Vec<usize>>,
}

impl MixedEquilibrium {
    pub(super) fn exact(strategies: Vec<Vec<Real>>, payoffs: Vec<Real>) -> Self {
        let proved = |numbers: Vec<Real>| numbers.into_iter().map(ProvedNumber::Exact).collect();
        Self { strategies: strategies.into_iter().map(proved).collect(), payoffs: proved(payoffs) }
    }

    /// The strategies that each player uses, counted from 0.
    pub fn supports(&self) -> Vec<Vec<usize>> {
        self.strategies.iter().map(|mix| maximin_exact::positions(mix, |weight| !weight.is_zero())).collect()
    }

    /// Whether no player mixes.
    pub fn is_pure(&self) -> bool {
        self.supports().iter().all(|support| support.len() == 1)
    }
}
