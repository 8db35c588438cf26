//! Interval arithmetic with a fixed number of binary places, rounded outward. It proves a sign, but never a zero.

use std::cmp::Ordering;

use super::polynomial::{Polynomial, TERM};
use super::real::{Real, Repr};
use crate::lp::Int;
use crate::{Budget, Budgeted, Rational};

/// The numbers from the first to the second, both over `2^bits`.
#[derive(Clone)]
struct Enclosure([Int; 2]);

impl Enclosure {
    fn around(number: &Real, bits: i64, budget: &mut Budget) -> Budgeted<Self> {
        Ok(match &number.0 {
            Repr::Rational(value) => Self::one(bits).scaled(value),
            Repr::Irrational(root, _) => {
                let bracket = root.bracket.narrowed(&root.polynomial, bits, budget)?;
                let low = bracket.low.shifted(bits - bracket.bits);
                Self([low.clone(), low.plus(&Int::ONE)])
            }
        })
    }

    fn one(bits: i64) -> Self {
        Self([0; 2].map(|_| Int::ONE.shifted(bits)))
    }

    fn scaled(&self, factor: &Rational) -> Self {
        let (numerator, denominator) = Int::parts_of(factor);
        let [a, b] = self.0.each_ref().map(|end| end.times(&numerator).divided(&denominator).0);
        let [low, high] = if factor.is_negative() { [b, a] } else { [a, b] };
        Self([low, high.plus(&Int::ONE)])
    }

    fn times(&self, other: &Self, bits: i64) -> Self {
        let products = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(a, b)| self.0[a].times(&other.0[b]));
        let [low, high] = [Ord::min, Ord::max].map(|pick| products.iter().fold(&products[0], pick).shifted(-bits));
        Self([low, high.plus(&Int::ONE)])
    }
}

/// The sign of `polynomial` at `point`, if `bits` places show it.
pub fn visible_sign(
    polynomial: &Polynomial,
    point: &[Real],
    bits: i64,
    budget: &mut Budget,
) -> Budgeted<Option<Ordering>> {
    let mut powers = vec![Vec::new(); point.len()];
    for variable in polynomial.variables() {
        let base = Enclosure::around(&point[variable], bits, budget)?;
        let mut power = base.clone();
        for _ in 1..polynomial.degree(variable) {
            budget.spend(TERM)?;
            let next = power.times(&base, bits);
            powers[variable].push(std::mem::replace(&mut power, next));
        }
        powers[variable].push(power);
    }
    let [mut low, mut high] = [Int::ZERO, Int::ZERO];
    for (monomial, coefficient) in polynomial.terms() {
        budget.spend(2 * TERM)?;
        let factors = monomial.powers().map(|(variable, exponent)| powers[variable][exponent - 1].clone());
        let product = factors.reduce(|product, factor| product.times(&factor, bits));
        let Enclosure(term) = product.unwrap_or_else(|| Enclosure::one(bits)).scaled(coefficient);
        (low, high) = (low.plus(&term[0]), high.plus(&term[1]));
    }
    Ok(Some(low.sign()).filter(|&sign| sign.is_ne() && sign == high.sign()))
}
