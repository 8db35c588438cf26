//! Games in which the first rounds of fictitious play are worth working.

use itertools::Itertools;
use maximin_document::{listed, say};
use maximin_exact::{Budget, Matrix};
use maximin_games::game::Form;
use maximin_games::table::Table;
use maximin_games::table::learning::Round;

use super::exercises::first_rounds;
use crate::dice::Dice;
use crate::generator::Drawn;
use crate::table::wording::profile;

/// A 3×3 matrix in which play visits four cells, none of them a saddle point, and meets no tie.
pub fn restless_play(dice: &mut Dice) -> Option<Drawn> {
    let table = Table::zero_sum(Matrix::from_fn(3, 3, |_, _| dice.between(0, 9).into()));
    let rounds = Budget::without_limit(|budget| first_rounds(&table, budget));
    let has_tie = |round: &Round| round.decisions.iter().any(|decision| decision.expected().iter().max_set().len() > 1);
    let cells = Vec::from_iter(rounds.iter().map(|round| round.cell));
    let moves = cells.iter().dedup().count() >= 4 && !cells.iter().any(|&cell| table.is_equilibrium(cell));
    let [lower, upper] = rounds.last()?.tally.bounds(&0.into());
    let key = vec![say!(
        "Fictitious play goes through {cells}. The frequencies after the last of these rounds show that ${lower} ≤ v ≤ {upper}$.",
        cells = listed(cells.iter().map(|&cell| profile(&table, cell)), "and")
    )];
    (moves && !rounds.iter().any(has_tie)).then_some(Drawn { form: Form::Table(table), key })
}
