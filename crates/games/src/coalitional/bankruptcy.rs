//! An estate that falls short of the claims on it, and the classic rules for dividing it.

use itertools::Itertools;
use maximin_exact::{Rational, fraction};
use serde::{Deserialize, Serialize};

use super::worths::Allocation;

/// No number is negative, and the claims sum to at least the estate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estate {
    pub amount: Rational,
    pub claims: Vec<Rational>,
}

/// An amount that is shared equally, except that nobody's share passes their cap.
pub struct EqualShares {
    pub amount: Rational,
    pub caps: Vec<Rational>,
    /// The share of each who is not held at their cap.
    pub level: Rational,
    pub shares: Allocation,
}

impl EqualShares {
    fn of(amount: Rational, caps: Vec<Rational>) -> Self {
        let (mut left, mut level) = (amount.clone(), Rational::ZERO);
        for (filled, cap) in caps.iter().sorted().enumerate() {
            level = &left / Rational::from((caps.len() - filled) as i64);
            if level <= *cap {
                break;
            }
            left = left - cap;
        }
        let shares = caps.iter().map(|cap| cap.min(&level).clone()).collect();
        Self { amount, caps, level, shares }
    }
}

/// What each claimant gets under four rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DivisionRules {
    /// The same fraction of each claim.
    pub proportional: Vec<Rational>,
    /// The same award, up to the claim.
    pub equal_awards: Vec<Rational>,
    /// The same loss, up to the claim.
    pub equal_losses: Vec<Rational>,
    /// Equal awards up to half the claims, and equal losses beyond.
    pub talmud: Vec<Rational>,
}

impl Estate {
    pub fn claimed(&self) -> Rational {
        self.claims.iter().sum()
    }

    pub fn shortfall(&self) -> Rational {
        self.claimed() - &self.amount
    }

    /// The fraction of the claims that can be paid.
    pub fn rate(&self) -> Rational {
        if self.amount.is_zero() { Rational::ZERO } else { &self.amount / self.claimed() }
    }

    pub fn equal_awards(&self) -> EqualShares {
        EqualShares::of(self.amount.clone(), self.claims.clone())
    }

    pub fn equal_losses(&self) -> EqualShares {
        EqualShares::of(self.shortfall(), self.claims.clone())
    }

    /// Whether the estate is at most half the claims, so that the Talmud rule shares awards and not losses.
    pub fn is_small(&self) -> bool {
        self.amount <= self.shortfall()
    }

    /// The awards or the losses of the Talmud rule.
    pub fn on_half_claims(&self) -> EqualShares {
        let halves = self.claims.iter().map(|claim| claim * fraction(1, 2)).collect();
        EqualShares::of(self.amount.clone().min(self.shortfall()), halves)
    }

    pub fn rules(&self) -> DivisionRules {
        let after = |losses: Allocation| self.claims.iter().zip(losses).map(|(claim, loss)| claim - loss).collect();
        let (rate, halves) = (self.rate(), self.on_half_claims().shares);
        DivisionRules {
            proportional: self.claims.iter().map(|claim| claim * &rate).collect(),
            equal_awards: self.equal_awards().shares,
            equal_losses: after(self.equal_losses().shares),
            talmud: if self.is_small() { halves } else { after(halves) },
        }
    }
}
