//! The chance and the cost of a bid, from the distribution of the highest other bid.

use maximin_exact::{Budget, Budgeted, Rational};

use super::equilibrium::{BidOutcome, MixedBid};
use super::model::{Auction, Rule, Ties};

/// The work of one operation on short fractions.
pub(super) const OPERATION: usize = 12;

/// The probabilities that some bidders all bid less than an amount, and that they all bid at most that.
#[derive(Clone, Default)]
pub(super) struct Odds {
    pub below: Rational,
    pub at_most: Rational,
}

pub(super) fn power(base: &Rational, exponent: usize) -> Rational {
    (0..exponent).fold(Rational::ONE, |product, _| product * base)
}

/// From each bidder’s odds at an amount: those of the `bidder`’s rivals together, and the chance to win with it.
/// Bidders who are all alike may share a single entry.
pub(super) fn against(
    auction: &Auction,
    bidder: usize,
    each: &[Odds],
    budget: &mut Budget,
) -> Budgeted<(Odds, Rational)> {
    let count = auction.bidders.len();
    budget.spend(4 * count * OPERATION)?;
    if let [Odds { below, at_most }] = each {
        let all = Odds { below: power(below, count - 1), at_most: power(at_most, count - 1) };
        // The highest of all bids is this amount with probability at_mostⁿ − belowⁿ, and each bidder has an equal share.
        let tying = (at_most - below) * Rational::from(count as i64);
        let chance =
            if tying.is_zero() { all.below.clone() } else { (&all.at_most * at_most - &all.below * below) / tying };
        return Ok((all, chance));
    }
    let mut all = Odds { below: Rational::ONE, at_most: Rational::ONE };
    // Entry k is the probability that no rival so far wins outright, and k of them join a lottery.
    let mut joining = vec![Rational::ONE];
    for (rival, Odds { below, at_most }) in each.iter().enumerate().filter(|&(rival, _)| rival != bidder) {
        budget.spend(3 * joining.len() * OPERATION)?;
        all = Odds { below: all.below * below, at_most: all.at_most * at_most };
        let tie = if auction.ties == Ties::Lottery { at_most - below } else { Rational::ZERO };
        let clear = if auction.ties == Ties::FirstListed && rival > bidder { at_most } else { below };
        let mut next: Vec<_> = joining.iter().map(|earlier| earlier * clear).collect();
        if !tie.is_zero() {
            next.push(Rational::ZERO);
            next[1..].iter_mut().zip(&joining).for_each(|(entry, earlier)| *entry += &(earlier * &tie));
        }
        joining = next;
    }
    let chance = budget.sum(joining.iter().zip(1..).map(|(odds, sharing)| odds / Rational::from(sharing)))?;
    Ok((all, chance))
}

/// What each bid on the grid brings the `bidder`. Their own entry of `bidding` does not matter.
pub(super) fn outcomes(
    auction: &Auction,
    bidding: &[Vec<MixedBid>],
    bidder: usize,
    budget: &mut Budget,
) -> Budgeted<Vec<BidOutcome>> {
    budget.spend(bidding.len() * auction.bids.len() * OPERATION)?;
    let mut masses = vec![vec![Rational::ZERO; auction.bids.len()]; bidding.len()];
    for ((own, types), masses) in bidding.iter().zip(auction.distributions()).zip(&mut masses) {
        for (mixed, probability) in own.iter().zip(&types.probabilities) {
            mixed.iter().try_for_each(|(bid, weight)| budget.add(&mut masses[*bid], &(probability * weight)))?;
        }
    }
    // At second price, `price` is what a bid pays against all that are lower.
    let (mut each, mut price, mut found) = (vec![Odds::default(); bidding.len()], Rational::ZERO, Vec::new());
    for (at, bid) in auction.bids.iter().enumerate() {
        for (odds, masses) in each.iter_mut().zip(&masses) {
            *odds = Odds { below: odds.at_most.clone(), at_most: &odds.at_most + &masses[at] };
        }
        let (all, chance) = against(auction, bidder, &each, budget)?;
        let payment = match auction.rule {
            Rule::FirstPrice => &chance * bid,
            Rule::SecondPrice => &price + (&chance - &all.below) * bid,
            Rule::AllPay => bid.clone(),
        };
        price += &((all.at_most - all.below) * bid.max(&auction.reserve));
        found.push(if *bid < auction.reserve { BidOutcome::default() } else { BidOutcome { chance, payment } });
    }
    Ok(found)
}
