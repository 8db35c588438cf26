//! Turns a proved root into an equilibrium, with each number as a fraction, a root of a polynomial or an interval.

use itertools::Itertools;
use maximin_exact::algebra::{Polynomial, Solutions, solve};
use maximin_exact::lp::Int;
use maximin_exact::{Budget, Budgeted, Rational, Real};

use super::conditions::{Conditions, Finding};
use super::digits::{Digits, Enclosure};
use super::equilibrium::MixedEquilibrium;
use super::form::{Form, whole};
use super::number::{PLACES, ProvedNumber};
use super::root::Root;
use super::{linear, separation};

/// The work for the polynomials of a whole game.
pub const WORK_FOR_POLYNOMIALS: u64 = 60_000_000;
/// An interval has this many binary places, or more if its decimal needs them.
const INTERVAL_PLACES: u64 = 64;

/// The places at which fractions are looked for. Their denominators may have nearly half as many.
fn places_for_fractions(conditions: &Conditions) -> u64 {
    let payoffs = conditions.supports.iter().enumerate().map(|(player, support)| conditions.payoff(player, support[0]));
    let longest = payoffs.map(|payoff| separation::length(&payoff)).max().unwrap_or(0);
    512 + longest + 4 * conditions.equations.iter().map(separation::length).sum::<u64>()
}

/// The work for the polynomials of one support, if there is hope. Those of a high degree are found in time only if the
/// game is symmetric or sparse, and such games have short payoffs.
fn work_for_polynomials(conditions: &Conditions) -> u64 {
    let is_short = |equation: &Form| equation.scale() <= Int::Small(1_000);
    if separation::degree(conditions) <= 4 || conditions.equations.iter().all(is_short) { 6_000_000 } else { 0 }
}

/// Whether `root` is an equilibrium on the support. `spare` is the work that is left for polynomials.
pub fn finding(conditions: &Conditions, root: &Root, spare: &mut u64, budget: &mut Budget) -> Budgeted<Finding> {
    let (mut digits, probabilities) = (Digits::of(conditions, root), Vec::from_iter(conditions.probabilities()));
    let (mut near, mut is_clear) = (Vec::<Enclosure>::new(), false);
    // Few places are enough for most roots that are no equilibria, and for most fractions.
    for places in [0, 128, places_for_fractions(conditions)] {
        digits.refine(places, budget)?;
        near = probabilities
            .iter()
            .chain(&conditions.inequalities)
            .map(|form| digits.value(form, budget))
            .try_collect()?;
        if near.iter().any(|value| value.is_positive() == Some(false)) {
            return Ok(Finding::NONE);
        }
        is_clear = near.iter().all(|value| value.is_positive().is_some());
        near.truncate(probabilities.len());
        // A solution that is this near is the one in the ball.
        if let Some(fractions) = near.iter().map(Enclosure::short_fraction).collect::<Option<Vec<_>>>()
            && let Some(finding) = linear::at_fractions(conditions, &fractions, budget)?
        {
            return Ok(finding);
        }
    }
    if !is_clear {
        return Ok(Finding::Tied);
    }
    let (before, work) = (budget.left(), work_for_polynomials(conditions).min(*spare));
    let exact = budget.lend(work, |budget| by_algebra(conditions, &near, budget))?;
    // A failure is charged more, since the larger supports that follow will mostly fail too.
    *spare = spare.saturating_sub(if exact.is_some() { before - budget.left() } else { 4 * work });
    let equilibrium = match exact.flatten() {
        Some(equilibrium) => equilibrium,
        None => by_digits(conditions, &mut digits, budget)?,
    };
    Ok(Finding::Settled(vec![equilibrium]))
}

/// A variable for each probability, and where each variable lies. Probabilities that look equal share one.
fn variables(near: &[Enclosure]) -> (Vec<usize>, Vec<&Enclosure>) {
    let (mut variables, mut distinct) = (Vec::new(), Vec::<&Enclosure>::new());
    for one in near {
        let variable = distinct.iter().position(|other| other.meets(one)).unwrap_or(distinct.len());
        if variable == distinct.len() {
            distinct.push(one);
        }
        variables.push(variable);
    }
    (variables, distinct)
}

/// Solves the equations exactly, and picks the solution `near` the root. `None` if they have infinitely many complex ones.
///
/// Shared variables leave a symmetric game very few. They only drop solutions, so a wrong guess finds none.
fn by_algebra(conditions: &Conditions, near: &[Enclosure], budget: &mut Budget) -> Budgeted<Option<MixedEquilibrium>> {
    let mixers = &conditions.mixers;
    budget.spend(200 * mixers.unknowns() * mixers.profiles_from(0))?;
    let (variables, near) = variables(near);
    let shared = |polynomial: Polynomial| polynomial.renamed(&|place| variables[place]);
    let sum = |mixer| mixers.places(mixer).map(Polynomial::variable).sum::<Polynomial>() - Polynomial::one();
    let equations = conditions.equations.iter().map(|form| form.polynomial(mixers));
    let equations = Vec::from_iter((0..mixers.count()).map(sum).chain(equations).map(shared));
    let Solutions::Finite(points) = solve(&equations, &[], &Vec::from_iter(0..near.len()), budget)? else {
        return Ok(None);
    };
    let ends = Vec::from_iter(near.iter().map(|near| near.ends(INTERVAL_PLACES)));
    let is_inside =
        |(value, [low, high]): (&Real, &[Rational; 2])| value.compare(low).is_ge() && value.compare(high).is_le();
    let Some(point) = points.into_iter().find(|point| point.iter().zip(&ends).all(is_inside)) else { return Ok(None) };
    let mut payoffs = Vec::new();
    for (player, scale) in conditions.game.denominators.iter().enumerate() {
        let payoff = simplest_payoff(conditions, player);
        payoffs.push(match payoff.values.iter().all_equal_value() {
            Ok(constant) => constant.over(scale).into(),
            Err(_) => {
                let expected = shared(payoff.polynomial(mixers)).scaled(&Int::ONE.over(scale));
                ProvedNumber::Exact(expected.real_at(&point, budget)?)
            }
        });
    }
    let probabilities = Vec::from_iter(variables.iter().map(|&variable| ProvedNumber::Exact(point[variable].clone())));
    Ok(Some(conditions.equilibrium(&probabilities, payoffs)))
}

/// All the strategies in the support pay the same at a root. One may pay the same everywhere, as volunteering does.
fn simplest_payoff(conditions: &Conditions, player: usize) -> Form {
    let payoff = |&strategy: &usize| conditions.payoff(player, strategy);
    let support = &conditions.supports[player];
    support.iter().map(payoff).find(|form| form.values.iter().all_equal()).unwrap_or_else(|| payoff(&support[0]))
}

fn by_digits(conditions: &Conditions, digits: &mut Digits, budget: &mut Budget) -> Budgeted<MixedEquilibrium> {
    let mut named = |form: Form, scale: &Int| match form.values.iter().all_equal_value() {
        Ok(constant) => Ok(constant.over(scale).into()),
        Err(_) => number(conditions, &form, &whole(scale), digits, budget),
    };
    let probabilities: Vec<_> = conditions.probabilities().map(|form| named(form, &Int::ONE)).try_collect()?;
    let scales = conditions.game.denominators.iter().enumerate();
    let payoffs = scales.map(|(player, scale)| named(simplest_payoff(conditions, player), scale)).try_collect()?;
    Ok(conditions.equilibrium(&probabilities, payoffs))
}

/// The value of `form` at the root, over `scale`.
fn number(
    conditions: &Conditions,
    form: &Form,
    scale: &Rational,
    digits: &mut Digits,
    budget: &mut Budget,
) -> Budgeted<ProvedNumber> {
    let margin = separation::length(form) + 16;
    if let Some(fraction) = digits.value(form, budget)?.short_fraction() {
        let places = separation::places(conditions, form, &fraction, budget)?;
        digits.refine(places + margin, budget)?;
        let [low, high] = digits.value(form, budget)?.ends(places + 8);
        if (low..=high).contains(&fraction) {
            return Ok((fraction / scale).into());
        }
    }
    // A number halfway between two decimals is a short fraction, so this ends.
    let mut places = INTERVAL_PLACES;
    loop {
        digits.refine(places + margin, budget)?;
        let ends = digits.value(form, budget)?.ends(places).map(|end| end / scale);
        if ends.iter().map(|end| maximin_exact::decimal(end, PLACES).0).all_equal() {
            return Ok(ProvedNumber::Between(ends));
        }
        places *= 2;
    }
}
