//! What every family of games gives a teacher.

use maximin_document::{Block, Drawing, Section};

use crate::author::{Author, View};
use crate::exercise::Examiner;
use crate::lecture::Lecture;
use crate::look::Look;
use crate::walk::Walk;

#[derive(Clone, Debug, PartialEq)]
pub struct SolvedDrawing {
    pub drawing: Drawing,
    /// What the page says under it.
    pub caption: Vec<Block>,
}

/// Each family implements this for its `Analyses`.
pub trait Family {
    /// The game in words and tables, with nothing that gives the solution away.
    fn statement(&self) -> Vec<Block>;

    /// The game as a picture for paper, if it is one.
    fn drawing(&self, _look: &Look) -> Option<Drawing> {
        None
    }

    /// The same picture with what the page draws of the solution.
    fn solved_drawing(&self, _look: &Look) -> Option<SolvedDrawing> {
        None
    }

    /// The game as the rows of a CSV file.
    fn rows(&self) -> Vec<Vec<String>>;

    /// Writes each section of the worked solution as soon as it is ready, the answer first.
    fn explain(&self, author: &mut Author);

    /// Presents the `sections` that the page shows for `view`. A family may stage some of them on the game.
    fn lecture(&self, sections: &[Section], _view: &View) -> Walk {
        Lecture::plain(&self.statement(), sections)
    }

    fn examiner(&self) -> Box<dyn Examiner + '_>;
}
