//! Every pure equilibrium, summed up by revenue.

use maximin_document::{Block, Prose, say};
use maximin_exact::Budgeted;
use maximin_games::auction::{Analyses, MixedBid, RevenueClass};

use crate::auction::words::{cells, row, sample, table};

const MOST_ROWS: usize = 10;

pub fn blocks(analyses: &Analyses) -> Budgeted<Vec<Block>> {
    let (auction, count, classes) = (analyses.auction, analyses.pure_equilibria()?.len(), analyses.revenue_classes()?);
    if count == 0 {
        return Ok(vec![Block::Paragraph(say!("There is none: whatever the bids, some type gains by another."))]);
    }
    let line = |at: usize| {
        let RevenueClass { count, example } = &classes[at];
        let plan = |types: &Vec<MixedBid>| Prose::join(types.iter().map(|made| &auction.bids[made[0].0]), ", ");
        let separator = if auction.has_known_values() { ", " } else { "; " };
        row(&example.revenue, [(*count).into(), Prose::join(example.bidding.iter().map(plan), separator)])
    };
    let order = match auction.has_known_values() {
        true => say!("The bids are in the order of the bidders."),
        false => say!("The bids go bidder by bidder, each from the lowest value up."),
    };
    let caption = if classes.len() > MOST_ROWS {
        say!("Some of the {count} revenues", count = classes.len())
    } else {
        Prose::default()
    };
    let rows = sample(classes.len(), MOST_ROWS).into_iter().map(line).collect();
    Ok(vec![
        Block::Paragraph(say!(count =>
            "With dominated bids allowed, there is one pure equilibrium. {order}"
            | "With dominated bids allowed, there are {count} pure equilibria. {order}")),
        Block::Table(table(caption, cells(["Revenue", "Equilibria", "One of them"]), rows)),
        Block::Aside(say!(
            "A dominated bid can be a best response, since the cases in which it does worse need not arise."
        )),
    ])
}
