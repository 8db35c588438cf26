//! Games on intervals as a [`Family`].

use maximin_document::{Block, Section, say};
use maximin_games::continuous::Analyses;

use super::collusion::CartelExaminer;
use super::exercises::IntervalExaminer;
use super::{csv, statement, working};
use crate::author::{Author, View};
use crate::exercise::{Examiner, Panel};
use crate::family::Family;
use crate::lecture::Lecture;
use crate::walk::Walk;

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

    /// The statement stands beside every slide, so the first only puts the question.
    fn lecture(&self, sections: &[Section], _: &View) -> Walk {
        let question = match self.game.players.len() {
            1 => say!("Which choice pays the most?"),
            _ if self.game.in_turn => {
                say!("What does the first player choose, foreseeing how the others will respond?")
            }
            _ if self.game.states.is_some() => {
                say!("What does each type choose, if none expects to gain by changing alone?")
            }
            _ => say!("At which choices does nobody gain by changing alone?"),
        };
        Lecture::plain(&[Block::Paragraph(question)], sections)
    }

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        Box::new(Panel {
            chief: Box::new(IntervalExaminer::of(self)),
            further: vec![Box::new(CartelExaminer::of(self))],
        })
    }
}
