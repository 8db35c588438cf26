//! What kind of game it is: its states, its types and its plans.

use itertools::Itertools;
use maximin_document::{Block, Cell, GamePart, MarkedTable, Prose, Span, listed, math, say, sentences};
use maximin_games::bayesian::Bayesian;

use super::names::Names;
use crate::cases::values;
use crate::length::shortened;

const STATES_SHOWN: usize = 20;

pub fn blocks(game: &Bayesian) -> Vec<Block> {
    let (names, players, count) = (Names(game), 0..game.players.len(), game.states.len());
    let kind = match count {
        1 => say!("There is only one state, so everyone knows the payoffs: this is a game of *complete information*."),
        _ if game.types.iter().all(|types| types.len() == count) => say!(
            "Each player’s type tells them which of the {count} states holds. So nothing is hidden, and each state is a game of its own."
        ),
        _ => say!(
            "This is a game of *incomplete information*, or Bayesian game. Chance draws one of {count} states by a prior \
             that all know. Each player learns only their own *type*, and then all choose at once."
        ),
    };
    let stated = (!game.parameters.is_empty())
        .then(|| say!("This working takes {values}.", values = values(&game.parameters.list)));
    let mut blocks = vec![Block::Paragraph(sentences([kind].into_iter().chain(stated)))];
    blocks.extend((2..=STATES_SHOWN).contains(&count).then(|| states(names)));
    if players.clone().any(|player| names.has_types(player)) {
        let plans = listed(players.map(|player| plan_count(names, player)), "and");
        blocks.push(Block::Paragraph(say!(
            "A strategy is a *plan*: an action for each of the player’s types, since the others must reckon with all of \
             them. That makes {plans}."
        )));
    }
    blocks.push(Block::Paragraph(say!(
        "In a *Bayesian equilibrium* every type plays a best response to the others’ plans, given its beliefs."
    )));
    blocks
}

fn states(names: Names) -> Block {
    let game = names.0;
    let informed = (0..game.players.len()).filter(|&player| names.has_types(player)).collect_vec();
    let mut head = vec![Cell::new("State"), Cell::new("Prior")];
    head.extend(informed.iter().map(|&player| Cell::new(say!("{player}’s type", player = names.player(player)))));
    let row = |at: usize| {
        let (state, number) = (&game.states[at], at + 1);
        let name =
            if state.name.is_empty() { number.into() } else { say!("{number}: {name}", name = shortened(&state.name)) };
        let kinds = informed.iter().map(|&player| names.kind(player, state.types[player]));
        let cells = [name, state.probability.clone().into()].into_iter().chain(kinds);
        cells.map(|content| Cell::new(content).at(GamePart::Node(at))).collect()
    };
    Block::Table(MarkedTable { head, rows: (0..game.states.len()).map(row).collect(), ..MarkedTable::default() })
}

/// `2² = 4 for Bo`
fn plan_count(names: Names, player: usize) -> Prose {
    let (actions, types) = (names.0.actions[player].len(), names.0.types[player].len());
    let power = Span::Power(types as i64);
    let count = match names.0.plan_count(player).filter(|&count| count < 1 << 30) {
        _ if types == 1 => actions.into(),
        Some(count) => math!("{actions} {power} = {count}"),
        None => math!("{actions} {power}"),
    };
    say!("${count}$ for {player}", player = names.player(player))
}
