//! The check of a bid function for uniform values against every other bid. It works from the rules alone, and shares no
//! code with the derivation.
//!
//! The function must rise, so that a bid in its range is that of some type. The loss from bidding as that type must be a
//! square times something that is never negative. A higher bid wins no more often than the top type’s and costs no less.
//! The cutoff type must break even, so no higher type gains by staying out, and no lower one by bidding. No valid bid
//! below the range may ever win.

use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted, Rational, Real};

use super::model::Rule;
use super::uniform::{CUTOFF, PRETENDED, Uniform, VALUE};

/// Here the value and the pretended value are measured from the lowest value.
#[derive(Clone, Debug)]
pub struct Proof {
    /// The expected payoff of bidding as the pretended type.
    pub payoff: Polynomial,
    /// The loss from that, divided by the square of the distance between the two types. No coefficient is negative.
    pub cofactor: Polynomial,
    /// The seller’s expected revenue, as the integral of the payments.
    pub revenue: Real,
}

fn constant(number: &Rational) -> Polynomial {
    number.clone().into()
}

/// The integral over the pretended value, up to it, from the cutoff.
fn integral(integrand: &Polynomial, cutoff: &Polynomial, budget: &mut Budget) -> Budgeted<Polynomial> {
    let raised = integrand
        .coefficients(PRETENDED)
        .into_iter()
        .zip(1..)
        .map(|(one, power)| one.scaled(&(Rational::ONE / Rational::from(power))));
    let primitive =
        Polynomial::in_powers_of(PRETENDED, &Vec::from_iter([Polynomial::zero()].into_iter().chain(raised)));
    Ok(&primitive - primitive.composed(PRETENDED, cutoff, budget)?)
}

/// Whether it is positive wherever its variables are.
fn is_positive(polynomial: &Polynomial) -> bool {
    !polynomial.is_zero() && polynomial.terms().iter().all(|(_, coefficient)| coefficient.is_positive())
}

/// Whether the function of the pretended value is continuous and rising above `start`.
fn rises(function: &RationalFunction, start: &Rational, budget: &mut Budget) -> Budgeted<bool> {
    let (above, below) = (function.numerator(), function.denominator());
    let slope =
        above.derivative(PRETENDED).times(below, budget)? - above.times(&below.derivative(PRETENDED), budget)?;
    let shift = Polynomial::variable(PRETENDED) + constant(start);
    let (slope, below) = (slope.composed(PRETENDED, &shift, budget)?, below.composed(PRETENDED, &shift, budget)?);
    Ok(is_positive(&slope) && (is_positive(&below) || is_positive(&-below)))
}

/// The proof that it is an equilibrium if values from the `cutoff` up make this `bid` and the rest stay out.
pub fn proof(
    game: Uniform,
    rule: Rule,
    cutoff: &Real,
    bid: &RationalFunction,
    budget: &mut Budget,
) -> Budgeted<Option<Proof>> {
    let (Uniform { auction, low, high }, [own, pretended]) = (game, [VALUE, PRETENDED].map(Polynomial::variable));
    let Some(bid) = bid.composed(VALUE, &(&pretended + constant(low)).into(), budget)? else { return Ok(None) };
    let start = cutoff.as_rational().map_or_else(|| Polynomial::variable(CUTOFF), constant) - constant(low);
    let chance = pretended.scaled(&(Rational::ONE / (high - low))).power(auction.bidders.len() - 1, budget)?;
    let chance_at_start = chance.composed(PRETENDED, &start, budget)?;
    let payment = match rule {
        Rule::FirstPrice => bid.times(&chance.clone().into(), budget)?.as_polynomial().cloned(),
        Rule::AllPay => bid.as_polynomial().cloned(),
        Rule::SecondPrice => {
            let Some(price) = bid.as_polynomial() else { return Ok(None) };
            let to_rivals = integral(&price.times(&chance.derivative(PRETENDED), budget)?, &start, budget)?;
            Some(chance_at_start.scaled(&auction.reserve) + to_rivals)
        }
    };
    let Some(payment) = payment else { return Ok(None) };
    let payoff = (&own + constant(low)) * &chance - &payment;
    let honest = payoff.composed(PRETENDED, &own, budget)?;
    let square = (&own - &pretended).power(2, budget)?;
    let Some(cofactor) = (&honest - &payoff).divided(&square, budget)?.filter(is_positive) else { return Ok(None) };

    let point = [Real::ZERO, Real::ZERO, cutoff.clone()];
    let least_bid = bid.composed(PRETENDED, &start.clone().into(), budget)?;
    let least_bid = least_bid.map(|least| least.real_at(&point, budget)).transpose()?.flatten();
    let leaves_no_gap = least_bid.is_some_and(|least| match least.compare(&auction.reserve) {
        std::cmp::Ordering::Greater => cutoff.compare(low).is_eq(),
        other => other.is_eq(),
    });
    let holds = leaves_no_gap
        && cutoff.compare(low).is_ge()
        && cutoff.compare(high).is_lt()
        && rises(&bid, &start.as_constant().unwrap_or_default(), budget)?
        && honest.composed(VALUE, &start, budget)?.sign_at(&point, budget)?.is_eq();
    let density = Rational::from(auction.bidders.len() as i64) / (high - low);
    let revenue = integral(&payment, &start, budget)?.substituted(PRETENDED, &(high - low)).scaled(&density);
    let revenue = revenue.real_at(&point, budget)?;
    Ok(holds.then_some(Proof { payoff, cofactor, revenue }))
}
