//! The replicator equation of one population or of two, and its derivatives at a rest point.

use maximin_exact::{Budget, Budgeted, Matrix, Rational, dot};

use crate::mix::{MixedStrategy, support};
use crate::table::{Alive, Table};

/// The shares of the strategies in each population.
pub type State = Vec<MixedStrategy>;

pub struct Replicator {
    /// For each population, what the strategy of each row earns against that of each column.
    pub payoffs: Vec<Matrix>,
}

impl Replicator {
    /// One population plays a symmetric `table` against itself. Of two, each takes one player's part.
    pub fn of(table: &Table, populations: usize) -> Self {
        Self { payoffs: (0..populations).map(|player| table.seen_by(player, &table.everything())).collect() }
    }

    pub fn populations(&self) -> usize {
        self.payoffs.len()
    }

    /// The number of strategies in each population.
    pub fn counts(&self) -> Vec<usize> {
        self.payoffs.iter().map(Matrix::rows).collect()
    }

    /// The population that this one is matched with.
    pub fn opponent(&self, population: usize) -> usize {
        self.populations() - 1 - population
    }

    pub fn earnings(&self, population: usize, state: &[MixedStrategy]) -> Vec<Rational> {
        let (payoffs, met) = (&self.payoffs[population], &state[self.opponent(population)]);
        (0..payoffs.rows()).map(|strategy| dot(payoffs.row(strategy), met)).collect()
    }

    /// What each strategy earns above the average. At a rest point, that of an unused strategy is an eigenvalue.
    pub fn growth_rates(&self, population: usize, state: &[MixedStrategy]) -> Vec<Rational> {
        let earnings = self.earnings(population, state);
        let average = dot(&earnings, &state[population]);
        earnings.iter().map(|earned| earned - &average).collect()
    }

    /// The Jacobian matrix at a rest point, within the face of these `supports`. The last strategy of each support
    /// takes what the others leave, so a pure state has no matrix.
    pub fn jacobian(&self, supports: &Alive, state: &[MixedStrategy], budget: &mut Budget) -> Budgeted<Option<Matrix>> {
        let free = |population: usize| supports[population].iter().rev().skip(1).rev().map(move |&at| (population, at));
        let free = Vec::from_iter((0..self.populations()).flat_map(free));
        let mut entries = Vec::new();
        for &(population, strategy) in &free {
            let (payoffs, shares) = (&self.payoffs[population], &state[population]);
            let advantage = |against: usize| &payoffs[(strategy, against)] - dot(payoffs.column(against), shares);
            let met = self.opponent(population);
            let last = advantage(supports[met][supports[met].len() - 1]);
            budget.spend(8 * free.len() * shares.len())?;
            entries.extend(free.iter().map(|&(other, against)| match other == met {
                true => &shares[strategy] * (advantage(against) - &last),
                false => Rational::ZERO,
            }));
        }
        Ok((!free.is_empty()).then(|| Matrix::from_rows(free.len(), entries)))
    }

    /// The strategies that are in use in each population.
    pub fn supports(state: &[MixedStrategy]) -> Alive {
        state.iter().map(|shares| support(shares)).collect()
    }
}
