//! Coalitional games as a [`Family`].

use maximin_document::{Block, Section, say};
use maximin_games::coalitional::{Analyses, Sense};

use super::exercises::Questions;
use super::{statement, working};
use crate::author::{Author, View};
use crate::exercise::Examiner;
use crate::family::Family;
use crate::lecture::Lecture;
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

    /// The statement stands beside every slide, so the first only puts the question.
    fn lecture(&self, sections: &[Section], _: &View) -> Walk {
        let question = match self.game.sense {
            _ if self.game.voting().is_some() => say!("How much power does each voter have?"),
            Sense::Worth => say!("How should the players share what they are worth together?"),
            Sense::Cost => say!("How should the players share the cost?"),
        };
        Lecture::plain(&[Block::Paragraph(question)], sections)
    }

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        Box::new(Questions(self))
    }
}
