//! Best-response dynamics, to an equilibrium or round a cycle.

use itertools::Itertools;
use maximin_document::{Block, Cell, MarkedTable, Prose, Span, say};
use maximin_exact::Budget;
use maximin_games::analysis::Unavailable;
use maximin_games::table::learning::{Ending, Path, Reply, Step};
use maximin_games::table::{Analyses, Table};

use super::figures;
use super::rounds::{self, WIDEST, list, numbered};
use crate::settings::Setting;
use crate::table::names::Names;
use crate::table::wording::{left_out, profile};
use crate::topic_writer::TopicWriter;

const CYCLE_LISTED: usize = 12;

pub fn write(analyses: &Analyses, start: usize, out: &mut TopicWriter, budget: &mut Budget) -> Result<(), Unavailable> {
    let (table, in_turn, shown) = (analyses.table, out.switch(Setting::InTurn, "In turn"), rounds::shown(out));
    let path = Path::of(table, start, in_turn, budget)?;
    out.say(outcome(table, &path));
    if path.steps.is_empty() {
        return Ok(());
    }
    out.extend(figures::path(analyses, &path)?);
    out.heading("The first rounds");
    out.say(match in_turn {
        true => say!("In each round one player, in turn, answers the others’ last choices."),
        false => say!("In each round all players at once answer the others’ last choices."),
    });
    out.say(say!("A player who already plays a best response keeps it. Any other takes the first best response."));
    out.add(Block::Table(steps(table, &path, shown)));
    out.extend(left_out(path.steps.len(), shown, "round", "rounds"));
    if let Ending::Cycle { after } = path.ending {
        let (first, again) = (after + 1, path.steps.len() + 1);
        out.say(say!("Round {again} begins just as round {first} did, so the rounds between them repeat for ever."));
    }
    Ok(())
}

fn outcome(table: &Table, path: &Path) -> Prose {
    let (cells, rounds) = (path.cells(), path.steps.len());
    let (start, end) = (profile(table, path.start), profile(table, cells[rounds]));
    let Ending::Cycle { after } = path.ending else {
        return match rounds {
            0 => say!("The start {start} is *a Nash equilibrium*, so nobody ever moves."),
            _ => say!(rounds =>
                "From {start}, *best-response dynamics* reach the Nash equilibrium *{end}* in 1 round." |
                "From {start}, *best-response dynamics* reach the Nash equilibrium *{end}* in {rounds} rounds."),
        };
    };
    let cycle = cells[after..].iter().dedup().collect_vec();
    match cycle.len() - 1 {
        length if length > CYCLE_LISTED => {
            say!(
                "From {start}, *best-response dynamics* never settle. They go round *a cycle* of {length} cells, through {end}."
            )
        }
        _ => say!(
            "From {start}, *best-response dynamics* never settle. They go round *the cycle* {cycle}.",
            cycle = Prose::join(cycle.iter().map(|&&cell| profile(table, cell)), Span::Text(" → ".into()))
        ),
    }
}

/// Each round with what each strategy would pay those who move, where that fits.
fn steps(table: &Table, path: &Path, shown: usize) -> MarkedTable {
    let (names, movers) = (Names(table), &path.steps[0].replies);
    let widest = table.strategies.iter().map(Vec::len).max().unwrap_or_default();
    let (in_turn, has_payoffs) = (movers.len() == 1, widest <= WIDEST && widest * movers.len() <= WIDEST + 3);
    let row = |(at, Step { replies, cell }): (usize, &Step)| {
        let mover = in_turn.then(|| Cell::new(names.player(replies[0].player)));
        let payoffs = replies.iter().filter(|_| has_payoffs).map(|reply| list(&reply.payoffs));
        [numbered(at, *cell)]
            .into_iter()
            .chain(mover)
            .chain(payoffs)
            .chain([Cell::new(profile(table, *cell))])
            .collect()
    };
    let payer = |reply: &Reply| if in_turn { Cell::new("payoffs") } else { Cell::new(names.player(reply.player)) };
    let middle =
        in_turn.then(|| Cell::new("mover")).into_iter().chain(movers.iter().filter(|_| has_payoffs).map(payer));
    let start = profile(table, path.start);
    MarkedTable {
        caption: if has_payoffs { say!("From {start}: what each strategy pays") } else { say!("From {start}") },
        head: [Cell::new("round")].into_iter().chain(middle).chain([Cell::new("leads to")]).collect(),
        rows: path.steps.iter().take(shown).enumerate().map(row).collect(),
        margins: (0, 1),
    }
}
