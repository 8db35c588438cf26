//! An auction on a grid, written out in full as a table or as a game with states.

use itertools::Itertools;
use maximin_exact::{Matrix, Rational, positions};

use super::model::{Auction, Distribution, Rule, Ties};
use crate::bayesian::{Bayesian, State};
use crate::game::Form;
use crate::table::{Payoffs, Table};

/// An auction with more payoffs than this, in all its states together, is not written out.
pub const MOST_PAYOFFS: usize = 100_000;

impl Auction {
    /// Whether it has a grid, and few enough payoffs to be written out.
    pub fn is_small(&self) -> bool {
        let sizes = self.distributions().iter().map(|types| types.values.len() * self.bids.len());
        self.has_grid() && sizes.fold(self.bidders.len(), usize::saturating_mul) <= MOST_PAYOFFS
    }

    /// The table of known values, or the states of private ones, if the auction is small.
    pub fn reduced(&self) -> Option<Form> {
        self.is_small().then(|| {
            let mut game = self.with_states();
            if self.has_known_values() { Form::Table(game.states.remove(0).table) } else { Form::Bayesian(game) }
        })
    }

    /// A state for each combination of values. A type is named after its value.
    fn with_states(&self) -> Bayesian {
        let all = self.distributions();
        let state = |types: Vec<usize>| {
            let drawn = || all.iter().zip(&types);
            let probability = drawn().fold(Rational::ONE, |product, (own, &at)| product * &own.probabilities[at]);
            let table = self.table(&drawn().map(|(own, &at)| &own.values[at]).collect_vec());
            State::new(probability, types, table)
        };
        let states = all.iter().map(|own| 0..own.values.len()).multi_cartesian_product().map(state).collect_vec();
        let names = |own: &Distribution| match own.values.len() {
            1 => vec![String::new()],
            _ => own.values.iter().map(|value| format!("value {value}")).collect(),
        };
        let actions = states[0].table.strategies.clone();
        Bayesian::new(self.bidders.clone(), all.iter().map(names).collect(), actions, states)
    }

    /// The payoffs of every profile of bids, when the bidders have these values.
    fn table(&self, values: &[&Rational]) -> Table {
        let (count, labels) = (self.bidders.len(), self.bids.iter().map(Rational::to_string).collect_vec());
        let profiles = (0..count).map(|_| &self.bids).multi_cartesian_product();
        let payoffs = Matrix::from_rows(count, profiles.flat_map(|bids| self.payoffs(values, &bids)).collect());
        let (players, strategies) = (self.bidders.clone(), vec![labels; count]);
        Table { players, strategies, payoffs: Payoffs::General(payoffs), formulas: None }
    }

    /// What each bidder expects from these bids, before any lottery.
    pub fn payoffs(&self, values: &[&Rational], bids: &[&Rational]) -> Vec<Rational> {
        let ranked = bids.iter().copied().chain([&self.reserve]).sorted().rev().collect_vec();
        let mut winners = positions(bids, |bid| *bid == ranked[0]);
        if self.ties == Ties::FirstListed {
            winners.truncate(1);
        }
        let payoff = |(bidder, (&value, &bid)): (usize, (&&Rational, &&Rational))| {
            let share = if winners.contains(&bidder) { Rational::new(1, winners.len() as i64) } else { None };
            let share = share.unwrap_or_default();
            match self.rule {
                Rule::FirstPrice => share * (value - bid),
                Rule::SecondPrice => share * (value - ranked[1]),
                Rule::AllPay if *bid < self.reserve => Rational::ZERO,
                Rule::AllPay => share * value - bid,
            }
        };
        values.iter().zip(bids).enumerate().map(payoff).collect()
    }
}
