//! The check of an equilibrium on a grid against every other bid. It shares no code with the searches.

use std::collections::BTreeMap;

use maximin_exact::{Budget, Budgeted, Rational};

use super::equilibrium::{BidOutcome, BidSets, Bidding, Equilibrium};
use super::model::{Auction, Rule, Ties};

/// The probability of each highest other bid, with the number of rivals who make it and have a claim in a tie.
pub fn highest_other(
    auction: &Auction,
    bidding: &Bidding,
    bidder: usize,
    budget: &mut Budget,
) -> Budgeted<BTreeMap<(usize, i64), Rational>> {
    let mut so_far = BTreeMap::from([((0, 0), Rational::ONE)]);
    for (rival, types) in auction.distributions().iter().enumerate().filter(|&(rival, _)| rival != bidder) {
        let (claim, mut own) = (i64::from(auction.ties == Ties::Lottery || rival < bidder), BTreeMap::new());
        for (mixed, probability) in bidding[rival].iter().zip(&types.probabilities) {
            mixed
                .iter()
                .try_for_each(|(bid, weight)| budget.add(own.entry(*bid).or_default(), &(probability * weight)))?;
        }
        for ((highest, claims), probability) in std::mem::take(&mut so_far) {
            budget.spend(60 * own.len())?;
            for (&bid, weight) in &own {
                let claims = if bid > highest { 0 } else { claims } + if bid < highest { 0 } else { claim };
                budget.add(so_far.entry((highest.max(bid), claims)).or_default(), &(&probability * weight))?;
            }
        }
    }
    Ok(so_far)
}

/// What each bid on the grid brings the `bidder`, while the others keep to `bidding`.
pub fn bid_outcomes(
    auction: &Auction,
    bidding: &Bidding,
    bidder: usize,
    budget: &mut Budget,
) -> Budgeted<Vec<BidOutcome>> {
    let others = highest_other(auction, bidding, bidder, budget)?;
    let mut outcomes = vec![BidOutcome::default(); auction.bids.len()];
    for (at, (bid, outcome)) in
        auction.bids.iter().zip(&mut outcomes).enumerate().filter(|(_, (bid, _))| **bid >= auction.reserve)
    {
        for (&(highest, claims), probability) in others.range(..(at + 1, 0)) {
            budget.spend(50)?;
            let won = match auction.ties {
                _ if highest < at || claims == 0 => probability.clone(),
                Ties::Lottery => probability / Rational::from(claims + 1),
                Ties::FirstListed => Rational::ZERO,
            };
            let second_price = (&auction.bids[highest]).max(&auction.reserve);
            outcome.payment += &(&won * if auction.rule == Rule::SecondPrice { second_price } else { bid });
            outcome.chance += &won;
        }
        if auction.rule == Rule::AllPay {
            outcome.payment = bid.clone();
        }
    }
    Ok(outcomes)
}

/// The equilibrium with all that comes of it. `None` if some type would gain by another bid.
pub fn equilibrium(
    auction: &Auction,
    bidding: Bidding,
    alternatives: BidSets,
    budget: &mut Budget,
) -> Budgeted<Option<Equilibrium>> {
    let (mut outcomes, mut payoffs, mut revenue) = (Vec::<Vec<BidOutcome>>::new(), Vec::new(), Rational::ZERO);
    let is_symmetric = auction.is_symmetric();
    for (bidder, types) in auction.distributions().iter().enumerate() {
        budget.hold(200 * types.values.len())?;
        let own = match bidding[..bidder].iter().position(|twin| is_symmetric && *twin == bidding[bidder]) {
            Some(twin) => outcomes[twin].clone(),
            None => {
                let Some(own) = best_responses(auction, &bidding, bidder, budget)? else { return Ok(None) };
                own
            }
        };
        let weighted = || own.iter().zip(&types.probabilities);
        revenue += &budget.sum(weighted().map(|(outcome, odds)| &outcome.payment * odds))?;
        payoffs.push(
            budget.sum(weighted().zip(&types.values).map(|((outcome, odds), value)| outcome.payoff(value) * odds))?,
        );
        outcomes.push(own);
    }
    Ok(Some(Equilibrium { bidding, alternatives, outcomes, payoffs, revenue }))
}

/// What each of the `bidder`’s types gets, if each makes only bids that are best for it.
fn best_responses(
    auction: &Auction,
    bidding: &Bidding,
    bidder: usize,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<BidOutcome>>> {
    let (all, mut own) = (bid_outcomes(auction, bidding, bidder, budget)?, Vec::new());
    for (value, mixed) in auction.distributions()[bidder].values.iter().zip(&bidding[bidder]) {
        budget.spend(30 * all.len())?;
        let chance = budget.sum(mixed.iter().map(|(bid, weight)| &all[*bid].chance * weight))?;
        let payment = budget.sum(mixed.iter().map(|(bid, weight)| &all[*bid].payment * weight))?;
        let (outcome, best) = (BidOutcome { chance, payment }, all.iter().map(|other| other.payoff(value)).max());
        if Some(outcome.payoff(value)) != best {
            return Ok(None);
        }
        own.push(outcome);
    }
    Ok(Some(own))
}
