//! The pure equilibria in which a higher value never bids less, found from the highest bid downwards.
//!
//! At each bid, some of each bidder’s highest waiting types settle on it. That fixes what the bid brings everybody, so it
//! can be compared with all higher ones at once. A higher bid wins at least as often, and so suits a higher value better:
//! only the lowest settled type need be tempted downwards, and the highest waiting type upwards.

use std::ops::ControlFlow;
use std::vec::IntoIter;

use itertools::{Itertools, MultiProduct};
use maximin_exact::{Budget, Budgeted, Rational};

use super::chances::{OPERATION, Odds, against};
use super::equilibrium::{BidOutcome, BidSets};
use super::model::{Auction, Rule};

/// Where one bidder stands once a bid is decided.
#[derive(Clone, Default)]
struct Standing {
    /// This many of the lowest types bid less.
    waiting: usize,
    /// The probability that all the rivals bid less.
    rivals_below: Rational,
    /// At second price, what a bid pays depends on lower bids, which are not yet known. So every payment is counted
    /// from that of outbidding everybody, and this is what losing to the settled rivals saves.
    saved: Rational,
    /// What the bid brings.
    outcome: BidOutcome,
    /// The payoff of the lowest settled type.
    settled_payoff: Option<Rational>,
    /// The most that the highest waiting type could get from a decided bid.
    temptation: Option<Rational>,
}

struct Level {
    standings: Vec<Standing>,
    /// How many types of each bidder may go on waiting after the next bid.
    untried: MultiProduct<IntoIter<usize>>,
}

struct Sweep<'a> {
    auction: &'a Auction,
    allowed: &'a [Vec<Vec<usize>>],
    /// For each bidder and k, the probability of the k lowest types.
    lowest: Vec<Vec<Rational>>,
    /// The first stands above the grid, and the next at its highest bid.
    levels: Vec<Level>,
}

type Visit<'v> = dyn FnMut(BidSets, &mut Budget) -> Budgeted<ControlFlow<()>> + 'v;

/// Shows `visit` each equilibrium in `allowed` bids, until it breaks off. Where bids can no longer win, a type is
/// given all that will do. If only one bidder’s bids are allowed for, everybody bids alike.
pub(super) fn visit_equilibria(
    auction: &Auction,
    allowed: &[Vec<Vec<usize>>],
    budget: &mut Budget,
    visit: &mut Visit,
) -> Budgeted<ControlFlow<()>> {
    let mut sweep = Sweep { auction, allowed, lowest: Vec::new(), levels: Vec::new() };
    for types in &auction.distributions()[..allowed.len()] {
        let totals = types.probabilities.iter().scan(Rational::ZERO, |total, next| {
            *total += next;
            Some(total.clone())
        });
        sweep.lowest.push(budget.collect([Rational::ZERO].into_iter().chain(totals))?);
    }
    let all_waiting = |types: &Vec<_>| Standing { waiting: types.len(), ..Standing::default() };
    let mut reached = Some(allowed.iter().map(all_waiting).collect_vec());
    loop {
        if let Some(standings) = reached.take() {
            let bids_left = auction.bids.len() - sweep.levels.len();
            let is_over = bids_left <= auction.first_valid() || standings.iter().all(|one| sweep.is_beaten(one));
            let untried = sweep.options(&standings, bids_left.saturating_sub(1), budget)?;
            sweep.levels.push(Level { standings, untried });
            if is_over {
                if let Some(sets) = sweep.finish(bids_left, budget)?
                    && visit(sets, budget)?.is_break()
                {
                    return Ok(ControlFlow::Break(()));
                }
                sweep.levels.pop();
            }
        }
        match sweep.levels.last_mut().map(|level| level.untried.next()) {
            Some(Some(waiting)) => reached = sweep.step(&waiting, budget)?,
            Some(None) => drop(sweep.levels.pop()),
            None => return Ok(ControlFlow::Continue(())),
        }
    }
}

impl Sweep<'_> {
    /// Whether some rival is sure to outbid the bidder’s waiting types.
    fn is_beaten(&self, standing: &Standing) -> bool {
        !self.levels.is_empty() && standing.rivals_below.is_zero()
    }

    fn options(
        &self,
        standings: &[Standing],
        bid: usize,
        budget: &mut Budget,
    ) -> Budgeted<MultiProduct<IntoIter<usize>>> {
        budget.spend(standings.iter().map(|one| 200 + 10 * one.waiting).sum())?;
        let of_bidder = |(standing, types): (&Standing, &Vec<Vec<usize>>)| {
            let able = types[..standing.waiting].iter().rev().take_while(|own| own.binary_search(&bid).is_ok()).count();
            let can_wait = |&waiting: &usize| waiting == 0 || types[waiting - 1][0] < bid;
            (standing.waiting - able..=standing.waiting).filter(can_wait).collect_vec()
        };
        Ok(standings.iter().zip(self.allowed).map(of_bidder).multi_cartesian_product())
    }

    /// Decides the next bid. `None` if some type would regret it.
    fn step(&self, waiting: &[usize], budget: &mut Budget) -> Budgeted<Option<Vec<Standing>>> {
        let (auction, above) = (self.auction, &self.levels[self.levels.len() - 1].standings);
        let bid = &auction.bids[auction.bids.len() - self.levels.len()];
        let odds = |(bidder, lowest): (usize, &Vec<Rational>)| Odds {
            below: lowest[waiting[bidder]].clone(),
            at_most: lowest[above[bidder].waiting].clone(),
        };
        let (each, mut standings) = (self.lowest.iter().enumerate().map(odds).collect_vec(), Vec::new());
        for (bidder, (before, &waiting)) in above.iter().zip(waiting).enumerate() {
            budget.spend(16 * OPERATION)?;
            let (rivals, chance) = against(auction, bidder, &each, budget)?;
            let (payment, saved) = match auction.rule {
                Rule::FirstPrice => (&chance * bid, Rational::ZERO),
                Rule::AllPay => (bid.clone(), Rational::ZERO),
                Rule::SecondPrice => {
                    let saved = &before.saved + (&rivals.at_most - &rivals.below) * bid;
                    ((&chance - &rivals.below) * bid - &saved, saved)
                }
            };
            let outcome = BidOutcome { chance, payment };
            let mut now = Standing { waiting, rivals_below: rivals.below, saved, outcome, ..before.clone() };
            if !self.holds(bidder, before.waiting, &mut now, bid, budget)? {
                return Ok(None);
            }
            standings.push(now);
        }
        Ok(Some(standings))
    }

    /// Brings the two payoffs of a standing up to date, and tells whether the bidder’s types can be content.
    fn holds(
        &self,
        bidder: usize,
        waited: usize,
        now: &mut Standing,
        bid: &Rational,
        budget: &mut Budget,
    ) -> Budgeted<bool> {
        let values = &self.auction.distributions()[bidder].values;
        let payoff = |own_type: usize| Some(now.outcome.payoff(&values[own_type]));
        if waited < values.len() && payoff(waited) > now.settled_payoff {
            return Ok(false);
        }
        if now.waiting < waited {
            if payoff(waited - 1) < now.temptation {
                return Ok(false);
            }
            budget.spend(3 * self.levels.len() * OPERATION)?;
            let higher = self.levels[1..].iter().map(|level| &level.standings[bidder].outcome);
            now.settled_payoff = payoff(now.waiting);
            now.temptation = values[..now.waiting].last().and_then(|value| higher.map(|one| one.payoff(value)).max());
        }
        let Some(value) = values[..now.waiting].last() else { return Ok(true) };
        now.temptation = now.temptation.take().max(payoff(now.waiting - 1));
        // No lower bid can pay more than this.
        let stake = if self.auction.rule == Rule::SecondPrice { value.max(bid) } else { value };
        Ok(now.temptation <= Some(&now.saved + &now.rivals_below * stake))
    }

    /// None of the lowest bids can win, so a waiting type may make any of them that costs the least.
    fn finish(&self, bids_left: usize, budget: &mut Budget) -> Budgeted<Option<BidSets>> {
        let (auction, last) = (self.auction, &self.levels[self.levels.len() - 1]);
        let cost = |bid: usize| match &auction.bids[bid] {
            amount if auction.rule == Rule::AllPay && *amount >= auction.reserve => amount,
            _ => const { &Rational::ZERO },
        };
        let mut sets = BidSets::new();
        for (bidder, (standing, allowed)) in last.standings.iter().zip(self.allowed).enumerate() {
            budget.spend(10 * allowed.len() * auction.bids.len())?;
            let losing = Some(match auction.rule {
                Rule::SecondPrice => &standing.saved + &standing.rivals_below * &auction.reserve,
                _ => -cost(0),
            });
            let regrets_bidding =
                bids_left > 0 && standing.settled_payoff.is_some() && standing.settled_payoff < losing;
            if regrets_bidding || (standing.waiting > 0 && standing.temptation > losing) {
                return Ok(None);
            }
            let of_type = |(own_type, allowed): (usize, &Vec<usize>)| match self
                .levels
                .iter()
                .position(|level| level.standings[bidder].waiting <= own_type)
            {
                Some(depth) => vec![auction.bids.len() - depth],
                None => allowed.iter().copied().filter(|&bid| bid < bids_left && cost(bid) == cost(0)).collect(),
            };
            sets.push(allowed.iter().enumerate().map(of_type).collect());
        }
        let sets = sets.iter().cycle().take(auction.bidders.len()).cloned().collect_vec();
        Ok(sets.iter().flatten().all(|set| !set.is_empty()).then_some(sets))
    }
}
