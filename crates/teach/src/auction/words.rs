//! How the working names bidders, types, bids and rules.

use itertools::Itertools;
use maximin_document::{Block, Cell, MarkedTable, Prose, Span, Step, listed, say};
use maximin_exact::Rational;
use maximin_games::auction::{Auction, Rule};

pub fn bidder(auction: &Auction, bidder: usize) -> Prose {
    Span::Name { text: auction.bidders[bidder].clone(), player: bidder, part: None }.into()
}

/// The bidders who need a word of their own: only the first, if all are alike.
pub fn distinct_bidders(auction: &Auction) -> std::ops::Range<usize> {
    0..if auction.is_symmetric() { 1 } else { auction.bidders.len() }
}

/// The types of those bidders, each with its bidder and its value.
pub fn types(auction: &Auction) -> impl Iterator<Item = (usize, usize, &Rational)> + Clone {
    distinct_bidders(auction).flat_map(|bidder| {
        auction.distributions()[bidder]
            .values
            .iter()
            .enumerate()
            .map(move |(own_type, value)| (bidder, own_type, value))
    })
}

/// One or more types of a bidder, as the heading of a row.
pub fn owner(auction: &Auction, who: usize, values: impl Into<Prose>) -> Prose {
    let (name, values) = (bidder(auction, who), values.into());
    if auction.is_symmetric() { say!("Value {values}") } else { say!("{name}, value {values}") }
}

/// A type in the middle of a sentence.
pub fn holder(auction: &Auction, who: usize, value: &Rational) -> Prose {
    let name = if auction.is_symmetric() { "a bidder".into() } else { bidder(auction, who) };
    say!("{name} with value {value}")
}

/// A bid by its place on the grid.
pub fn bid(auction: &Auction, at: usize) -> Prose {
    if auction.bids[at] < auction.reserve { "out".into() } else { auction.bids[at].clone().into() }
}

/// Some places on the grid, such as “out, 2 or 4 to 7”.
pub fn bids(auction: &Auction, places: &[usize]) -> Prose {
    let (void, valid) = places.split_at(places.partition_point(|&at| at < auction.first_valid()));
    let run = |run: &[usize]| match run {
        [first, _, .., last] => {
            vec![say!("{first} to {last}", first = bid(auction, *first), last = bid(auction, *last))]
        }
        _ => run.iter().map(|&at| bid(auction, at)).collect(),
    };
    let runs = valid.chunk_by(|before, next| before + 1 == *next).flat_map(run);
    listed(void.first().map(|&at| bid(auction, at)).into_iter().chain(runs), "or")
}

/// What “out” means, if there is a void bid.
pub fn on_staying_out(auction: &Auction) -> Option<Block> {
    (auction.first_valid() > 0).then(|| Block::Aside(say!("“Out” stands for any bid below the reserve.")))
}

/// The equilibria that the answer looks for.
pub fn sought(auction: &Auction, count: usize) -> Prose {
    let (noun, kind) =
        (if count == 1 { "equilibrium" } else { "equilibria" }, if auction.is_symmetric() { "symmetric " } else { "" });
    let rising =
        if auction.is_symmetric() || auction.has_known_values() { "" } else { " that never fall with the value" };
    say!("{kind}pure {noun} in undominated bids{rising}")
}

pub fn rule_title(rule: Rule) -> &'static str {
    match rule {
        Rule::FirstPrice => "First price",
        Rule::SecondPrice => "Second price",
        Rule::AllPay => "All-pay",
    }
}

/// At most `most` of the places below `count`, evenly spread, with the first and the last.
pub fn sample(count: usize, most: usize) -> Vec<usize> {
    if count <= most { (0..count).collect() } else { (0..most).map(|at| at * (count - 1) / (most - 1)).collect() }
}

pub fn cells(contents: impl IntoIterator<Item = impl Into<Prose>>) -> Vec<Cell> {
    contents.into_iter().map(Cell::new).collect()
}

/// A heading, and then the other cells.
pub fn row(heading: impl Into<Prose>, rest: impl IntoIterator<Item = impl Into<Prose>>) -> Vec<Cell> {
    [Cell::new(heading)].into_iter().chain(rest.into_iter().map(Cell::new)).collect()
}

pub fn table(caption: Prose, head: Vec<Cell>, rows: Vec<Vec<Cell>>) -> MarkedTable {
    MarkedTable { caption, head, rows, margins: (0, 0) }
}

pub fn steps(steps: Vec<Vec<Block>>) -> Block {
    Block::Steps(steps.into_iter().map(|blocks| Step { parts: Vec::new(), blocks }).collect_vec())
}
