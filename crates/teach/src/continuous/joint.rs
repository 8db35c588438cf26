//! The choices with the greatest sum of payoffs, set against the equilibrium.

use maximin_document::{Block, Prose, Span, listed, math, say, sentences};
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted, Formula, Real};
use maximin_games::analysis::{Found, Unavailable};
use maximin_games::continuous::{Letters, Optimum, Play, Plays, Verdict};

use super::calculus::multiplied_out;
use super::lesson::{Lesson, examples, only_function, pieces};
use super::names::with_decimal;
use super::{answer, deviation};
use crate::topic_writer::optional;

/// The most derivatives that are written, and the most equilibria that are compared.
const DERIVATIVES: usize = 6;
const COMPARED: usize = 3;

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Found<Vec<Block>> {
    let optimum = match lesson.analyses.joint_optimum() {
        Err(Unavailable::PastLimit(reason)) => return Ok(vec![Block::Paragraph(reason.into())]),
        found => found?,
    };
    let mut blocks = conditions(lesson, budget)?;
    let lack = match optimum {
        Optimum::Attained { total, plays } => {
            let plays = &mut plays.clone();
            if let Some(equal) = equal_shares(lesson, plays, budget)? {
                plays.continua[0].member = equal;
            }
            let letters = optional(lesson.analyses.joint_letters())?.and_then(Option::as_ref);
            blocks.extend(attained(lesson, total, plays, letters));
            blocks.extend(against_equilibria(lesson, total, plays, budget)?);
            return Ok(blocks);
        }
        Optimum::Approached { supremum } => {
            say!("The sum comes ever closer to ${supremum}$ but never reaches it, so there is no joint optimum.")
        }
        Optimum::Unbounded => say!("The sum has no upper bound, so there is no joint optimum."),
        Optimum::Undefined => say!("At every profile some payoff divides by zero, so there is no joint optimum."),
    };
    blocks.push(Block::Paragraph(lack));
    Ok(blocks)
}

/// The sum and its derivatives, if it is one function.
fn conditions(lesson: &Lesson, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let names = &lesson.letters;
    let sum = Formula::sum(&Vec::from_iter(lesson.game.choices.iter().map(|choice| choice.payoff.clone())));
    let sum = pieces(lesson.game, &sum, budget)?;
    let Some(sum) = sum.as_ref().and_then(only_function) else {
        return Ok(vec![Block::Paragraph(say!(
            "Players who act together maximise the sum of their payoffs. Here it comes in pieces, whose greatest values are compared."
        ))]);
    };
    let w = names.spare(['W', 'S', 'T']);
    let mut lines = vec![(math!("{w} = {sum}", sum = names.function(sum)), Prose::default())];
    for player in lesson.players().take(DERIVATIVES) {
        let left = names.partial(&w, player);
        let slope = multiplied_out(names, &sum.derivative(names.variable(player), budget)?);
        lines.push((math!("{left} = {slope}"), Prose::default()));
    }
    Ok(vec![
        Block::Paragraph(say!("Players who act together maximise the sum of their payoffs.")),
        Block::Formulas(lines),
        Block::Paragraph(say!(
            "At a maximum each choice is at an end of its set, or makes its derivative 0. The sums at all such places are compared."
        )),
    ])
}

fn attained(lesson: &Lesson, total: &Real, plays: &Plays, letters: Option<&Letters>) -> Vec<Block> {
    let sum = answer::amount(lesson, total, letters.map(|letters| &letters.payoffs[0]));
    let mut blocks = match (&plays.isolated[..], &plays.continua[..]) {
        ([only], []) => {
            let best = say!(
                "The greatest sum is *${sum}$*, at {choices}.",
                choices = answer::strategies(lesson, only, letters)
            );
            vec![Block::Paragraph(sentences([best, answer::payoffs(lesson, only, None)]))]
        }
        _ => [
            vec![Block::Paragraph(say!("The greatest sum is *${sum}$*. These choices reach it:"))],
            answer::list(lesson, plays, &[]),
        ]
        .concat(),
    };
    if lesson.has_letters() {
        let values = say!("This is for {values}.", values = lesson.letters.stated_values());
        let line = letters.filter(|_| !plays.continua.is_empty()).map(|letters| segment(lesson, letters));
        let validity = letters.map(|letters| answer::validity(lesson, letters));
        blocks.push(Block::Aside(sentences([values].into_iter().chain(line).chain(validity))));
    }
    blocks.extend(answer::definitions(lesson, plays));
    blocks
}

/// The equations, in letters, of a segment of optima.
fn segment(lesson: &Lesson, letters: &Letters) -> Prose {
    let names = &lesson.letters;
    let equation = |(player, value): (usize, &RationalFunction)| {
        let own = names.variable(player);
        let terms = value
            .numerator()
            .terms()
            .iter()
            .filter(|(monomial, _)| monomial.powers().any(|(one, _)| one >= names.variable(0)));
        let moved = Polynomial::from_terms(terms.cloned().collect());
        (!value.mentions(own)).then(|| match value.as_polynomial() {
            Some(whole) => {
                let (left, right) = (Polynomial::variable(own) - &moved, whole - &moved);
                say!("${left} = {right}$", left = names.polynomial(&left), right = names.function(&right.into()))
            }
            None => Span::Math(names.equation(player, value)).into(),
        })
    };
    let all = listed(letters.strategies.iter().enumerate().filter_map(equation), "and");
    if all.is_empty() { all } else { say!("In letters, the optima have {all}.") }
}

/// The member of a continuum of optima in which all choose alike, as a cartel of equals would.
fn equal_shares(lesson: &Lesson, optima: &Plays, budget: &mut Budget) -> Found<Option<Play>> {
    let (Some(sum), [continuum]) = (only_function(lesson.analyses.joint_payoff()?), &optima.continua[..]) else {
        return Ok(None);
    };
    // At a maximum inside the sets, the derivative in the first choice is 0.
    for share in sum.derivative(0, budget)?.numerator().renamed(&|_| 0).roots(budget)? {
        let profile = vec![share; lesson.players().len()];
        if continuum.region.contains(&profile, budget)? {
            return lesson.analyses.play(&profile, budget);
        }
    }
    Ok(None)
}

fn against_equilibria(lesson: &Lesson, total: &Real, optima: &Plays, budget: &mut Budget) -> Found<Vec<Block>> {
    let (names, mut said) = (&lesson.numbers, Vec::new());
    let sum = lesson.players().map(Polynomial::variable).sum::<Polynomial>();
    let loss = Polynomial::variable(lesson.players().len()) - &sum;
    for Play { strategies, payoffs, .. } in
        optional(lesson.analyses.equilibria())?.into_iter().flat_map(examples).take(COMPARED)
    {
        let choices = names.assigned(lesson.players(), strategies);
        let (own, lost) = (
            sum.real_at(payoffs, budget)?,
            loss.real_at(&[&payoffs[..], std::slice::from_ref(total)].concat(), budget)?,
        );
        said.push(if lost.sign().is_eq() {
            say!("The equilibrium with {choices} reaches this sum.")
        } else {
            say!(
                "In the equilibrium with {choices} the sum is ${own}$, which is ${lost}$ less.",
                lost = with_decimal(&lost)
            )
        });
    }
    if let Some(optimum) = examples(optima).next().filter(|_| !lesson.is_in_turn()) {
        let verdict = lesson.analyses.check(&optimum.strategies, budget)?;
        if let Verdict::Deviation { .. } = verdict {
            let (choices, reason) = (
                names.assigned(lesson.players(), &optimum.strategies),
                deviation::simplified(lesson, &optimum.strategies, &verdict, budget)?,
            );
            said.push(say!("An agreement on {choices} would not hold by itself: {reason}"));
        }
    }
    Ok(if said.is_empty() { Vec::new() } else { vec![Block::Paragraph(sentences(said))] })
}
