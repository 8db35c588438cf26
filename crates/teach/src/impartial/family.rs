//! Impartial games as a [`Family`].

use maximin_document::{Block, Drawing, Section, say};
use maximin_games::impartial::Analyses;

use super::exercises::Questions;
use super::figure::Layout;
use super::{statement, working};
use crate::author::{Author, View};
use crate::exercise::Examiner;
use crate::family::Family;
use crate::lecture::Lecture;
use crate::look::Look;
use crate::walk::Walk;

const PAPER_WIDTH: f64 = 440.0;

impl Family for Analyses<'_> {
    fn statement(&self) -> Vec<Block> {
        statement::blocks(self.game)
    }

    fn drawing(&self, _: &Look) -> Option<Drawing> {
        let Layout { scene, height, .. } = Layout::of(self.game, PAPER_WIDTH, 1);
        let description = statement::description(self.game);
        Some(Drawing { width: PAPER_WIDTH, height, scene, text: description.clone(), description })
    }

    fn rows(&self) -> Vec<Vec<String>> {
        statement::rows(self.game)
    }

    fn explain(&self, author: &mut Author) {
        working::explain(self, author);
    }

    /// The boards and the rules stand beside every slide, so the first only puts the question.
    fn lecture(&self, sections: &[Section], _: &View) -> Walk {
        Lecture::plain(&[Block::Paragraph(say!("Who wins with best play, and how?"))], sections)
    }

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        Box::new(Questions(self))
    }
}
