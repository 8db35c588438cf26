//! Games with a table under each `state:` line.
//!
//! The text is cut into `sections`, and the reader of `tables` takes each as if it stood alone. The tables then share
//! their `actions`, and each state's `line` gives its part of the `prior` and the players' `types`.

mod actions;
pub(crate) mod line;
pub(crate) mod prior;
pub(crate) mod sections;
mod tables;
pub(crate) mod types;
mod write;

use itertools::Itertools;
use maximin_exact::{Budget, Formula, ReadError};
use maximin_games::bayesian::{Bayesian, State, expanded};
use maximin_games::game::{About, Form, Game};
use maximin_games::limits;
use maximin_games::table::Table;

use crate::notation::Notation;
use crate::text::parameter::unused_notes;
use crate::text::{Comma, counted, excerpt};
use crate::{Format, Reading};
use sections::{Section, Sections};

/// The game or its fault, and the meanings of its commas that could be chosen instead.
pub(crate) fn read(text: &str, comma: Option<Comma>) -> (Result<Reading, ReadError>, Vec<Comma>) {
    match Sections::of(text) {
        Ok(sections) => {
            let tables::Tables { tables, notes, comma_choices } = tables::read(&sections, comma);
            (game(sections, tables).map(|reading| reading.with_notes(notes)), comma_choices)
        }
        Err(error) => (Err(error), Vec::new()),
    }
}

fn game(
    Sections { heading, states, .. }: Sections,
    tables: Result<Vec<Table>, ReadError>,
) -> Result<Reading, ReadError> {
    let lines = states.iter().map(|state| (state.line, &state.parts)).collect_vec();
    let probability = |state: &Section| prior::probability(state.line, &state.parts.probability, &heading.parameters);
    let prior: Vec<_> = states.iter().map(probability).try_collect()?;
    let (mut tables, mut notes) = (tables?, heading.notes.clone());
    notes.extend(actions::unify(&mut tables, &lines.iter().map(|(line, _)| *line).collect_vec())?);
    let (mut players, actions) = (tables[0].players.clone(), tables[0].strategies.clone());
    notes.extend(heading.players.is_none().then(|| types::guess_players(&lines, &mut players)).flatten());
    let types = types::read(&lines, &players)?;
    prior::check_sum(&states.iter().zip(&prior).map(|(state, (value, _))| (state.line, value.clone())).collect_vec())?;
    notes.extend(types::doubt(&lines, &players));
    let state = |(section, (probability, formula), types, table): (&Section, _, _, _)| State {
        name: section.parts.others.join(", "),
        probability,
        formula,
        types,
        table,
    };
    let states = itertools::izip!(&states, prior, types.of_states, tables).map(state).collect();
    let game = Bayesian { parameters: heading.parameters, ..Bayesian::new(players, types.names, actions, states) };
    notes.extend(formula_notes(&game).into_iter().chain(impossible_type_note(&game)));
    Ok(Reading::new(Game { about: heading.about, form: Form::Bayesian(game) }, notes))
}

fn formula_notes(game: &Bayesian) -> Vec<String> {
    let mut is_used = vec![false; game.parameters.len()];
    for State { formula, table, .. } in &game.states {
        let payoffs =
            table.formulas.iter().flat_map(|all| (0..table.profile_count()).flat_map(|cell| all.written_at(cell)));
        formula
            .clone()
            .into_iter()
            .chain(payoffs)
            .flat_map(|formula| formula.variables())
            .for_each(|at| is_used[at] = true);
    }
    let doubt = game.states.iter().find_map(|state| state.formula.as_ref().and_then(Formula::doubt));
    doubt.into_iter().chain(unused_notes(&game.parameters, &|at| is_used[at])).collect()
}

fn impossible_type_note(game: &Bayesian) -> Option<String> {
    let probabilities = Budget::without_limit(|budget| game.type_probabilities(budget));
    let (player, at) = probabilities
        .iter()
        .enumerate()
        .find_map(|(player, own)| Some((player, own.iter().position(|it| it.is_zero())?)))?;
    let text = excerpt(&format!("{} is {}", game.players[player], game.types[player][at]));
    Some(format!(
        "{text} has probability 0, so that type has no beliefs and each of its actions counts as a best response."
    ))
}

/// Whether the expanded table is within the limit on payoffs, even when each state's share of them counts.
fn is_expandable(game: &Bayesian) -> bool {
    let terms = game.players.len() * game.states.len();
    expanded::cell_count(game).is_some_and(|cells| cells.saturating_mul(terms) <= limits::PAYOFFS)
}

impl Notation for Bayesian {
    fn formats(&self) -> &'static [Format] {
        match (self.has_tree(), is_expandable(self)) {
            (true, true) => &[Format::Text, Format::Nfg, Format::Efg, Format::Mermaid],
            (true, false) => &[Format::Text, Format::Efg, Format::Mermaid],
            (false, _) => &[Format::Text],
        }
    }

    fn recognises(text: &str) -> bool {
        sections::has_states(text)
    }

    fn read(text: &str, comma: Option<Comma>) -> Result<Reading, ReadError> {
        read(text, comma).0
    }

    fn write(&self, about: &About, format: Format) -> String {
        match format {
            Format::Text => write::text(about, self),
            Format::Nfg => Budget::without_limit(|budget| expanded::table(self, budget)).write(about, format),
            Format::Efg | Format::Mermaid => self.tree().map(|tree| tree.write(about, format)).unwrap_or_default(),
        }
    }

    fn losses(&self, about: &About, format: Format) -> Vec<String> {
        let own = match format {
            Format::Text if self.states.len() == 1 => "With only one state, the text may read back as a plain table.",
            Format::Text => return Vec::new(),
            Format::Nfg if self.parameters.is_empty() => "An .nfg file has no states, so it holds the expanded table.",
            Format::Nfg => {
                "An .nfg file has no states or formulas, so it holds the expanded table at the stated values."
            }
            Format::Efg => "An .efg file has no states, so it holds Harsanyi’s tree.",
            Format::Mermaid => "A Mermaid chart has no states, so it holds Harsanyi’s tree.",
        };
        let of_tree = matches!(format, Format::Efg | Format::Mermaid)
            .then(|| self.tree())
            .flatten()
            .map(|tree| tree.losses(about, format));
        [own.into()].into_iter().chain(of_tree.into_iter().flatten()).collect()
    }

    fn summary(&self) -> String {
        let (players, states) = (counted(self.players.len(), "player"), counted(self.states.len(), "state"));
        format!("a Bayesian game with {players} and {states}")
    }
}
