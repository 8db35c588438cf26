//! Two machines that play each other.

use itertools::iproduct;
use maximin_exact::{Budget, Budgeted};

use super::machine::{MOST_RULES, Machine, Profile};
use super::sequence::Path;
use crate::table::Table;

/// A state of the pair is a number, in which the column player's state changes fastest. Play starts in 0.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub table: &'a Table,
    pub machines: [&'a Machine; 2],
}

impl Pair<'_> {
    pub(super) fn state_count(&self) -> usize {
        self.machines[0].states.len() * self.machines[1].states.len()
    }

    /// Each machine's own state.
    pub fn split(&self, state: usize) -> [usize; 2] {
        let count = self.machines[1].states.len();
        [state / count, state % count]
    }

    pub(super) fn due(&self, state: usize) -> Profile {
        [0, 1].map(|player| self.machines[player].states[self.split(state)[player]].action)
    }

    pub(super) fn next(&self, state: usize, played: Profile) -> usize {
        let [row, column] = [0, 1].map(|player| self.machines[player].next(self.split(state)[player], played));
        row * self.machines[1].states.len() + column
    }

    /// The play from `state` on, if nobody deviates.
    pub fn path(&self, state: usize) -> Path {
        Path::traced(state, &|state| (self.due(state), self.next(state, self.due(state))))
    }

    /// Each state that any history leads to, with a shortest such history. Where it can, that is the path of play.
    pub fn histories(&self, budget: &mut Budget) -> Budgeted<Vec<(usize, Vec<Profile>)>> {
        let (mut found, mut is_found) = (vec![(0, Vec::new())], vec![false; self.state_count()]);
        is_found[0] = true;
        let mut done = 0;
        while let Some((state, history)) = found.get(done).cloned() {
            budget.spend(2 * MOST_RULES * self.table.profile_count())?;
            let all = iproduct!(0..self.table.count(0), 0..self.table.count(1)).map(Profile::from);
            for played in [self.due(state)].into_iter().chain(all) {
                let next = self.next(state, played);
                if !std::mem::replace(&mut is_found[next], true) {
                    found.push((next, [&history[..], &[played]].concat()));
                }
            }
            done += 1;
        }
        Ok(found)
    }
}
