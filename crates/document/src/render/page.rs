//! A handout as HTML.

use super::text::plain;
use super::{html, svg};
use crate::{Block, Handout, MarkedTable, Piece};

const STYLE: &str = include_str!("page.css");

/// The width of a printed page, in characters.
const PAGE_WIDTH: usize = 66;
/// A longer cell wraps.
const WIDEST_CELL: usize = 20;
const CELL_PADDING: usize = 3;
/// The style sheets shrink a table by a fifth, up to this many times.
const MOST_SHRINKS: usize = 5;

pub fn document(handout: &Handout) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n<main>\n{}</main>\n</html>\n",
        html::escape(&handout.title),
        body(handout)
    )
}

pub fn body(handout: &Handout) -> String {
    format!("<h1>{}</h1>\n{}", html::escape(&handout.title), pieces(&handout.finished_pieces()))
}

fn pieces(all: &[Piece]) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Heading(title) => format!("<h2>{}</h2>\n", html::escape(title)),
        Piece::Part(title) => format!("<h1 class=\"part\">{}</h1>\n", html::escape(title)),
        Piece::Block(one) => block(one) + "\n",
        Piece::Drawing(drawing) => format!("<figure>{}</figure>\n", svg::write(drawing)),
        Piece::Together(inner) => format!("<section class=\"together\">\n{}</section>\n", pieces(inner)),
    };
    all.iter().map(piece).collect()
}

/// Paper can be neither clicked nor scrolled, so nothing is folded and a wide table is printed smaller.
fn block(block: &Block) -> String {
    let written = html::block(block).replace("<details", "<details open");
    let widths = std::iter::successors(Some(widest_table(block)), |width| Some(width * 4 / 5));
    match widths.take(MOST_SHRINKS).take_while(|&width| width > PAGE_WIDTH).count() {
        0 => written,
        shrinks => format!("<div class=\"shrunk-{shrinks}\">{written}</div>"),
    }
}

fn widest_table(block: &Block) -> usize {
    match block {
        Block::Table(table) => width(table),
        Block::Folded { blocks, .. } => blocks.iter().map(widest_table).max().unwrap_or(0),
        Block::Steps(steps) => steps.iter().flat_map(|step| &step.blocks).map(widest_table).max().unwrap_or(0),
        _ => 0,
    }
}

fn width(table: &MarkedTable) -> usize {
    let rows = || table.rows.iter().chain([&table.head]);
    let longest =
        |column: usize| rows().filter_map(|row| row.get(column)).map(|cell| plain(&cell.content).chars().count()).max();
    (0..).map_while(longest).map(|length| length.min(WIDEST_CELL) + CELL_PADDING).sum()
}
