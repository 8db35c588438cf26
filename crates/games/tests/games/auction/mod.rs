//! Auctions on a grid against their whole tables, and those with uniform values against textbook formulas.

mod grid;
mod uniform;

use maximin_games::auction::Auction;
use maximin_games::game::Form;

fn auction(text: &str) -> Auction {
    let Form::Auction(auction) = maximin_notation::read(text).unwrap().form else { panic!("{text} is an auction") };
    auction
}
