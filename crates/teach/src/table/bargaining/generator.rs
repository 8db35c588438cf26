//! Tables on which the two bargaining solutions differ.

use maximin_document::{say, tuple};
use maximin_exact::{Matrix, Rational};
use maximin_games::game::Form;
use maximin_games::table::bargaining::{Agreement, split};
use maximin_games::table::{Analyses, Payoffs, Table};

use super::side_payments::threat_value;
use super::solutions::{KALAI_SMORODINSKY, NASH};
use super::wording::solution;
use crate::dice::Dice;
use crate::generator::Drawn;

/// The largest denominator in an answer.
const TIDY: u32 = 9;

/// A 2×2 table with whole security levels, on which Nash's solution takes a lottery.
pub fn two_solutions(dice: &mut Dice) -> Option<Drawn> {
    let table = Table::unnamed(&[2, 2], Payoffs::General(Matrix::from_fn(4, 2, |_, _| dice.between(0, 9).into())));
    let analyses = Analyses::of(&table, Default::default());
    let found = analyses.bargain().ok()??;
    let is_tidy = |number: &Rational| number.small_parts().is_some_and(|(_, denominator)| denominator <= TIDY);
    let are_tidy =
        |one: &Agreement| one.payoffs.iter().chain(one.lottery.iter().map(|(_, weight)| weight)).all(is_tidy);
    let fits = found.problem.status_quo.iter().all(Rational::is_integer)
        && found.nash.lottery.len() == 2
        && found.nash != found.kalai_smorodinsky
        && are_tidy(&found.nash)
        && are_tidy(&found.kalai_smorodinsky);
    fits.then_some(())?;
    let value = split(&analyses.greatest_welfare().ok()?.0, &analyses.threat_game().ok()?.threat_point);
    let [levels, ideal] = [&found.problem.status_quo, &found.problem.ideal()].map(tuple);
    let key = vec![
        say!("The security levels are ${levels}$, and the ideal point is ${ideal}$."),
        solution(&table, NASH, &found.nash),
        solution(&table, KALAI_SMORODINSKY, &found.kalai_smorodinsky),
        threat_value(&table, &value),
    ];
    value.iter().all(is_tidy).then(|| Drawn { form: Form::Table(table.clone()), key })
}
