//! The discount factors at which two machines are a Nash equilibrium, and those at which they are subgame perfect.

use itertools::Itertools;
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, Rational, Real};
use rustc_hash::FxHashMap;

use super::check::Values;
use super::machine::Profile;
use super::pair::Pair;
use super::response::{Response, options};
use super::sequence::{Path, Stream, discount_factors};
use crate::cases::common;

/// What a player could do after some history, in place of following their machine.
#[derive(Clone, Debug)]
pub struct Deviation {
    pub player: usize,
    /// The state of the pair, and a shortest history that leads to it.
    pub state: usize,
    pub history: Vec<Profile>,
    /// The play from then on without the deviation, and with it.
    pub paths: [Path; 2],
    /// The player's payoffs along each.
    pub streams: [Stream; 2],
    /// The discount factors at which it gains nothing.
    pub deterred: Vec<Interval>,
}

impl Deviation {
    pub fn gains_at(&self, discount: &Real) -> bool {
        !self.deterred.iter().any(|part| part.contains(discount))
    }

    pub fn ever_gains(&self) -> bool {
        self.deterred != [discount_factors()]
    }
}

/// Deviations that settle a kind of equilibrium: if any deviation gains, one of these does.
#[derive(Clone, Debug)]
pub struct Incentives {
    pub deviations: Vec<Deviation>,
    /// The discount factors at which none gains.
    pub holds: Vec<Interval>,
}

impl Incentives {
    fn of(deviations: Vec<Deviation>) -> Self {
        let holds = deviations.iter().fold(vec![discount_factors()], |holds, one| common(&holds, &one.deterred));
        Self { deviations, holds }
    }

    pub fn holds_at(&self, discount: &Real) -> bool {
        self.holds.iter().any(|part| part.contains(discount))
    }
}

impl Pair<'_> {
    /// The deviations are those best responses, at any discount factor, that sometimes beat the player's machine.
    pub fn nash(&self, budget: &mut Budget) -> Budgeted<Incentives> {
        let mut deviations = Vec::new();
        for player in 0..2 {
            let best = Response::to(self.machines[1 - player], self.table).best_paths(budget)?;
            for path in best.into_iter().unique_by(|path| path.stream(self.table, player)) {
                let paths = [self.path(0), path];
                let streams = paths.each_ref().map(|path| path.stream(self.table, player));
                let deterred = streams[0].at_least(&streams[1], budget)?;
                deviations.push(Deviation { player, state: 0, history: Vec::new(), paths, streams, deterred });
            }
        }
        deviations.retain(Deviation::ever_gains);
        Ok(Incentives::of(deviations))
    }

    /// The deviations are the one-shot ones after any history. Of those that lead to the same state, the best will do.
    pub fn subgame_perfection(&self, budget: &mut Budget) -> Budgeted<Incentives> {
        let (mut deviations, mut known) = (Vec::new(), FxHashMap::<[Stream; 2], Vec<Interval>>::default());
        for (player, (state, history)) in (0..2).cartesian_product(self.histories(budget)?) {
            let due = self.due(state);
            let others = Vec::from_iter((0..self.table.count(player)).filter(|&action| action != due[player]));
            for (played, next) in options(self.table, player, due, &others, &|played| self.next(state, played)) {
                let paths = [self.path(state), self.path(next).after(played)];
                let rounds: usize = paths.iter().map(|path| path.prefix.len() + path.cycle.len()).sum();
                budget.hold(rounds * (size_of::<Profile>() + 2 * size_of::<Rational>()))?;
                let streams = paths.each_ref().map(|path| path.stream(self.table, player));
                if !known.contains_key(&streams) {
                    known.insert(streams.clone(), streams[0].at_least(&streams[1], budget)?);
                }
                let deterred = known[&streams].clone();
                deviations.push(Deviation { player, state, history: history.clone(), paths, streams, deterred });
            }
        }
        Ok(Incentives::of(deviations))
    }

    /// The discounted sums that the checker needs to settle both questions at one discount factor.
    pub fn values(&self, discount: &Rational, budget: &mut Budget) -> Budgeted<Values> {
        let mut values = Values::default();
        for player in 0..2 {
            values.best[player] = Response::to(self.machines[1 - player], self.table).best_at(discount, budget)?.1;
            for state in 0..self.state_count() {
                let sum = self.path(state).stream(self.table, player).sum_at(discount, budget)?;
                values.following[player].insert(self.split(state), sum);
            }
        }
        Ok(values)
    }
}
