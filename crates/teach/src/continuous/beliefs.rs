//! From the states to one problem for each type: its beliefs by Bayes' rule, and what it expects.

use itertools::Itertools;
use maximin_document::phrase::shown;
use maximin_document::{Block, Math, Prose, algebra, listed, math, over, say, sentences};
use maximin_exact::Budget;
use maximin_exact::formula::Term;
use maximin_games::analysis::Found;
use maximin_games::continuous::{Agent, State, States};

use super::lesson::Lesson;
use super::statement;

/// The most types that are worked, and the most beliefs that each one lists.
const TYPES: usize = 8;
const BELIEFS: usize = 8;

pub fn blocks(lesson: &Lesson, _: &mut Budget) -> Found<Vec<Block>> {
    let Some(states) = &lesson.game.states else { return Ok(Vec::new()) };
    let count = shown(lesson.players().len(), TYPES);
    let mut blocks = vec![Block::Paragraph(sentences([
        say!("A strategy gives a choice for each of a player’s types, and each type maximises what it expects."),
        subscripts(lesson),
    ]))];
    for (at, agent) in states.agents().enumerate().take(count) {
        blocks.push(Block::Heading(lesson.letters.player(at)));
        blocks.extend(of_type(lesson, states, at, agent));
    }
    let rest = (count < lesson.players().len()).then(|| say!("The other types are worked in the same way."));
    Ok(blocks.into_iter().chain(rest.map(Block::Aside)).collect())
}

/// What the variables of the first player with several types stand for. It is empty if there is no such player.
pub fn subscripts(lesson: &Lesson) -> Prose {
    let Some(states) = &lesson.game.states else { return Prose::default() };
    let several = states.agents().enumerate().find(|(_, agent)| states.types[agent.player].len() > 1);
    several.map_or_else(Prose::default, |(at, agent)| {
        let (x, name) = (lesson.letters.choice(at), lesson.letters.player(at));
        let own = algebra::name(&states.choices[agent.player].variable);
        say!("A subscript names the type, so ${x}$ is the ${own}$ of {name}.")
    })
}

fn of_type(lesson: &Lesson, states: &States, at: usize, agent: Agent) -> Vec<Block> {
    let (names, parameters) = (&lesson.letters, &lesson.game.parameters);
    let (name, own) = (names.player(at), states.of_agent(agent).collect_vec());
    let expected = Block::Formulas(statement::payoff(names, at));
    if let [(only, _)] = own[..] {
        return vec![
            Block::Paragraph(say!("{name} knows that the state is {number}, and gets", number = only + 1)),
            expected,
        ];
    }
    if own.len() == states.list.len() {
        let lead = say!("{name} learns nothing of the state, so weighs each by its prior probability, and expects");
        return vec![Block::Paragraph(lead), expected];
    }
    let total = Term::Sum(own.iter().map(|(_, state)| state.probability.term().clone()).collect());
    let (total, can_occur) = (algebra::term(&total, &names.all), states.can_occur(agent, parameters));
    let line = |((number, state), belief): (&(usize, &State), Term)| -> (Math, Prose) {
        let rule = over(algebra::formula(&state.probability, &names.all), total.clone());
        let belief = algebra::term(&belief, &names.all);
        let line = if rule == belief || !can_occur { belief } else { math!("{rule} = {belief}") };
        (line, say!("for state {number}", number = number + 1))
    };
    let lead = if can_occur {
        let numbers = listed(own.iter().map(|(number, _)| number + 1), "or");
        say!("{name} knows that the state is {numbers}. Bayes’ rule divides the probability of each by their sum:")
    } else {
        say!("{name} has probability 0 here, so Bayes’ rule gives it no beliefs. It is taken to hold these:")
    };
    let (count, all) = (shown(own.len(), BELIEFS), own.len());
    let lines = own.iter().zip(states.beliefs(agent, parameters)).take(count).map(line).collect();
    let cut = (count < all).then(|| say!("These are the first {count} of {all} states."));
    let ending = sentences(cut.into_iter().chain([say!("So {name} expects")]));
    vec![Block::Paragraph(lead), Block::Formulas(lines), Block::Paragraph(ending), expected]
}

/// A remark on the types that cannot occur at the stated values, if there are any.
pub fn impossible(lesson: &Lesson) -> Option<Block> {
    let states = lesson.game.states.as_ref()?;
    let never = states.agents().positions(|agent| !states.can_occur(agent, &lesson.game.parameters)).collect_vec();
    let all = listed(never.iter().map(|&at| lesson.numbers.player(at)), "and");
    (!never.is_empty()).then(|| {
        Block::Aside(say!(count = never.len() =>
            "{all} has probability 0, so its choice affects nobody. The answer has it play a best response all the same." |
            "{all} have probability 0, so their choices affect nobody. The answer has them play best responses all the same."))
    })
}
