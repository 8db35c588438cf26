//! The boards of a sum, one under another, with the place at which each move is made.

use maximin_document::labels::clipped;
use maximin_document::render::text::plain;
use maximin_document::scene::{Anchor, Ink, Label, Rect, Scene, point};
use maximin_games::impartial::{Impartial, Move, Position, Rules};

use super::{graph, grids, heaps};
use crate::impartial::words::{board_title, label, on_board};

const LINE: f64 = 26.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub bounds: Rect,
    pub step: Move,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub scene: Scene,
    pub sites: Vec<Site>,
    pub width: f64,
    /// While the boards are drawn, this is where the next part goes.
    pub height: f64,
    board: usize,
}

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

    pub(super) fn line(&mut self, text: &str, is_title: bool) {
        let (at, ink) = (point(4.0, self.height + LINE / 2.0), if is_title { Ink::Muted } else { Ink::Text });
        self.scene.label(Label::new(at, clipped(text, self.width - 8.0), Anchor::Start, ink).bold(true));
        self.height += LINE;
    }

    pub(super) fn offer(&mut self, bounds: Rect, leaves: Position) {
        self.sites.push(Site { bounds, step: Move { board: self.board, leaves } });
    }

    /// The scene with the label of what each move leaves, where `wins` knows it.
    pub fn labelled(&self, wins: impl Fn(&Move) -> Option<bool>) -> Scene {
        let mut scene = self.scene.clone();
        for (bounds, wins) in self.sites.iter().filter_map(|site| Some((&site.bounds, wins(&site.step)?))) {
            // A large site has a name in its middle.
            let at = if bounds.width() > 36.0 { point(bounds.right - 9.0, bounds.top + 9.0) } else { bounds.centre() };
            scene.disc(at, 8.5, if wins { Ink::Accent } else { Ink::Paper });
            let ink = if wins { Ink::Paper } else { Ink::Muted };
            scene.label(Label { size: 11.0, ..Label::new(at, label(wins), Anchor::Middle, ink).bold(wins) });
        }
        scene
    }
}
