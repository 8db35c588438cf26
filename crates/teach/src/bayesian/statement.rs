//! A game with states, as a handout states it and as a CSV file lists it.

use maximin_document::{Block, Prose, algebra, say, sentences};
use maximin_games::bayesian::{Bayesian, State};
use maximin_notation::spelled;

use super::names::Names;
use crate::cases::assumptions;
use crate::spreadsheet::{payoff_heads, words};
use crate::table::statement::{roles, tables};

const MOST_STATES: usize = 32;

/// Who knows what, and how to read the tables.
pub fn setting(game: &Bayesian) -> Block {
    let (table, parameters) = (&game.states[0].table, &game.parameters);
    let rules = say!("Chance draws a state. Each player learns only their own type, and all choose at once.");
    let is_unsaid = table.parameters().is_none() && !parameters.is_empty();
    Block::Paragraph(sentences([rules, roles(table)].into_iter().chain(is_unsaid.then(|| assumptions(parameters)))))
}

pub fn blocks(game: &Bayesian) -> Vec<Block> {
    let mut blocks = vec![setting(game)];
    for (number, state) in game.states.iter().enumerate().filter(|_| game.states.len() <= MOST_STATES) {
        let mut tables = tables(&state.table);
        if let Some(Block::Table(first)) = tables.first_mut() {
            first.caption = sentences([caption(game, number), first.caption.clone()]);
        }
        blocks.extend(tables);
    }
    if blocks.len() == 1 {
        blocks.push(Block::Aside(say!("The tables are too large for a page. Export them as CSV.")));
    }
    blocks
}

fn caption(game: &Bayesian, state: usize) -> Prose {
    let probability = algebra::formula(&game.states[state].probability_formula(), &game.parameters.names());
    let (number, label) = (state + 1, Names(game).state(state));
    match is_named(game, state) {
        true => say!("State {number}, with probability ${probability}$: {label}."),
        false => say!("State {number}, with probability ${probability}$."),
    }
}

/// Whether more can be said of a state than its number.
pub fn is_named(game: &Bayesian, state: usize) -> bool {
    !game.states[state].name.is_empty() || game.types.iter().any(|types| !types[0].is_empty())
}

/// A row for each cell of each state.
pub fn rows(game: &Bayesian) -> Vec<Vec<String>> {
    let (players, has_formulas) = (0..game.players.len(), !game.parameters.is_empty());
    let headed = |lead: &str| Vec::from_iter(game.players.iter().map(|name| words(&format!("{lead} {name}"))));
    let mut heads = Vec::from(["state", "name", "probability"].map(String::from));
    heads.extend([headed("type of"), headed("action of")].concat().into_iter().chain(payoff_heads(&game.players)));
    if has_formulas {
        heads.push("formula of the probability".into());
        heads.extend(headed("formula of the payoff to"));
    }
    let mut rows = vec![heads];
    for (number, state @ State { name, probability, types, table, .. }) in game.states.iter().enumerate() {
        for cell in 0..table.profile_count() {
            let mut row = vec![(number + 1).to_string(), words(name), spelled(probability)];
            row.extend(game.types.iter().zip(types).map(|(names, &at)| words(&names[at])));
            row.extend(game.actions.iter().zip(table.choices(cell)).map(|(labels, at)| words(&labels[at])));
            row.extend(table.payoffs_at(cell).iter().map(spelled));
            if has_formulas {
                row.push(words(&state.probability_formula().text()));
                row.extend(players.clone().map(|player| words(&state.payoff_formula(cell, player).text())));
            }
            rows.push(row);
        }
    }
    rows
}
