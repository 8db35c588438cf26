//! Maynard Smith's two conditions, for one incumbent and every mutant.

use maximin_exact::{Budget, Budgeted, Matrix, Rational, positions};

use super::faces;
use crate::mix::{MixedStrategy, pure, spread, support};

#[derive(Clone, Debug, PartialEq)]
pub enum Stability {
    Stable,
    /// No mutant does better than the incumbent, and this one does as well.
    Neutral(MixedStrategy),
    /// This mutant does better while it is rare. It is pure if any pure one does.
    Invaded(MixedStrategy),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// What each pure strategy earns against the incumbent.
    pub earnings: Vec<Rational>,
    /// Those that earn the most.
    pub responses: Vec<usize>,
    pub stability: Stability,
}

impl Verdict {
    pub fn of(payoffs: &Matrix, incumbent: &[Rational], budget: &mut Budget) -> Budgeted<Self> {
        let (count, played) = (payoffs.rows(), support(incumbent));
        budget.spend(12 * count * played.len())?;
        let earned = |row| budget.sum(played.iter().map(|&column| &payoffs[(row, column)] * &incumbent[column]));
        let earnings = (0..count).map(earned).collect::<Budgeted<Vec<_>>>()?;
        let most = earnings.iter().max();
        let responses = positions(&earnings, |earned| Some(earned) == most);
        let stability = match played.iter().all(|strategy| responses.contains(strategy)) {
            true => second_condition(payoffs, incumbent, &responses, budget)?,
            false => Stability::Invaded(pure(count, responses[0])),
        };
        Ok(Self { earnings, responses, stability })
    }

    pub fn is_stable(&self) -> bool {
        self.stability == Stability::Stable
    }

    /// A mutant that is not driven out.
    pub fn mutant(&self) -> Option<&MixedStrategy> {
        match &self.stability {
            Stability::Stable => None,
            Stability::Neutral(mutant) | Stability::Invaded(mutant) => Some(mutant),
        }
    }
}

/// Among the mixtures q of the best `responses`, u(q, q) − u(p, q) must have its only maximum, 0, at the incumbent p.
/// The maxima of a quadratic form are averages of those that lie inside definite faces, so only these are tried.
fn second_condition(
    payoffs: &Matrix,
    incumbent: &[Rational],
    responses: &[usize],
    budget: &mut Budget,
) -> Budgeted<Stability> {
    let (size, played) = (responses.len(), support(incumbent));
    budget.spend(40 * size * size)?;
    let against = |&column: &usize| budget.sum(played.iter().map(|&row| &incumbent[row] * &payoffs[(row, column)]));
    let defence = responses.iter().map(against).collect::<Budgeted<Vec<_>>>()?;
    let lead = |i: usize, j: usize| &payoffs[(responses[i], responses[j])] - &defence[j];
    let whole = |mutant: &[Rational]| spread(payoffs.rows(), responses, mutant);
    if let Some(at) = (0..size).find(|&at| lead(at, at).is_positive()) {
        return Ok(Stability::Invaded(whole(&pure(size, at))));
    }
    if faces::is_definite(payoffs, responses, budget)? {
        return Ok(Stability::Stable);
    }
    let entries = (0..size * size).map(|at| lead(at / size, at % size) + lead(at % size, at / size));
    let (form, mut stability) = (Matrix::from_rows(size, budget.collect(entries)?), Stability::Stable);
    faces::visit(&form, &Vec::from_iter(0..size), budget, &mut |mutant, budget| {
        // All that the mutant plays earn the same in the form, and so what it earns itself.
        let gain =
            budget.sum(form.row(support(&mutant)[0]).iter().zip(&mutant).map(|(entry, weight)| entry * weight))?;
        let mutant = whole(&mutant);
        if gain.is_positive() {
            stability = Stability::Invaded(mutant);
        } else if gain.is_zero() && stability == Stability::Stable && mutant != incumbent {
            stability = Stability::Neutral(mutant);
        }
        Ok(!gain.is_positive())
    })?;
    Ok(stability)
}
