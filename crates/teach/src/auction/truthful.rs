//! Why bidding one’s value is weakly dominant at second price.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, Prose, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational, fraction};
use maximin_games::auction::truthful::is_dominant;
use maximin_games::auction::{Analyses, Auction, Rule, Values};

use super::words::{bids, cells, holder, table, types};

/// The types that cannot bid their value are explained up to this many.
const MOST_OFF_THE_GRID: usize = 4;

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let auction = analyses.auction;
    let price = if auction.reserve.is_zero() {
        "the highest other bid"
    } else {
        "the highest other bid, or the reserve if that is more"
    };
    let mut blocks = vec![
        Block::Paragraph(say!(
            "Let $p$ be {price}. A bid decides whether a bidder with value $v$ wins, but the price is $p$ in any case."
        )),
        Block::List(vec![
            say!("If $p < v$, winning pays $v - p > 0$. Bidding $v$ wins, while a lower bid may lose."),
            say!("If $p > v$, winning pays $v - p < 0$. Bidding $v$ loses, while a higher bid may win."),
            say!("If $p = v$, every bid pays 0."),
        ]),
        Block::Paragraph(say!("So no bid ever does better than $v$: bidding one’s value is *weakly dominant*.")),
    ];
    blocks.extend(example(auction).iter().flat_map(|example| example.blocks(auction)));
    if auction.has_grid() {
        blocks.extend(on_the_grid(analyses, budget)?);
    }
    Ok(blocks)
}

/// A type that can bid less than its value, or more.
struct Example {
    bidder: usize,
    value: Rational,
    own: Vec<Rational>,
    highest: Vec<Rational>,
}

/// On a grid it is the type with the most room on both sides.
fn example(auction: &Auction) -> Option<Example> {
    let (bidder, amounts, at) = match &auction.values {
        Values::Uniform { low, high } => {
            let least = Some(low.max(&auction.reserve)).filter(|least| *least < high)?;
            (0, (0..=8).map(|eighths| least + (high - least) * fraction(eighths, 8)).collect(), 4)
        }
        Values::Finite(_) => {
            let valid = &auction.bids[auction.first_valid()..];
            let placed =
                types(auction).filter_map(|(bidder, _, value)| Some((bidder, valid.binary_search(value).ok()?)));
            let (bidder, at) = placed.max_by_key(|&(_, at)| at.min(2) + (valid.len() - 1 - at).min(2))?;
            (bidder, valid.to_vec(), at)
        }
    };
    let near = |reach: usize| at.saturating_sub(reach)..=(at + reach).min(amounts.len() - 1);
    let own = [*near(2).start(), at, *near(2).end()].into_iter().dedup().map(|at| amounts[at].clone()).collect_vec();
    (own.len() > 1).then(|| Example { bidder, value: amounts[at].clone(), own, highest: amounts[near(3)].to_vec() })
}

impl Example {
    fn blocks(&self, auction: &Auction) -> [Block; 2] {
        let share = auction.tie_shares(self.bidder).pop().unwrap_or_default();
        let row = |highest: &Rational| {
            let payoff = |bid| auction.payoff_against(&self.value, bid, highest, &share);
            let cell = |bid| {
                Cell::new(payoff(bid))
                    .marked(Mark::Shaded, *bid == self.value)
                    .marked(Mark::Circled, payoff(bid) < payoff(&self.value))
            };
            [Cell::new(highest)].into_iter().chain(self.own.iter().map(cell)).collect()
        };
        let opening = say!(
            "Here are the payoffs of {holder}, who wins a tie with probability {share}. The marked ones fall short of the truthful bid’s.",
            holder = holder(auction, self.bidder, &self.value)
        );
        let head = [say!("Highest other bid")].into_iter().chain(self.own.iter().map(|bid| say!("Bid {bid}")));
        [
            Block::Paragraph(opening),
            Block::Table(table(Prose::default(), cells(head), self.highest.iter().map(row).collect())),
        ]
    }
}

/// The check of each truthful bid, and what becomes of the types that have none.
fn on_the_grid(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (auction, mut off_the_grid, mut truthful) = (analyses.auction, Vec::new(), Vec::new());
    for (bidder, own_type, value) in types(auction) {
        match auction.truthful_bid(value) {
            Some(bid) if is_dominant(auction, bidder, value, bid, budget)? => truthful.push(value),
            _ => off_the_grid.push((bidder, own_type, value)),
        }
    }
    let checked = (!truthful.is_empty()).then(|| {
        let values = truthful.iter().copied().sorted().dedup().collect_vec();
        let (count, values) = (values.len(), listed(values, "and"));
        say!(count =>
            "This was checked against every other bid, every highest other bid and every tie, for the value {values}."
            | "This was checked against every other bid, every highest other bid and every tie, for the values {values}.")
    });
    let void = truthful
        .iter()
        .any(|value| **value < auction.reserve)
        .then(|| say!("A value below the reserve could win only at a loss, so its truthful bid is to stay out."));
    let mut blocks =
        Vec::from_iter(checked.map(|checked| Block::Paragraph(sentences([checked].into_iter().chain(void)))));
    let mut lines = Vec::<Prose>::new();
    for &(bidder, own_type, value) in off_the_grid.iter().take(MOST_OFF_THE_GRID) {
        let left = &analyses.grid_solution(Rule::SecondPrice)?.undominated[bidder][own_type];
        let (holder, bids) = (holder(auction, bidder, value), bids(auction, left));
        lines.push(match is_dominant(auction, bidder, value, left[0], budget)? {
            true => say!("For {holder}, bidding {bids} is weakly dominant all the same."),
            false => say!("For {holder} no bid is weakly dominant. A bid of {bids} is undominated, and the others’ bids decide between them."),
        });
    }
    if !lines.is_empty() {
        let count = off_the_grid.len();
        blocks.push(Block::Paragraph(say!(count =>
            "One type cannot bid its value, which is not on the grid." | "{count} types cannot bid their values, which are not on the grid.")));
        blocks.push(Block::List(lines));
    }
    Ok(blocks)
}
