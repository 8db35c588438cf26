//! A quota and weights.

use maximin_exact::lp::over_common_denominator;
use maximin_exact::{Budget, Budgeted, Rational, positions};
use num_bigint::BigInt;
use num_integer::Integer;
use serde::{Deserialize, Serialize};

/// The quota is positive, and no weight is negative.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Voting {
    pub quota: Rational,
    pub weights: Vec<Rational>,
}

/// The same game in whole numbers, with no weight above the quota.
pub struct WholeVote {
    pub quota: usize,
    pub weights: Vec<usize>,
}

impl Voting {
    pub fn total(&self) -> Rational {
        self.weights.iter().sum()
    }

    pub fn weight(&self, members: &[usize]) -> Rational {
        members.iter().map(|&member| &self.weights[member]).sum()
    }

    /// Whether any coalition wins.
    pub fn can_pass(&self) -> bool {
        self.total() >= self.quota
    }

    /// Those who are in every winning coalition, if there is one.
    pub fn veto_players(&self) -> Vec<usize> {
        let spare = self.total() - &self.quota;
        positions(&self.weights, |weight| !spare.is_negative() && *weight > spare)
    }

    /// The voters by falling weight.
    pub fn heaviest_first(&self) -> Vec<usize> {
        let mut voters = Vec::from_iter(0..self.weights.len());
        voters.sort_by(|&a, &b| self.weights[b].cmp(&self.weights[a]));
        voters
    }

    /// For a vote that can pass. `None` if the quota, in the largest unit that the weights share, is over `most`.
    pub(crate) fn in_whole_numbers(&self, most: usize, budget: &mut Budget) -> Budgeted<Option<WholeVote>> {
        let (scaled, _) = over_common_denominator(self.weights.iter().chain([&self.quota]), budget)?;
        let (quota, weights) = (scaled[self.weights.len()].big(), &scaled[..self.weights.len()]);
        let unit = weights.iter().fold(BigInt::ZERO, |unit, weight| unit.gcd(&weight.big()));
        let Some(quota) = usize::try_from(quota.div_ceil(&unit)).ok().filter(|&quota| quota <= most) else {
            return Ok(None);
        };
        let capped = weights.iter().map(|weight| usize::try_from(&*weight.big() / &unit).unwrap_or(quota).min(quota));
        Ok(Some(WholeVote { quota, weights: capped.collect() }))
    }
}
