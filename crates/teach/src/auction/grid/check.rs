//! Each type’s expected payoff from each bid, against the others’ equilibrium bids.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, Prose, factor, say};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::auction::check::{bid_outcomes, highest_other};
use maximin_games::auction::{Analyses, Auction, BidOutcome, Equilibrium, Rule};

use crate::auction::words::{bid, bidder, cells, distinct_bidders, row, sample, steps, table};

const MOST_BIDDERS: usize = 4;
const MOST_BIDS: usize = 11;
const TYPES_IN_A_TABLE: usize = 4;
const MOST_TYPES: usize = 8;

pub fn blocks(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let auction = analyses.auction;
    let all = analyses.grid_solution(auction.rule)?.equilibria()?;
    let Some(found) = all.first() else { return Ok(Vec::new()) };
    let payment = match auction.rule {
        Rule::FirstPrice => say!("Its expected payment is the bid times its chance of winning."),
        Rule::SecondPrice => {
            say!("Its expected payment adds up each price at which it wins, times the probability of that win.")
        }
        Rule::AllPay => say!("It is paid in any case."),
    };
    let mut blocks = vec![Block::Paragraph(say!(
        "Start from the probability that each amount is the highest other bid. A bid wins if that is lower, and perhaps in \
         a tie. {payment} A type expects its value times the chance of winning, less the payment."
    ))];
    blocks.extend(
        (all.len() > 1).then(|| Block::Aside(say!("This is equilibrium no. 1. The others pass the same check."))),
    );
    let mut each = Vec::new();
    for who in distinct_bidders(auction).take(MOST_BIDDERS) {
        let outcomes = bid_outcomes(auction, &found.bidding, who, budget)?;
        each.extend(Check { auction, found, who, outcomes }.steps(budget)?);
    }
    blocks.push(steps(each));
    let is_abridged = distinct_bidders(auction).len() > MOST_BIDDERS
        || auction.bids.len() > MOST_BIDS
        || auction.distributions().iter().any(|types| types.values.len() > MOST_TYPES);
    blocks.push(Block::Paragraph(match is_abridged {
        true => say!("The tables show only a part. Every type was checked against every bid, and none does better than with its own."),
        false => say!("No payoff is above the marked one of its column, so no type gains by another bid."),
    }));
    Ok(blocks)
}

struct Check<'a> {
    auction: &'a Auction,
    found: &'a Equilibrium,
    who: usize,
    outcomes: Vec<BidOutcome>,
}

impl Check<'_> {
    fn steps(&self, budget: &mut Budget) -> Budgeted<Vec<Vec<Block>>> {
        let (auction, values) = (self.auction, &self.auction.distributions()[self.who].values);
        let mut highest = vec![Rational::ZERO; auction.bids.len()];
        for ((at, _), probability) in highest_other(auction, &self.found.bidding, self.who, budget)? {
            budget.add(&mut highest[at.max(auction.first_valid().saturating_sub(1))], &probability)?;
        }
        let name = if auction.is_symmetric() { say!("a bidder") } else { bidder(auction, self.who) };
        let types = sample(values.len(), MOST_TYPES);
        let places = self.shown_bids(&types);
        let line =
            |&at: &usize| row(bid(auction, at), [&highest[at], &self.outcomes[at].chance, &self.outcomes[at].payment]);
        let head = cells(["Bid", "Highest other", "Wins", "Pays"]);
        let mut odds = table(say!("The bids of {name}"), head, places.iter().map(line).collect());
        let example = Block::Paragraph(self.example(&highest, &name));
        if let [value] = &values[..] {
            odds.head.push(Cell::new(say!("Payoff at value {value}")));
            odds.rows.iter_mut().zip(&places).for_each(|(row, &at)| row.push(self.payoff(0, at)));
            return Ok(vec![vec![Block::Table(odds), example]]);
        }
        let payoffs = |types: &[usize]| {
            let head = row("Bid", types.iter().map(|&own_type| say!("Value {value}", value = values[own_type])));
            let line = |&at: &usize| {
                [Cell::new(bid(auction, at))]
                    .into_iter()
                    .chain(types.iter().map(|&own_type| self.payoff(own_type, at)))
                    .collect()
            };
            vec![Block::Table(table(say!("The expected payoffs of {name}"), head, places.iter().map(line).collect()))]
        };
        let width = types.len().div_ceil(types.len().div_ceil(TYPES_IN_A_TABLE));
        Ok([vec![Block::Table(odds), example]].into_iter().chain(types.chunks(width).map(payoffs)).collect())
    }

    /// Of a long grid, the bids of these types and then their neighbours. One void bid stands for all.
    fn shown_bids(&self, types: &[usize]) -> Vec<usize> {
        let (least, count) = (self.auction.first_valid().saturating_sub(1), self.auction.bids.len());
        let made =
            types.iter().flat_map(|&own_type| &self.found.bidding[self.who][own_type]).map(|(at, _)| *at).collect_vec();
        let distance = |at: usize| made.iter().map(|own| own.abs_diff(at)).min();
        (least..count).sorted_by_cached_key(|&at| distance(at)).take(MOST_BIDS).sorted().collect()
    }

    fn payoff(&self, own_type: usize, at: usize) -> Cell {
        let value = &self.auction.distributions()[self.who].values[own_type];
        let is_made = self.found.bidding[self.who][own_type].iter().any(|(own, _)| *own == at);
        Cell::new(self.outcomes[at].payoff(value)).marked(Mark::Circled, is_made)
    }

    /// The sums behind the highest bid of the highest type.
    fn example(&self, highest: &[Rational], name: &Prose) -> Prose {
        let (types, own) = (&self.auction.distributions()[self.who], &self.found.bidding[self.who]);
        let (value, (at, _)) = (&types.values[own.len() - 1], &own[own.len() - 1][own[own.len() - 1].len() - 1]);
        let (amount, outcome @ BidOutcome { chance, payment }) = (&self.auction.bids[*at], &self.outcomes[*at]);
        if *amount < self.auction.reserve {
            return say!("By staying out, {name} gets 0.");
        }
        let outright: Rational = highest[..*at].iter().sum();
        let (in_a_tie, payoff, payment) = (chance - &outright, outcome.payoff(value), factor(payment));
        say!(
            "A bid of {amount} wins outright with probability {outright}, and in a tie with probability {in_a_tie}. With value \
             {value} it brings ${value} · {chance} - {payment} = {payoff}$."
        )
    }
}
