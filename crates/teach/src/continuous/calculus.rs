//! One player's problem, by calculus: the derivative, the first-order condition, and whether it gives a maximum.

use std::cmp::Ordering;

use itertools::Itertools;
use maximin_document::{Block, Cell, MarkedTable, Math, Prose, math, say, sentences};
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted};
use maximin_games::continuous::{Calculus, Domain};

use super::lesson::Lesson;
use super::names::Names;

/// The most pieces of a payoff that a table lists.
const PIECES: usize = 12;

/// The working for a payoff that is one function, written with `names`. `opening` is the lines that state it, and
/// `set` names the choices for which it holds.
pub fn smooth(
    lesson: &Lesson,
    names: &Names,
    player: usize,
    calculus: &Calculus,
    opening: Vec<(Math, Prose)>,
    set: &Prose,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let Calculus { derivative, second_derivative, .. } = calculus;
    let (x, mut lines) = (names.choice(player), opening);
    if let Domain::Finite(_) = lesson.game.choices[player].domain {
        return Ok(vec![
            Block::Formulas(lines),
            Block::Paragraph(say!("The payoffs of the choices in {set} are compared one by one.")),
        ]);
    }
    let [first, second] = names.derivatives(player);
    lines.push((math!("{first} = {value}", value = multiplied_out(names, derivative)), Prose::default()));
    if !second_derivative.is_zero() {
        lines.push((math!("{second} = {value}", value = multiplied_out(names, second_derivative)), Prose::default()));
    }
    let has_letters = names.variable(0) > 0;
    let stated =
        if has_letters { lesson.in_numbers(second_derivative, budget)? } else { Some(second_derivative.clone()) };
    let sign = stated.as_ref().map(|stated| steady_sign(lesson, stated, budget)).transpose()?.flatten();
    let is_constant = stated.is_some_and(|stated| stated.as_constant().is_some());
    let with_values = Some(names.values_in(second_derivative));
    let condition = first_order(names, player, calculus);
    let said = match sign {
        _ if derivative.is_zero() => vec![say!("The payoff does not depend on ${x}$, so every choice is as good as any other.")],
        Some(Ordering::Equal) => with_values.into_iter().chain([say!(
            "The derivative does not depend on ${x}$. Where it is positive, a greater ${x}$ always pays more, and where it is negative, a smaller one. Where it is 0, all choices pay the same."
        )]).collect(),
        Some(Ordering::Greater) => with_values.into_iter().chain([say!(
            "The second derivative is never negative, so the payoff is convex in ${x}$. The first-order condition would give a minimum: a best choice can only be an end of {set}."
        )]).collect(),
        Some(Ordering::Less) => {
            let concave = if is_constant {
                say!("The second derivative is negative, so the payoff is concave in ${x}$, and this is its maximum.")
            } else {
                say!("On the players’ sets the second derivative is never positive, so the payoff is concave in ${x}$, and a solution is its maximum.")
            };
            let corner = say!("If none lies in {set}, the payoff rises all the way to one end.");
            let corner = if is_constant { say!("If it lies outside {set}, the payoff rises all the way to the nearer end.") } else { corner };
            let is_line = matches!(&lesson.game.choices[player].domain, Domain::Interval(range) if *range == Default::default());
            [condition].into_iter().chain(with_values).chain([concave]).chain((!is_line).then_some(corner)).collect()
        }
        None => vec![condition, say!("The payoff need not be concave, so that gives only candidates. Their payoffs are compared with those at the ends of {set}.")],
    };
    Ok(vec![Block::Formulas(lines), Block::Paragraph(sentences(said))])
}

fn first_order(names: &Names, player: usize, Calculus { derivative, stationary, .. }: &Calculus) -> Prose {
    let (x, left) = (names.choice(player), names.polynomial(derivative.numerator()));
    match stationary {
        Some(solved) => {
            say!("The first-order condition ${left} = 0$ gives ${x} = {solved}$.", solved = names.function(solved))
        }
        None if !derivative.numerator().mentions(names.variable(player)) => {
            say!("The first-order condition ${left} = 0$ does not depend on ${x}$.")
        }
        None => say!("The first-order condition is ${left} = 0$."),
    }
}

/// A polynomial term by term, as differentiating leaves it.
pub fn multiplied_out(names: &Names, function: &RationalFunction) -> Math {
    function.as_polynomial().map_or_else(|| names.function(function), |polynomial| names.polynomial(polynomial))
}

/// A sign that a function never contradicts on the players' sets, where its coefficients show one: counted from the
/// least choices, they all have that sign.
pub fn steady_sign(lesson: &Lesson, function: &RationalFunction, budget: &mut Budget) -> Budgeted<Option<Ordering>> {
    let mut signs = Vec::new();
    for part in [function.numerator(), function.denominator()] {
        let mut part = part.clone();
        for player in part.variables() {
            let least = match &lesson.game.choices[player].domain {
                Domain::Interval(range) => range.lower.as_ref().map(|end| &end.value),
                Domain::Finite(values) => values.iter().min(),
            };
            let Some(least) = least else { return Ok(None) };
            part = part.composed(player, &(Polynomial::variable(player) + Polynomial::from(least.clone())), budget)?;
        }
        match part.terms().iter().map(|(_, coefficient)| coefficient.is_positive()).all_equal_value() {
            Ok(is_positive) => signs.push(is_positive),
            Err(_) => return Ok(part.is_zero().then_some(Ordering::Equal)),
        }
    }
    Ok(Some(if signs[0] == signs[1] { Ordering::Greater } else { Ordering::Less }))
}

/// The working for a payoff in pieces, each given with the place where it holds.
pub fn piecewise(names: &Names, player: usize, pieces: &[(Prose, Calculus)]) -> Vec<Block> {
    let u = names.payoff(player);
    let [derivative, _] = names.derivatives(player);
    let row = |(place, Calculus { payoff, derivative, stationary, .. }): &(Prose, Calculus)| {
        let zero = match stationary {
            _ if derivative.is_zero() => say!("everywhere"),
            Some(solved) => say!("${x} = {solved}$", x = names.choice(player), solved = names.function(solved)),
            None if derivative.numerator().is_constant() => say!("nowhere"),
            None => say!("${left} = 0$", left = names.polynomial(derivative.numerator())),
        };
        let (payoff, derivative) = (names.function(payoff), multiplied_out(names, derivative));
        [place.clone(), say!("${payoff}$"), say!("${derivative}$"), zero].map(Cell::new).into()
    };
    let table = MarkedTable {
        head: [say!("Where"), say!("${u}$"), say!("${derivative}$"), say!("It is 0 at")].map(Cell::new).into(),
        rows: pieces.iter().take(PIECES).map(row).collect(),
        ..MarkedTable::default()
    };
    let cut =
        (pieces.len() > PIECES).then(|| say!("These are the first {PIECES} of {count} pieces.", count = pieces.len()));
    let rule = say!(
        "A best choice is an end of the set, or lies on a border between pieces, or makes the derivative 0 inside a piece. The payoffs at these places are compared."
    );
    vec![Block::Table(table), Block::Paragraph(sentences(cut.into_iter().chain([rule])))]
}
