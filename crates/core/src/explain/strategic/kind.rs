//! What kind of game it is.

use super::dominance::Survey;
use super::wording::{players, shape};
use crate::Rational;
use crate::explain::document::Block;
use crate::explain::names::Names;
use crate::explain::prose::{Prose, counted, say};
use crate::strategic::elimination::single_profile;
use crate::strategic::kind::Kind;
use crate::table::Table;

pub fn blocks(table: &Table, kind: &Kind, survey: Option<&Survey>) -> Vec<Block> {
    if table.players.len() == 1 {
        let choices = counted(table.count(0), "strategy", "strategies");
        return vec![Block::Paragraph(say!("{} plays alone, and has {}.", players(table), choices))];
    }
    let mut traits = interests(table, kind);
    traits.push(symmetry(table, kind));
    traits.extend(survey.and_then(|survey| solvability(table, survey)));
    vec![Block::Paragraph(roles(table)), Block::List(traits)]
}

fn roles(table: &Table) -> Prose {
    let names = Names(table);
    let rest = match table.players.len() {
        2 => Prose::default(),
        3 => say!(" {} picks the table.", names.player(2)),
        _ => say!(" The others together pick the table."),
    };
    say!(
        "In this {} game {} picks a row and {} a column.{} All choose at once, and each cell lists the payoffs to {}, in that order.",
        shape(&table.everything()),
        names.player(0),
        names.player(1),
        rest,
        players(table)
    )
}

fn interests(table: &Table, kind: &Kind) -> Vec<Prose> {
    let sum = kind.sum.as_ref().map(|sum| match table.players.len() {
        _ if sum.is_zero() => say!("It is *zero-sum*: the payoffs in every cell add up to 0."),
        2 => say!(
            "It is *constant-sum*: the payoffs in every cell add up to {}, so a fair value is {}.",
            sum,
            sum / Rational::from(2)
        ),
        _ => say!("It is *constant-sum*: the payoffs in every cell add up to {}.", sum),
    });
    let common = kind
        .common_interest
        .then(|| say!("It is a game of *common interest*: in every cell, all get the same payoff."));
    let found: Vec<Prose> = sum.into_iter().chain(common).collect();
    if found.is_empty() {
        return vec![say!(
            "It is neither constant-sum nor of common interest: the total varies, and the payoffs in a cell can differ."
        )];
    }
    found
}

fn symmetry(table: &Table, kind: &Kind) -> Prose {
    if kind.symmetric {
        say!("It is *symmetric*: when two players trade strategies, they trade payoffs.")
    } else if (1..table.players.len()).all(|player| table.count(player) == table.count(0)) {
        say!("It is not symmetric, with the strategies in this order.")
    } else {
        say!("It is not symmetric: the players have different numbers of strategies.")
    }
}

/// `None` when that is unknown, or there is nothing to choose.
fn solvability(table: &Table, survey: &Survey) -> Option<Prose> {
    let rounds = survey.rounds.removals.len();
    let Some(profile) = single_profile(&survey.rounds.alive) else {
        return survey.stopped.is_none().then(|| say!("It is not solvable by strict dominance."));
    };
    let how = if rounds > survey.pure_rounds { " with mixtures" } else { "" };
    let (taken, left) = (counted(rounds, "round", "rounds"), Names(table).profile(&profile));
    (rounds > 0)
        .then(|| say!("It is *solvable by dominance*: strict elimination{} leaves only {} after {}.", how, left, taken))
}
