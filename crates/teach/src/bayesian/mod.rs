//! Games with states.

use maximin_document::Block;
use maximin_games::bayesian::Analyses;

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

    fn explain(&self, _: &mut Author) {}

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        self.tree_analyses().expect("the tree is within the limit").examiner()
    }
}
