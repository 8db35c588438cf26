//! Games on intervals as a [`Family`].

use maximin_document::Block;
use maximin_games::continuous::Analyses;

use super::exercises::IntervalExaminer;
use super::{csv, statement, working};
use crate::author::Author;
use crate::exercise::Examiner;
use crate::family::Family;

impl Family for Analyses<'_> {
    fn statement(&self) -> Vec<Block> {
        statement::blocks(self.game)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        csv::rows(self.game)
    }

    fn explain(&self, author: &mut Author) {
        working::explain(self, author);
    }

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        Box::new(IntervalExaminer::of(self))
    }
}
