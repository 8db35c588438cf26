//! Real numbers: a fraction, a surd, or else the first digits.

use maximin_exact::algebra::{Polynomial, Surd};
use maximin_exact::{Rational, Real};

use super::term::{name, polynomial};
use crate::decimals::{LONGEST_STACKED, PLACES};
use crate::phrase::{factor, over};
use crate::prose::{Math, Prose, Span};
use crate::{math, say};

/// How many digits an irrational number shows after the point, or after the zeros that follow it.
const DIGITS: usize = 6;

/// `3/4`, `(1 + √5)/2` or `0.682327…`
pub fn real(number: &Real) -> Math {
    if let Some(fraction) = number.as_rational() {
        return fraction.into();
    }
    let length = |surd: &Surd| format!("{}{}{}{}", surd.whole, surd.multiple, surd.radicand, surd.denominator).len();
    match number.surd().filter(|surd| length(surd) <= LONGEST_STACKED) {
        Some(found) => Span::Surd { formula: surd(&found), decimal: number.decimal(PLACES), is_beside: false },
        None => Span::Digits { digits: first_digits(number), equation: equation(number, "x").unwrap_or_default() },
    }
    .into()
}

/// A number to multiply or to subtract: in brackets if it is a sum or negative.
pub fn real_factor(number: &Real) -> Math {
    let is_sum = || number.surd().is_some_and(|surd| !surd.whole.is_zero() && surd.denominator == Rational::ONE);
    match number.as_rational() {
        Some(fraction) => factor(fraction),
        None if number.sign().is_lt() || is_sum() => math!("({number})"),
        None => real(number),
    }
}

impl From<Real> for Prose {
    fn from(number: Real) -> Self {
        real(&number)
    }
}

/// A sentence that says which number is meant, where only its first digits are written.
pub fn definition(number: &Real, variable: &str) -> Option<Prose> {
    let written = real(number);
    let [Span::Digits { .. }] = written.0[..] else { return None };
    let equation = equation(number, variable)?;
    Some(say!("Here ${variable} = {written}$ is a root of ${equation}$.", variable = name(variable)))
}

fn equation(number: &Real, variable: &str) -> Option<Math> {
    let minimal = Polynomial::from_coefficients(0, number.minimal_polynomial()?);
    Some(math!("{left} = 0", left = polynomial(&minimal, &[variable.into()])))
}

fn surd(Surd { whole, multiple, radicand, denominator }: &Surd) -> Math {
    let is_whole = *denominator == Rational::ONE;
    if multiple.is_negative() && (whole.is_zero() || (whole.is_negative() && !is_whole)) {
        let (radicand, denominator) = (radicand.clone(), denominator.clone());
        return math!("-{size}", size = surd(&Surd { whole: -whole, multiple: -multiple, radicand, denominator }));
    }
    let size = Some(multiple.abs()).filter(|size| *size != Rational::ONE);
    let root = Prose(size.map(Span::Number).into_iter().chain([Span::Root(radicand.clone())]).collect());
    let above = match (whole.is_negative(), multiple.is_negative()) {
        _ if whole.is_zero() => root,
        (_, true) => math!("{whole} - {root}"),
        (true, false) => math!("{root} - {size}", size = -whole),
        (false, false) => math!("{whole} + {root}"),
    };
    if is_whole { above } else { over(above, denominator) }
}

/// The digits are cut off and not rounded, since dots follow them.
fn first_digits(number: &Real) -> String {
    let mut places = 2 * DIGITS;
    loop {
        let mut digits = number.decimal(places as u32);
        let point = digits.len() - places;
        let first = digits.find(|digit| ('1'..='9').contains(&digit)).unwrap_or(digits.len());
        // Rounding has changed a digit only if all that follow it are zeros.
        let end = first.max(point) + DIGITS;
        if digits.get(end..).is_some_and(|rest| rest.bytes().any(|digit| digit != b'0')) {
            digits.truncate(end);
            return digits;
        }
        places *= 2;
    }
}
