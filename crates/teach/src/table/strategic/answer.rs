//! The result, in a few lines.

use maximin_document::{Block, say};
use maximin_games::table::Table;

use crate::table::wording::{outcome, some_of};

/// The most equilibria that the headline names.
const NAMED: usize = 3;

/// The answer as far as the pure `equilibria` give it.
pub fn blocks(table: &Table, equilibria: &[usize]) -> Vec<Block> {
    let named = some_of(equilibria, NAMED, |at| outcome(table, at));
    let mut blocks = vec![Block::Headline(match equilibria.len() {
        0 => say!("There is *no pure equilibrium*."),
        1 => say!("There is *one pure equilibrium*: {named}."),
        count => say!("There are *{count} pure equilibria*: {named}."),
    })];
    if table.players.len() > 2 && equilibria.is_empty() {
        blocks.push(Block::Paragraph(say!("By Nash’s theorem there is a mixed one.")));
    }
    blocks
}
