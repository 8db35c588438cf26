//! Many binary places of a proved root, and of the forms' values there.

use maximin_exact::lp::Int;
use maximin_exact::rational::euclid::denominator_of;
use maximin_exact::{Budget, Budgeted, Rational};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use super::conditions::Conditions;
use super::form::Form;
use super::root::{Root, dot, largest};

const FIRST_PLACES: u64 = 50;
/// A correction has up to this many bits, which floating point gets nearly right.
const STEP: u32 = 40;

/// A point near the root, as whole numbers over `2^places`.
pub struct Digits<'a> {
    conditions: &'a Conditions<'a>,
    root: &'a Root,
    point: Vec<Int>,
    places: u64,
    /// The root is at most this many units of the last place away.
    error: u128,
}

/// The numbers within `radius` of `centre`, both over `2^places`.
pub struct Enclosure {
    centre: BigInt,
    radius: BigInt,
    places: u64,
}

impl<'a> Digits<'a> {
    pub fn of(conditions: &'a Conditions<'a>, root: &'a Root) -> Self {
        let unit = (1_u64 << FIRST_PLACES) as f64;
        let point = root.centre.iter().map(|coordinate| Int::Small((coordinate * unit) as i64)).collect();
        let error = (root.error * unit) as u128 + root.centre.len() as u128 + 1;
        Self { conditions, root, point, places: FIRST_PLACES, error }
    }

    /// Goes on until this many places are `right`. Each step is `x − Y·F(x)` with `F` computed exactly, and the error comes from `F` alone.
    pub fn refine(&mut self, right: u64, budget: &mut Budget) -> Budgeted<()> {
        while self.places < right + u64::from(self.error.ilog2()) + 1 {
            let residuals = self.residuals(budget)?;
            // The 1 covers the rounding of small residuals, and the sensitivity has room for that of large ones.
            self.error = (2.0 * self.root.sensitivity * (largest(&residuals) + 1.0)) as u128 + 1;
            if self.places > right + u64::from(self.error.ilog2()) {
                break;
            }
            let changes = self.root.inverse.iter().map(|row| dot(row.iter().copied(), residuals.iter().copied()));
            let changes = Vec::from_iter(changes);
            let shift = STEP.saturating_sub((largest(&changes) as u64 + 1).ilog2());
            for (coordinate, change) in self.point.iter_mut().zip(changes) {
                let change = Int::Small(-(change * (1_u64 << shift) as f64).round() as i64);
                *coordinate = change.plus_product(coordinate, &Int::Small(1 << shift));
            }
            self.places += u64::from(shift);
            // The step halves the distance, which leaves room for its own rounding.
            self.error = (self.error + 2 * self.point.len() as u128) << shift;
        }
        Ok(())
    }

    /// `F`, in units of the last place.
    fn residuals(&self, budget: &mut Budget) -> Budgeted<Vec<f64>> {
        let (mixers, mut residuals) = (&self.conditions.mixers, Vec::new());
        for equation in &self.conditions.equations {
            budget.spend(200 + 40 * equation.values.len())?;
            let unit = &*equation.scale().big() << (self.places * (equation.degree() as u64 - 1));
            residuals.push(equation.at(mixers, &self.point).roughly_over(&unit.into()));
        }
        for mixer in 0..mixers.count() {
            let sum: BigInt = self.point[mixers.places(mixer)].iter().map(|it| it.big().into_owned()).sum();
            residuals.push(Int::from(sum - (BigInt::from(1) << self.places)).roughly_over(&Int::ONE));
        }
        Ok(residuals)
    }

    /// The value at the root of a form that depends on some mixer. In the ball it changes by less than twice its scale
    /// times its degree times the distance.
    pub fn value(&self, form: &Form, budget: &mut Budget) -> Budgeted<Enclosure> {
        let (degree, places) = (form.degree() as u64, self.places);
        let centre = &*form.at(&self.conditions.mixers, &self.point).big() >> (places * (degree - 1));
        budget.spend(200 + 40 * form.values.len())?;
        Ok(Enclosure { centre, radius: &*form.scale().big() * 2 * degree * self.error + 1, places })
    }
}

impl Enclosure {
    /// `None` if it holds 0.
    pub fn is_positive(&self) -> Option<bool> {
        (self.centre.abs() > self.radius).then(|| self.centre.is_positive())
    }

    /// Whether it shares a number with another of as many places.
    pub fn meets(&self, other: &Self) -> bool {
        (&self.centre - &other.centre).abs() <= &self.radius + &other.radius
    }

    /// Its ends, rounded outward to at most this many `places`.
    pub fn ends(&self, places: u64) -> [Rational; 2] {
        let dropped = self.places.saturating_sub(places);
        let ends = [(&self.centre - &self.radius) >> dropped, ((&self.centre + &self.radius) >> dropped) + 1];
        ends.map(|end| Rational::big_ratio(end, BigInt::from(1) << (self.places - dropped)))
    }

    /// The fraction in it whose denominator has clearly fewer than half as many bits as are right, if there is one.
    pub fn short_fraction(&self) -> Option<Rational> {
        let (one, right) = (BigInt::from(1) << self.places, self.places.saturating_sub(self.radius.bits()));
        let denominator = denominator_of(&self.centre.mod_floor(&one), &one, self.places - right / 2);
        let product = &self.centre * &denominator;
        let numerator: BigInt = (&product + (&one >> 1)) >> self.places;
        let is_inside = (product - (&numerator << self.places)).abs() <= &self.radius * &denominator;
        (is_inside && denominator.bits() + 24 < right / 2).then(|| Rational::big_ratio(numerator, denominator))
    }
}
