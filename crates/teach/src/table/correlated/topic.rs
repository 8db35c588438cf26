//! The section, and the answer that it opens with.

use maximin_document::{Block, Prose, listed, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;
use maximin_games::table::correlated::{Concept, Extremes};

use super::{figure, inequalities, optima, trial, words};
use crate::author::{Author, Topic, further};
use crate::long_numbers::abridge;
use crate::settings::Setting;
use crate::table::names::Names;
use crate::topic_writer::TopicWriter;

pub const TOPIC: Topic = further("correlated", "Correlated equilibria", Analysis::Correlated);

pub fn offer(analyses: &Analyses, author: &mut Author) {
    if author.is_named(TOPIC) || (!analyses.is_matrix() && analyses.table.players.len() > 1) {
        author.explore(TOPIC, |out, budget| {
            let ending = write(analyses, out, budget);
            abridge(&mut out.blocks, true);
            ending
        });
    }
}

fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Result<(), Unavailable> {
    let table = analyses.table;
    let concept = if out.switch(Setting::Coarse, "Coarse") { Concept::Coarse } else { Concept::Correlated };
    let extremes = analyses.correlated_extremes(concept)?;
    out.say(answer(analyses, concept, extremes)?);
    if table.written_as_losses() {
        out.add(Block::Aside(say!("Each payoff here is a gain, so a loss is negative.")));
    }
    let top = out.blocks.len();
    out.say(definition(concept));
    inequalities::write(table, concept, out);
    optima::write(table, concept, extremes, out, budget)?;
    // The figure shows the reader's distribution, and the boxes for that stand right under it.
    let working = out.blocks.split_off(top);
    let tried = trial::write(table, concept, &extremes.welfare.lottery, out, budget);
    out.heading("The obedience inequalities");
    out.extend(working);
    let tried = tried?;
    if analyses.has_two_players() {
        out.blocks.splice(top..top, figure::blocks(analyses, concept, tried.as_deref(), budget)?);
    }
    Ok(())
}

fn definition(concept: Concept) -> Prose {
    match concept {
        Concept::Correlated => say!(
            "A mediator draws a cell, and privately advises each player of their own strategy in it. The distribution is a *correlated equilibrium* if nobody gains by disobeying any advice while the others obey."
        ),
        Concept::Coarse => say!(
            "A mediator draws a cell. Without hearing anything, each player either promises to play their part in it, or picks one strategy. The distribution is a *coarse correlated equilibrium* if nobody gains by opting out alone."
        ),
    }
}

fn answer(analyses: &Analyses, concept: Concept, extremes: &Extremes) -> Budgeted<Prose> {
    let (Extremes { welfare, highest, lowest, .. }, kind) = (extremes, words::equilibrium(concept));
    let (sum, names) = (&welfare.value, Names(analyses.table));
    if lowest.iter().zip(highest).all(|(low, high)| low.value == high.value) {
        let payoffs = tuple(lowest.iter().map(|optimum| &optimum.value));
        return Ok(say!("Every {kind} pays *${payoffs}$*, so the sum of payoffs is always {sum}."));
    }
    let range = |player: usize| match (names.player(player), &lowest[player].value, &highest[player].value) {
        (who, low, high) if low == high => say!("{who} always gets {low}"),
        (who, low, high) => say!("{who} gets from {low} to {high}"),
    };
    let nash = match nash_welfare(analyses)? {
        Some(best) if best == *sum => say!("A Nash equilibrium reaches that too."),
        Some(best) => say!("No Nash equilibrium has more than {best}."),
        None => Prose::default(),
    };
    Ok(sentences([
        say!("In a {kind}, the largest sum of payoffs is *{sum}*."),
        nash,
        say!("Over the whole set, {ranges}.", ranges = listed((0..lowest.len()).map(range), "and")),
    ]))
}

/// The largest sum of payoffs in a Nash equilibrium, if there are two players and all their equilibria are known.
fn nash_welfare(analyses: &Analyses) -> Budgeted<Option<Rational>> {
    Ok(figure::known_equilibria(analyses)?.iter().map(|one| one.payoffs.iter().sum()).max())
}
