//! A picture of boards, with the place at which each move is made.

use maximin_document::labels::clipped;
use maximin_document::scene::{Anchor, Ink, Label, Rect, Scene, point};
use maximin_games::impartial::{Move, Position};

use crate::impartial::words::label;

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
    pub(super) board: usize,
}

impl Layout {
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
