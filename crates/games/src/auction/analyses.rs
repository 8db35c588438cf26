//! All that can be computed about an auction.

use super::model::Auction;
use crate::analysis::{Allowance, Results};

pub struct Analyses<'a> {
    pub auction: &'a Auction,
    pub results: Results<'a>,
}

impl<'a> Analyses<'a> {
    pub fn of(auction: &'a Auction, allowance: Allowance<'a>) -> Self {
        Self { auction, results: Results::new(allowance) }
    }
}
