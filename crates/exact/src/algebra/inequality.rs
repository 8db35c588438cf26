//! Conditions on the sign of a polynomial.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::polynomial::Polynomial;
use super::real::Real;
use crate::{Budget, Budgeted, Rational};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

use Relation::{AtLeast, AtMost, Equal, Greater, Less, Unequal};

const SIGNS: [Ordering; 3] = [Ordering::Less, Ordering::Equal, Ordering::Greater];

impl Relation {
    /// Whether it holds between two numbers in this order.
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Less => order.is_lt(),
            AtMost => order.is_le(),
            Equal => order.is_eq(),
            Unequal => order.is_ne(),
            AtLeast => order.is_ge(),
            Greater => order.is_gt(),
        }
    }

    /// The relation that holds for just these orders, unless that is all or none.
    pub fn holding(holds: impl Fn(Ordering) -> bool) -> Option<Self> {
        let all = [Less, AtMost, Equal, Unequal, AtLeast, Greater];
        all.into_iter().find(|relation| SIGNS.iter().all(|&sign| relation.holds(sign) == holds(sign)))
    }

    /// The relation that holds when this one does not.
    pub fn negated(self) -> Self {
        Self::holding(|order| !self.holds(order)).unwrap_or(self)
    }

    /// The same with the sides exchanged.
    pub fn reversed(self) -> Self {
        Self::holding(|order| self.holds(order.reverse())).unwrap_or(self)
    }
}

/// The condition that `polynomial` stands in `relation` to 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Inequality {
    pub polynomial: Polynomial,
    pub relation: Relation,
}

impl Inequality {
    /// With the polynomial made primitive, so that its multiples give one condition. That may reverse the relation.
    pub fn new(polynomial: Polynomial, relation: Relation) -> Self {
        let (content, polynomial) = polynomial.primitive();
        Self { polynomial, relation: if content.is_negative() { relation.reversed() } else { relation } }
    }

    pub fn negated(&self) -> Self {
        Self { polynomial: self.polynomial.clone(), relation: self.relation.negated() }
    }

    /// Whether it holds, if it mentions no variable.
    pub fn as_constant(&self) -> Option<bool> {
        self.polynomial.as_constant().map(|value| self.relation.holds(value.cmp(&Rational::ZERO)))
    }

    pub fn holds_at(&self, point: &[Real], budget: &mut Budget) -> Budgeted<bool> {
        Ok(self.relation.holds(self.polynomial.sign_at(point, budget)?))
    }

    pub fn holds_at_rationals(&self, point: &[Rational]) -> bool {
        self.relation.holds(self.polynomial.value_at(point).cmp(&Rational::ZERO))
    }
}
