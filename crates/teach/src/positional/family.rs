//! Positional games as a [`Family`].

use std::iter::once;

use maximin_document::{Block, Drawing, Section};
use maximin_games::positional::Analyses;

use super::figure::Display;
use super::{exercises, lecture, marks, statement, working};
use crate::author::{Author, View};
use crate::exercise::Examiner;
use crate::family::{Family, SolvedDrawing};
use crate::look::Look;
use crate::spreadsheet::words;
use crate::walk::Walk;

impl Family for Analyses<'_> {
    fn statement(&self) -> Vec<Block> {
        statement::statement(self)
    }

    fn drawing(&self, _look: &Look) -> Option<Drawing> {
        Some(statement::drawing(self, &Display::of(self.game, &self.state)))
    }

    fn solved_drawing(&self, look: &Look) -> Option<SolvedDrawing> {
        Some(marks::drawing(self, look))
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let row = |(name, owner): (&String, &Option<usize>)| {
            vec![words(name), owner.map_or("", |side| self.game.rules.roles()[side]).into()]
        };
        let rows = self.game.board.names.iter().zip(&self.state.owners).map(row);
        once(vec!["position".into(), "owner".into()]).chain(rows).collect()
    }

    fn explain(&self, author: &mut Author) {
        working::explain(self, author);
    }

    fn lecture(&self, sections: &[Section], view: &View) -> Walk {
        lecture::lecture(self, sections, &view.look)
    }

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        Box::new(exercises::PositionalExaminer(self))
    }
}
