//! The marks of the allocations among the imputations.

use maximin_document::scene::{Ink, Pen, Point, Rect, Scene};

#[derive(Clone, Copy)]
pub enum Symbol {
    Shapley,
    Nucleolus,
    Tried,
}

impl Symbol {
    pub fn name(self) -> &'static str {
        match self {
            Self::Shapley => "Shapley",
            Self::Nucleolus => "Nucleolus",
            Self::Tried => "Tried",
        }
    }

    pub fn draw(self, scene: &mut Scene, at: Point) {
        let closed = |outline: &[Point]| [outline, &outline[..1]].concat();
        match self {
            Self::Shapley => scene.disc(at, 3.75, Ink::Accent),
            Self::Nucleolus => {
                let diamond = [at.moved(7.5, 0.0), at.moved(0.0, 7.5), at.moved(-7.5, 0.0), at.moved(0.0, -7.5)];
                scene.fill(diamond.into(), Ink::Paper, 1.0);
                scene.path(closed(&diamond), Pen::new(Ink::Accent, 1.5));
            }
            Self::Tried => scene.path(closed(&Rect::around(at, 19.0, 19.0).rounded(9.5)), Pen::new(Ink::Text, 2.25)),
        }
    }
}
