//! The phrases that the sections on bargaining share.

use maximin_document::{Math, Prose, Span, linear, math, say, tuple};
use maximin_exact::Rational;
use maximin_exact::polygon::Point;
use maximin_games::table::Table;
use maximin_games::table::bargaining::Agreement;

use crate::table::names::Names;
use crate::table::wording::lottery;

/// `3 to Row and 1/2 to Column`
pub fn paying(table: &Table, [u, v]: &Point) -> Prose {
    let [row, column] = Names(table).both_players();
    say!("{u} to {row} and {v} to {column}")
}

/// The answer in a sentence, for the solution with this `name`.
pub fn solution(table: &Table, name: &str, agreement: &Agreement) -> Prose {
    let (payoffs, lottery) = (paying(table, &agreement.payoffs), lottery(table, &agreement.lottery));
    say!("The *{name}* pays {payoffs}. They play {lottery}.")
}

/// `1/3·(5, 0) + 2/3·(2, 3) = (3, 2)`, unless one cell will do.
pub fn mean(table: &Table, agreement: &Agreement) -> Option<Math> {
    let term = |(cell, weight): &(usize, Rational)| math!("{weight} · {pair}", pair = tuple(&table.pair(*cell)));
    let sum = Prose::join(agreement.lottery.iter().map(term), Span::Operator('+'));
    (agreement.lottery.len() > 1).then(|| math!("{sum} = {payoffs}", payoffs = tuple(&agreement.payoffs)))
}

/// `3 − 2u`, or `2u − 3`.
pub fn affine(constant: &Rational, slope: &Rational, letter: &Math) -> Math {
    let mut terms = [(constant.clone(), Math::default()), (slope.clone(), letter.clone())];
    terms.rotate_left(usize::from(constant.is_negative()));
    linear(terms)
}

/// `(u − 2)`, or just `u`.
pub fn gain(letter: Math, status_quo: &Rational) -> Math {
    let difference = linear([(Rational::ONE, letter), (-status_quo, Math::default())]);
    if status_quo.is_zero() { difference } else { math!("({difference})") }
}
