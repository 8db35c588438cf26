//! Tidying inequalities in several parameters, given their ranges.
//!
//! A condition is dropped, or called impossible, only on a proof. One is always found for linear conditions, and for
//! those in a single parameter.

use std::collections::BTreeSet;
use std::ops::Bound;

use itertools::Itertools;
use maximin_exact::algebra::{Inequality, Interval, Monomial, Polynomial, RationalFunction, Relation};
use maximin_exact::{Budget, Budgeted, Rational};

use crate::cases::{common, signs, solutions};
use crate::parameters::Parameters;

/// Elimination gives up when it has made more inequalities than this.
const MOST_ROWS: usize = 300;
/// Products of more parameters than this are taken to be unbounded.
const MOST_FACTORS: usize = 4;

/// A polynomial that is at least 0, and whether it is above.
type Row = (Polynomial, bool);

pub struct Ranges(Vec<Interval>);

impl Ranges {
    pub fn of(parameters: &Parameters) -> Self {
        Self(parameters.list.iter().map(|parameter| Interval::from(&parameter.range)).collect())
    }

    /// `function RELATION 0` where it is defined, without the factors whose sign the ranges settle.
    pub fn inequality(
        &self,
        function: &RationalFunction,
        relation: Relation,
        budget: &mut Budget,
    ) -> Budgeted<Inequality> {
        if function.is_zero() {
            return Ok(Inequality::new(Polynomial::zero(), relation));
        }
        let mut kept = Polynomial::one();
        for (polynomial, may_vanish) in [(function.numerator(), true), (function.denominator(), false)] {
            let (constant, factors) = polynomial.factors(budget)?;
            kept = kept.scaled(&constant);
            for (factor, power) in factors {
                let below = if may_vanish { Relation::AtMost } else { Relation::Less };
                if self.exclude(&[Inequality::new(factor.clone(), below)], budget)? {
                    continue;
                } else if self.exclude(&[Inequality::new(factor.clone(), below.reversed())], budget)? {
                    kept = if power % 2 == 0 { kept } else { -kept };
                } else {
                    let power = if power % 2 == 1 {
                        1
                    } else if may_vanish {
                        2
                    } else {
                        0
                    };
                    kept = kept.times(&factor.power(power, budget)?, budget)?;
                }
            }
        }
        Ok(Inequality::new(kept, relation))
    }

    /// The `conditions` without those that follow from the rest and from what is `given`. `None` if they never all hold.
    pub fn needed(
        &self,
        conditions: Vec<Inequality>,
        given: &[Inequality],
        budget: &mut Budget,
    ) -> Budgeted<Option<Vec<Inequality>>> {
        let mut kept: Vec<Inequality> = Vec::new();
        for condition in conditions {
            budget.spend(20 * kept.len())?;
            kept.extend((!kept.contains(&condition)).then_some(condition));
        }
        if self.exclude(&[given, &kept].concat(), budget)? {
            return Ok(None);
        }
        for at in (0..kept.len()).rev() {
            let mut contrary = [given, &kept].concat();
            contrary[given.len() + at] = kept[at].negated();
            if self.exclude(&contrary, budget)? {
                kept.remove(at);
            }
        }
        // R ≥ T and T ≥ R make R = T.
        while let Some((first, second)) =
            (0..kept.len()).tuple_combinations().find(|&(a, b)| are_opposite(&kept[a], &kept[b]))
        {
            kept[first] = Inequality::new(kept.remove(second).polynomial, Relation::Equal);
        }
        Ok(Some(kept))
    }

    /// Whether it is proved that no values in the ranges meet all the `conditions`.
    pub fn exclude(&self, conditions: &[Inequality], budget: &mut Budget) -> Budgeted<bool> {
        if let Some(at) = conditions.iter().position(|condition| condition.relation == Relation::Unequal) {
            let mut sided = conditions.to_vec();
            for side in [Relation::Less, Relation::Greater] {
                sided[at].relation = side;
                if !self.exclude(&sided, budget)? {
                    return Ok(false);
                }
            }
            return Ok(true);
        }
        for (parameter, range) in self.0.iter().enumerate() {
            let mut left = vec![range.clone()];
            for condition in conditions.iter().filter(|condition| condition.polynomial.variables() == [parameter]) {
                left = common(&left, &solutions(signs(&condition.polynomial, range, budget)?, condition.relation));
            }
            if left.is_empty() {
                return Ok(true);
            }
        }
        let mut rows: BTreeSet<Row> = conditions.iter().flat_map(rows_of).collect();
        for monomial in monomials(&rows) {
            rows.extend(self.bounds(&monomial));
        }
        is_contradictory(rows, budget)
    }

    /// What the ranges say of a product of parameters: every product of their distances from their ends is positive.
    fn bounds(&self, monomial: &Monomial) -> Vec<Row> {
        let factors = monomial.powers().flat_map(|(variable, power)| std::iter::repeat_n(variable, power));
        let factors = factors.collect_vec().into_iter();
        let mut rows = Vec::new();
        if monomial.degree() <= MOST_FACTORS {
            for variable in factors.clone().dedup() {
                rows.extend(self.distances(variable));
            }
            let choices = factors.clone().map(|variable| self.distances(variable)).multi_cartesian_product();
            rows.extend(choices.filter_map(|rows| rows.into_iter().reduce(|a, b| (a.0 * b.0, a.1 && b.1))));
        }
        if monomial.powers().all(|(_, power)| power % 2 == 0) {
            rows.push((factors.fold(Polynomial::one(), |product, next| product * Polynomial::variable(next)), false));
        }
        rows
    }

    fn distances(&self, variable: usize) -> Vec<Row> {
        let (range, mut rows) = (&self.0[variable], Vec::new());
        for (end, direction) in [(&range.lower, 1), (&range.upper, -1)] {
            if let Bound::Included(value) | Bound::Excluded(value) = end
                && let Some(value) = value.as_rational()
            {
                let above = Polynomial::variable(variable) - Polynomial::constant(value.clone());
                rows.push((above.scaled(&direction.into()), matches!(end, Bound::Excluded(_))));
            }
        }
        rows
    }
}

fn rows_of(Inequality { polynomial, relation }: &Inequality) -> Vec<Row> {
    match relation {
        Relation::Greater | Relation::AtLeast => vec![(polynomial.clone(), *relation == Relation::Greater)],
        Relation::Less | Relation::AtMost => vec![(-polynomial, *relation == Relation::Less)],
        Relation::Equal => vec![(polynomial.clone(), false), (-polynomial, false)],
        Relation::Unequal => Vec::new(),
    }
}

fn are_opposite(first: &Inequality, second: &Inequality) -> bool {
    matches!((&rows_of(first)[..], &rows_of(second)[..]), ([(a, false)], [(b, false)]) if *a == -b)
}

fn monomials(rows: &BTreeSet<Row>) -> BTreeSet<Monomial> {
    let all = rows.iter().flat_map(|(polynomial, _)| polynomial.terms()).map(|(monomial, _)| monomial);
    all.filter(|monomial| monomial.degree() > 0).cloned().collect()
}

fn coefficient((polynomial, _): &Row, monomial: &Monomial) -> Rational {
    polynomial.terms().iter().find(|term| term.0 == *monomial).map(|term| term.1.clone()).unwrap_or_default()
}

/// Fourier–Motzkin elimination, with each product of parameters as an unknown of its own.
fn is_contradictory(mut rows: BTreeSet<Row>, budget: &mut Budget) -> Budgeted<bool> {
    loop {
        let is_false = |(polynomial, is_strict): &Row| {
            polynomial.as_constant().is_some_and(|constant| constant.is_negative() || *is_strict && constant.is_zero())
        };
        if rows.iter().any(is_false) {
            return Ok(true);
        }
        let unknowns = monomials(&rows);
        budget.spend(50 * rows.len() * unknowns.len())?;
        let pairs = |unknown: &Monomial| {
            let count =
                |test: fn(&Rational) -> bool| rows.iter().filter(|row| test(&coefficient(row, unknown))).count();
            count(Rational::is_positive) * count(Rational::is_negative)
        };
        let cheapest = unknowns.iter().min_by_key(|unknown| pairs(unknown));
        let Some(unknown) = cheapest.filter(|unknown| pairs(unknown) <= MOST_ROWS) else { return Ok(false) };
        let (rest, bounding): (BTreeSet<Row>, BTreeSet<Row>) =
            rows.into_iter().partition(|row| coefficient(row, unknown).is_zero());
        let (lower, upper): (Vec<&Row>, Vec<&Row>) =
            bounding.iter().partition(|row| coefficient(row, unknown).is_positive());
        rows = rest;
        for (low, high) in lower.into_iter().cartesian_product(upper) {
            budget.spend(500)?;
            let sum = low.0.scaled(&-coefficient(high, unknown)) + high.0.scaled(&coefficient(low, unknown));
            let relation = if low.1 || high.1 { Relation::Greater } else { Relation::AtLeast };
            rows.extend(rows_of(&Inequality::new(sum, relation)));
        }
    }
}
