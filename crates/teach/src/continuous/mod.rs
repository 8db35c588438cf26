//! Games in which some player picks a number from an interval.

use maximin_document::Block;
use maximin_games::continuous::Analyses;

use crate::author::Author;
use crate::exercise::Examiner;
use crate::family::Family;

impl Family for Analyses<'_> {
    fn statement(&self) -> Vec<Block> {
        Vec::new()
    }

    fn rows(&self) -> Vec<Vec<String>> {
        Vec::new()
    }

    fn explain(&self, _author: &mut Author) {}

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        unimplemented!("the exercises on intervals")
    }
}
