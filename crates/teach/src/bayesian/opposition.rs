//! The others' plans that a player may face, and what an action is expected to pay against them.

use itertools::Itertools;
use maximin_document::{GamePart, Math, Prose, listed, math, say};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::bayesian::payoffs::action_payoffs;
use maximin_games::bayesian::search::Remaining;
use maximin_games::bayesian::{Bayesian, Profile, State};

use super::names::Names;
use crate::table::letters::simplified;
use crate::table::wording::weighted_sum;

/// The most types of a player whose plans are written out.
pub const TYPES_IN_PLAN: usize = 6;
/// The most terms of a sum that is written out.
pub const TERMS_SHOWN: usize = 6;

/// Every action of every type.
pub fn everything(game: &Bayesian) -> Remaining {
    game.types.iter().zip(&game.actions).map(|(types, own)| vec![(0..own.len()).collect(); types.len()]).collect()
}

/// Every profile of the `remaining` actions. `None` if there are more than `most`.
pub fn profiles(remaining: &Remaining, most: usize) -> Option<Vec<Profile>> {
    remaining.iter().flatten().try_fold(1, |count, own| Some(count * own.len()).filter(|&count| count <= most))?;
    let mut profiles = vec![Vec::from_iter(remaining.iter().map(|own| own.iter().map(|left| left[0]).collect_vec()))];
    for (player, own) in remaining.iter().enumerate() {
        for (own_type, left) in own.iter().enumerate().filter(|(_, left)| left.len() > 1) {
            let with = |(mut profile, &action): (Profile, &usize)| {
                profile[player][own_type] = action;
                profile
            };
            profiles = profiles.into_iter().cartesian_product(left).map(with).collect();
        }
    }
    Some(profiles)
}

/// The places of the greatest payoffs.
pub fn best(payoffs: &[Rational]) -> Vec<usize> {
    (0..payoffs.len()).max_set_by_key(|&action| &payoffs[action])
}

/// The cell that `profile` plays in this state.
pub fn played(state: &State, profile: &Profile) -> usize {
    (0..profile.len()).map(|player| profile[player][state.types[player]] * state.table.stride(player)).sum()
}

/// A plan for everyone but `player`, whose own plan in `profile` means nothing.
pub struct Opposition<'a> {
    names: Names<'a>,
    player: usize,
    pub profile: Profile,
}

impl<'a> Opposition<'a> {
    pub fn new(names: Names<'a>, player: usize, profile: Profile) -> Self {
        Self { names, player, profile }
    }

    /// All that the `remaining` actions allow. `None` if there are more than `most`, or if they are too long.
    pub fn all(names: Names<'a>, player: usize, remaining: &Remaining, most: usize) -> Option<Vec<Self>> {
        remaining.iter().all(|own| own.len() <= TYPES_IN_PLAN).then_some(())?;
        let mut remaining = remaining.clone();
        remaining[player].fill(vec![0]);
        Some(profiles(&remaining, most)?.into_iter().map(|profile| Self::new(names, player, profile)).collect())
    }

    pub fn others(&self) -> impl Iterator<Item = usize> + use<> {
        let player = self.player;
        (0..self.profile.len()).filter(move |&other| other != player)
    }

    /// `(B, S)`
    pub fn label(&self) -> Prose {
        Prose::join(self.others().map(|other| self.names.plan(other, &self.profile[other])), "; ")
    }

    /// `Suppose that Bo plays B if keen and S if shy.` It is empty for a player alone.
    pub fn supposed(&self) -> Prose {
        let plays = listed(self.others().map(|other| self.names.plays(other, &self.profile[other])), "and that");
        if plays.is_empty() { plays } else { say!("Suppose that {plays}.") }
    }

    /// What a type expects from each action.
    pub fn payoffs(&self, own_type: usize, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
        action_payoffs(self.names.0, self.player, own_type, &self.names.0.behaviour(&self.profile), budget)
    }

    /// Each state that a type cannot rule out, with its belief and with what `action` pays there.
    pub fn terms(&self, own_type: usize, action: usize) -> Vec<(usize, Rational, Rational)> {
        let (game, mut profile) = (self.names.0, self.profile.clone());
        profile[self.player][own_type] = action;
        let paid = |state: &State| state.table.payoff(played(state, &profile), self.player);
        game.beliefs(self.player, own_type)
            .into_iter()
            .map(|(at, belief)| (at, belief, paid(&game.states[at])))
            .collect()
    }

    /// `1/2·2 + 1/2·0 = 1`
    pub fn sum(&self, own_type: usize, action: usize, total: &Rational) -> Math {
        match self.terms(own_type, action) {
            terms if (2..=TERMS_SHOWN).contains(&terms.len()) => {
                simplified(weighted_sum(terms.iter().map(|(_, belief, paid)| (belief, paid))), total.into())
            }
            _ => math!("{total}"),
        }
    }

    /// The cells that a type may reach with these `actions`.
    pub fn cells(&self, own_type: usize, actions: &[usize]) -> Vec<GamePart> {
        self.names.cells_where(&|player, at, action| match player == self.player {
            true => at == own_type && actions.contains(&action),
            false => self.profile[player][at] == action,
        })
    }
}

/// Plans in which the types differ as far as they can, since these make the most telling example.
pub fn separating(game: &Bayesian) -> Profile {
    game.types
        .iter()
        .zip(&game.actions)
        .map(|(types, own)| (0..types.len()).map(|at| at % own.len()).collect())
        .collect()
}
