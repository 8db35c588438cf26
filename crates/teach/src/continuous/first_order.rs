//! The exercise that asks for one type's first-order condition, solved for its choice.

use maximin_document::{Block, Prose, say};
use maximin_exact::Budget;
use maximin_exact::algebra::RationalFunction;
use maximin_games::analysis::Found;

use super::lesson::Lesson;
use super::marking::typed_pieces;
use super::responses;
use crate::exercise::{Attempt, Key, Marking};

/// What is asked for, if the type has a concave quadratic payoff and its choice depends on somebody's.
pub fn solution<'a>(lesson: &Lesson<'a>, agent: usize) -> Option<&'a RationalFunction> {
    lesson.game.states.as_ref()?;
    lesson.analyses.clamped_response(agent).ok()?.filter(|formula| formula.as_constant().is_none())
}

pub fn prompt(lesson: &Lesson, agent: usize) -> Prose {
    let names = &lesson.numbers;
    let (name, x, others) = (names.player(agent), names.choice(agent), names.choices(names.rivals(agent)));
    say!("Solve the first-order condition of {name} for ${x}$, as a formula in {others}.")
}

/// `last_hint` gives the derivative.
pub fn key(
    lesson: &Lesson,
    agent: usize,
    right: &RationalFunction,
    last_hint: Prose,
    budget: &mut Budget,
) -> Found<Key> {
    let names = &lesson.numbers;
    let (name, x) = (names.player(agent), names.choice(agent));
    let hints = vec![
        say!(
            "Write what {name} expects: the payoff in each state that it thinks possible, times its belief in that state."
        ),
        say!("Treat the other choices as fixed numbers, and set the derivative in ${x}$ to 0."),
        last_hint,
    ];
    let mut answer = responses::problem(lesson, agent, budget)?;
    if lesson.has_letters() {
        let (values, line) = (names.stated_values(), names.equation(agent, right));
        answer.push(Block::Paragraph(say!("With {values}, that is ${line}$.")));
    }
    Ok(Key { hints, answer, attempt: Attempt::of_formulas(vec![right.text(&names.all)]) })
}

pub fn mark(lesson: &Lesson, agent: usize, attempt: &Attempt, budget: &mut Budget) -> Found<Marking> {
    let (names, first) = (&lesson.numbers, lesson.game.parameters.len());
    let (name, x) = (names.player(agent), names.choice(agent));
    let typed = match typed_pieces(lesson, agent, attempt, budget)? {
        Ok(pieces) => pieces.single().map(|function| function.renamed(&|variable| variable - first)),
        Err(fault) => return Ok(Marking::unusable(fault)),
    };
    let Some(typed) = typed else {
        return Ok(Marking::unusable(say!("Write one formula without min, max or if, and divide only by numbers.")));
    };
    if Some(&typed) == solution(lesson, agent) {
        return Ok(Marking::right(say!("At that ${x}$ the derivative is 0, whatever the others choose.")));
    }
    let calculus = lesson.analyses.calculus(agent)?.iter().flatten().next().expect("the question was asked");
    let left = names.function(&calculus.derivative.composed(agent, &typed, budget)?.unwrap_or_default());
    Ok(Marking::wrong(say!(
        "With your formula for ${x}$, the derivative of what {name} expects is ${left}$, and not 0."
    )))
}
