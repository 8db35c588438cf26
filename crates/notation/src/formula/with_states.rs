//! A rule with states: on finite sets a table for each state, and otherwise the agent form.

use maximin_exact::{Formula, ReadError};
use maximin_games::bayesian::{self, Bayesian};
use maximin_games::continuous::{Continuous, States};
use maximin_games::limits;
use maximin_games::table::formulas::{Entry, Formulas, Source};

use super::finite;
use super::rule::Rule;
use crate::bayesian::prior::in_state;
use crate::text::{Effort, too_many_payoffs, too_many_steps};

/// With the states' values put in, the payoffs have at most this many terms in all.
const MOST_TERMS: usize = 4_000_000;

/// A bound on the terms of the payoffs of all states, with their values put in.
fn term_count(states: &States) -> Result<usize, ReadError> {
    let size = |formula: &Formula| formula.term().size();
    let payoffs: usize = states.choices.iter().map(|choice| size(&choice.payoff)).sum();
    let each = states.list.iter().map(|state| payoffs.saturating_mul(state.values.iter().map(size).max().unwrap_or(1)));
    within_limit(each.fold(0, usize::saturating_add))
}

fn within_limit(terms: usize) -> Result<usize, ReadError> {
    if terms > MOST_TERMS {
        Err(ReadError::over_limit(MOST_TERMS, "terms in the payoffs of all states"))
    } else {
        Ok(terms)
    }
}

/// A formula travels and is saved as text, so one that was put together must be within the limits too.
fn check_text(game: &Continuous) -> Result<(), ReadError> {
    for text in game.choices.iter().map(|choice| choice.payoff.plain_text()) {
        let advice = "This is a payoff with the states’ values and probabilities put in.";
        Formula::read(&text, &game.names()).map_err(|fault| fault.error(&text).with_advice(Some(advice.into())))?;
    }
    Ok(())
}

pub fn agent_form(rule: &Rule, states: &States) -> Result<Continuous, ReadError> {
    if states.agents().count() > limits::PLAYERS {
        return Err(ReadError::over_limit(limits::PLAYERS, "types of all players together, in a game on intervals"));
    }
    // A belief may have every state's probability in it.
    let prior: usize = states.list.iter().map(|state| state.probability.term().size()).sum();
    within_limit(prior.saturating_mul(states.list.len() * states.players.len()).saturating_add(term_count(states)?))?;
    for (state, &line) in states.list.iter().zip(&rule.state_lines) {
        rule.in_state(states, state).check_constants().map_err(|error| in_state(error, line))?;
    }
    let game = states.clone().agent_form(rule.game.parameters.clone());
    check_text(&game)?;
    Ok(game)
}

pub fn tables(rule: &Rule, states: &States) -> Result<Bayesian, ReadError> {
    let (parameters, cells) = (&rule.game.parameters, finite::profile_count(&rule.game));
    if (cells * states.players.len()).saturating_mul(states.list.len()) > limits::PAYOFFS {
        return Err(too_many_payoffs());
    } else if term_count(states)?.saturating_mul(cells) > limits::FORMULA_STEPS {
        return Err(too_many_steps());
    } else if !parameters.is_empty() {
        within_limit(term_count(states)? * cells)?;
    }
    let (mut list, mut effort, values) = (Vec::new(), Effort::new(), parameters.values());
    for (state, &line) in states.list.iter().zip(&rule.state_lines) {
        let own = rule.in_state(states, state);
        check_text(&own.game)?;
        let mut table = finite::table(own, &mut effort).map_err(|error| in_state(error, line))?;
        table.formulas = table
            .formulas
            .filter(|_| !parameters.is_empty())
            .map(|rule| cell_by_cell(&rule, cells, states.players.len()));
        list.push(bayesian::State {
            name: state.name.clone(),
            probability: state.probability.value_at(&values).expect("the reader has worked it out"),
            formula: Some(state.probability.clone()).filter(|formula| formula.as_number().is_none()),
            types: state.types.clone(),
            table,
        });
    }
    let actions = list[0].table.strategies.clone();
    Ok(Bayesian {
        parameters: parameters.clone(),
        ..Bayesian::new(states.players.clone(), states.types.clone(), actions, list)
    })
}

/// A state's table is written out in full, so each cell keeps formulas of its own.
fn cell_by_cell(rule: &Formulas, cells: usize, players: usize) -> Box<Formulas> {
    let entry = |formula: Formula| formula.as_number().cloned().map_or(Entry::Formula(formula), Entry::Number);
    let entries = (0..cells).flat_map(|cell| rule.written_at(cell)).map(entry).collect();
    Box::new(Formulas { parameters: rule.parameters.clone(), source: Source::Tuples { entries, players } })
}
