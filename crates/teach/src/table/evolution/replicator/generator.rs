//! Symmetric games with three strategies, whose phase portrait can be drawn by hand.

use maximin_document::{listed, say};
use maximin_exact::{Matrix, Rational};
use maximin_games::game::Form;
use maximin_games::table::evolution::replicator::{RestPoint, Stability};
use maximin_games::table::{Analyses, Payoffs, Table};

use super::subject::{Subject, in_words};
use crate::dice::Dice;
use crate::generator::Drawn;

/// A symmetric table with whole payoffs from `least` to `most`, and the strategies A, B and so on.
pub fn symmetric(dice: &mut Dice, count: usize, least: i64, most: i64) -> Table {
    let own = Matrix::from_fn(count, count, |_, _| dice.between(least, most).into());
    let payoff = |at: usize, player: usize| own[[(at / count, at % count), (at % count, at / count)][player]].clone();
    let table = Table::unnamed(&[count; 2], Payoffs::General(Matrix::from_fn(count * count, 2, payoff)));
    Table { strategies: vec![('A'..).take(count).map(String::from).collect(); 2], ..table }
}

/// One with a rest point inside the triangle, tidy shares, and no eigenvalue 0 towards an unused strategy.
pub fn triangle(dice: &mut Dice) -> Option<Drawn> {
    let table = symmetric(dice, 3, 0, 5);
    let (analyses, subject) = (Analyses::of(&table, Default::default()), Subject::of(&table, 1));
    let found = analyses.rest_points(1).ok()?;
    let is_tidy = |share: &Rational| share.small_parts().is_some_and(|(_, denominator)| denominator <= 6);
    let is_plain = |RestPoint { shares, stability, .. }: &RestPoint| {
        let rates = subject.dynamics.growth_rates(0, shares);
        shares[0].iter().zip(rates).all(|(share, rate)| is_tidy(share) && share.is_zero() != rate.is_zero())
            && *stability != Stability::NeutrallyStable
    };
    let is_inside = |point: &RestPoint| point.shares[0].iter().all(Rational::is_positive);
    if !(found.continua.is_empty() && found.isolated.iter().all(is_plain) && found.isolated.iter().any(is_inside)) {
        return None;
    }
    // Ties would fill the usual answer, which the key starts with, with sets of equilibria.
    if analyses.equilibrium_components().ok()?.len() != analyses.extreme_equilibria().ok()?.len() {
        return None;
    }
    let verdict = |point: &RestPoint| {
        say!("{point} ({stability})", point = subject.state(&point.shares), stability = in_words(point.stability))
    };
    let key = vec![say!("The rest points are {all}.", all = listed(found.isolated.iter().map(verdict), "and"))];
    Some(Drawn { form: Form::Table(table.clone()), key })
}
