//! The game as the searches see it: a table for each combination of types, weighted by its probability.

use std::cmp::Reverse;

use maximin_exact::{Budget, Budgeted, Rational};
use rustc_hash::FxHashMap;

use super::model::Bayesian;
use super::search::{BestResponses, Remaining};

/// The search compares an action with only this many others, the most promising ones.
const RIVALS_IN_SEARCH: usize = 3;

pub struct Weighted {
    action_counts: Vec<usize>,
    strides: Vec<usize>,
    pub(super) meetings: Vec<Meeting>,
    /// For each player and type, the meetings that it takes part in.
    attended: Vec<Vec<Vec<usize>>>,
}

/// A combination of types with a probability above 0.
pub(super) struct Meeting {
    pub(super) types: Vec<usize>,
    /// For each player and cell, the sum over the states with these types of probability times payoff, up to one
    /// positive factor for the whole game.
    pub(super) payoffs: Vec<Vec<Rational>>,
}

impl Weighted {
    pub fn of(game: &Bayesian, budget: &mut Budget) -> Budgeted<Self> {
        let (first, players) = (&game.states[0].table, game.players.len());
        let (mut meetings, mut numbers) = (Vec::new(), FxHashMap::default());
        let mut attended: Vec<_> = game.types.iter().map(|types| vec![Vec::new(); types.len()]).collect();
        for (state, weight) in game.states.iter().zip(whole_weights(game, budget)?) {
            if weight.is_zero() {
                continue;
            }
            budget.spend(30 * players * first.profile_count())?;
            let number = *numbers.entry(&state.types).or_insert_with(|| {
                attended.iter_mut().zip(&state.types).for_each(|(own, &at)| own[at].push(meetings.len()));
                let payoffs = vec![vec![Rational::ZERO; first.profile_count()]; players];
                meetings.push(Meeting { types: state.types.clone(), payoffs });
                meetings.len() - 1
            });
            for (player, totals) in meetings[number].payoffs.iter_mut().enumerate() {
                for (cell, total) in totals.iter_mut().enumerate() {
                    budget.add(total, &(&weight * state.table.payoff(cell, player)))?;
                }
            }
        }
        let strides = (0..players).map(|player| first.stride(player)).collect();
        Ok(Self { action_counts: game.actions.iter().map(Vec::len).collect(), strides, meetings, attended })
    }

    /// Those of a type's remaining actions that pay it less than one other action, whichever of their remaining actions
    /// the others take. Each comes with that other action, which is sought among the `rivals` most promising ones.
    ///
    /// The others are taken at their least favourable in each meeting apart. With two players they can be so in all at
    /// once; with more, a domination may be missed.
    pub(super) fn dominated(
        &self,
        (player, own_type): (usize, usize),
        remaining: &Remaining,
        rivals: usize,
        budget: &mut Budget,
    ) -> Budgeted<Vec<(usize, usize)>> {
        let (stride, count) = (self.strides[player], self.action_counts[player]);
        let mut faced = Vec::new();
        for meeting in self.attended[player][own_type].iter().map(|&at| &self.meetings[at]) {
            faced.push((&meeting.payoffs[player], self.opposing_cells(player, &meeting.types, remaining, budget)?));
        }
        // An action can only be dominated by one that pays more against this sample of the others' play.
        budget.spend(100 + 6 * count * (faced.len() + 1))?;
        let sample = |action: usize| faced.iter().map(|(payoffs, cells)| &payoffs[cells[0] + action * stride]).sum();
        let samples: Vec<Rational> = budget.collect((0..count).map(sample))?;
        let mut best: Vec<usize> = (0..count).collect();
        best.sort_by_key(|&action| Reverse(&samples[action]));
        let cell_count: usize = faced.iter().map(|(_, cells)| cells.len()).sum();
        let mut dominates = |rival: usize, action: usize| {
            budget.spend(10 * cell_count)?;
            let least_gain = faced.iter().filter_map(|(payoffs, cells)| {
                cells.iter().map(|cell| &payoffs[cell + rival * stride] - &payoffs[cell + action * stride]).min()
            });
            Ok(budget.sum(least_gain)?.is_positive())
        };
        let mut found = Vec::new();
        for &action in &remaining[player][own_type] {
            for &rival in best.iter().take(rivals).take_while(|&&rival| samples[rival] > samples[action]) {
                if cell_count == faced.len() || dominates(rival, action)? {
                    found.push((action, rival));
                    break;
                }
            }
        }
        Ok(found)
    }

    /// The cells in which `player` takes their first action, and the others take remaining actions of these `types`.
    fn opposing_cells(
        &self,
        player: usize,
        types: &[usize],
        remaining: &Remaining,
        budget: &mut Budget,
    ) -> Budgeted<Vec<usize>> {
        let mut cells = vec![0];
        for other in (0..types.len()).filter(|&other| other != player) {
            let (actions, stride, count) = (&remaining[other][types[other]], self.strides[other], cells.len());
            budget.spend(30 + 2 * count * actions.len())?;
            for action in &actions[1..] {
                (0..count).for_each(|at| cells.push(cells[at] + action * stride));
            }
            cells[..count].iter_mut().for_each(|cell| *cell += actions[0] * stride);
        }
        Ok(cells)
    }
}

impl BestResponses for Weighted {
    fn actions(&self) -> Remaining {
        self.attended
            .iter()
            .zip(&self.action_counts)
            .map(|(own, &count)| vec![(0..count).collect(); own.len()])
            .collect()
    }

    fn possible_responses(
        &self,
        player: usize,
        own_type: usize,
        remaining: &Remaining,
        budget: &mut Budget,
    ) -> Budgeted<Vec<usize>> {
        let mut dominated =
            self.dominated((player, own_type), remaining, RIVALS_IN_SEARCH, budget)?.into_iter().peekable();
        let actions = remaining[player][own_type].iter().copied();
        Ok(actions.filter(|action| dominated.next_if(|(gone, _)| gone == action).is_none()).collect())
    }
}

/// Whole numbers in proportion to the prior, since sums of whole numbers need no reducing.
fn whole_weights(game: &Bayesian, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
    let mut scale = Rational::ONE;
    for state in &game.states {
        budget.spend(100)?;
        scale = Rational::big_ratio((&state.probability * &scale).big_parts().1, 1.into()) * scale;
    }
    budget.collect(game.states.iter().map(|state| &state.probability * &scale))
}
