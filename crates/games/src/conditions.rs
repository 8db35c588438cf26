//! The inequalities in the parameters under which an answer in letters holds, as few and as simple as they can be made.

use std::cmp::Ordering;

use maximin_exact::algebra::{Inequality, Interval, Polynomial, RationalFunction, Real, Relation};
use maximin_exact::cells::{Extent, Probe, Set};
use maximin_exact::{Budget, Budgeted};

use crate::parameters::Parameters;

/// The work allowed for showing that one condition follows from the rest.
const IMPLICATION: u64 = 300_000;

pub(crate) struct Conditions {
    pub stated: Vec<Real>,
    /// All the values that the parameters may take.
    pub space: Set,
    pub list: Vec<Inequality>,
}

impl Conditions {
    pub fn new(parameters: &Parameters) -> Self {
        let ranges = parameters.list.iter().map(|parameter| Extent::from(&Interval::from(&parameter.range)));
        let space = ranges.enumerate().rfold(Set::default(), |then, (at, range)| Set::of(at, &[range], &then));
        Self { stated: parameters.values().into_iter().map(Real::from).collect(), space, list: Vec::new() }
    }

    /// Asks that `value` stand in `relation` to 0, and tells whether it does at the stated values. Each factor is asked to
    /// keep the sign that it has there, so `(a − c)/b ≥ 0` becomes `a ≥ c` and `b > 0`.
    pub fn require(&mut self, value: &RationalFunction, relation: Relation, budget: &mut Budget) -> Budgeted<bool> {
        if !value.sign_at(&self.stated, budget)?.is_some_and(|sign| relation.holds(sign)) {
            return Ok(false);
        }
        let mut rest = Polynomial::one();
        for (part, may_vanish) in [(value.numerator(), relation.holds(Ordering::Equal)), (value.denominator(), false)] {
            let (number, factors) = part.factors(budget)?;
            rest = rest.scaled(&number);
            for (factor, times) in factors {
                let sign = factor.sign_at(&self.stated, budget)?;
                if sign.is_eq() {
                    rest = rest.times(&factor.power(times, budget)?, budget)?;
                    continue;
                } else if sign.is_lt() && times % 2 == 1 {
                    rest = -rest;
                }
                let is_blind = times % 2 == 0 || relation.holds(Ordering::Less) == relation.holds(Ordering::Greater);
                let kept =
                    Relation::holding(|other| if other.is_eq() { may_vanish } else { is_blind || other == sign });
                self.list.extend(kept.map(|kept| Inequality::new(factor, kept)));
            }
        }
        self.list.extend((!rest.is_constant()).then(|| Inequality::new(rest, relation)));
        Ok(true)
    }

    /// Drops those that follow from the others and the parameters' ranges, the longest first.
    pub fn simplify(&mut self, budget: &mut Budget) -> Budgeted<()> {
        self.list.sort_by_cached_key(|it| (it.polynomial.total_degree(), it.polynomial.terms().len(), it.clone()));
        self.list.dedup_by(|next, kept| {
            let both = Relation::holding(|sign| next.relation.holds(sign) && kept.relation.holds(sign));
            both.filter(|_| next.polynomial == kept.polynomial).map(|both| kept.relation = both).is_some()
        });
        for at in (0..self.list.len()).rev() {
            let condition = self.list.remove(at);
            let denial = [&[condition.negated()], &self.list[..]].concat();
            let can_fail = |budget: &mut Budget| {
                Probe::new(self.stated.clone(), budget).any(&self.space, &mut |probe| probe.holds(&denial))
            };
            if budget.lend(IMPLICATION, can_fail)? != Some(false) {
                self.list.insert(at, condition);
            }
        }
        Ok(())
    }
}
