//! The first rounds of one match with noise, as a student would work them.

use itertools::Itertools;
use maximin_document::{Block, Cell, MarkedTable, say};
use maximin_exact::{Budget, Budgeted, Rational, decimal};
use maximin_games::table::Table;
use maximin_games::table::repeated::machines::{Machine, Roles, check, payoff};

use super::wording::amount;
use crate::table::names::Names;

const PLACES: u32 = 6;

fn in_decimals(number: &Rational) -> Cell {
    let (digits, is_exact) = decimal(number, PLACES);
    Cell::new(format!("{}{}", if is_exact { "" } else { "≈" }, digits.replace('-', "−")))
}

pub fn opening(
    table: &Table,
    machines: [&Machine; 2],
    roles: &Roles,
    noise: &Rational,
    rounds: usize,
    budget: &mut Budget,
) -> Budgeted<[Block; 3]> {
    let (names, chances) = (Names(table), check::chances(machines, roles, noise, rounds, budget)?);
    let possible = chances.iter().flatten().filter(|(_, chance)| chance.is_positive());
    let profiles = possible.map(|(profile, _)| profile).sorted().dedup();
    let mut rows = profiles
        .map(|profile| {
            let chance = |round: usize| in_decimals(&chances[round].get(profile).cloned().unwrap_or_default());
            [Cell::new(names.profile(profile))].into_iter().chain((0..rounds).map(chance)).collect_vec()
        })
        .collect_vec();
    for player in 0..2 {
        let expected =
            chances.iter().map(|round| round.iter().map(|(&at, chance)| chance * payoff(table, at, player)).sum());
        let heading = Cell::new(say!("{who} expects", who = names.player(player)));
        rows.push([heading].into_iter().chain(expected.map(|sum: Rational| in_decimals(&sum))).collect());
    }
    let head =
        [Cell::default()].into_iter().chain((1..=rounds).map(|round| Cell::new(say!("round {round}")))).collect();
    let [row, column] = machines.map(|machine| machine.name.as_str());
    Ok([
        Block::Heading("How a score is found".into()),
        Block::Paragraph(say!(
            "Each action slips with probability {noise}: cooperation becomes punishment, and anything else cooperation. Both machines see what was really played. So the chances of their states in one round give those in the next, and a score adds up the expected payoffs.",
            noise = amount(noise)
        )),
        Block::Table(MarkedTable {
            caption: say!("The chance of each play, for {row} against {column}"),
            head,
            rows,
            margins: (2, 0),
        }),
    ])
}
