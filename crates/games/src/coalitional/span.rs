//! The coalitions whose totals follow from those of some others.

use maximin_exact::{Budget, Budgeted, Rational};
use rustc_hash::FxHashMap;

use super::coalition::Coalition;
use super::worths::Worths;

/// It is kept as the directions in which an allocation can still move while the known totals stay.
pub struct Span {
    players: usize,
    directions: Vec<Vec<Rational>>,
}

/// Tells at once whether a coalition lies in a span: its two halves must cancel in every direction.
pub struct Lookup([Vec<usize>; 2]);

impl Span {
    pub fn of_grand_coalition(players: usize) -> Self {
        let directions = (0..players).map(|player| Coalition::alone(player).indicator(players).collect()).collect();
        let mut span = Self { players, directions };
        span.add(Coalition::grand(players));
        span
    }

    /// Whether every share is fixed.
    pub fn is_full(&self) -> bool {
        self.directions.is_empty()
    }

    pub fn contains(&self, coalition: Coalition) -> bool {
        self.directions.iter().all(|direction| coalition.total(direction).is_zero())
    }

    /// Tells whether the coalition was new.
    pub fn add(&mut self, coalition: Coalition) -> bool {
        let Some(at) = self.directions.iter().position(|it| !coalition.total(it).is_zero()) else { return false };
        let lost = self.directions.remove(at);
        for direction in &mut self.directions {
            let factor = coalition.total(direction) / coalition.total(&lost);
            direction.iter_mut().zip(&lost).for_each(|(entry, other)| *entry += &-(other * &factor));
        }
        true
    }

    pub fn lookup(&self, budget: &mut Budget) -> Budgeted<Lookup> {
        let (middle, mut numbers) = (self.players / 2, FxHashMap::default());
        let mut halves = [Vec::new(), Vec::new()];
        for (side, half) in [0..middle, middle..self.players].into_iter().enumerate() {
            let changes = self.directions.iter().map(|direction| Worths::additive(&direction[half.clone()], budget));
            let changes: Vec<Worths> = changes.collect::<Budgeted<_>>()?;
            for part in Coalition::all(half.len()) {
                let signed = |change: &Worths| if side == 0 { change[part].clone() } else { -&change[part] };
                let next = numbers.len();
                halves[side].push(*numbers.entry(Vec::from_iter(changes.iter().map(signed))).or_insert(next));
            }
        }
        Ok(Lookup(halves))
    }
}

impl Lookup {
    pub fn contains(&self, coalition: Coalition) -> bool {
        let [first, second] = &self.0;
        first[coalition.0 & (first.len() - 1)] == second[coalition.0 >> first.len().ilog2()]
    }
}
