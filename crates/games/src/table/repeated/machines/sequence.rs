//! Endless play that ends in a cycle, and its discounted payoffs. The discount factor is variable 0.

use std::ops::Bound::Excluded;

use maximin_exact::algebra::{Interval, Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted, Rational, Real, fraction};

use super::machine::{Profile, payoff};
use crate::cases::united;
use crate::table::Table;

/// The `prefix`, and then the `cycle` for ever. Both are as short as can be, so `==` compares whole sequences.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sequence<T> {
    pub prefix: Vec<T>,
    pub cycle: Vec<T>,
}

pub type Path = Sequence<Profile>;
/// One player's payoffs along a path.
pub type Stream = Sequence<Rational>;

/// All that are strictly between 0 and 1.
pub fn discount_factors() -> Interval {
    Interval { lower: Excluded(Real::ZERO), upper: Excluded(Rational::ONE.into()) }
}

impl<T: Clone + PartialEq> Sequence<T> {
    fn new(mut prefix: Vec<T>, mut cycle: Vec<T>) -> Self {
        let length = cycle.len();
        let is_period = |&period: &usize| length.is_multiple_of(period) && cycle[period..] == cycle[..length - period];
        let period = (1..length).find(is_period).unwrap_or(length);
        cycle.truncate(period);
        while prefix.last() == cycle.last() {
            prefix.pop();
            cycle.rotate_right(1);
        }
        Self { prefix, cycle }
    }

    pub fn rounds(&self) -> impl Iterator<Item = &T> {
        self.prefix.iter().chain(self.cycle.iter().cycle())
    }

    /// The same, one round later.
    pub(super) fn after(&self, first: T) -> Self {
        Self::new([&[first], &self.prefix[..]].concat(), self.cycle.clone())
    }
}

impl Path {
    /// Follows `step`, which gives the play in a state and the next state, until a state comes again.
    pub(super) fn traced(mut state: usize, step: &dyn Fn(usize) -> (Profile, usize)) -> Self {
        let (mut seen, mut played) = (Vec::new(), Vec::new());
        loop {
            if let Some(first) = seen.iter().position(|&earlier| earlier == state) {
                let cycle = played.split_off(first);
                return Self::new(played, cycle);
            }
            let (profile, next) = step(state);
            seen.push(state);
            played.push(profile);
            state = next;
        }
    }

    pub fn stream(&self, table: &Table, player: usize) -> Stream {
        let payoffs = |part: &[Profile]| part.iter().map(|&profile| payoff(table, profile, player)).collect();
        Stream::new(payoffs(&self.prefix), payoffs(&self.cycle))
    }
}

impl Stream {
    /// The discounted sum, as a numerator over `1 − δ^length`.
    fn quotient(&self) -> [Polynomial; 2] {
        let (start, length) = (self.prefix.len(), self.cycle.len());
        let delayed = |rounds: usize, terms: &[Rational]| {
            Polynomial::from_coefficients(0, [&vec![Rational::ZERO; rounds], terms].concat())
        };
        let numerator = delayed(0, &self.prefix) - delayed(length, &self.prefix) + delayed(start, &self.cycle);
        [numerator, Polynomial::one() - delayed(length, &[Rational::ONE])]
    }

    pub fn sum(&self, budget: &mut Budget) -> Budgeted<RationalFunction> {
        let [numerator, denominator] = self.quotient();
        Ok(RationalFunction::new(numerator, denominator, budget)?.expect("a cycle is not empty"))
    }

    pub fn sum_at(&self, discount: &Rational, budget: &mut Budget) -> Budgeted<Rational> {
        let (mut sum, mut power) = (Rational::ZERO, Rational::ONE);
        for payoff in &self.cycle {
            budget.add(&mut sum, &(payoff * &power))?;
            power = power * discount;
        }
        let endless = sum / (Rational::ONE - power);
        self.prefix.iter().try_rfold(endless, |rest, payoff| budget.spend(20).map(|()| payoff + rest * discount))
    }

    /// The discounted average, for drawing only. It has a value at 1 too.
    pub fn approximate_average(&self, discount: f64) -> f64 {
        let earlier =
            |(sum, weight): (f64, f64), payoff: &Rational| (payoff.to_f64() + discount * sum, 1.0 + discount * weight);
        let (sum, weight) = self.cycle.iter().rfold((0.0, 0.0), earlier);
        self.prefix.iter().rfold(sum / weight, |rest, payoff| (1.0 - discount) * payoff.to_f64() + discount * rest)
    }

    /// A simple polynomial that has the sign of this sum less the `other`, at every discount factor.
    pub fn margin_over(&self, other: &Self, budget: &mut Budget) -> Budgeted<Polynomial> {
        let difference = self.sum(budget)?.minus(&other.sum(budget)?, budget)?;
        if difference.is_zero() {
            return Ok(Polynomial::zero());
        }
        let (content, mut margin) = difference.numerator().primitive();
        // The denominator has no root between 0 and 1, so one point tells its sign.
        if (content * difference.denominator().value_at(&[fraction(1, 2)])).is_negative() {
            margin = -margin;
        }
        for positive in [Polynomial::variable(0), Polynomial::one() - Polynomial::variable(0)] {
            while let Some(rest) = margin.divided(&positive, budget)? {
                margin = rest;
            }
        }
        Ok(margin)
    }

    /// The discount factors at which this is worth at least the `other`.
    pub(super) fn at_least(&self, other: &Self, budget: &mut Budget) -> Budgeted<Vec<Interval>> {
        budget.spend(500 * (self.prefix.len() + self.cycle.len() + other.prefix.len() + other.cycle.len()))?;
        let margin = self.margin_over(other, budget)?;
        let mut holding = Vec::new();
        for part in discount_factors().cut_at(margin.roots(budget)?) {
            if part.as_point().is_some() || margin.sign_at(&[part.sample()], budget)?.is_ge() {
                holding.push(part);
            }
        }
        Ok(united(holding))
    }
}
