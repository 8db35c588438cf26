//! Real algebraic numbers.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;
use std::sync::Arc;

use super::dense::Dense;
use super::isolation::isolate;
use super::polynomial::Polynomial;
use super::root::{Equation, Root};
use crate::{Budget, Budgeted, Rational, decimal};

/// The places to which an irrational number is printed.
pub(super) const PLACES: u32 = 12;

/// An exact real number: a fraction, or an irrational root of a polynomial with whole coefficients.
///
/// Comparisons are exact. A fraction prints and serialises as a [`Rational`] does. An irrational number prints rounded to
/// 12 places. In JSON it is an object with that `decimal`, its minimal `polynomial` (constant first; left out if it takes
/// too long to find) and an `interval` that holds no other root of it.
///
/// ```
/// # use maximin_exact as maximin_core;
/// use maximin_core::{Rational, Real};
///
/// let half = Real::from("1/2".parse::<Rational>()?);
/// assert_eq!(half.as_rational(), Rational::new(1, 2).as_ref());
/// assert_eq!(half.decimal(3), "0.500");
/// # Ok::<(), maximin_core::ReadError>(())
/// ```
#[derive(Clone)]
pub struct Real(pub(super) Repr);

#[derive(Clone)]
pub(super) enum Repr {
    Rational(Rational),
    /// With the linear equation that made it from other numbers, so that it adds nothing to the degree of their field.
    Irrational(Arc<Root>, Option<Arc<Equation>>),
}

impl Real {
    /// The number 0.
    pub const ZERO: Self = Self(Repr::Rational(Rational::ZERO));

    /// The fraction that this is. `None` proves that it is irrational.
    pub fn as_rational(&self) -> Option<&Rational> {
        match &self.0 {
            Repr::Rational(value) => Some(value),
            Repr::Irrational(..) => None,
        }
    }

    /// A nearby floating-point number; infinite when the value is beyond that range.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Repr::Rational(value) => value.to_f64(),
            Repr::Irrational(root, _) => root.settle(|near| (near.low.bits() > 54).then(|| near.ends()[0].to_f64())),
        }
    }

    /// The value rounded to exactly this many decimal places.
    pub fn decimal(&self, places: u32) -> String {
        let digits = match &self.0 {
            Repr::Rational(value) => decimal(value, places).0,
            Repr::Irrational(root, _) => root.settle(|bracket| {
                let [low, high] = bracket.ends().map(|end| decimal(&end, places).0);
                (low == high).then_some(low)
            }),
        };
        let (whole, part) = digits.split_once('.').unwrap_or((&digits, ""));
        if places == 0 { whole.into() } else { format!("{whole}.{part:0<width$}", width = places as usize) }
    }

    /// The whole coefficients, constant first, of the polynomial of least degree that has this root. `None` if finding it
    /// takes more than a small allowance of work.
    pub fn minimal_polynomial(&self) -> Option<Vec<Rational>> {
        self.root().is_none_or(|root| root.minimal().is_some()).then(|| self.some_polynomial())
    }

    /// The minimal polynomial if it can be found, or else a multiple of it.
    #[doc(hidden)]
    pub fn some_polynomial(&self) -> Vec<Rational> {
        match &self.0 {
            Repr::Rational(value) => Dense::with_root(value).coefficients(),
            Repr::Irrational(root, _) => root.lowest().coefficients(),
        }
    }

    #[doc(hidden)]
    pub fn sign(&self) -> Ordering {
        self.compare(&Rational::ZERO)
    }

    #[doc(hidden)]
    pub fn compare(&self, other: &Rational) -> Ordering {
        match &self.0 {
            Repr::Rational(value) => value.cmp(other),
            Repr::Irrational(root, _) => root.compare_rational(other),
        }
    }

    /// The distinct real roots of a polynomial that is not zero, in ascending order.
    pub(super) fn roots_of(polynomial: &Dense, budget: &mut Budget) -> Budgeted<Vec<Self>> {
        budget.spend(100)?;
        if let [constant, slope] = &polynomial.0[..] {
            return Ok(vec![constant.negated().over(slope).into()]);
        }
        let found = isolate(polynomial, budget)?;
        let irrational = |bracket| Self(Repr::Irrational(Arc::new(Root::new(found.rest.clone(), bracket)), None));
        let rational = found.rational.into_iter().map(Self::from);
        let mut roots: Vec<Self> = rational.chain(found.brackets.into_iter().map(irrational)).collect();
        roots.sort();
        Ok(roots)
    }

    pub(super) fn root(&self) -> Option<&Arc<Root>> {
        match &self.0 {
            Repr::Rational(_) => None,
            Repr::Irrational(root, _) => Some(root),
        }
    }

    /// The linear equation of an irrational number. One that was not made from others is its own generator.
    pub(super) fn origin(&self) -> Option<Equation> {
        match &self.0 {
            Repr::Rational(_) => None,
            Repr::Irrational(_, Some(origin)) => Some(Equation::clone(origin)),
            Repr::Irrational(root, None) => {
                let polynomial = Polynomial::variable(0) - Polynomial::variable(1);
                Some(Equation { polynomial, generators: vec![root.clone()] })
            }
        }
    }

    /// The same number, remembering an `equation` that it solves.
    pub(super) fn solving(self, equation: Equation) -> Self {
        match self.0 {
            Repr::Rational(_) => self,
            Repr::Irrational(root, _) if equation.polynomial.degree(0) == 1 => {
                Self(Repr::Irrational(root, Some(equation.into())))
            }
            Repr::Irrational(root, _) => Self(Repr::Irrational(root.solving(equation).into(), None)),
        }
    }
}

impl Default for Real {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<Rational> for Real {
    fn from(value: Rational) -> Self {
        Self(Repr::Rational(value))
    }
}

impl Neg for &Real {
    type Output = Real;

    fn neg(self) -> Real {
        match &self.0 {
            Repr::Rational(value) => (-value).into(),
            Repr::Irrational(root, _) => {
                let negated = self.origin().map(|Equation { polynomial, generators }| {
                    let mut coefficients = polynomial.coefficients(0);
                    coefficients[0] = -&coefficients[0];
                    Arc::new(Equation { polynomial: Polynomial::in_powers_of(0, &coefficients), generators })
                });
                Real(Repr::Irrational(Arc::new(root.negated()), negated))
            }
        }
    }
}

impl Neg for Real {
    type Output = Real;
    fn neg(self) -> Real {
        -&self
    }
}

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (_, Repr::Rational(value)) => self.compare(value),
            (Repr::Rational(value), _) => other.compare(value).reverse(),
            (Repr::Irrational(a, _), Repr::Irrational(b, _)) => a.compare(b),
        }
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.as_rational() == other.as_rational() && self.cmp(other).is_eq()
    }
}

impl Eq for Real {}

impl fmt::Display for Real {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Rational(value) => value.fmt(f),
            Repr::Irrational(..) => self.decimal(PLACES).fmt(f),
        }
    }
}

impl fmt::Debug for Real {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}{}", if self.as_rational().is_some() { "" } else { "…" })
    }
}
