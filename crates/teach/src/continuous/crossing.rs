//! Solving the players' conditions together: first with everybody inside their interval, and then at the corners.

use itertools::Itertools;
use maximin_document::{Block, Math, Prose, Span, listed, math, say, sentences};
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::continuous::{Answer, Calculus, Candidate, Domain, Position, Verdict};

use super::lesson::{Lesson, only_function, pieces};
use super::substitution::Substitution;
use super::{candidates, statement};

/// The most systems with a corner that are solved, and the most players whose substitutions are written out.
const CORNERS: usize = 3;
const WRITTEN_OUT: usize = 4;

/// What holds for one player, in letters.
struct Condition {
    /// It equals 0.
    equation: Polynomial,
    /// The same, solved for the player's variable.
    solved: Option<RationalFunction>,
    is_first_order: bool,
}

pub fn blocks(lesson: &Lesson, budget: &mut Budget) -> Answer<Vec<Block>> {
    let (found, mut blocks) = (lesson.analyses.candidates()?, Vec::new());
    let is_interior = |one: &&Candidate| one.positions.iter().all(|at| matches!(at, Position::Stationary { .. }));
    if let Some(conditions) = lesson.players().map(|player| first_order(lesson, player)).collect::<Option<Vec<_>>>() {
        blocks.push(Block::Paragraph(say!(
            "If nobody is at an end of their interval, all the first-order conditions hold."
        )));
        blocks.extend(system(lesson, &conditions, budget)?);
        let rejected =
            found.list.iter().filter(is_interior).filter(|one| !matches!(one.verdict, Verdict::Outside { .. }));
        let reasons = sentences(rejected.filter_map(|one| candidates::rejection(lesson, one)).take(CORNERS));
        blocks.extend((!reasons.is_empty()).then_some(Block::Paragraph(reasons)));
    }
    let corners = found.list.iter().filter(|one| matches!(one.verdict, Verdict::Equilibrium) && !is_interior(one));
    for candidate in corners.take(CORNERS) {
        blocks.extend(corner(lesson, candidate, budget)?);
    }
    Ok(blocks)
}

fn first_order(lesson: &Lesson, player: usize) -> Option<Condition> {
    let Calculus { derivative, stationary, .. } = lesson.calculus[player].as_ref()?;
    let can_hold = lesson.game.choices[player].listed().is_empty() && !derivative.numerator().is_constant();
    can_hold.then(|| Condition {
        equation: derivative.numerator().clone(),
        solved: stationary.clone(),
        is_first_order: true,
    })
}

/// The working of an equilibrium in which some players are at an end, and the others are not.
fn corner(lesson: &Lesson, candidate: &Candidate, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (mut conditions, mut held) = (Vec::new(), Vec::new());
    for (player, position) in candidate.positions.iter().enumerate() {
        let moving = match position {
            Position::Stationary { .. } => {
                conditions.push(first_order(lesson, player));
                continue;
            }
            Position::Border(_) => return Ok(Vec::new()),
            Position::Lowest => lesson.game.choices[player].moving_ends[0].as_ref(),
            Position::Highest => lesson.game.choices[player].moving_ends[1].as_ref(),
            Position::Listed => None,
        };
        let moving = moving.map(|end| pieces(lesson.game, end, budget)).transpose()?.flatten();
        let stated = candidate.strategies[player].as_rational().map(|number| number.clone().into());
        conditions.push(moving.as_ref().and_then(only_function).cloned().or(stated).map(|end: RationalFunction| {
            let equation = Polynomial::variable(lesson.game.variable(player)) * end.denominator() - end.numerator();
            Condition { equation, solved: Some(end), is_first_order: false }
        }));
        held.push(player);
    }
    let conditions = conditions.into_iter().collect::<Option<Vec<_>>>();
    let Some(conditions) = conditions.filter(|all| held.len() < all.len()) else { return Ok(Vec::new()) };
    let held = lesson.numbers.assigned(held, &candidate.strategies);
    let lead = say!("Hold {held}, and keep the other first-order conditions.");
    Ok([vec![Block::Heading(say!("With {held}")), Block::Paragraph(lead)], system(lesson, &conditions, budget)?]
        .concat())
}

fn system(lesson: &Lesson, conditions: &[Condition], budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let names = &lesson.letters;
    let line = |(player, condition): (usize, &Condition)| {
        let equation = match &condition.solved {
            Some(side) => math!("{x} = {side}", x = names.choice(player), side = names.function(side)),
            None => math!("{left} = 0", left = names.polynomial(&condition.equation)),
        };
        (equation, say!("for {name}", name = names.player(player)))
    };
    let mut blocks = vec![Block::Formulas(conditions.iter().enumerate().take(2 * WRITTEN_OUT).map(line).collect())];
    blocks.extend(
        (conditions.len() > 2 * WRITTEN_OUT)
            .then(|| Block::Aside(say!("The other players’ conditions are left out here."))),
    );
    let is_symmetric = lesson.is_symmetric() && conditions.iter().all(|one| one.is_first_order);
    let sides = conditions.iter().map(|one| one.solved.clone()).collect::<Option<Vec<_>>>();
    if let Some(sides) = sides.filter(|sides| !is_symmetric || sides.len() == 2) {
        let mut substitution = Substitution::new(names, sides);
        if substitution.solve(budget)? {
            let Substitution { sides, lines, .. } = substitution;
            let (lead, lines) = if sides.len() <= WRITTEN_OUT {
                (say!("Substitute one into another."), lines)
            } else {
                (say!("Substituting one into another gives"), solution_lines(lesson, &sides))
            };
            blocks.extend(
                (!lines.is_empty()).then(|| [Block::Paragraph(lead), Block::Formulas(lines)]).into_iter().flatten(),
            );
            blocks.extend(outcome(lesson, &sides, budget)?);
            return Ok(blocks);
        }
    }
    blocks.extend(if is_symmetric {
        by_symmetry(lesson, conditions, budget)?
    } else {
        by_elimination(lesson, conditions, budget)?
    });
    Ok(blocks)
}

fn solution_lines(lesson: &Lesson, sides: &[RationalFunction]) -> Vec<(Math, Prose)> {
    let names = &lesson.letters;
    let line = |(player, side)| {
        (math!("{x} = {side}", x = names.choice(player), side = names.function(side)), Prose::default())
    };
    sides.iter().enumerate().map(line).collect()
}

/// The numbers that a solution in letters gives, and whether the players may choose them.
fn outcome(lesson: &Lesson, sides: &[RationalFunction], budget: &mut Budget) -> Budgeted<Option<Block>> {
    let (names, mut profile) = (&lesson.numbers, Vec::new());
    let values = names.stated_values();
    for side in sides {
        match lesson.in_numbers(side, budget)?.and_then(|side| side.as_constant()) {
            Some(number) => profile.push(number),
            None => {
                return Ok(Some(Block::Paragraph(say!(
                    "With {values} these formulas divide by zero, so they do not apply."
                ))));
            }
        }
    }
    let is_outside = |&player: &usize| matches!(&lesson.game.choices[player].domain, Domain::Interval(range) if !range.contains(&profile[player]));
    let outside = lesson.players().find(is_outside).map(|player| {
        let (x, set) = (names.choice(player), statement::set(lesson.game, player));
        say!("But ${x}$ must lie in {set}, so this is no equilibrium.")
    });
    let choices = names.assigned(lesson.players(), &Vec::from_iter(profile.iter().cloned().map(Real::from)));
    let numbers = if lesson.has_letters() { say!("With {values}, that is {choices}.") } else { say!("So {choices}.") };
    Ok(Some(Block::Paragraph(sentences([numbers].into_iter().chain(outside)))))
}

/// Subtracts two conditions, which leaves the difference of the two choices as a factor.
fn by_symmetry(lesson: &Lesson, conditions: &[Condition], budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let names = &lesson.letters;
    let [x, y] = [0, 1].map(|player| names.choice(player));
    let (own, difference) = (names.variable(0), &conditions[1].equation - &conditions[0].equation);
    if difference.is_zero() {
        return Ok(vec![Block::Paragraph(say!(
            "These conditions are all one and the same equation, so they do not settle each choice."
        ))]);
    }
    let gap = Polynomial::variable(own) - Polynomial::variable(own + 1);
    let Some(other_factor) = difference.divided(&gap, budget)? else {
        return by_elimination(lesson, conditions, budget);
    };
    let subtracted =
        say!("Subtracting the first from the second gives ${left} = 0$.", left = names.function(&difference.into()));
    let conclusion = match lesson.in_numbers(&other_factor.into(), budget)?.and_then(|factor| factor.as_constant()) {
        Some(factor) if !factor.is_zero() && conditions.len() == 2 => say!("So ${x} = {y}$."),
        Some(factor) if !factor.is_zero() => say!("So ${x} = {y}$, and in the same way all the choices are equal."),
        _ => say!("Take the solutions in which all choices are equal. Any others are among the candidates below."),
    };
    let common = conditions[0].equation.renamed(&|variable| variable.min(own));
    let lead = sentences([subtracted, conclusion, say!("With ${x}$ for every choice, the first condition becomes")]);
    let mut lines = vec![(math!("{left} = 0", left = names.polynomial(&common)), Prose::default())];
    let (power, coefficients) = lowest_power_removed(&common, own);
    let solved = match &coefficients[..] {
        [rest, factor] => RationalFunction::new(-rest, factor.clone(), budget)?,
        _ => None,
    };
    let ending = match solved {
        Some(solved) => {
            let remark = if power > 0 { say!("or ${x} = 0$") } else { Prose::default() };
            lines.push((math!("{x} = {value}", value = names.function(&solved)), remark));
            outcome(lesson, &vec![solved; conditions.len()], budget)?
        }
        None => roots(lesson, 0, &common, budget)?,
    };
    Ok([Block::Paragraph(lead), Block::Formulas(lines)].into_iter().chain(ending).collect())
}

/// How often the variable divides the polynomial, and the coefficients of what is left.
fn lowest_power_removed(polynomial: &Polynomial, variable: usize) -> (usize, Vec<Polynomial>) {
    let mut coefficients = polynomial.coefficients(variable);
    let power = coefficients.iter().take_while(|one| one.is_zero()).count();
    (power, coefficients.split_off(power))
}

/// Removes a variable from two conditions by their resultant.
fn by_elimination(lesson: &Lesson, conditions: &[Condition], budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let names = &lesson.letters;
    let [first, second] = conditions else {
        return Ok(vec![Block::Paragraph(say!(
            "The variables are eliminated one after another. The solutions are among the candidates below."
        ))]);
    };
    let kept = usize::from(!first.is_first_order || !first.equation.mentions(names.variable(0)));
    let (gone, y) = (names.variable(1 - kept), names.choice(1 - kept));
    let left = match [first, second].into_iter().find(|one| !one.equation.mentions(gone)) {
        Some(free) => free.equation.clone(),
        None => first.equation.resultant(&second.equation, gone, budget)?,
    };
    if left.is_zero() {
        return Ok(vec![Block::Paragraph(say!(
            "Both conditions hold along a whole curve, so they do not settle each choice."
        ))]);
    }
    let left = left.primitive().1;
    let line = (math!("{left} = 0", left = names.function(&left.clone().into())), Prose::default());
    let mut blocks = vec![Block::Paragraph(say!("Eliminating ${y}$ leaves")), Block::Formulas(vec![line])];
    blocks.extend(roots(lesson, kept, &left, budget)?);
    Ok(blocks)
}

/// The roots, within a player's interval, of a polynomial in letters and that player's variable.
fn roots(lesson: &Lesson, player: usize, polynomial: &Polynomial, budget: &mut Budget) -> Budgeted<Option<Block>> {
    let (Some(stated), Domain::Interval(range)) =
        (lesson.in_numbers(&polynomial.clone().into(), budget)?, &lesson.game.choices[player].domain)
    else {
        return Ok(None);
    };
    let interval = maximin_exact::algebra::Interval::from(range);
    let inside = stated.numerator().roots(budget)?.into_iter().filter(|root| interval.contains(root)).collect_vec();
    let (x, set) = (lesson.numbers.choice(player), statement::set(lesson.game, player));
    let all = listed(inside.iter().map(|root| Span::Math(math!("{x} = {root}"))), "and");
    let found = match inside.len() {
        _ if stated.is_zero() => say!("This holds for every ${x}$."),
        0 => say!("This has no solution in {set}."),
        1 => say!("Its only solution in {set} is {all}."),
        _ => say!("Its solutions in {set} are {all}."),
    };
    let values = lesson.has_letters().then(|| say!("Take {values}.", values = lesson.numbers.stated_values()));
    Ok(Some(Block::Paragraph(sentences(values.into_iter().chain([found])))))
}
