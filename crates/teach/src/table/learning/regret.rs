//! Regret matching, with seeded draws.

use maximin_document::{Block, Cell, say};
use maximin_exact::{Budget, decimal, fraction};
use maximin_games::analysis::Unavailable;
use maximin_games::mix::normalised;
use maximin_games::table::learning::{Decision, Round, Rule, Run};
use maximin_games::table::{Analyses, Table};

use super::figures;
use super::rounds::{self, Columns, WIDEST, list, rounded};
use crate::dice::Dice;
use crate::settings::Setting;
use crate::table::names::Names;
use crate::table::wording::left_out;
use crate::topic_writer::TopicWriter;

/// A draw has this many decimal places, so that a table can show it exactly.
const PLACES: u32 = 4;
/// With more strategies than this, a table leaves out their probabilities.
const PROBABILITIES_SHOWN: usize = 3;

pub fn write(analyses: &Analyses, start: usize, out: &mut TopicWriter, budget: &mut Budget) -> Result<(), Unavailable> {
    let (table, setup) = (analyses.table, rounds::setup(Rule::RegretMatching, start, out));
    let (mut dice, outcomes) =
        (Dice::new(out.whole(Setting::DrawSeed, "Seed", 1, 0..=999_999_999) as u64), 10_i64.pow(PLACES));
    let run = Run::of(table, &setup, &mut || fraction(dice.between(0, outcomes - 1), outcomes), budget)?;
    let (players, rounds) = (table.players.len(), run.last.rounds);
    let regret = (0..players).map(|player| run.last.average_regret(player)).max().unwrap_or_default();
    out.say(match regret.is_positive() {
        true => say!(
            "In this simulation of *regret matching*, no fixed strategy would have gained any player more than *{regret}* a round, up to round {rounds}. As that tends to 0, the frequencies of the cells approach the set of coarse correlated equilibria.",
            regret = rounded(&regret)
        ),
        false => say!(
            "In this simulation of *regret matching*, no fixed strategy would have done better for any player up to round {rounds}. So the frequencies of the cells are *a coarse correlated equilibrium*."
        ),
    });
    out.add(rounds::counts(table, &run.last));
    out.extend(match figures::average_payoffs(analyses, &run)? {
        Some(blocks) => blocks,
        None => figures::frequencies(analyses, &run)?,
    });

    out.heading("The first rounds");
    out.say(say!(
        "The *regret* for a strategy is how much more it would have earned in all earlier rounds than the player did. Each strategy gets a probability in proportion to its regret, if that is positive. If none is, all are equally likely. The first strategy at which the probabilities add up to more than a random draw is played."
    ));
    out.extend((0..players).take(WIDEST).map(|player| regrets(table, &run.first, player)));
    out.extend(left_out(players, WIDEST, "player", "players"));
    out.heading("The regrets in the long run");
    out.extend(figures::regrets(table, &run));
    Ok(())
}

fn regrets(table: &Table, rounds: &[Round], player: usize) -> Block {
    let (columns, has_chances) = (Columns { names: Names(table), player }, table.count(player) <= PROBABILITIES_SHOWN);
    let chances = has_chances.then(|| Cell::new("probabilities"));
    let head = Vec::from_iter(columns.head().into_iter().chain(chances).chain([Cell::new("draw")]));
    let blank = vec![Cell::default(); head.len()];
    let middle = |at: usize| {
        let Decision::Drawn { regrets, weights, draw } = &rounds[at].decisions[player] else { return blank.clone() };
        let (chances, draw) = (has_chances.then(|| list(&normalised(weights))), Cell::new(decimal(draw, PLACES).0));
        columns.cells(regrets, |regret| regret.is_positive()).into_iter().chain(chances).chain([draw]).collect()
    };
    columns.table(say!("{who}’s regrets before each round", who = Names(table).player(player)), head, rounds, &middle)
}
