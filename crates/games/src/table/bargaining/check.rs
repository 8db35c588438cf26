//! Checks of bargaining solutions. They go through the cells one by one, and know nothing of hulls or frontiers.

use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Rational};

use super::offers::{Delay, Offers, Round};
use crate::table::Table;
use crate::table::feasible::Lottery;

/// The work on one cell or one round.
const STEP: usize = 60;

/// The problem about which something is claimed.
pub struct Claim<'a> {
    pub table: &'a Table,
    /// The cells to test. Those that another beats for both players may be left out.
    pub cells: &'a [usize],
    pub status_quo: &'a Point,
}

impl Claim<'_> {
    /// If each cell's two gains, as multiples of those at `payoffs`, add up to at most 2, then so do each lottery's.
    /// Their product is then at most 1.
    pub fn is_nash(&self, lottery: &Lottery, payoffs: &Point, budget: &mut Budget) -> Budgeted<bool> {
        let [u, v] = self.gains(payoffs);
        let bound = &u * &v * Rational::from(2);
        for &cell in self.cells {
            budget.spend(STEP)?;
            let [x, y] = self.gains(&self.table.pair(cell));
            if x * &v + y * &u > bound {
                return Ok(false);
            }
        }
        Ok(u.is_positive() && v.is_positive() && self.paid_by(lottery).as_ref() == Some(payoffs))
    }

    /// Each player's lottery pays them the `ideal` and the other at least the status quo, and no such lottery pays more.
    pub fn is_ideal(&self, lotteries: [&Lottery; 2], ideal: &Point, budget: &mut Budget) -> Budgeted<bool> {
        for (player, lottery) in lotteries.into_iter().enumerate() {
            let (most, floor) = (&ideal[player], &self.status_quo[1 - player]);
            let is_reached =
                self.paid_by(lottery).is_some_and(|paid| paid[player] == *most && paid[1 - player] >= *floor);
            if !(is_reached && self.is_most(player, most, floor, budget)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The gains are in the proportion of those at the `ideal`, and neither can be raised without lowering the other.
    pub fn is_kalai_smorodinsky(
        &self,
        lottery: &Lottery,
        payoffs: &Point,
        ideal: &Point,
        budget: &mut Budget,
    ) -> Budgeted<bool> {
        let ([u, v], [most_u, most_v]) = (self.gains(payoffs), self.gains(ideal));
        Ok(u * most_v == v * most_u
            && self.paid_by(lottery).as_ref() == Some(payoffs)
            && self.is_most(0, &payoffs[0], &payoffs[1], budget)?
            && self.is_most(1, &payoffs[1], &payoffs[0], budget)?)
    }

    /// Whether no lottery that gives the other at least `floor` gives `player` more than `most`. The proof is a price
    /// of the other's payoff, not negative, at which no cell is worth more than that pair.
    fn is_most(&self, player: usize, most: &Rational, floor: &Rational, budget: &mut Budget) -> Budgeted<bool> {
        let (mut least_price, mut greatest_price) = (Rational::ZERO, None::<Rational>);
        for &cell in self.cells {
            budget.spend(STEP)?;
            let (short, spare) = (most - self.table.payoff(cell, player), self.table.payoff(cell, 1 - player) - floor);
            if spare.is_negative() {
                least_price = least_price.max(short / spare);
            } else if spare.is_positive() {
                greatest_price = greatest_price.into_iter().chain([short / spare]).min();
            } else if short.is_negative() {
                return Ok(false);
            }
        }
        Ok(greatest_price.is_none_or(|greatest| least_price <= greatest))
    }

    fn gains(&self, [u, v]: &Point) -> Point {
        [u - &self.status_quo[0], v - &self.status_quo[1]]
    }

    /// `None` unless the weights are probabilities.
    fn paid_by(&self, lottery: &Lottery) -> Option<Point> {
        let weights = || lottery.iter().map(|(_, weight)| weight);
        let mean = |player| lottery.iter().map(|(cell, weight)| weight * self.table.payoff(*cell, player)).sum();
        (weights().all(Rational::is_positive) && weights().sum::<Rational>() == Rational::ONE).then(|| [0, 1].map(mean))
    }
}

/// Whether nobody gains by a deviation in one round. In an endless game the last of the `rounds` leads to the first.
pub fn is_subgame_perfect(game: &Offers, rounds: &[Round], is_endless: bool, budget: &mut Budget) -> Budgeted<bool> {
    for (at, Round { proposer, refusal, split }) in rounds.iter().enumerate() {
        budget.spend(STEP)?;
        let next = rounds.get(at + 1).or(rounds.first().filter(|_| is_endless));
        let expected = [0, 1].map(|player| match (next.map(|next| &next.split[player]), &game.delay) {
            (None, _) => game.refused[player].clone(),
            (Some(share), Delay::Discount(factors)) => share * &factors[player],
            (Some(share), Delay::Breakdown { risk, payoffs }) => share + risk * (&payoffs[player] - share),
        });
        let (kept, offered) = (&split[*proposer], &split[1 - proposer]);
        let is_legal = kept + offered == game.pie
            && !split.iter().any(Rational::is_negative)
            && next.is_none_or(|next| next.proposer != *proposer);
        // The responder would refuse any less, and the proposer prefers this to a refusal.
        if !(is_legal && expected == *refusal && *offered == expected[1 - proposer] && *kept >= expected[*proposer]) {
            return Ok(false);
        }
    }
    Ok(true)
}
