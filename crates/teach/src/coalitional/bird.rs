//! Bird's rule for a network.

use maximin_document::{Block, Cell, Prose, say};
use maximin_exact::Budget;
use maximin_games::coalitional::network::Connection;
use maximin_games::coalitional::{Analyses, Found, Rule};

use super::statement::place;
use super::words::{Words, allocation, table};
use crate::topic_writer::TopicWriter;

pub fn write(analyses: &Analyses, out: &mut TopicWriter, _: &mut Budget) -> Found<()> {
    let (words, Rule::Network(network)) = (Words(analyses.game), &analyses.game.rule) else { return Ok(()) };
    let steps = network.connections();
    out.say(say!("Start at the provider, and keep adding the cheapest link that reaches a new town. That builds a cheapest tree. Each town pays for the link by which it is reached."));
    let row = |(Connection { town, from, link, .. }, number): (&Connection, usize)| {
        let cells: [Prose; 4] =
            [number.into(), words.player(*town), place(words, network, *from), (&network.links[*link].cost).into()];
        cells.map(Cell::new).into()
    };
    out.add(table(
        ["Step", "Town", "Reached from", "Pays"].map(Prose::from),
        steps.iter().zip(1..).map(row).collect(),
        (0, 1),
    ));
    out.say(say!(
        "So Bird’s rule charges *{shares}*. It lies in the core: a coalition that paid more than its own tree costs could swap that tree in, and the whole would be cheaper than the cheapest.",
        shares = allocation(&network.bird())
    ));
    let tie = say!("Some links tie in cost, and the first listed was taken. Another choice may give other shares.");
    out.extend(steps.iter().any(|step| step.is_tied).then_some(Block::Aside(tie)));
    Ok(())
}
