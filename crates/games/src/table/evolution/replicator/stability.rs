//! The stability of an isolated rest point. `docs/internals/dynamics.md` has the theorems.

use itertools::Itertools;
use maximin_exact::algebra::{Polynomial, cramer};
use maximin_exact::{Budget, Budgeted, Matrix, Rational, dot, positions};
use serde::Serialize;

use super::dynamics::Replicator;
use super::spectrum::{Roots, Spectrum};
use crate::mix::MixedStrategy;
use crate::table::Alive;
use crate::table::evolution::stable::Verdict;

/// What the replicator dynamics do near a rest point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stability {
    /// Every path that starts near it stays near, and tends to it.
    AsymptoticallyStable,
    /// Every path that starts near it stays near, but not all of them tend to it.
    NeutrallyStable,
    /// Some paths that start as near as one likes move away.
    Unstable,
    /// No test settles it.
    Undecided,
}

/// What settles the stability of an isolated rest point.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// An unused strategy earns more than the average, so the point is no Nash equilibrium.
    Invaded {
        population: usize,
        strategy: usize,
    },
    /// Within its face, an eigenvalue has a positive real part.
    Repels,
    /// Every eigenvalue has a negative real part.
    Attracts,
    /// The face attracts, and the `tied` strategies, one or two, earn just the average. While their shares `y` are
    /// small, their growth rates are about `growth · y`.
    Ties {
        tied: Vec<usize>,
        growth: Matrix,
        die_out: bool,
    },
    EvolutionarilyStable,
    /// Three strategies of one population have imaginary eigenvalues, and then their orbits are closed.
    Centre,
    /// Among the best responses the game is zero-sum, once constants are added to each population's columns and the
    /// second's payoffs are multiplied by this weight. So a product of powers of the shares never changes.
    Conserved {
        weight: Rational,
    },
    Silent,
}

impl Reason {
    pub fn stability(&self) -> Stability {
        match self {
            Self::Invaded { .. } | Self::Repels | Self::Ties { die_out: false, .. } => Stability::Unstable,
            Self::Attracts | Self::Ties { .. } | Self::EvolutionarilyStable => Stability::AsymptoticallyStable,
            Self::Centre | Self::Conserved { .. } => Stability::NeutrallyStable,
            Self::Silent => Stability::Undecided,
        }
    }
}

impl Replicator {
    /// The rest point must be isolated. With two populations, no unused strategy then earns just the average.
    pub fn reason(&self, state: &[MixedStrategy], budget: &mut Budget) -> Budgeted<Reason> {
        let mut best_responses = Alive::new();
        for population in 0..self.populations() {
            budget.spend(8 * self.payoffs[population].entries().len())?;
            let rates = self.growth_rates(population, state);
            if let Some(strategy) = rates.iter().position(Rational::is_positive) {
                return Ok(Reason::Invaded { population, strategy });
            }
            best_responses.push(positions(&rates, Rational::is_zero));
        }
        let supports = Self::supports(state);
        let jacobian = self.jacobian(&supports, state, budget)?;
        let roots = jacobian.map_or(Ok(Roots::Left), |matrix| Spectrum::of(&matrix, budget).map(|all| all.roots))?;
        let has_ties = best_responses != supports;
        Ok(match roots {
            Roots::Right => Reason::Repels,
            Roots::Left if has_ties => self.among_ties(&state[0], &supports[0], &best_responses[0], budget)?,
            Roots::Left => Reason::Attracts,
            Roots::OnAxis => match self.zero_sum_weight(&best_responses) {
                Some(weight) => Reason::Conserved { weight },
                None if !has_ties && self.populations() == 1 && supports[0].len() == 3 => Reason::Centre,
                None => Reason::Silent,
            },
        })
    }

    /// The terms of second order settle one tie or two. With more, a pair may still invade.
    fn among_ties(&self, shares: &[Rational], used: &[usize], best: &[usize], budget: &mut Budget) -> Budgeted<Reason> {
        let tied = best.iter().copied().filter(|strategy| !used.contains(strategy)).collect_vec();
        let Some(growth) = growth_among(&self.payoffs[0], used, &tied, budget)? else { return Ok(Reason::Silent) };
        let groups = (1..=2).flat_map(|size| (0..tied.len()).combinations(size));
        for group in groups {
            let growth = growth.select(&group, &group);
            let invades = match growth.entries() {
                [a, b, c, d] => b.is_positive() && c.is_positive() && b * c > a * d,
                alone => alone[0].is_positive(),
            };
            if invades || group.len() == tied.len() {
                return Ok(Reason::Ties {
                    tied: group.iter().map(|&at| tied[at]).collect(),
                    growth,
                    die_out: !invades,
                });
            }
        }
        let is_stable = Verdict::of(&self.payoffs[0], shares, budget)?.is_stable();
        Ok(if is_stable { Reason::EvolutionarilyStable } else { Reason::Silent })
    }

    /// The weight of [`Reason::Conserved`], if the game on this face has one.
    fn zero_sum_weight(&self, face: &Alive) -> Option<Rational> {
        let last = self.opponent(0);
        let first = self.payoffs[0].select(&face[0], &face[last]);
        let second = self.payoffs[last].select(&face[last], &face[0]).transposed();
        // These differences are blind to constants in rows and in columns.
        let [first, second] = [first, second].map(|payoffs| {
            let difference = |i, j| &payoffs[(i, j)] - &payoffs[(i, 0)] - &payoffs[(0, j)] + &payoffs[(0, 0)];
            Matrix::from_fn(payoffs.rows(), payoffs.columns(), difference)
        });
        let mut pairs = first.entries().iter().zip(second.entries());
        let weight = pairs.clone().find(|(_, second)| !second.is_zero()).map(|(first, second)| -first / second)?;
        (weight.is_positive() && pairs.all(|(first, second)| (first + second * &weight).is_zero())).then_some(weight)
    }
}

/// Column `j` has the growth rates of the `tied` strategies for each unit of the share of the `j`th of them, when the
/// `used` ones make room for it in such a way that they still earn alike.
fn growth_among(payoffs: &Matrix, used: &[usize], tied: &[usize], budget: &mut Budget) -> Budgeted<Option<Matrix>> {
    let mut columns = Vec::new();
    for &entrant in tied {
        // The unknowns are the changes of the used shares, and that of their common payoff.
        let earns_alike = |&own: &usize| {
            let terms = used.iter().map(|&other| payoffs[(own, other)].clone());
            terms.chain([-Rational::ONE, -&payoffs[(own, entrant)]]).map(Polynomial::constant).collect_vec()
        };
        let makes_room = used.iter().map(|_| 1_i64).chain([0, -1]).map(Polynomial::from).collect_vec();
        let rows = used.iter().map(earns_alike).chain([makes_room]).collect();
        let Some((determinant, numerators)) = cramer(rows, budget)? else { return Ok(None) };
        let changes = numerators.iter().map(|it| it.value_at(&[]) / determinant.value_at(&[])).collect_vec();
        let rate = |&own: &usize| {
            let from_used = dot(used.iter().map(|&other| &payoffs[(own, other)]), &changes);
            &payoffs[(own, entrant)] + from_used - &changes[used.len()]
        };
        budget.extend(&mut columns, tied.iter().map(rate))?;
    }
    Ok(Some(Matrix::from_rows(tied.len(), columns).transposed()))
}
