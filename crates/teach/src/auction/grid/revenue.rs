//! The seller’s expected revenue under each rule, with the same values and the same grid.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, Prose, listed, math, say};
use maximin_exact::{Budget, Budgeted, Rational, Stopped};
use maximin_games::Analysis;
use maximin_games::auction::{Analyses, Auction, Equilibrium, Rule};

use crate::auction::words::{bids, cells, distinct_bidders, owner, row, rule_title, sought, steps, table, types};
use crate::author::skipped;

/// With more types than this, only the results are given.
const MOST_TYPES: usize = 8;

pub fn blocks(analyses: &Analyses, _: &mut Budget) -> Budgeted<Vec<Block>> {
    let (auction, mut rows, mut worked, mut is_stopped) = (analyses.auction, Vec::new(), Vec::new(), false);
    for rule in Rule::ALL {
        let [kind, revenue] =
            match analyses.grid_solution(rule).and_then(|solution| Ok((solution, solution.equilibria()?))) {
                Err(Stopped::OutOfWork) => {
                    is_stopped = true;
                    [say!("not finished"), say!("unknown")]
                }
                Err(why) => return Err(why),
                Ok((_, [])) => [say!("none such"), say!("unknown")],
                Ok((solution, all @ [first, ..])) => {
                    worked.extend((types(auction).count() <= MOST_TYPES).then(|| sum(auction, rule, first, all.len())));
                    let kind = match solution.pure.len() {
                        0 => say!("a mixed one"),
                        count if solution.is_complete => say!("{count} pure"),
                        count => say!("the first {count} pure"),
                    };
                    [kind, range(&all.iter().rev().map(|one| &one.revenue).dedup().collect_vec())]
                }
            };
        let shaded = |cell: Cell| cell.marked(Mark::Shaded, rule == auction.rule);
        rows.push(row(rule_title(rule), [kind, revenue]).into_iter().map(shaded).collect());
    }
    let opening = say!(
        "The revenue is the sum of the bidders’ expected payments. Here it is for the {sought}, or else for a mixed one of two bidders.",
        sought = sought(auction, 2)
    );
    let mut blocks = vec![
        Block::Paragraph(opening),
        Block::Table(table(Prose::default(), cells(["Rule", "Equilibria", "Revenue"]), rows)),
    ];
    blocks.extend((!worked.is_empty()).then(|| steps(worked)));
    blocks.push(Block::Aside(say!(
        "Revenue equivalence needs bidders who are alike, with values from an interval and any bid allowed. With listed \
         values and a grid, the rules may well differ."
    )));
    blocks.extend(is_stopped.then(|| skipped(Analysis::Revenues)));
    Ok(blocks)
}

fn range(revenues: &[&Rational]) -> Prose {
    match *revenues {
        [least, _, _, .., most] => say!("{least} to {most}"),
        _ => listed(revenues.iter().copied(), "or"),
    }
}

/// Each type’s expected payment in the first of `count` equilibria, and their sum.
fn sum(auction: &Auction, rule: Rule, found: &Equilibrium, count: usize) -> Vec<Block> {
    let line = |(who, own_type, value): (usize, usize, &Rational)| {
        let made = found.bidding[who][own_type].iter().map(|(at, _)| *at).collect_vec();
        let outcome = &found.outcomes[who][own_type];
        row(owner(auction, who, value), [bids(auction, &made), (&outcome.chance).into(), (&outcome.payment).into()])
    };
    let terms = distinct_bidders(auction)
        .flat_map(|who| auction.distributions()[who].probabilities.iter().zip(&found.outcomes[who]));
    let terms = terms.map(|(odds, outcome)| match &outcome.payment {
        payment if *odds == Rational::ONE => payment.into(),
        payment => math!("{odds} · {payment}"),
    });
    let (terms, bidders, revenue) = (Prose::join(terms, math!("+")), auction.bidders.len(), &found.revenue);
    let total = match (auction.is_symmetric(), auction.has_known_values()) {
        (true, true) => math!("{bidders} · {terms} = {revenue}"),
        (true, false) => math!("{bidders} · ({terms}) = {revenue}"),
        (false, _) => math!("{terms} = {revenue}"),
    };
    let caption =
        say!(count => "{title}" | "{title}, in the equilibrium with the highest revenue", title = rule_title(rule));
    let table = table(caption, cells(["", "Bids", "Wins", "Pays"]), types(auction).map(line).collect());
    vec![Block::Table(table), Block::Paragraph(say!("The seller expects ${total}$."))]
}
