//! The bids that the search leaves out.

use maximin_document::{Block, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::auction::{Analyses, Rule};

use crate::auction::words::{bids, cells, on_staying_out, owner, row, sample, table, types};

const MOST_ROWS: usize = 8;

pub fn blocks(analyses: &Analyses, _: &mut Budget) -> Budgeted<Vec<Block>> {
    let auction = analyses.auction;
    let reason = match auction.rule {
        Rule::SecondPrice => return Ok(Vec::new()),
        Rule::FirstPrice => say!(
            "A bid of one’s value or more never gains anything, while a lower bid that can win sometimes does. The lowest bid \
             wins only in a tie, so the next one may dominate it."
        ),
        Rule::AllPay => say!("A bid of one’s value or more never gains anything, and is paid even when it loses."),
    };
    let (undominated, all) = (&analyses.grid_solution(auction.rule)?.undominated, Vec::from_iter(types(auction)));
    let line = |at: usize| {
        let (who, own_type, value) = all[at];
        row(owner(auction, who, value), [bids(auction, &undominated[who][own_type])])
    };
    let caption =
        if all.len() > MOST_ROWS { say!("Some of the {count} types", count = all.len()) } else { Default::default() };
    let rows = sample(all.len(), MOST_ROWS).into_iter().map(line).collect();
    let definition =
        say!("A bid is weakly dominated if another does as well whatever the others bid, and sometimes better.");
    let mut blocks = vec![
        Block::Paragraph(sentences([definition, reason])),
        Block::Table(table(caption, cells(["", "Undominated bids"]), rows)),
    ];
    blocks.extend(on_staying_out(auction));
    if !auction.has_known_values() {
        blocks.push(Block::Paragraph(say!(
            "A higher value gains more from a better chance of winning. So the search tries each way of giving the types \
             these bids in which a higher value never bids less."
        )));
    }
    Ok(blocks)
}
