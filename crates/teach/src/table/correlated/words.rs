//! The phrases that the parts of the topic share.

use maximin_document::{Block, Cell, Mark, Prose, say};
use maximin_exact::Rational;
use maximin_games::table::Table;
use maximin_games::table::correlated::Concept;
use maximin_games::table::feasible::Lottery;

use crate::table::strategic::stack::stack;
use crate::table::wording;

pub fn equilibrium(concept: Concept) -> &'static str {
    match concept {
        Concept::Correlated => "correlated equilibrium",
        Concept::Coarse => "coarse correlated equilibrium",
    }
}

/// `(A1, B2) with probability 1/3 and (A2, B1) with probability 2/3`, or `only (A1, B2)`.
pub fn in_words(table: &Table, lottery: &Lottery) -> Prose {
    let cells = wording::lottery(table, lottery);
    if lottery.len() == 1 { say!("only {cells}") } else { cells }
}

/// The probability of every cell, in order.
pub fn spread(table: &Table, lottery: &Lottery) -> Vec<Rational> {
    let mut chances = vec![Rational::ZERO; table.profile_count()];
    lottery.iter().for_each(|(cell, chance)| chances[*cell] = chance.clone());
    chances
}

/// The cells that have a positive probability.
pub fn gathered(chances: Vec<Rational>) -> Lottery {
    chances.into_iter().enumerate().filter(|(_, chance)| chance.is_positive()).collect()
}

/// The probabilities in the shape of the game. Empty when that is too large to read.
pub fn as_tables(table: &Table, lottery: &Lottery) -> Vec<Block> {
    stack(table, &table.everything(), |cell| match lottery.iter().find(|(at, _)| *at == cell) {
        Some((_, chance)) => Cell::new(chance).marked(Mark::Shaded, true),
        None => Cell::new(Rational::ZERO),
    })
}
