//! Writing a game with states as our own text.

use maximin_games::bayesian::{Bayesian, State};
use maximin_games::game::About;

use super::line::StateLine;
use crate::table::Draft;
use crate::text::{heading, spelled};

pub fn text(about: &About, game: &Bayesian) -> String {
    let players_line = heading::write(&About::default(), Some(&game.players));
    let mut text = heading::write(about, Some(&game.players)) + &heading::write_parameters(&game.parameters);
    for state in &game.states {
        let table = draft(state).to_text();
        let table = table.strip_prefix(&players_line).unwrap_or(&table).trim_start_matches('\n');
        text.extend(["\n", &line(game, state).to_text(), "\n", table, "\n"]);
    }
    text
}

fn line(game: &Bayesian, state: &State) -> StateLine {
    let types = game.types.iter().zip(&state.types).map(|(names, &at)| names[at].clone());
    StateLine {
        probability: state.formula.as_ref().map_or_else(|| state.probability.to_string(), ToString::to_string),
        types: game.players.iter().cloned().zip(types).filter(|(_, name)| !name.is_empty()).collect(),
        others: Vec::from_iter(Some(state.name.clone()).filter(|name| !name.is_empty())),
    }
}

fn draft(State { table, .. }: &State) -> Draft<'static> {
    Draft { parameters: Vec::new(), ..Draft::spelling(&About::default(), table, spelled) }
}
