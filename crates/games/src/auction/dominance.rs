//! The bids that are not weakly dominated.
//!
//! A bid’s payoff depends only on the highest other bid and on the share of a tie. Between two bids it is linear in both,
//! so a few extreme cases decide a comparison.

use std::cmp::Ordering;

use maximin_exact::{Budget, Budgeted, Rational, fraction};

use super::chances::OPERATION;
use super::equilibrium::BidSets;
use super::model::{Auction, Rule, Ties};

impl Auction {
    /// The payoff of a `bid` when the `highest` other one is known. A tie is won with probability `share`.
    pub fn payoff_against(&self, value: &Rational, bid: &Rational, highest: &Rational, share: &Rational) -> Rational {
        let chance = match bid.cmp(highest) {
            _ if *bid < self.reserve => return Rational::ZERO,
            Ordering::Less => &Rational::ZERO,
            Ordering::Equal => share,
            Ordering::Greater => &Rational::ONE,
        };
        match self.rule {
            Rule::FirstPrice => chance * (value - bid),
            Rule::SecondPrice => chance * (value - highest.max(&self.reserve)),
            Rule::AllPay => chance * value - bid,
        }
    }

    /// The least and the greatest probability with which the `bidder` may win a tie, or the only one.
    pub fn tie_shares(&self, bidder: usize) -> Vec<Rational> {
        let count = self.bidders.len();
        let mut shares = match self.ties {
            Ties::Lottery => vec![fraction(1, count as i64), fraction(1, 2)],
            Ties::FirstListed => [bidder == 0, bidder + 1 < count].map(|wins| i64::from(wins).into()).into(),
        };
        shares.dedup();
        shares
    }

    /// The place of the bid that tells the truth: the value itself or, below the reserve, any void bid.
    pub fn truthful_bid(&self, value: &Rational) -> Option<usize> {
        let void = self.first_valid().checked_sub(1).filter(|_| *value < self.reserve);
        self.bids.binary_search(value).ok().or(void)
    }
}

/// Those of the `shares` that a tie at this bid can give. At the lowest bid everybody ties, which gives the least.
pub(super) fn shares_at(bid: usize, shares: &[Rational]) -> &[Rational] {
    if bid == 0 { &shares[..1] } else { shares }
}

/// Whether `better` pays at least as much as `worse` whatever the others bid, and sometimes more.
fn dominates(auction: &Auction, shares: &[Rational], value: &Rational, [better, worse]: [usize; 2]) -> bool {
    let (bids, mut is_strict) = (&auction.bids, false);
    let cases = [0, better.saturating_sub(1), better, better + 1, worse.saturating_sub(1), worse, worse + 1];
    for (at, highest) in cases.into_iter().filter_map(|at| Some((at, bids.get(at)?))) {
        for share in shares_at(at, shares) {
            let [first, second] = [better, worse].map(|at| auction.payoff_against(value, &bids[at], highest, share));
            if first < second {
                return false;
            }
            is_strict |= first > second;
        }
    }
    is_strict
}

/// For each type, the bids that no other bid weakly dominates.
pub(super) fn undominated(auction: &Auction, budget: &mut Budget) -> Budgeted<BidSets> {
    let (count, first_valid, mut found) = (auction.bids.len(), auction.first_valid(), BidSets::new());
    for (bidder, types) in auction.distributions().iter().enumerate() {
        budget.hold(types.values.len() * count * size_of::<usize>())?;
        if bidder > 0 && auction.is_symmetric() {
            found.push(found[0].clone());
            continue;
        }
        let shares = auction.tie_shares(bidder);
        let of_type = |value: &Rational| {
            budget.spend(60 * count * OPERATION)?;
            let near = auction.bids.partition_point(|bid| bid < value);
            // If any bid dominates another, one beside it, beside the value or at the bottom does.
            let is_dominated = |bid: usize| {
                let rivals = [bid.saturating_sub(1), bid + 1, 0, first_valid, near.saturating_sub(1), near];
                rivals
                    .into_iter()
                    .any(|rival| rival < count && rival != bid && dominates(auction, &shares, value, [rival, bid]))
            };
            Ok((0..count).filter(|&bid| !is_dominated(bid)).collect())
        };
        found.push(types.values.iter().map(of_type).collect::<Budgeted<_>>()?);
    }
    Ok(found)
}
