//! Trees as a [`Family`].

use maximin_document::{Block, Drawing, Section};
use maximin_games::tree::Analyses;

use super::exercises::TreeExaminer;
use super::names::Names;
use super::signalling::WithSignalling;
use super::{csv, lecture, picked, statement, working};
use crate::author::{Author, View};
use crate::exercise::Examiner;
use crate::family::{Family, SolvedDrawing};
use crate::look::Look;
use crate::walk::Walk;

impl Family for Analyses<'_> {
    fn statement(&self) -> Vec<Block> {
        statement::blocks(self.tree)
    }

    fn drawing(&self, look: &Look) -> Option<Drawing> {
        Some(statement::drawing(self.tree, look, None, None))
    }

    fn solved_drawing(&self, look: &Look) -> Option<SolvedDrawing> {
        Some(picked::drawing(self, look))
    }

    fn rows(&self) -> Vec<Vec<String>> {
        csv::rows(self.tree)
    }

    fn explain(&self, author: &mut Author) {
        working::explain(self, author);
    }

    fn lecture(&self, sections: &[Section], view: &View) -> Walk {
        lecture::lecture(self, sections, &view.look)
    }

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        Box::new(WithSignalling(TreeExaminer { names: Names::new(self) }))
    }
}
