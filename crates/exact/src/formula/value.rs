//! The exact value of a formula.

use num_bigint::BigUint;
use num_integer::Integer;

use super::term::{Condition, Term};
use crate::Rational;
use crate::rational::MOST_DIGITS;

/// Why a formula has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    DivisionByZero,
    FractionalExponent,
    /// The value, or a step on the way to it, passes the limit on digits.
    TooLong,
}

/// The bits of 10 to the power `MOST_DIGITS`.
const MOST_BITS: u64 = MOST_DIGITS as u64 * 3322 / 1000;

impl Term {
    /// The value when variable `i` is `values[i]`.
    pub fn value_at(&self, values: &[Rational]) -> Result<Rational, Undefined> {
        match self {
            Self::Number(value) => Ok(value.clone()),
            Self::Variable(variable) => Ok(values[*variable].clone()),
            Self::Negative(term) => Ok(-term.value_at(values)?),
            Self::Sum(terms) => fold(terms, values, |sum, term| match term {
                Self::Negative(term) => Ok(sum - term.value_at(values)?),
                _ => Ok(sum + term.value_at(values)?),
            }),
            Self::Product(factors) => fold(factors, values, |product, factor| match factor {
                Self::Reciprocal(divisor) => quotient(&product, &divisor.value_at(values)?),
                _ => Ok(product * factor.value_at(values)?),
            }),
            Self::Reciprocal(divisor) => quotient(&Rational::ONE, &divisor.value_at(values)?),
            Self::Power(base, exponent) => power(&base.value_at(values)?, &exponent.value_at(values)?),
            Self::Abs(term) => Ok(term.value_at(values)?.abs()),
            Self::Min(terms) => fold(terms, values, |least, term| Ok(least.min(term.value_at(values)?))),
            Self::Max(terms) => fold(terms, values, |most, term| Ok(most.max(term.value_at(values)?))),
            Self::If(branches, otherwise) => {
                for (condition, term) in branches {
                    if condition.holds_at(values)? {
                        return term.value_at(values);
                    }
                }
                otherwise.value_at(values)
            }
        }
    }
}

impl Condition {
    pub fn holds_at(&self, values: &[Rational]) -> Result<bool, Undefined> {
        let any_is = |conditions: &[Self], truth: bool| {
            for condition in conditions {
                if condition.holds_at(values)? == truth {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        match self {
            Self::Compare(left, comparison, right) => {
                Ok(comparison.holds(left.value_at(values)?.cmp(&right.value_at(values)?)))
            }
            Self::Not(condition) => Ok(!condition.holds_at(values)?),
            Self::And(conditions) => Ok(!any_is(conditions, false)?),
            Self::Or(conditions) => any_is(conditions, true),
        }
    }
}

fn fold(
    terms: &[Term],
    values: &[Rational],
    step: impl Fn(Rational, &Term) -> Result<Rational, Undefined>,
) -> Result<Rational, Undefined> {
    terms[1..].iter().try_fold(terms[0].value_at(values)?, |so_far, term| within_limit(step(so_far, term)?))
}

fn quotient(dividend: &Rational, divisor: &Rational) -> Result<Rational, Undefined> {
    if divisor.is_zero() { Err(Undefined::DivisionByZero) } else { Ok(dividend / divisor) }
}

#[inline]
pub(super) fn within_limit(value: Rational) -> Result<Rational, Undefined> {
    if value.words() as u64 * 64 >= MOST_BITS && is_too_long(&value) { Err(Undefined::TooLong) } else { Ok(value) }
}

#[cold]
fn is_too_long(value: &Rational) -> bool {
    let (numer, denom) = value.big_parts();
    let longer = numer.magnitude().max(denom.magnitude());
    longer.bits() >= MOST_BITS && *longer >= BigUint::from(10_u8).pow(MOST_DIGITS as u32)
}

fn power(base: &Rational, exponent: &Rational) -> Result<Rational, Undefined> {
    if !exponent.is_integer() {
        return Err(Undefined::FractionalExponent);
    }
    let mut base = if exponent.is_negative() { quotient(&Rational::ONE, base)? } else { base.clone() };
    let mut times = match exponent.small_parts() {
        Some((times, _)) if times.unsigned_abs() <= MOST_BITS => times.unsigned_abs(),
        _ if base.is_zero() || base.abs() == Rational::ONE => 2 - u64::from(exponent.big_parts().0.is_odd()),
        _ => return Err(Undefined::TooLong),
    };
    let mut product = Rational::ONE;
    while times > 0 {
        if times % 2 == 1 {
            product = within_limit(product * &base)?;
        }
        times /= 2;
        if times > 0 {
            base = within_limit(&base * &base)?;
        }
    }
    Ok(product)
}
