//! Auctions as a [`Family`].

use maximin_document::{Block, Section, say};
use maximin_games::auction::Analyses;

use super::exercises::AuctionExaminer;
use super::{statement, working};
use crate::author::{Author, View};
use crate::exercise::Examiner;
use crate::family::Family;
use crate::lecture::Lecture;
use crate::walk::Walk;

impl Family for Analyses<'_> {
    fn statement(&self) -> Vec<Block> {
        statement::blocks(self.auction)
    }

    fn rows(&self) -> Vec<Vec<String>> {
        statement::rows(self.auction)
    }

    fn explain(&self, author: &mut Author) {
        working::explain(self, author);
    }

    /// The statement stands beside every slide, so the first only puts the question.
    fn lecture(&self, sections: &[Section], _: &View) -> Walk {
        Lecture::plain(&[Block::Paragraph(say!("What should a bidder bid, and what can the seller expect?"))], sections)
    }

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        Box::new(AuctionExaminer(self))
    }
}
