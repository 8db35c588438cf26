//! Sealed-bid auctions.

use maximin_document::{Block, say};
use maximin_games::auction::Analyses;

use crate::author::Author;
use crate::exercise::Examiner;
use crate::family::Family;

impl Family for Analyses<'_> {
    fn statement(&self) -> Vec<Block> {
        vec![Block::Paragraph(say!("The rule is {rule}.", rule = self.auction.rule.name()))]
    }

    fn rows(&self) -> Vec<Vec<String>> {
        Vec::new()
    }

    fn explain(&self, _: &mut Author) {}

    fn examiner(&self) -> Box<dyn Examiner + '_> {
        unimplemented!("the exercises on auctions")
    }
}
