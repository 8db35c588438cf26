//! The auction itself, in words and as rows of a CSV file.

use itertools::Itertools;
use maximin_document::{Block, Prose, algebra, listed, say, sentences};
use maximin_exact::Rational;
use maximin_games::auction::{Auction, Distribution, Rule, Ties, Values};
use maximin_notation::auction::default_bidder;
use maximin_notation::spelled;

use super::words::bidder;
use crate::spreadsheet::words;

/// More bidders than this are counted and not named.
const MOST_NAMED: usize = 4;

pub fn blocks(auction: &Auction) -> Vec<Block> {
    let count = auction.bidders.len();
    let who = match count {
        ..=MOST_NAMED if auction.bidders[0] != default_bidder(0) => {
            listed((0..count).map(|at| bidder(auction, at)), "and")
        }
        _ => say!("{count} bidders"),
    };
    let payment = match auction.rule {
        Rule::FirstPrice => say!("The highest bidder wins and pays their own bid."),
        Rule::SecondPrice if auction.reserve.is_zero() => {
            say!("The highest bidder wins and pays the second-highest bid.")
        }
        Rule::SecondPrice => {
            say!("The highest bidder wins and pays the second-highest bid, or the reserve if that is more.")
        }
        Rule::AllPay => say!("The highest bidder wins, and all pay their own bids, win or lose."),
    };
    let payoff = say!("A bidder’s payoff is the object’s value to them if they win, less what they pay.");
    let mut blocks =
        vec![Block::Paragraph(sentences([say!("{who} make sealed bids for one object."), payment, payoff]))];
    blocks.extend(values(auction));
    let grid = match auction.has_grid() {
        true if auction.bids.len() == 1 => say!("The only bid is {bid}.", bid = auction.bids[0]),
        true => say!("A bid is {bids}.", bids = one_of(&auction.bids)),
        false => say!("A bid is any amount from 0 up."),
    };
    let reserve = auction
        .reserve
        .is_positive()
        .then(|| say!("The reserve is {reserve}: a lower bid neither wins nor pays.", reserve = auction.reserve));
    let ties = match auction.ties {
        Ties::Lottery => say!("A fair lottery breaks a tie."),
        Ties::FirstListed => say!("A tie goes to the bidder who is listed first."),
    };
    let stated = auction
        .parameters
        .list
        .iter()
        .map(|it| say!("${name} = {value}$", name = algebra::name(&it.name), value = it.value));
    let stated = (!auction.parameters.is_empty())
        .then(|| say!("These numbers are for {stated}.", stated = listed(stated, "and")));
    blocks.push(Block::Paragraph(sentences([grid].into_iter().chain(reserve).chain([ties]).chain(stated))));
    blocks
}

fn values(auction: &Auction) -> Vec<Block> {
    let private = say!("The values are independent, and each bidder knows only their own.");
    let all = match &auction.values {
        Values::Uniform { low, high } => {
            return vec![Block::Paragraph(say!("{private} Each is uniform on $[{low}, {high}]$."))];
        }
        Values::Finite(all) => all,
    };
    let each = |sentence: fn(Prose, Prose) -> Prose| {
        all.iter().enumerate().map(move |(at, types)| sentence(bidder(auction, at), distribution(types)))
    };
    match (auction.has_known_values(), all.iter().all_equal()) {
        (true, true) => {
            vec![Block::Paragraph(say!("All know that it is worth {value} to each.", value = all[0].values[0]))]
        }
        (true, false) => {
            let worth = listed(each(|name, value| say!("{value} to {name}")), "and");
            vec![Block::Paragraph(say!("All know that it is worth {worth}."))]
        }
        (false, true) => vec![Block::Paragraph(say!("{private} Each is {odds}.", odds = distribution(&all[0])))],
        (false, false) => {
            vec![Block::Paragraph(private), Block::List(each(|name, odds| say!("{name}’s value is {odds}.")).collect())]
        }
    }
}

fn distribution(Distribution { values, probabilities }: &Distribution) -> Prose {
    match &values[..] {
        [only] => only.into(),
        _ if probabilities.iter().all_equal() => say!("{values}, with equal odds", values = one_of(values)),
        _ => {
            listed(values.iter().zip(probabilities).map(|(value, odds)| say!("{value} with probability {odds}")), "or")
        }
    }
}

/// `0, 1 or 3`, or `one of 0, 1, …, 6`.
fn one_of(amounts: &[Rational]) -> Prose {
    match amounts {
        [first, second, _, _, .., last] if amounts.windows(2).map(|two| &two[1] - &two[0]).all_equal() => {
            say!("one of {first}, {second}, …, {last}")
        }
        _ => listed(amounts, "or"),
    }
}

pub fn rows(auction: &Auction) -> Vec<Vec<String>> {
    let row = |cells: [&str; 4]| cells.map(String::from).to_vec();
    let mut rows = vec![row(["item", "bidder", "value", "probability"]), row(["rule", "", auction.rule.name(), ""])];
    rows.extend([row(["ties", "", auction.ties.name(), ""]), row(["reserve", "", &spelled(&auction.reserve), ""])]);
    for (at, name) in auction.bidders.iter().map(|name| words(name)).enumerate() {
        match &auction.values {
            Values::Uniform { low, high } => {
                rows.extend([
                    row(["uniform from", &name, &spelled(low), ""]),
                    row(["uniform to", &name, &spelled(high), ""]),
                ]);
            }
            Values::Finite(all) => {
                let types = all[at].values.iter().zip(&all[at].probabilities);
                rows.extend(types.map(|(value, odds)| row(["value", &name, &spelled(value), &spelled(odds)])));
            }
        }
    }
    rows.extend(auction.bids.iter().map(|bid| row(["bid", "", &spelled(bid), ""])));
    rows
}
