//! Solving by a saddle point.

use super::method::conclusion;
use super::subject::Subject;
use crate::explain::document::{Block, Cell, Mark};
use crate::explain::grid::grid;
use crate::explain::prose::say;
use crate::zero_sum::simplex::OptimalPair;

/// When there is a saddle point, the answer is the first one.
pub fn blocks(subject: &Subject, answer: &OptimalPair) -> Vec<Block> {
    let Some(point @ [row, column]) = subject.worst.saddle_points().next() else { return Vec::new() };
    let (names, [first, second], alive) = (subject.names, subject.players(), subject.table.everything());
    let value = &answer.value;
    let mut blocks = vec![Block::Paragraph(say!(
        "A *saddle point* is an entry that is a minimum of its row and a maximum of its column. The entry {} at {} is one.",
        value,
        names.profile(&point)
    ))];
    let cell = |i: usize, j: usize| {
        let cell = Cell::new(&subject.gains[(i, j)]).marked(Mark::Shaded, i == row || j == column);
        cell.marked(Mark::Circled, [i, j] == point)
    };
    blocks.extend(grid(names, &alive, cell).map(Block::Table));
    blocks.push(Block::List(vec![
        say!("With {}, {} wins at least {}: no entry of that row is smaller.", names.strategy(0, row), &first, value),
        say!(
            "With {}, {} holds {} to at most {}: no entry of that column is larger.",
            names.strategy(1, column),
            second,
            first,
            value
        ),
    ]));
    blocks.push(Block::Paragraph(say!("Neither player gains by changing alone, and neither needs to mix.")));
    blocks.extend(conclusion(subject, &alive, answer, answer));
    if subject.worst.saddle_count() > 1 {
        blocks.push(Block::Aside(say!("Any other saddle point does as well: they all have the same value.")));
    }
    blocks
}
