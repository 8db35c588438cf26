//! The check that, at second price, one bid does at least as well as every other in every case.

use maximin_exact::{Budget, Budgeted, Rational};

use super::chances::OPERATION;
use super::dominance::shares_at;
use super::model::Auction;

/// Whether the bid at this place on the grid is weakly dominant, by trying every other bid, highest other bid and tie.
pub fn is_dominant(
    auction: &Auction,
    bidder: usize,
    value: &Rational,
    bid: usize,
    budget: &mut Budget,
) -> Budgeted<bool> {
    let shares = auction.tie_shares(bidder);
    for (at, highest) in auction.bids.iter().enumerate() {
        for share in shares_at(at, &shares) {
            budget.spend(12 * OPERATION)?;
            let payoff = |bid: &Rational| auction.payoff_against(value, bid, highest, share);
            // The price is not the bidder’s to set, so all bids that lose are alike, and so are all that win.
            let others = [0, at, auction.bids.len() - 1].map(|other| payoff(&auction.bids[other]));
            if others.into_iter().max() > Some(payoff(&auction.bids[bid])) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
