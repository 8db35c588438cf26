//! Games with states as a [`Family`].

use maximin_document::{Block, Section};
use maximin_games::bayesian::Analyses;

use super::exercises::BayesianExaminer;
use super::{lecture, statement, working};
use crate::author::{Author, View};
use crate::exercise::Examiner;
use crate::family::Family;
use crate::walk::Walk;

impl Family for Analyses<'_> {
    fn statement(&self) -> Vec<Block> {
        statement::blocks(self.game)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        statement::rows(self.game)
    }

    fn explain(&self, author: &mut Author) {
        working::explain(self, author);
    }

    fn lecture(&self, sections: &[Section], _: &View) -> Walk {
        lecture::lecture(self, sections)
    }

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        Box::new(BayesianExaminer(self))
    }
}
