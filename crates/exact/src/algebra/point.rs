//! Signs, values and roots of polynomials at points with algebraic coordinates.
//!
//! A point has a coordinate for each variable up to the last that is mentioned. The others are not read.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::enclosure::visible_sign;
use super::field::OverField;
use super::isolation::FIRST_BITS;
use super::polynomial::Polynomial;
use super::real::Real;
use crate::{Budget, Budgeted, Rational};

impl Polynomial {
    /// The distinct real roots of a polynomial in one variable, ascending. A constant has none, even 0.
    pub fn roots(&self, budget: &mut Budget) -> Budgeted<Vec<Real>> {
        if self.is_constant() { Ok(Vec::new()) } else { Real::roots_of(&self.dense(), budget) }
    }

    /// This with the rational coordinates of `point` put in, except for the `free` variable.
    fn specialised(&self, point: &[Real], free: Option<usize>) -> Cow<'_, Self> {
        let bound = self.variables().into_iter().filter(|&variable| Some(variable) != free);
        bound.fold(Cow::Borrowed(self), |rest, variable| match point[variable].as_rational() {
            Some(value) => Cow::Owned(rest.substituted(variable, value)),
            None => rest,
        })
    }

    pub fn sign_at(&self, point: &[Real], budget: &mut Budget) -> Budgeted<Ordering> {
        let rest = self.specialised(point, None);
        budget.spend(20)?;
        if let Some(value) = rest.as_constant() {
            return Ok(value.cmp(&Rational::ZERO));
        }
        let mut bits = FIRST_BITS;
        loop {
            if let Some(sign) = visible_sign(&rest, point, bits, budget)? {
                return Ok(sign);
            } else if bits == 2 * FIRST_BITS && rest.vanishes_at(point, budget)? {
                return Ok(Ordering::Equal);
            }
            bits *= 2;
        }
    }

    /// For a polynomial whose variables all have irrational coordinates.
    fn vanishes_at(&self, point: &[Real], budget: &mut Budget) -> Budgeted<bool> {
        if let [variable] = self.variables()[..]
            && let Some(root) = point[variable].root()
        {
            return root.is_root_of(&self.dense(), budget);
        }
        if let Some(is_zero) = OverField::new(self, None, point, budget)?.is_zero(budget)? {
            return Ok(is_zero);
        }
        // Solving for one coordinate leaves its degree out of the elimination.
        let linear = self.variables().into_iter().filter(|&variable| self.degree(variable) == 1);
        match linear.max_by_key(|&variable| point[variable].root().map(|root| root.polynomial.degree())) {
            Some(last) => Ok(self.roots_at(last, point, budget)?.is_none_or(|roots| roots.contains(&point[last]))),
            None => Ok(self.real_at(point, budget)? == Real::ZERO),
        }
    }

    pub fn real_at(&self, point: &[Real], budget: &mut Budget) -> Budgeted<Real> {
        self.quotient_at(&Self::one(), point, budget)
    }

    /// The value of `self / divisor`, where the divisor is not zero.
    pub(super) fn quotient_at(&self, divisor: &Self, point: &[Real], budget: &mut Budget) -> Budgeted<Real> {
        let (above, below) = (self.specialised(point, None), divisor.specialised(point, None));
        budget.spend(20)?;
        match (above.as_constant(), below.as_constant(), &above.variables()[..]) {
            (Some(above), Some(below), _) => return Ok((above / below).into()),
            (_, Some(below), &[only]) if *above == Self::variable(only).scaled(&below) => {
                return Ok(point[only].clone());
            }
            _ => {}
        }
        let free = point.len();
        let equation = &*below * Self::variable(free) - &*above;
        let over_field = OverField::new(&equation, Some(free), point, budget)?;
        let candidates = Real::roots_of(&over_field.norm(budget)?, budget)?;
        let value = equation.only_root_among(candidates, point, budget)?;
        Ok(value.solving(over_field.equation()))
    }

    /// The one of `candidates` that makes this zero, as the coordinate that follows those of `point`.
    pub(super) fn only_root_among(
        &self,
        mut candidates: Vec<Real>,
        point: &[Real],
        budget: &mut Budget,
    ) -> Budgeted<Real> {
        let mut bits = FIRST_BITS;
        while candidates.len() > 1 {
            for candidate in std::mem::take(&mut candidates) {
                if visible_sign(self, &[point, std::slice::from_ref(&candidate)].concat(), bits, budget)?.is_none() {
                    candidates.push(candidate);
                }
            }
            bits *= 2;
        }
        Ok(candidates.pop().expect("one candidate is the root"))
    }

    /// The distinct real roots in `variable`, ascending, with the other variables at `point`. `None` if every number is one.
    pub fn roots_at(&self, variable: usize, point: &[Real], budget: &mut Budget) -> Budgeted<Option<Vec<Real>>> {
        let mut coefficients = self.specialised(point, Some(variable)).coefficients(variable);
        while let Some(leading) = coefficients.last()
            && leading.sign_at(point, budget)?.is_eq()
        {
            coefficients.pop();
        }
        let rest = Self::in_powers_of(variable, &coefficients);
        Ok(Some(match &coefficients[..] {
            [] => return Ok(None),
            [_] => Vec::new(),
            [constant, slope] => vec![(-constant).quotient_at(slope, point, budget)?],
            _ if coefficients.iter().all(Self::is_constant) => rest.roots(budget)?,
            _ => rest.roots_over_field(variable, point, budget)?,
        }))
    }

    fn roots_over_field(&self, variable: usize, point: &[Real], budget: &mut Budget) -> Budgeted<Vec<Real>> {
        let over_field = OverField::new(self, Some(variable), point, budget)?;
        let candidates = Real::roots_of(&over_field.norm(budget)?, budget)?;
        let mut moved = point.to_vec();
        moved.resize(point.len().max(variable + 1), Real::ZERO);
        let mut sign_at = |value: Real| {
            moved[variable] = value;
            self.sign_at(&moved, budget)
        };
        let (mut roots, mut before) = (Vec::new(), sign_at(Real::between(None, candidates.first()).into())?);
        for (at, candidate) in candidates.iter().enumerate() {
            let after = sign_at(Real::between(Some(candidate), candidates.get(at + 1)).into())?;
            // A coordinate of the point knows its field, which makes later work on it cheaper.
            let known = point.iter().find(|&coordinate| coordinate == candidate).cloned();
            if before != after || sign_at(known.as_ref().unwrap_or(candidate).clone())?.is_eq() {
                roots.push(known.unwrap_or_else(|| candidate.clone().solving(over_field.equation())));
            }
            before = after;
        }
        Ok(roots)
    }
}
