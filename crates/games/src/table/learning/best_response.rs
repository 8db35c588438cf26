//! Best-response dynamics: each player answers the others' last choices. The path ends in an equilibrium or repeats.

use maximin_exact::{Budget, Budgeted, Rational};
use rustc_hash::FxHashMap;

use crate::table::Table;
use crate::table::responses::best_responses_at;

/// A player keeps their strategy if it is a best response, and otherwise takes the first that is.
pub struct Reply {
    pub player: usize,
    /// Of each strategy, against the others' last choices.
    pub payoffs: Vec<Rational>,
    pub choice: usize,
}

pub struct Step {
    /// Of one player in turn, or of all at once.
    pub replies: Vec<Reply>,
    /// Where they lead.
    pub cell: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Equilibrium,
    /// The last step leads to the same cell and the same mover as this many steps did, so those after it recur for ever.
    Cycle {
        after: usize,
    },
}

pub struct Path {
    pub start: usize,
    pub steps: Vec<Step>,
    pub ending: Ending,
}

impl Path {
    pub fn of(table: &Table, start: usize, in_turn: bool, budget: &mut Budget) -> Budgeted<Self> {
        let (players, mut cell, mut steps, mut seen) = (table.players.len(), start, Vec::new(), FxHashMap::default());
        let ending = loop {
            budget.hold(table.strategies.iter().map(|own| 50 + 30 * own.len()).sum())?;
            if table.is_equilibrium(cell) {
                break Ending::Equilibrium;
            }
            let mover = if in_turn { steps.len() % players } else { 0 };
            if let Some(after) = seen.insert((cell, mover), steps.len()) {
                break Ending::Cycle { after };
            }
            let movers = if in_turn { mover..mover + 1 } else { 0..players };
            let replies: Vec<Reply> = movers.map(|player| Reply::to(table, cell, player)).collect();
            cell = replies.iter().fold(cell, |cell, reply| table.switched(cell, reply.player, reply.choice));
            steps.push(Step { replies, cell });
        };
        Ok(Self { start, steps, ending })
    }

    /// The start, and the cell after each step.
    pub fn cells(&self) -> Vec<usize> {
        [self.start].into_iter().chain(self.steps.iter().map(|step| step.cell)).collect()
    }
}

impl Reply {
    fn to(table: &Table, cell: usize, player: usize) -> Self {
        let (present, (best, _)) = (table.choice(cell, player), best_responses_at(table, cell, player));
        let choice = if best.contains(&present) { present } else { best[0] };
        Self { player, payoffs: table.alternatives(cell, player), choice }
    }
}
