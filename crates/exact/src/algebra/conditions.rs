//! Lists of inequalities that hold together, kept free of the plain contradictions and repetitions.

use super::inequality::{Inequality, Relation};
use super::interval::Interval;
use super::polynomial::Polynomial;
use crate::{Budget, Budgeted, Rational};

/// A polynomial as a function of one quantity: of its only variable, or else of what it is without its constant.
/// That quantity is variable 0 of the second result.
fn in_one_quantity(polynomial: &Polynomial) -> (Polynomial, Polynomial) {
    if let [variable] = polynomial.variables()[..] {
        return (Polynomial::variable(variable), polynomial.renamed(&|_| 0));
    }
    let last = polynomial.terms().last().filter(|(monomial, _)| monomial.is_one());
    let constant = last.map_or(Rational::ZERO, |(_, number)| number.clone());
    let (scale, quantity) = (polynomial - Polynomial::constant(constant.clone())).primitive();
    (quantity, Polynomial::from_coefficients(0, [constant, scale]))
}

impl Inequality {
    /// All `known` conditions and this one, without those that plainly follow. `None` if they plainly contradict.
    ///
    /// Only conditions on one quantity are compared, so `x + y < 1` contradicts `x + y > 2`, but not `x > 1` with `y > 1`.
    pub fn added_to(self, known: &[Self], budget: &mut Budget) -> Budgeted<Option<Vec<Self>>> {
        if let Some(holds) = self.as_constant() {
            return Ok(holds.then(|| known.to_vec()));
        }
        let mut all = known.to_vec();
        let same = all.iter().position(|other| other.polynomial == self.polynomial).map(|at| all.remove(at).relation);
        let both = |sign| self.relation.holds(sign) && same.is_none_or(|other| other.holds(sign));
        let Some(relation) = Relation::holding(both) else { return Ok(None) };
        let (quantity, _) = in_one_quantity(&self.polynomial);
        all.push(Self { relation, ..self });

        let (mut places, mut polynomials) = (Vec::new(), Vec::new());
        for (place, condition) in all.iter().enumerate() {
            budget.spend(100)?;
            let (other, polynomial) = in_one_quantity(&condition.polynomial);
            if other == quantity {
                places.push(place);
                polynomials.push(polynomial);
            }
        }
        // For each part of the line, the conditions that fail there.
        let mut failing = Vec::new();
        for part in Interval::all().cut(&polynomials, budget)? {
            let (sample, mut failed) = ([part.sample()], Vec::new());
            for (&place, polynomial) in places.iter().zip(&polynomials) {
                failed.extend((!all[place].relation.holds(polynomial.sign_at(&sample, budget)?)).then_some(place));
            }
            failing.push(failed);
        }
        if !failing.iter().any(Vec::is_empty) {
            return Ok(None);
        }
        for &place in places.iter().rev() {
            if !failing.iter().any(|failed| failed[..] == [place]) {
                failing.iter_mut().for_each(|failed| failed.retain(|&other| other != place));
                all.remove(place);
            }
        }
        Ok(Some(all))
    }
}
