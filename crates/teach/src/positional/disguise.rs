//! A board of one's own that is a known one under other names.

use maximin_document::{Block, Cell, MarkedTable, listed, say};
use maximin_exact::Budget;
use maximin_games::positional::isomorphism::Disguise;
use maximin_games::positional::{Board, Shape, column_name};
use maximin_notation::positional::board_line;

/// It is only a remark, so it may not keep the answer waiting.
const WORK: u64 = 20_000_000;

pub fn blocks(board: &Board) -> Vec<Block> {
    let Ok(Some(Disguise { known, renaming })) = Disguise::of(board, &mut Budget::of(WORK)) else { return Vec::new() };
    let own = |element: &usize| board.names[*element].as_str();
    let Shape::Grid { columns, rows, in_a_line } = known.shape else {
        let pairs =
            renaming.iter().zip(&known.names).map(|(element, name)| say!("{own} as {name}", own = own(element)));
        return vec![Block::Paragraph(say!(
            "These are just the sets of the board “{name}”, so it is the same game. Read {pairs}.",
            name = board_line(&known.shape).unwrap_or_default(),
            pairs = listed(pairs, "and")
        ))];
    };
    let name = match (columns, rows, in_a_line) {
        (3, 3, 3) => say!("tic-tac-toe"),
        _ => say!("{in_a_line} in a line on {columns}×{rows}"),
    };
    let row = |(line, number): (&[usize], usize)| {
        [Cell::new(number)].into_iter().chain(line.iter().map(own).map(Cell::new)).collect()
    };
    let head = [Cell::default()].into_iter().chain((0..columns).map(column_name).map(Cell::new)).collect();
    vec![
        Block::Paragraph(say!(
            "Laid out like this, the sets are just the lines of {in_a_line}. So this is the board of *{name}*, and under the same rules the same game."
        )),
        Block::Table(MarkedTable {
            head,
            rows: renaming.chunks(columns).zip(1..).map(row).collect(),
            ..Default::default()
        }),
    ]
}
