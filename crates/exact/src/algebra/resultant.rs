//! Eliminating a variable from two polynomials.

use super::polynomial::Polynomial;
use crate::{Budget, Budgeted, Rational};

/// From this product of the degrees on, a resultant in few variables is quicker to find from its values.
const INTERPOLATED_FROM: usize = 12;

/// The remainder of `a` times a power of the leading coefficient of `b`, the least that always avoids fractions.
/// Both are lists of coefficients, constant first.
fn pseudo_remainder(mut a: Vec<Polynomial>, b: &[Polynomial], budget: &mut Budget) -> Budgeted<Vec<Polynomial>> {
    let (leading, lower) = b.split_last().expect("the divisor is not zero");
    while a.len() >= b.len() {
        let factor = a.pop().unwrap_or_default();
        for coefficient in &mut a {
            *coefficient = coefficient.times(leading, budget)?;
        }
        for (coefficient, other) in a.iter_mut().rev().zip(lower.iter().rev()) {
            *coefficient = &*coefficient - factor.times(other, budget)?;
        }
    }
    while a.pop_if(|last| last.is_zero()).is_some() {}
    Ok(a)
}

/// Collins's sequence of subresultants: its last member that is not zero, and the resultant.
pub fn subresultants(
    a: Vec<Polynomial>,
    b: Vec<Polynomial>,
    budget: &mut Budget,
) -> Budgeted<(Vec<Polynomial>, Polynomial)> {
    let are_odd = |a: &[Polynomial], b: &[Polynomial]| a.len().is_multiple_of(2) && b.len().is_multiple_of(2);
    let mut is_negated = a.len() < b.len() && are_odd(&a, &b);
    let (mut a, mut b) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let (mut leading, mut scale) = (Polynomial::one(), Polynomial::one());
    loop {
        let (gap, next_leading) = (a.len() - b.len(), b[b.len() - 1].clone());
        let next_scale = match gap {
            0 => scale.clone(),
            _ => next_leading.power(gap, budget)?.without(&scale.power(gap - 1, budget)?, budget)?,
        };
        if b.len() == 1 {
            return Ok((b, if is_negated { -next_scale } else { next_scale }));
        }
        is_negated ^= are_odd(&a, &b);
        let divisor = scale.power(gap, budget)?.times(&leading, budget)?;
        let rest = pseudo_remainder(a, &b, budget)?;
        if rest.is_empty() {
            return Ok((b, Polynomial::zero()));
        }
        (a, b) = (b, rest.iter().map(|part| part.without(&divisor, budget)).collect::<Budgeted<_>>()?);
        (leading, scale) = (next_leading, next_scale);
    }
}

impl Polynomial {
    /// Zero where the two have a common root in `variable`, or both lose their leading coefficient.
    pub fn resultant(&self, other: &Self, variable: usize, budget: &mut Budget) -> Budgeted<Self> {
        if self.is_zero() || other.is_zero() {
            return Ok(Self::zero());
        }
        let mut others = [self.variables(), other.variables()].concat();
        others.retain(|&other| other != variable);
        match others[..] {
            [only, ..]
                if others.iter().all(|&other| other == only)
                    && self.degree(variable) * other.degree(variable) >= INTERPOLATED_FROM =>
            {
                self.interpolated_resultant(other, [variable, only], budget)
            }
            _ => Ok(subresultants(self.coefficients(variable), other.coefficients(variable), budget)?.1),
        }
    }

    /// By Newton's divided differences, from whole values of the one variable that is `kept`.
    fn interpolated_resultant(&self, other: &Self, [gone, kept]: [usize; 2], budget: &mut Budget) -> Budgeted<Self> {
        let most = self.degree(gone) * other.degree(kept) + self.degree(kept) * other.degree(gone);
        let (mut nodes, mut node) = (Vec::<(Rational, Rational)>::new(), Rational::ZERO);
        while nodes.len() <= most.min(self.total_degree() * other.total_degree()) {
            node = if node.is_positive() { -node } else { Rational::ONE - node };
            let [a, b] = [self, other].map(|one| one.substituted(kept, &node).coefficients(gone));
            budget.spend(20 * nodes.len())?;
            if a.len() > self.degree(gone) && b.len() > other.degree(gone) {
                let value = subresultants(a, b, budget)?.1.leading();
                let difference = nodes.iter().fold(value, |value, (at, known)| (value - known) / (&node - at));
                nodes.push((node.clone(), difference));
            }
        }
        nodes.into_iter().try_rfold(Self::zero(), |sum, (at, difference)| {
            Ok(sum.times(&(Self::variable(kept) - Self::constant(at)), budget)? + Self::constant(difference))
        })
    }

    /// Zero where roots in `variable` meet. It is `b² − 4ac` for a quadratic, and 1 for a lower degree.
    pub fn discriminant(&self, variable: usize, budget: &mut Budget) -> Budgeted<Self> {
        let degree = self.degree(variable);
        if degree < 2 {
            return Ok(Self::one());
        }
        let resultant = self.resultant(&self.derivative(variable), variable, budget)?;
        let size = resultant.without(&self.coefficients(variable)[degree], budget)?;
        Ok(if degree % 4 < 2 { size } else { -size })
    }

    /// The remainder in `variable`, times some power of the divisor's leading coefficient.
    pub(super) fn pseudo_remainder(&self, divisor: &Self, variable: usize, budget: &mut Budget) -> Budgeted<Self> {
        let rest = pseudo_remainder(self.coefficients(variable), &divisor.coefficients(variable), budget)?;
        Ok(Self::in_powers_of(variable, &rest))
    }
}
