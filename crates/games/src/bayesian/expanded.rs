//! The game as one table: a strategy is a plan, and a cell holds what the plans are expected to pay.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Formula, Matrix, Rational};

use super::model::{Bayesian, Plan};
use crate::table::formulas::{Entry, Source};
use crate::table::{Formulas, Payoffs, Table};
use crate::tree::tidied;

/// How many cells the table has. `None` if that is too many for a `usize`.
pub fn cell_count(game: &Bayesian) -> Option<usize> {
    (0..game.players.len()).try_fold(1, |cells: usize, player| cells.checked_mul(game.plan_count(player)?))
}

/// The strategies are the game's [`plans`](Bayesian::plans). If every state is a zero-sum matrix, so is the table.
/// The caller checks first that it is small enough to build.
pub fn table(game: &Bayesian, budget: &mut Budget) -> Budgeted<Table> {
    let is_matrix = game.states.iter().all(|state| matches!(state.table.payoffs, Payoffs::ZeroSum { .. }));
    let (width, mut numbers) = (if is_matrix { 1 } else { game.players.len() }, Vec::new());
    visit_cells(game, budget, &mut |cells, budget| {
        budget.spend(30 * width * cells.len())?;
        for player in 0..width {
            let terms = game.states.iter().zip(cells);
            numbers
                .push(budget.sum(terms.map(|(state, &cell)| &state.probability * state.table.payoff(cell, player)))?);
        }
        Ok(())
    })?;
    let mut strategies = Vec::<Vec<String>>::new();
    for player in 0..game.players.len() {
        let labels = game.plans(player).map(|plan| game.plan_label(player, &plan));
        strategies.push(labels.map(|label| budget.hold(label.len()).map(|()| label)).collect::<Budgeted<_>>()?);
    }
    let payoffs = match is_matrix {
        true => Payoffs::ZeroSum { gains: Matrix::from_rows(strategies[1].len(), numbers), written_as_losses: false },
        false => Payoffs::General(Matrix::from_rows(width, numbers)),
    };
    Ok(Table { players: game.players.clone(), strategies, payoffs, formulas: None })
}

/// The same with its formulas, multiplied out. It has none if the game has no parameters, or if one would be too long.
pub fn table_with_formulas(game: &Bayesian, budget: &mut Budget) -> Budgeted<Table> {
    let table = table(game, budget)?;
    let is_matrix = matches!(table.payoffs, Payoffs::ZeroSum { .. });
    let (width, mut entries) = (if is_matrix { 1 } else { game.players.len() }, Vec::new());
    if game.parameters.is_empty() {
        return Ok(table);
    }
    visit_cells(game, budget, &mut |cells, budget| {
        budget.spend(5_000 * width * cells.len())?;
        entries.extend((0..width).map(|player| expected_formula(game, cells, player)));
        Ok(())
    })?;
    let entry = |formula: Formula| formula.as_number().cloned().map_or(Entry::Formula(formula), Entry::Number);
    let entries: Option<Vec<Entry>> = entries.into_iter().map(|formula| formula.map(entry)).collect();
    let source = entries.map(|entries| match is_matrix {
        true => Source::Matrix { entries, owner: 0 },
        false => Source::Tuples { entries, players: width },
    });
    let formulas = source.map(|source| Box::new(Formulas { parameters: game.parameters.clone(), source }));
    Ok(Table { formulas, ..table })
}

fn expected_formula(game: &Bayesian, cells: &[usize], player: usize) -> Option<Formula> {
    let factors = game.states.iter().zip(cells).map(|(state, &cell)| (state, state.payoff_formula(cell, player)));
    let terms = factors.filter(|(_, payoff)| !payoff.as_number().is_some_and(Rational::is_zero));
    let terms = terms.map(|(state, payoff)| format!("({}) * ({payoff})", state.probability_formula()));
    tidied(&terms.chain(["0".into()]).join(" + "), &game.parameters).ok()
}

type Visit<'a> = &'a mut dyn FnMut(&[usize], &mut Budget) -> Budgeted<()>;

/// For each profile of plans in turn, calls `visit` with the cell that is played in each state.
fn visit_cells(game: &Bayesian, budget: &mut Budget, visit: Visit) -> Budgeted<()> {
    let mut profile: Vec<Plan> = game.types.iter().map(|types| vec![0; types.len()]).collect();
    'profiles: loop {
        budget.spend(50 + 2 * game.states.len() * profile.len())?;
        let played = |types: &[usize]| {
            (0..types.len()).fold(0, |cell, player| cell * game.actions[player].len() + profile[player][types[player]])
        };
        visit(&game.states.iter().map(|state| played(&state.types)).collect::<Vec<_>>(), budget)?;
        // The last type's action moves on, and carries like an odometer.
        for (plan, actions) in profile.iter_mut().zip(&game.actions).rev() {
            for action in plan.iter_mut().rev() {
                *action = (*action + 1) % actions.len();
                if *action > 0 {
                    continue 'profiles;
                }
            }
        }
        return Ok(());
    }
}
