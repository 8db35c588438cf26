//! Two players take turns to offer a split of a pie, until one accepts.

use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Rational};

/// The work on one round.
const STEP: usize = 200;

/// No payoff is negative, and no pair of payoffs adds up to more than the pie.
#[derive(Clone, Debug)]
pub struct Offers {
    pub pie: Rational,
    pub delay: Delay,
    /// The payoffs if the last offer of a finite game is refused.
    pub refused: Point,
}

/// What a refusal costs.
#[derive(Clone, Debug)]
pub enum Delay {
    /// Each player's discount factor from one round to the next.
    Discount(Point),
    /// After each refusal the talks end with probability `risk`, and with these `payoffs`.
    Breakdown { risk: Rational, payoffs: Point },
}

/// A round of a subgame-perfect equilibrium, valued at its own time. The responder accepts any offer that is as good
/// as a refusal, and no other.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub proposer: usize,
    /// What each player expects if the offer is refused.
    pub refusal: Point,
    /// The offer, which is accepted.
    pub split: Point,
}

impl Delay {
    /// A share `x` in the next round is worth `sure + factor·x` to `player` now. This is `(sure, factor)`.
    pub fn terms(&self, player: usize) -> (Rational, Rational) {
        match self {
            Self::Discount(factors) => (Rational::ZERO, factors[player].clone()),
            Self::Breakdown { risk, payoffs } => (risk * &payoffs[player], Rational::ONE - risk),
        }
    }

    fn worth(&self, next: &Point) -> Point {
        [0, 1].map(|player| {
            let (sure, factor) = self.terms(player);
            sure + factor * &next[player]
        })
    }
}

impl Offers {
    /// The rounds of a game that has `count` of them, from the first to the last.
    pub fn finite(&self, count: usize, first: usize, budget: &mut Budget) -> Budgeted<Vec<Round>> {
        let mut rounds: Vec<Round> = Vec::new();
        for earlier in (0..count).rev() {
            budget.spend(STEP)?;
            let refusal = rounds.last().map_or_else(|| self.refused.clone(), |next| self.delay.worth(&next.split));
            rounds.push(self.round((first + earlier) % 2, refusal));
        }
        rounds.reverse();
        Ok(rounds)
    }

    /// What the `first` proposer gets in a game of 1, 2, … `most` rounds.
    pub fn shares_by_length(&self, most: usize, first: usize, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
        // The end of a long game is a short game, and one of the two long ones has `first` start it.
        let games = [self.finite(most, first, budget)?, self.finite(most, 1 - first, budget)?];
        Ok((0..most).rev().map(|earlier| games[earlier % 2][earlier].split[first].clone()).collect())
    }

    /// The two rounds that the endless game repeats. `None` if delay costs nothing, so that any split is an equilibrium.
    pub fn endless(&self, first: usize) -> Option<[Round; 2]> {
        let ((own_sure, own), (other_sure, other)) = (self.delay.terms(first), self.delay.terms(1 - first));
        let loss = Some(Rational::ONE - own * &other).filter(Rational::is_positive)?;
        let kept = (&self.pie - other_sure - other * (&self.pie - own_sure)) / loss;
        let second = self.round(1 - first, self.delay.worth(&self.giving(first, kept)));
        Some([self.round(first, self.delay.worth(&second.split)), second])
    }

    fn round(&self, proposer: usize, refusal: Point) -> Round {
        Round { proposer, split: self.giving(1 - proposer, refusal[1 - proposer].clone()), refusal }
    }

    fn giving(&self, player: usize, share: Rational) -> Point {
        let rest = &self.pie - &share;
        if player == 0 { [share, rest] } else { [rest, share] }
    }
}
