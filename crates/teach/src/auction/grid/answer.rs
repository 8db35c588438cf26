//! The equilibrium bids and the revenue, in a few lines.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, MarkedTable, Prose, listed, say, sentences};
use maximin_exact::{Budget, Budgeted, Stopped, positions};
use maximin_games::Analysis;
use maximin_games::auction::{Analyses, Auction, Equilibrium, GridSolution, Rule};

use crate::auction::words::{
    bid, bidder, bids, distinct_bidders, holder, on_staying_out, owner, row, sought, table, types,
};
use crate::author::skipped;

const MOST_COLUMNS: usize = 4;
/// A longer table is folded.
const MOST_ROWS: usize = 12;

pub fn blocks(analyses: &Analyses, _: &mut Budget) -> Budgeted<Vec<Block>> {
    let (auction, solution) = (analyses.auction, analyses.grid_solution(analyses.auction.rule)?);
    let total = match analyses.pure_equilibria() {
        Ok(all) => Some(all.len()),
        Err(Stopped::OutOfWork) => None,
        Err(why) => return Err(why),
    };
    let mut blocks = match solution.pure.is_empty() {
        false => pure(auction, solution),
        true => without_pure(auction, solution, total)?,
    };
    blocks.extend(lopsided(analyses, solution)?.or_else(|| others(auction, solution, total)).map(Block::Aside));
    Ok(blocks)
}

/// Whether every type bids its value, or stays out with one below the reserve.
fn is_truthful(auction: &Auction) -> bool {
    auction.rule == Rule::SecondPrice && types(auction).all(|(.., value)| auction.truthful_bid(value).is_some())
}

fn pure(auction: &Auction, solution: &GridSolution) -> Vec<Block> {
    let (all, count) = (&solution.pure, solution.pure.len());
    let (most, least, sought) = (&all[0].revenue, &all[count - 1].revenue, sought(auction, count));
    let headline = match count {
        _ if is_truthful(auction) && auction.reserve.is_zero() => {
            say!("*Everybody bids their value*, which is weakly dominant.")
        }
        _ if is_truthful(auction) => {
            say!("*Everybody bids their value*, or stays out if it is below the reserve. That is weakly dominant.")
        }
        _ if !solution.is_complete => say!("There are *more than {count}* {sought}."),
        1 => match in_brief(auction, &all[0]) {
            Some(bids) => say!("There is one {sought}: *{bids}*."),
            None => say!("There is *one* {sought}."),
        },
        _ => say!("There are *{count}* {sought}."),
    };
    let revenue = match (most == least, solution.is_complete) {
        (true, true) if auction.has_known_values() => say!("The seller gets *{most}*."),
        (true, true) => say!("The seller expects *{most}*."),
        (false, true) => say!("The seller’s revenue runs from *{least}* to *{most}*."),
        (true, false) => say!("In those that were found, the seller’s revenue is {most}."),
        (false, false) => say!("In those that were found, the seller’s revenue runs from {least} to {most}."),
    };
    let winners = all.iter().map(|one| winners(auction, one)).all_equal_value().ok();
    let winners = winners.filter(|_| auction.has_known_values() && solution.is_complete);
    let table = bid_table(auction, all);
    let table = match table.rows.len() {
        ..=MOST_ROWS => Block::Table(table),
        _ => Block::Folded { summary: "The bids".into(), blocks: vec![Block::Table(table)] },
    };
    let outcome = Block::Paragraph(sentences(winners.into_iter().chain([revenue])));
    let stays_out = all
        .iter()
        .take(MOST_COLUMNS)
        .flat_map(|one| one.alternatives.iter().flatten())
        .any(|set| set[0] < auction.first_valid());
    [Block::Headline(headline), outcome, table]
        .into_iter()
        .chain(on_staying_out(auction).filter(|_| stays_out))
        .collect()
}

/// The bids as a clause, if they are few.
fn in_brief(auction: &Auction, found: &Equilibrium) -> Option<Prose> {
    let clause = |(who, own_type, value): (usize, usize, _)| {
        let subject = match (auction.has_known_values(), auction.is_symmetric()) {
            (true, true) => say!("everybody"),
            (true, false) => bidder(auction, who),
            (false, true) => say!("value {value}"),
            (false, false) => return None,
        };
        let made = &found.alternatives[who][own_type];
        let is_out = made.iter().all(|&at| at < auction.first_valid());
        Some(if is_out {
            say!("{subject} stays out")
        } else {
            say!("{subject} bids {bids}", bids = bids(auction, made))
        })
    };
    let clauses: Vec<_> = types(auction).take(5).map(clause).collect::<Option<_>>()?;
    (clauses.len() < 5).then(|| listed(clauses, "and"))
}

/// Who gets the object, when the values are known.
fn winners(auction: &Auction, found: &Equilibrium) -> Prose {
    let winners = positions(&found.outcomes, |own| own[0].chance.is_positive());
    let (count, names) = (winners.len(), listed(winners.iter().map(|&at| bidder(auction, at)), "and"));
    match count {
        0 => say!("Nobody buys."),
        3.. if count == auction.bidders.len() => say!("All {count} bidders draw lots."),
        _ => say!(count => "{names} wins." | "{names} draw lots."),
    }
}

/// A column for each equilibrium. Neighbouring types that bid alike share a row.
fn bid_table(auction: &Auction, all: &[Equilibrium]) -> MarkedTable {
    let (shown, mut rows) = (&all[..all.len().min(MOST_COLUMNS)], Vec::new());
    for who in distinct_bidders(auction) {
        let values = &auction.distributions()[who].values;
        let made =
            |own_type: usize| shown.iter().map(|one| bids(auction, &one.alternatives[who][own_type])).collect_vec();
        let types = (0..values.len()).collect_vec();
        for run in types.chunk_by(|&lower, &higher| values.len() > MOST_ROWS / 2 && made(lower) == made(higher)) {
            let ends = [run[0], run[run.len() - 1]].into_iter().dedup().map(|at| &values[at]);
            rows.push(row(owner(auction, who, Prose::join(ends, " to ")), made(run[0])));
        }
    }
    let of_bids = rows.len();
    for who in distinct_bidders(auction) {
        let heading = if auction.is_symmetric() {
            say!("Each bidder’s payoff")
        } else {
            say!("{name}’s payoff", name = bidder(auction, who))
        };
        rows.push(row(heading, shown.iter().map(|one| &one.payoffs[who])));
    }
    rows.push(row("Revenue", shown.iter().map(|one| &one.revenue)));
    let head = (1..=shown.len()).map(|number| if all.len() == 1 { say!("Bid") } else { say!("No. {number}") });
    let caption = match (all.len(), shown.len()) {
        (1, _) => Prose::default(),
        (count, shown) if count == shown => say!("The bids in each equilibrium"),
        (_, shown) => say!("The bids in the {shown} with the highest revenue"),
    };
    MarkedTable { margins: (rows.len() - of_bids, 0), ..table(caption, row("", head), rows) }
}

fn without_pure(auction: &Auction, solution: &GridSolution, total: Option<usize>) -> Budgeted<Vec<Block>> {
    let mut blocks = vec![Block::Headline(match total {
        Some(0) => say!("There is *no pure equilibrium* on this grid."),
        _ => say!("There is *no* {sought}.", sought = sought(auction, 1)),
    })];
    match &solution.mixed {
        None => blocks.push(Block::Paragraph(say!(
            "A mixed equilibrium exists, but Maximin finds one only for two bidders. Another grid may have a pure one."
        ))),
        Some(Err(Stopped::OutOfWork)) => blocks.push(skipped(Analysis::EquilibriumBids)),
        Some(Err(why)) => return Err(*why),
        Some(Ok(found)) => blocks.extend(mixed(auction, found)),
    }
    Ok(blocks)
}

fn mixed(auction: &Auction, found: &Equilibrium) -> Vec<Block> {
    let (revenue, kind) = (&found.revenue, if found.is_mixed() { "mixed equilibrium" } else { "equilibrium" });
    let payoffs = match auction.is_symmetric() {
        true => say!("Each bidder expects {payoff}", payoff = found.payoffs[0]),
        false => listed(
            (0..2).map(|who| say!("{name} expects {payoff}", name = bidder(auction, who), payoff = found.payoffs[who])),
            "and",
        ),
    };
    let mixture = |(who, own_type, value): (usize, usize, _)| {
        let name = match (auction.has_known_values(), auction.is_symmetric()) {
            (true, true) => say!("Each bidder"),
            (true, false) => bidder(auction, who),
            (false, true) => owner(auction, who, value),
            (false, false) => holder(auction, who, value),
        };
        let weights =
            found.bidding[who][own_type].iter().map(|(at, weight)| (*at, plain(&bid(auction, *at)), weight.clone()));
        Block::Mixture { player: who, name: plain(&name), weights: weights.collect() }
    };
    let mut mixtures = types(auction).map(mixture).collect_vec();
    if types(auction).map(|(who, own_type, _)| found.bidding[who][own_type].len()).sum::<usize>() > 2 * MOST_ROWS {
        mixtures = vec![Block::Folded { summary: "The bids".into(), blocks: mixtures }];
    }
    let opening = say!("In this {kind} the seller expects *{revenue}*. {payoffs}. There may be other equilibria.");
    [Block::Paragraph(opening)].into_iter().chain(mixtures).chain(on_staying_out(auction)).collect()
}

/// What is known of the pure equilibria that the answer passes over.
fn others(auction: &Auction, solution: &GridSolution, total: Option<usize>) -> Option<Prose> {
    let kinds = match (auction.is_symmetric(), auction.has_known_values()) {
        (true, _) => "with dominated bids, or in which the bidders act differently",
        (false, true) => "with dominated bids",
        (false, false) => "with bids that are dominated or fall with the value",
    };
    Some(match total {
        Some(0) => return None,
        Some(1) if !solution.pure.is_empty() => say!("The grid has no other pure equilibrium."),
        Some(total @ 2..) if auction.first_valid() > 1 => {
            say!("Counting those {kinds}, and each bid below the reserve apart, the grid has {total} pure equilibria.")
        }
        Some(total) => say!(total =>
            "Counting those {kinds}, the grid has one pure equilibrium." | "Counting those {kinds}, the grid has {total} pure equilibria."),
        None => say!("There may be pure equilibria {kinds}. They were not counted, as the search for them is long."),
    })
}

/// One of the many other equilibria of second price.
fn lopsided(analyses: &Analyses, solution: &GridSolution) -> Budgeted<Option<Prose>> {
    let auction = analyses.auction;
    if !is_truthful(auction) {
        return Ok(None);
    }
    // One way of staying out is as truthful as another.
    let void = auction.first_valid().saturating_sub(1);
    let made = |one: &Equilibrium| one.bidding.iter().flatten().map(|own| own[0].0.max(void)).collect_vec();
    let other =
        analyses.lopsided_equilibrium()?.filter(|other| solution.pure.iter().all(|one| made(one) != made(other)));
    Ok(other.map(|Equilibrium { revenue, .. }| {
        let (name, least, most) = (bidder(auction, 0), &auction.bids[0], &auction.bids[auction.bids.len() - 1]);
        say!(
            "There are other equilibria, where not all bid their value. In one, {name} always bids {most}, everybody else \
             bids {least}, and the seller gets {revenue}."
        )
    }))
}
