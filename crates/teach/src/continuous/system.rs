//! Solving one condition for each player together: by substitution, by symmetry, or by eliminating a variable.

use std::cmp::Ordering;

use itertools::Itertools;
use maximin_document::{Block, Prose, Span, algebra, listed, math, say, sentences};
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::continuous::Candidate;

use super::calculus::steady_sign;
use super::lesson::Lesson;
use super::names::profile;
use super::statement;
use super::substitution::Substitution;

/// The most players whose substitutions are written out. Twice as many have their conditions listed.
const WRITTEN_OUT: usize = 4;

/// What holds for one player, in letters.
pub struct Condition {
    /// It equals 0.
    pub equation: Polynomial,
    /// The same, solved for the player's variable.
    pub solved: Option<RationalFunction>,
    pub is_first_order: bool,
}

/// The solver has found the `solutions` that matter, at the stated values.
pub fn blocks(
    lesson: &Lesson,
    conditions: &[Condition],
    solutions: &[&Candidate],
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let names = &lesson.letters;
    let line = |(player, condition): (usize, &Condition)| {
        let equation = match &condition.solved {
            Some(side) => names.equation(player, side),
            None => math!("{left} = 0", left = names.polynomial(&condition.equation)),
        };
        (equation, say!("for {name}", name = names.player(player)))
    };
    let mut blocks = vec![Block::Formulas(conditions.iter().enumerate().take(2 * WRITTEN_OUT).map(line).collect())];
    if conditions.len() > 2 * WRITTEN_OUT {
        blocks.push(Block::Aside(say!("The other players’ conditions are left out here.")));
    }
    let is_symmetric = lesson.is_symmetric() && conditions.iter().all(|one| one.is_first_order);
    let mut working =
        if is_symmetric && conditions.len() > 2 { None } else { by_substitution(lesson, conditions, budget)? };
    if working.is_none() && is_symmetric {
        working = by_symmetry(lesson, conditions, budget)?;
    }
    match working {
        Some(working) => blocks.extend(working),
        None => {
            blocks.extend(by_elimination(lesson, conditions, budget)?);
            let all = listed(solutions.iter().map(|one| Span::Math(profile(&one.strategies))), "and");
            blocks.extend((!all.is_empty()).then(|| Block::Paragraph(say!("Putting back gives {all}."))));
        }
    }
    Ok(blocks)
}

fn by_substitution(lesson: &Lesson, conditions: &[Condition], budget: &mut Budget) -> Budgeted<Option<Vec<Block>>> {
    let Some(sides) = conditions.iter().map(|one| one.solved.clone()).collect() else { return Ok(None) };
    let mut substitution = Substitution::new(&lesson.letters, sides);
    if !substitution.solve(budget)? {
        return Ok(None);
    }
    let Substitution { sides, lines, .. } = substitution;
    let solution = |(player, side)| (lesson.letters.equation(player, side), Prose::default());
    let mut blocks = match sides.len() {
        _ if lines.is_empty() => Vec::new(),
        ..=WRITTEN_OUT => vec![Block::Paragraph(say!("Substitute one into another.")), Block::Formulas(lines)],
        _ => vec![
            Block::Paragraph(say!("Substituting one into another gives")),
            Block::Formulas(sides.iter().enumerate().map(solution).collect()),
        ],
    };
    blocks.push(Block::Paragraph(outcome(lesson, &sides, budget)?));
    Ok(Some(blocks))
}

/// The numbers that a solution in letters gives, and whether the players may choose them.
fn outcome(lesson: &Lesson, sides: &[RationalFunction], budget: &mut Budget) -> Budgeted<Prose> {
    let (names, values, mut profile) = (&lesson.numbers, lesson.numbers.stated_values(), Vec::new());
    for side in sides {
        match lesson.in_numbers(side, budget)?.and_then(|side| side.as_constant()) {
            Some(number) => profile.push(Real::from(number)),
            None => return Ok(say!("With {values} these formulas divide by zero, so they do not apply.")),
        }
    }
    let outside = lesson.players().find(|&player| !lesson.allows(player, &profile[player])).map(|player| {
        let (x, set) = (names.choice(player), statement::set(lesson.game, player));
        say!("But ${x}$ must lie in {set}, so this is no equilibrium.")
    });
    let choices = names.assigned(lesson.players(), &profile);
    let has_letters = sides.iter().any(|side| side.as_constant().is_none());
    let numbers = if has_letters { say!("With {values}, that is {choices}.") } else { say!("So {choices}.") };
    Ok(sentences([numbers].into_iter().chain(outside)))
}

/// Subtracts two conditions, which leaves the difference of the two choices as a factor.
fn by_symmetry(lesson: &Lesson, conditions: &[Condition], budget: &mut Budget) -> Budgeted<Option<Vec<Block>>> {
    let names = &lesson.letters;
    let [x, y] = [0, 1].map(|player| names.choice(player));
    let (own, difference) = (names.variable(0), &conditions[1].equation - &conditions[0].equation);
    if difference.is_zero() {
        let same = say!("These conditions are one and the same equation, so they do not settle each choice.");
        return Ok(Some(vec![Block::Paragraph(same)]));
    }
    let gap = Polynomial::variable(own) - Polynomial::variable(own + 1);
    let Some(factor) = difference.divided(&gap, budget)?.map(RationalFunction::from) else { return Ok(None) };
    let stated = lesson.in_numbers(&factor, budget)?.unwrap_or_default();
    let left = match factor.as_constant() {
        Some(_) => names.polynomial(&difference),
        None => math!("{factor}({x} - {y})", factor = algebra::function_factor(&factor, &names.all)),
    };
    let mut said = vec![say!("Subtracting the first from the second gives ${left} = 0$.")];
    if steady_sign(lesson, &stated, budget)?.is_some_and(Ordering::is_ne) {
        said.push(if factor.as_constant().is_some() {
            say!("So ${x} = {y}$.")
        } else {
            say!("The first factor is not 0 here, so ${x} = {y}$.")
        });
        said.extend((conditions.len() > 2).then(|| say!("In the same way all the choices are equal.")));
    } else {
        said.push(say!(
            "Take the solutions in which all choices are equal, and leave the others to the test of every candidate."
        ));
    }
    said.push(say!("With ${x}$ for every choice, the first condition becomes"));
    let common = conditions[0].equation.renamed(&|variable| variable.min(own));
    let mut lines = vec![(math!("{left} = 0", left = names.polynomial(&common)), Prose::default())];
    // With two terms, the equation gives a power of the choice.
    let coefficients = common.coefficients(own);
    let terms = coefficients.iter().enumerate().filter(|(_, one)| !one.is_zero()).collect_tuple();
    let mut ending = roots(lesson, 0, &common, budget)?;
    if let Some(((lowest, rest), (highest, factor))) = terms
        && let Some(solved) = RationalFunction::new(-rest, factor.clone(), budget)?
    {
        let power = (highest - lowest > 1).then(|| Span::Power((highest - lowest) as i64));
        let line =
            math!("{x}{power} = {value}", power = Prose(power.into_iter().collect()), value = names.function(&solved));
        lines.push((line, if lowest > 0 { say!("or ${x} = 0$") } else { Prose::default() }));
        if highest - lowest == 1 {
            ending = outcome(lesson, &vec![solved; conditions.len()], budget)?;
        }
    }
    Ok(Some(vec![Block::Paragraph(sentences(said)), Block::Formulas(lines), Block::Paragraph(ending)]))
}

/// Removes a variable from two conditions by their resultant.
fn by_elimination(lesson: &Lesson, conditions: &[Condition], budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let names = &lesson.letters;
    let [first, second] = conditions else {
        return Ok(vec![Block::Paragraph(say!(
            "The variables are eliminated one after another, until one equation is left."
        ))]);
    };
    let kept = usize::from(!first.is_first_order || !first.equation.mentions(names.variable(0)));
    let (gone, y) = (names.variable(1 - kept), names.choice(1 - kept));
    let (lead, left) = match [first, second].into_iter().find(|one| !one.equation.mentions(gone)) {
        Some(free) => (say!("One condition does not mention ${y}$:"), free.equation.clone()),
        None => (say!("Eliminating ${y}$ leaves"), first.equation.resultant(&second.equation, gone, budget)?),
    };
    if left.is_zero() {
        return Ok(vec![Block::Paragraph(say!(
            "Both conditions hold along a whole curve, so they do not settle each choice."
        ))]);
    }
    let line = (math!("{left} = 0", left = names.function(&left.primitive().1.into())), Prose::default());
    Ok(vec![Block::Paragraph(lead), Block::Formulas(vec![line]), Block::Paragraph(roots(lesson, kept, &left, budget)?)])
}

/// The roots, within a player's set, of a polynomial in letters and that player's variable.
fn roots(lesson: &Lesson, player: usize, polynomial: &Polynomial, budget: &mut Budget) -> Budgeted<Prose> {
    let polynomial = RationalFunction::from(polynomial.clone());
    let stated = lesson.in_numbers(&polynomial, budget)?.unwrap_or_default();
    let inside = stated.numerator().roots(budget)?.into_iter().filter(|root| lesson.allows(player, root)).collect_vec();
    let (x, set) = (lesson.numbers.choice(player), statement::set(lesson.game, player));
    let all = listed(inside.iter().map(|root| Span::Math(math!("{x} = {root}"))), "and");
    let found = match inside.len() {
        _ if stated.is_zero() => say!("The equation holds for every ${x}$."),
        0 => say!("The equation has no solution in {set}."),
        1 => say!("The only solution in {set} is {all}."),
        _ => say!("The solutions in {set} are {all}."),
    };
    Ok(sentences([lesson.letters.values_in(&polynomial), found]))
}
