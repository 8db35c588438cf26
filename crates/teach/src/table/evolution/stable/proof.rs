//! Why no mixture of an incumbent's best responses invades it.

use itertools::Itertools;
use maximin_document::{Block, Math, Prose, Span, linear, listed, math, say};
use maximin_exact::{Budget, Budgeted, Rational, dot};
use maximin_games::table::evolution::stable::{Squares, Verdict};

use super::population::Population;
use crate::table::letters::indexed;

/// With more best responses the formulas are too long to read.
const MOST_RESPONSES: usize = 4;

fn weight(strategy: usize) -> Math {
    indexed(Span::Variable('q'), strategy)
}

fn product(i: usize, j: usize) -> Math {
    let second = if i == j { Span::Power(2).into() } else { weight(j) };
    Prose::join([weight(i), second], "")
}

pub fn blocks(
    population: Population,
    incumbent: &[Rational],
    verdict: &Verdict,
    budget: &mut Budget,
) -> Budgeted<Vec<Block>> {
    let (payoffs, responses) = (population.payoffs, &verdict.responses);
    let is_short = responses.len() <= MOST_RESPONSES;
    let squares = if is_short { Squares::of(payoffs, incumbent, responses, budget)? } else { None };
    let Some(squares) = squares.filter(|squares| squares.is_strict() || !verdict.is_stable()) else {
        let least = match verdict.is_stable() {
            true => say!("it is positive at all of them but $p$."),
            false => say!("it is negative at none of them."),
        };
        return Ok(vec![Block::Paragraph(say!(
            "Over those mixtures, $u(p, q) - u(q, q)$ is least at a point where it is stationary on some support. These points were found exactly, and {least}"
        ))]);
    };
    let defence = responses.iter().map(|&column| (dot(incumbent, payoffs.column(column)), weight(column)));
    let both_ways =
        |i: usize, j: usize| if i == j { payoffs[(i, i)].clone() } else { &payoffs[(i, j)] + &payoffs[(j, i)] };
    let pairs = responses.iter().copied().combinations_with_replacement(2);
    let own = linear(pairs.map(|pair| (both_ways(pair[0], pair[1]), product(pair[0], pair[1]))));
    let others = responses.iter().filter(|&&strategy| strategy != squares.last).map(|&at| (-Rational::ONE, weight(at)));
    let (last, rest) = (weight(squares.last), linear([(Rational::ONE, Math::default())].into_iter().chain(others)));
    let shares = responses.iter().map(|&at| say!("${q}$ on {name}", q = weight(at), name = population.strategy(at)));
    let conclusion = match verdict.is_stable() {
        true => say!("That is positive unless $q = p$, so the second condition holds."),
        false => say!("That is never negative, so no mutant invades."),
    };
    Ok(vec![
        Block::Paragraph(say!("Let a mutant put {shares}, so that ${last} = {rest}$.", shares = listed(shares, "and"))),
        Block::Formulas(
            [
                math!("u(p, q) = {sum}", sum = linear(defence)),
                math!("u(q, q) = {own}"),
                math!("u(p, q) - u(q, q) = {sum}", sum = sum_of(&squares, incumbent)),
            ]
            .map(|line| (line, Prose::default()))
            .into(),
        ),
        Block::Paragraph(conclusion),
    ])
}

/// `3(q₁ − 2/3)² + q₂q₃`
fn sum_of(Squares { unknowns, squares, products, .. }: &Squares, incumbent: &[Rational]) -> Math {
    let square = |(factor, coefficients): &(Rational, Vec<Rational>)| {
        let constant = -dot(coefficients, unknowns.iter().map(|&at| &incumbent[at]));
        let terms = coefficients.iter().zip(unknowns).map(|(coefficient, &at)| (coefficient.clone(), weight(at)));
        let terms = terms.chain([(constant, Math::default())]).filter(|(number, _)| !number.is_zero()).collect_vec();
        let base = if terms.len() == 1 { linear(terms) } else { math!("({sum})", sum = linear(terms)) };
        (factor.clone(), Prose::join([base, Span::Power(2).into()], ""))
    };
    linear(squares.iter().map(square).chain(products.iter().map(|(factor, [i, j])| (factor.clone(), product(*i, *j)))))
}
