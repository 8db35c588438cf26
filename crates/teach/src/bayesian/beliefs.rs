//! What each type believes, by Bayes' rule.

use itertools::Itertools;
use maximin_document::{Block, Cell, GamePart, MarkedTable, Math, Prose, Span, Step, listed, math, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::bayesian::{Bayesian, State};

use super::names::Names;
use super::statement::is_named;
use crate::length::shortened;
use crate::table::wording::left_out;

/// The most types whose beliefs are worked, and the most states that one of them goes through.
const TYPES_WORKED: usize = 8;
const STATES_WORKED: usize = 8;
/// The most types a side in the table of the prior.
const TYPES_TABLED: usize = 6;

pub fn blocks(game: &Bayesian, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    if game.states.len() == 1 {
        return Ok(Vec::new());
    }
    let (names, probabilities) = (Names(game), game.type_probabilities(budget)?);
    let is_unsure = |player: usize| names.has_types(player) && game.types[player].len() < game.states.len();
    let rule = say!(
        "A type rules out the states in which it does not occur. By *Bayes’ rule*, its belief in any other state is that \
         state’s prior divided by the probability of the type."
    );
    let mut blocks = vec![Block::Paragraph(rule)];
    let plain =
        (0..game.players.len()).filter(|&player| !is_unsure(player)).map(|player| without_arithmetic(names, player));
    blocks.extend(Some(plain.collect_vec()).filter(|items| !items.is_empty()).map(Block::List));
    blocks.extend(joint_prior(names, &probabilities));
    let mut unsure = names.agents().filter(|&(player, _)| is_unsure(player)).collect_vec();
    if game.types.iter().filter(|types| types.len() > 1).count() > 1 {
        let (are_independent, dependence) = dependence(names, &probabilities);
        blocks.extend(dependence);
        // One example is enough, unless there are states that nobody can tell apart.
        if are_independent && game.states.iter().map(|state| &state.types).all_unique() {
            unsure.truncate(1);
        }
    }
    let step = |&(player, own_type): &(usize, usize)| {
        budget.spend(100 * game.states.len())?;
        Ok(Step { parts: names.states_of(player, own_type), blocks: worked(names, player, own_type) })
    };
    let steps: Vec<Step> = unsure.iter().take(TYPES_WORKED).map(step).collect::<Budgeted<_>>()?;
    blocks.extend((!steps.is_empty()).then_some(Block::Steps(steps)));
    blocks.extend(left_out(unsure.len(), TYPES_WORKED, "type", "types"));
    Ok(blocks)
}

/// For a player who learns nothing or everything.
fn without_arithmetic(names: Names, player: usize) -> Prose {
    let (game, name) = (names.0, names.player(player));
    if names.has_types(player) {
        return say!("Each type of {name} occurs in one state only, so {name} knows the state.");
    }
    let belief = |at: usize| {
        say!("{prior} on {state}", prior = game.states[at].probability, state = state_with_label(names, at))
    };
    say!(
        "{name} learns nothing, and keeps the prior: {prior}.",
        prior = listed((0..game.states.len()).map(belief), "and")
    )
}

/// `state 1 (Bo is keen)`
pub fn state_with_label(names: Names, state: usize) -> Prose {
    let (number, label) = (state + 1, names.state(state));
    if is_named(names.0, state) { say!("state {number} ({label})") } else { label }
}

/// The prior over the types of two players who both have several, with its margins.
fn joint_prior(names: Names, probabilities: &[Vec<Rational>]) -> Option<Block> {
    let [rows, columns] = probabilities else { return None };
    [rows, columns].iter().all(|own| (2..=TYPES_TABLED).contains(&own.len())).then_some(())?;
    let cell = |types: [usize; 2]| {
        let states = names.0.states.iter().positions(|state| state.types == types).collect_vec();
        let prior: Rational = states.iter().map(|&at| &names.0.states[at].probability).sum();
        Cell { parts: states.into_iter().map(GamePart::Node).collect(), ..Cell::new(prior) }
    };
    let row = |row: usize| {
        let cells = (0..columns.len()).map(|column| cell([row, column]));
        [Cell::new(names.agent(0, row))].into_iter().chain(cells).chain([Cell::new(&rows[row])]).collect()
    };
    let heads = (0..columns.len()).map(|column| Cell::new(names.agent(1, column)));
    let totals =
        [Cell::new("total")].into_iter().chain(columns.iter().chain([&Rational::ONE]).map(Cell::new)).collect();
    Some(Block::Table(MarkedTable {
        caption: say!("The prior over the types"),
        head: [Cell::default()].into_iter().chain(heads).chain([Cell::new("total")]).collect(),
        rows: (0..rows.len()).map(row).chain([totals]).collect(),
        margins: (1, 1),
    }))
}

/// Whether the types are independent, and the words for it.
fn dependence(names: Names, probabilities: &[Vec<Rational>]) -> (bool, Vec<Block>) {
    if !names.0.types_are_independent() {
        let remark = say!("The types are *correlated*: a player’s own type is news about the others’.");
        return (false, vec![Block::Paragraph(remark)]);
    }
    let odds = |player: usize| {
        let own = probabilities[player].iter().enumerate();
        let odds = own.map(|(at, odds)| say!("{kind} with probability {odds}", kind = names.kind(player, at)));
        say!("{player} is {odds}.", player = names.player(player), odds = listed(odds, "and"))
    };
    let remark = sentences([
        say!("The types are *independent*: the prior of each combination is the product of the types’ probabilities."),
        say!("So whatever their own type, the others believe this:"),
    ]);
    let informed = (0..probabilities.len()).filter(|&player| names.has_types(player));
    (true, vec![Block::Paragraph(remark), Block::List(informed.map(odds).collect())])
}

fn worked(names: Names, player: usize, own_type: usize) -> Vec<Block> {
    let (game, agent, kind) = (names.0, names.agent(player, own_type), names.kind(player, own_type));
    let beliefs = game.beliefs(player, own_type);
    let numbers = listed(beliefs.iter().map(|(state, _)| state + 1), "and");
    let lead = match beliefs.len() {
        0 => {
            return vec![Block::Paragraph(say!(
                "{agent} has probability 0, so Bayes’ rule gives that type no beliefs."
            ))];
        }
        1 => return vec![Block::Paragraph(say!("{agent} occurs only in state {numbers}, and so knows the state."))],
        _ => say!("{agent} cannot tell states {numbers} apart."),
    };
    let total = game.type_probability(player, own_type);
    let priors = beliefs.iter().map(|(state, _)| &game.states[*state].probability);
    let first = match beliefs.len() <= STATES_WORKED {
        true => math!("P({kind}) = {sum} = {total}", sum = Prose::join(priors, Span::Operator('+'))),
        false => math!("P({kind}) = {total}"),
    };
    let line = |(state, belief): &(usize, Rational)| (bayes_rule(names, player, *state, belief), names.state(*state));
    let lines = [(first, Prose::default())].into_iter().chain(beliefs.iter().take(STATES_WORKED).map(line)).collect();
    let mut blocks = vec![Block::Paragraph(lead), Block::Formulas(lines)];
    blocks.extend(left_out(beliefs.len(), STATES_WORKED, "state", "states"));
    let added = |(event, states): (Prose, Vec<usize>)| {
        let terms = beliefs.iter().filter(|(state, _)| states.contains(state)).map(|(_, belief)| belief).collect_vec();
        let (sum, total) = (Prose::join(terms.clone(), Span::Operator('+')), terms.into_iter().sum::<Rational>());
        say!("${sum} = {total}$ that {event}")
    };
    let spread =
        events(names, &beliefs).into_iter().filter(|(_, states)| states.len() > 1 && beliefs.len() <= STATES_WORKED);
    let added = listed(spread.map(added), "and");
    blocks.extend((!added.is_empty()).then(|| Block::Paragraph(say!("So {agent} has the belief {added}."))));
    blocks
}

/// The states that a type thinks possible, with its beliefs.
pub fn possible(names: Names, (player, own_type): (usize, usize)) -> Vec<(usize, Rational)> {
    names.0.beliefs(player, own_type).into_iter().filter(|(_, belief)| belief.is_positive()).collect()
}

/// What a type with these `beliefs` is unsure of, each with the states in which it holds: the name of its first state,
/// and the others' types there.
pub fn events(names: Names, beliefs: &[(usize, Rational)]) -> Vec<(Prose, Vec<usize>)> {
    let Some(first) = beliefs.first().map(|(state, _)| &names.0.states[*state]) else { return Vec::new() };
    let among = |holds: &dyn Fn(&State) -> bool| {
        beliefs.iter().map(|(state, _)| *state).filter(|&state| holds(&names.0.states[state])).collect_vec()
    };
    let named =
        (say!("the state is “{name}”", name = shortened(&first.name)), among(&|state| state.name == first.name));
    let typed = first.types.iter().enumerate().map(|(other, &kind)| {
        let words = say!("{name} is {kind}", name = names.player(other), kind = names.kind(other, kind));
        (words, among(&|state| state.types[other] == kind))
    });
    let all = (!first.name.is_empty()).then_some(named).into_iter().chain(typed);
    all.filter(|(_, states)| states.len() < beliefs.len()).collect()
}

/// `P(state 1 | low) = 2/9 ÷ 1/3 = 2/3`
pub fn bayes_rule(names: Names, player: usize, state: usize, belief: &Rational) -> Math {
    let (own_type, prior) = (names.0.states[state].types[player], &names.0.states[state].probability);
    let (total, kind) = (names.0.type_probability(player, own_type), names.kind(player, own_type));
    math!("P({event} {kind}) = {prior} ÷ {total} = {belief}", event = format!("state {} | ", state + 1))
}
