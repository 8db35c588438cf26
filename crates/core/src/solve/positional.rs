//! The analyses of a positional game.

use super::{Emit, Finding};
use crate::analysis::Allowance;
use crate::positional::verdict::{judge, move_values};
use crate::positional::{Positional, Solver, Value, Winner};
use crate::rational::fraction;
use crate::{Analysis, Outcome};

/// The most that the search remembers. A browser has less to give.
pub const TABLE_BYTES: usize = if cfg!(target_family = "wasm") { 128 << 20 } else { 768 << 20 };

pub fn applicable(game: &Positional) -> Vec<Analysis> {
    [Analysis::Outcome].into_iter().chain((!game.rules.has_waiter()).then_some(Analysis::Moves)).collect()
}

pub fn analyse(game: &Positional, wanted: &[Analysis], allowance: Allowance, emit: Emit) {
    let (state, solver) = (&game.state(), &mut Solver::new(game, TABLE_BYTES));
    for analysis in applicable(game).into_iter().filter(|analysis| wanted.contains(analysis)) {
        let budget = &mut allowance.budget(analysis);
        let found = if analysis == Analysis::Outcome {
            judge(game, state, solver, budget).map(|verdict| Finding::Outcome(outcome(game, verdict.value)))
        } else {
            let mut values = vec![None; state.owners.len()];
            move_values(game, state, solver, budget, &mut |position, value| values[position] = Some(value)).map(|()| {
                let named = game.board.names.iter().zip(values);
                Finding::Moves(named.filter_map(|(name, value)| Some((name.clone(), outcome(game, value?)))).collect())
            })
        };
        emit(analysis, found);
    }
}

fn outcome(game: &Positional, value: Value) -> Outcome {
    let winner = if let Winner::Side(side) = value.winner { game.rules.roles()[side] } else { "draw" };
    Outcome { winner: winner.to_ascii_lowercase(), value: value.discrepancy.map(|gap| fraction(gap as i64, 1)) }
}
