//! Tables as a [`Family`].

use maximin_document::{Block, Section};
use maximin_games::table::Analyses;

use super::{csv, exercises, further, statement, strategic};
use crate::author::{Author, View};
use crate::exercise::{Examiner, Panel};
use crate::family::Family;
use crate::walk::Walk;

impl Family for Analyses<'_> {
    fn statement(&self) -> Vec<Block> {
        statement::statement(self.table)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        csv::rows(self.table)
    }

    fn explain(&self, author: &mut Author) {
        strategic::explain(self, author);
        further::offer(self, author);
    }

    fn lecture(&self, sections: &[Section], view: &View) -> Walk {
        strategic::lecture(self, sections, view)
    }

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        Box::new(Panel { chief: Box::new(exercises::Tables(self)), further: further::examiners(self) })
    }
}
