//! The boards of a sum, one under another.

use maximin_document::render::text::plain;
use maximin_games::impartial::{Impartial, Rules};

use super::layout::Layout;
use super::{graph, grids, heaps};
use crate::impartial::words::{board_title, on_board};

impl Layout {
    /// Where a heap can be split, a site stands for the move that takes so many, `taken`, from there on.
    pub fn of(game: &Impartial, width: f64, taken: usize) -> Self {
        let mut layout = Self { width, height: 4.0, ..Self::default() };
        for (board, (rules, position)) in game.boards.iter().zip(&game.position).enumerate() {
            layout.board = board;
            if game.lone_board().is_none() {
                layout.line(&board_title(game, board), true);
            }
            let drawn = match rules {
                Rules::Nim | Rules::Octal(_) => heaps::draw(&mut layout, rules, position, taken),
                Rules::Wythoff => grids::queen(&mut layout, position),
                Rules::Chomp => grids::bar(&mut layout, position),
                Rules::Crosses(marked) => grids::crosses(&mut layout, rules, marked, position),
                Rules::Token(arrows) => graph::draw(&mut layout, arrows, position.clamped()[0]),
            };
            if drawn.is_none() {
                layout.line(&plain(&on_board(rules, position)), false);
            }
            layout.height += 8.0;
        }
        layout
    }
}
