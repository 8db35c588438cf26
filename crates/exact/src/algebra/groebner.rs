//! Gröbner bases by Buchberger's algorithm, on whole coefficients.

use std::collections::BTreeSet;

use super::monomial::Monomial;
use super::polynomial::{Polynomial, TERM};
use super::whole::{content, in_lowest_terms};
use crate::lp::Int;
use crate::{Budget, Budgeted, Rational};

/// Terms with the greatest monomial first.
type Terms = Vec<(Monomial, Int)>;

/// A reduced Gröbner basis of the polynomials added so far.
#[derive(Default)]
pub struct Basis {
    /// Every polynomial that has been a member. Pairs refer to these.
    members: Vec<Terms>,
    /// The members whose leading monomial no later one divides.
    active: Vec<usize>,
    /// The pairs still to be looked at, by the least common multiple of their leading monomials; the earlier member first.
    pairs: BTreeSet<(Monomial, usize, usize)>,
}

/// `a·first − b·monomial·second`, with the least `a` and `b` that cancel the term of `first` at `place`; and that `a`.
fn cancelled(first: Terms, place: usize, second: &Terms) -> (Terms, Int) {
    let common = first[place].1.gcd(&second[0].1);
    let (a, b) = (second[0].1.divided(&common).0, first[place].1.divided(&common).0.negated());
    let factor = first[place].0.over(&second[0].0);
    let mut sum = Vec::with_capacity(first.len() + second.len());
    let mut first = first.into_iter().map(|(monomial, coefficient)| (monomial, coefficient.times(&a))).peekable();
    for (monomial, coefficient) in second {
        let monomial = monomial.times(&factor);
        sum.extend(std::iter::from_fn(|| first.next_if(|(other, _)| *other > monomial)));
        let own = first.next_if(|(other, _)| *other == monomial).map_or(Int::ZERO, |(_, own)| own);
        sum.extend(Some((monomial, own.plus_product(&b, coefficient))).filter(|(_, total)| !total.is_zero()));
    }
    sum.extend(first);
    (sum, a)
}

/// Divides by the common factor of the coefficients, and returns it.
fn make_primitive(terms: &mut Terms) -> Int {
    let common = content(terms.iter().map(|(_, coefficient)| coefficient)).max(Int::ONE);
    terms.iter_mut().for_each(|(_, coefficient)| *coefficient = coefficient.divided(&common).0);
    common
}

impl Basis {
    pub fn add(&mut self, polynomials: &[Polynomial], budget: &mut Budget) -> Budgeted<()> {
        for polynomial in polynomials {
            let (_, whole) = in_lowest_terms(&mut polynomial.terms().iter().map(|(_, coefficient)| coefficient));
            self.insert(polynomial.terms().iter().map(|(monomial, _)| monomial.clone()).zip(whole).collect(), budget)?;
        }
        while let Some((lcm, first, second)) = self.pairs.pop_first() {
            budget.spend(TERM * self.members.len())?;
            if !self.follows_from_others(&lcm, first, second) {
                let factor = lcm.over(self.head(first));
                let raised = self.members[first].iter().map(|(monomial, size)| (monomial.times(&factor), size.clone()));
                self.insert(cancelled(raised.collect(), 0, &self.members[second]).0, budget)?;
            }
        }
        Ok(())
    }

    fn head(&self, member: usize) -> &Monomial {
        &self.members[member][0].0
    }

    /// The leading monomials.
    pub fn heads(&self) -> impl Iterator<Item = &Monomial> {
        self.active.iter().map(|&member| self.head(member))
    }

    fn pair(&self, a: usize, b: usize) -> (Monomial, usize, usize) {
        (self.head(a).lcm(self.head(b)), a.min(b), a.max(b))
    }

    /// Buchberger's chain criterion.
    fn follows_from_others(&self, lcm: &Monomial, first: usize, second: usize) -> bool {
        let mut links = (0..self.members.len()).filter(|&link| link != first && link != second);
        let is_done = |a, b| !self.pairs.contains(&self.pair(a, b));
        links.any(|link| self.head(link).divides(lcm) && is_done(first, link) && is_done(second, link))
    }

    fn insert(&mut self, terms: Terms, budget: &mut Budget) -> Budgeted<()> {
        let (terms, _) = self.reduced(terms, 0, budget)?;
        let Some((head, _)) = terms.first().cloned() else { return Ok(()) };
        let new = self.members.len();
        budget.hold(64 * (terms.len() + new))?;
        self.members.push(terms);
        for old in 0..new {
            // Leading monomials without a common variable give nothing new.
            let pair = self.pair(old, new);
            if pair.0.degree() < head.degree() + self.head(old).degree() {
                self.pairs.insert(pair);
            }
        }
        self.active.retain(|&member| !head.divides(&self.members[member][0].0));
        self.active.push(new);
        // Reducing the other members at once keeps their coefficients short.
        for member in self.active.clone() {
            if self.members[member][1..].iter().any(|(monomial, _)| head.divides(monomial)) {
                self.members[member] = self.reduced(self.members[member].clone(), 1, budget)?.0;
            }
        }
        Ok(())
    }

    /// The remainder as primitive terms, and what it is to be multiplied by. The first `kept` terms are not reduced.
    fn reduced(&self, mut terms: Terms, mut kept: usize, budget: &mut Budget) -> Budgeted<(Terms, [Int; 2])> {
        let mut scale = Int::ONE;
        while let Some((monomial, _)) = terms.get(kept) {
            budget.spend(5 * self.active.len())?;
            let divisors = self.active.iter().filter(|&&member| self.head(member).divides(monomial));
            match divisors.min_by_key(|&&member| self.head(member)) {
                Some(&member) => {
                    budget.spend(TERM * (terms.len() + self.members[member].len()))?;
                    let (rest, multiplier) = cancelled(terms, kept, &self.members[member]);
                    (terms, scale) = (rest, scale.times(&multiplier));
                }
                None => kept += 1,
            }
        }
        let common = make_primitive(&mut terms);
        Ok((terms, [common, scale]))
    }

    /// The combination of monomials that no leading one divides which equals `monomial` at every solution.
    pub fn normal_form(&self, monomial: Monomial, budget: &mut Budget) -> Budgeted<Vec<(Monomial, Rational)>> {
        let (terms, [above, below]) = self.reduced(vec![(monomial, Int::ONE)], 0, budget)?;
        let scale = above.over(&below);
        budget.collect(terms.into_iter().map(|(monomial, coefficient)| (monomial, coefficient.rational() * &scale)))
    }
}
