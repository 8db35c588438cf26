//! One irrational root of a polynomial.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

use super::dense::Dense;
use super::irreducible::{FACTORING, irreducible_factors};
use super::isolation::Bracket;
use super::polynomial::Polynomial;
use crate::lp::Int;
use crate::{Budget, Budgeted, Rational, meter};

pub struct Root {
    /// Primitive, with no rational root and no repeated one.
    pub polynomial: Dense,
    /// It holds no other root of the polynomial.
    pub bracket: Bracket,
    minimal: OnceLock<Option<Dense>>,
    /// The equation that it was found from, if that has irrational coefficients. Its degree is usually far lower.
    pub relative: Option<Equation>,
}

/// A polynomial in variable 0, in which variable `k + 1` stands for generator `k`. Its leading coefficient is not zero.
#[derive(Clone)]
pub struct Equation {
    pub polynomial: Polynomial,
    pub generators: Vec<Arc<Root>>,
}

/// Runs `task` where no budget is at hand, on `work` of its own. The next payment on this thread covers what it took.
fn metered<T>(work: u64, task: impl FnOnce(&mut Budget) -> Budgeted<T>) -> Budgeted<T> {
    let (result, left) = meter::apart(|| {
        let mut budget = Budget::of(work);
        (task(&mut budget), budget.left())
    });
    meter::record(usize::try_from(work - left).unwrap_or(usize::MAX));
    result
}

impl Root {
    pub fn new(polynomial: Dense, bracket: Bracket) -> Self {
        Self { polynomial, bracket, minimal: OnceLock::new(), relative: None }
    }

    pub fn solving(&self, equation: Equation) -> Self {
        Self { relative: Some(equation), ..Self::new(self.polynomial.clone(), self.bracket.clone()) }
    }

    pub fn negated(&self) -> Self {
        Self::new(self.polynomial.reflected(), self.bracket.reflected())
    }

    /// The brackets of this root, with twice as many places each time.
    pub fn brackets(&self) -> impl Iterator<Item = Bracket> {
        let narrowed =
            |last: &Bracket| metered(u64::MAX, |budget| last.narrowed(&self.polynomial, 2 * last.bits, budget));
        let mut last: Option<Bracket> = None;
        std::iter::from_fn(move || {
            last = last.as_ref().map_or(Ok(self.bracket.clone()), narrowed).ok();
            last.clone()
        })
    }

    /// The first answer that `read` gets from ever narrower brackets.
    pub fn settle<T>(&self, read: impl FnMut(Bracket) -> Option<T>) -> T {
        self.brackets().find_map(read).expect("brackets never end")
    }

    /// Whether this is a root of a `factor` of its polynomial.
    fn belongs_to(&self, factor: &Dense) -> bool {
        let [low, high] = self.bracket.values(factor);
        low.sign() != high.sign()
    }

    pub fn is_root_of(&self, other: &Dense, budget: &mut Budget) -> Budgeted<bool> {
        Ok(*other == self.polynomial || self.belongs_to(&self.polynomial.gcd(other, budget)?))
    }

    /// The irreducible polynomial with this root, unless that takes too long to find.
    pub fn minimal(&self) -> Option<&Dense> {
        // Without a rational root, a polynomial of degree 2 or 3 has no factor.
        if self.polynomial.degree() <= 3 {
            return Some(&self.polynomial);
        }
        let factors = || metered(FACTORING, |budget| irreducible_factors(&self.polynomial, budget)).ok();
        self.minimal.get_or_init(|| factors()?.into_iter().find(|factor| self.belongs_to(factor))).as_ref()
    }

    /// The lowest known polynomial with this root.
    pub fn lowest(&self) -> &Dense {
        self.minimal().unwrap_or(&self.polynomial)
    }

    pub fn compare_rational(&self, other: &Rational) -> Ordering {
        let (numerator, denominator) = Int::parts_of(other);
        let Bracket { low, bits } = &self.bracket;
        low.cmp(&numerator.shifted(*bits).divided(&denominator).0).then_with(|| {
            let is_below = self.polynomial.value_at(low, *bits).sign() == self.polynomial.sign_at(other);
            if is_below { Ordering::Greater } else { Ordering::Less }
        })
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        let order = |a: &Bracket, b: &Bracket| {
            let bits = a.bits.min(b.bits);
            a.low.shifted(bits - a.bits).cmp(&b.low.shifted(bits - b.bits))
        };
        order(&self.bracket, &other.bracket).then_with(|| {
            // One bracket lies in the other, where the outer polynomial has only one root.
            let (inner, outer) = if self.bracket.bits > other.bracket.bits { (self, other) } else { (other, self) };
            if metered(u64::MAX, |budget| inner.is_root_of(&outer.polynomial, budget)) == Ok(true) {
                return Ordering::Equal;
            }
            let mut orders = self.brackets().zip(other.brackets()).map(|(a, b)| order(&a, &b));
            orders.find(|order| order.is_ne()).expect("brackets never end")
        })
    }
}
