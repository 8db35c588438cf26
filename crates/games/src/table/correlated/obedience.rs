//! The obedience inequalities: one for each way of disobeying.

use maximin_exact::Rational;

use crate::table::{Alive, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concept {
    /// A player may disobey after hearing the advice.
    Correlated,
    /// A player decides before hearing it whether to follow it.
    Coarse,
}

/// A player plays `instead` in place of some advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deviation {
    pub player: usize,
    /// `None` for any advice at all.
    pub advice: Option<usize>,
    pub instead: usize,
}

impl Deviation {
    /// All those among the strategies in `alive`, by player and then by advice.
    pub fn all(alive: &Alive, concept: Concept) -> Vec<Self> {
        let mut all = Vec::new();
        for (player, own) in alive.iter().enumerate().filter(|(_, own)| own.len() > 1) {
            let advices = match concept {
                Concept::Correlated => own.iter().copied().map(Some).collect(),
                Concept::Coarse => vec![None],
            };
            for advice in advices {
                let others = own.iter().filter(|&&instead| Some(instead) != advice);
                all.extend(others.map(|&instead| Self { player, advice, instead }));
            }
        }
        all
    }

    /// How many [`all`](Self::all) would list.
    pub fn count(alive: &Alive, concept: Concept) -> u64 {
        let counts = alive.iter().map(|own| own.len() as u64).filter(|&count| count > 1);
        counts.map(|count| if concept == Concept::Coarse { count } else { count * (count - 1) }).sum()
    }

    /// What the player loses by it in each cell of `alive` that it changes, in order. These are the coefficients of
    /// its inequality.
    pub fn losses(&self, table: &Table, alive: &Alive) -> Vec<(usize, Rational)> {
        let (stride, mut losses) = (table.stride(self.player), Vec::new());
        let advices = if self.advice.is_some() { self.advice.as_slice() } else { &alive[self.player] };
        for base in table.opposing_profiles(self.player, alive) {
            let payoff = |own: usize| table.payoff(base + own * stride, self.player);
            let changed = advices.iter().filter(|&&advice| advice != self.instead);
            losses.extend(changed.map(|&advice| (base + advice * stride, payoff(advice) - payoff(self.instead))));
        }
        losses.sort_unstable_by_key(|(cell, _)| *cell);
        losses
    }
}
