//! Trembles that give chosen sizes to the classes of several sets, in the manner of Kreps and Wilson's appendix.
//!
//! The orders decide which classes keep any weight, and are a linear program. The coefficients decide the odds among
//! those, and are a linear system too, with products in place of sums.

use itertools::Itertools;
use maximin_exact::lp::{Constraint, Relation, Tableau};
use maximin_exact::{Budget, Budgeted, Rational, Stopped, positions};
use num_integer::Integer;

use super::assessment::{Tremble, Trembles};
use super::consistency::{Move, Slips};

/// The classes of some information sets, and the moves that they mention.
pub(super) struct Classes<'a> {
    pub sets: Vec<&'a [Slips]>,
    pub moves: Vec<Move>,
}

/// That the product of the coefficients, each to its power, is `value`.
struct Equation {
    powers: Vec<i64>,
    value: Rational,
}

impl<'a> Classes<'a> {
    pub fn of(sets: Vec<&'a [Slips]>) -> Self {
        let mut moves: Vec<Move> = sets.iter().copied().flatten().flatten().copied().collect();
        moves.sort_unstable();
        moves.dedup();
        Self { sets, moves }
    }

    /// Trembles under which the classes of each set are in proportion to its `sizes`, if there are any.
    pub fn trembles(&self, sizes: &[Vec<Rational>], budget: &mut Budget) -> Budgeted<Option<Trembles>> {
        let kept: Vec<Vec<bool>> =
            sizes.iter().map(|sizes| sizes.iter().map(Rational::is_positive).collect()).collect();
        let Some(orders) = self.orders(&kept, budget)? else { return Ok(None) };
        let Some(solved) = eliminate(self.equations(sizes, budget)?, budget)? else { return Ok(None) };
        let root = solved.iter().try_fold(1i64, |root, (at, equation)| {
            let power = equation.powers[*at].abs();
            root.checked_mul(power / root.gcd(&power))
        });
        let root = root.and_then(|root| u32::try_from(root).ok()).ok_or(Stopped::OutOfWork)?;
        let mut coefficients = vec![Rational::ONE; self.moves.len()];
        for (at, equation) in solved {
            coefficients[at] = power(&equation.value, i64::from(root) / equation.powers[at], budget)?;
        }
        Ok(Some(Trembles { root, ..self.listed(coefficients, orders) }))
    }

    pub fn listed(&self, coefficients: Vec<Rational>, orders: Vec<u32>) -> Trembles {
        let each = self.moves.iter().zip(coefficients).zip(orders);
        let moves = each.map(|((&(set, index), coefficient), order)| Tremble { set, index, coefficient, order });
        Trembles { moves: moves.collect(), root: 1 }
    }

    /// Low orders for the moves, such that the `kept` classes of each set have the least order in it and the others more.
    /// Where `kept` stops short, the remaining classes may do either.
    pub fn orders(&self, kept: &[Vec<bool>], budget: &mut Budget) -> Budgeted<Option<Vec<u32>>> {
        // The unknowns are the orders less 1, and then the least order of each set.
        let (count, mut constraints) = (self.moves.len(), Vec::new());
        for (at, (classes, kept)) in self.sets.iter().zip(kept).enumerate() {
            for (class, slips) in classes.iter().enumerate() {
                budget.spend(200 + 30 * (count + self.sets.len()))?;
                let mut terms: Vec<Rational> = self.counts(slips).into_iter().map(Rational::from).collect();
                terms.resize(count + self.sets.len(), Rational::ZERO);
                terms[count + at] = -Rational::ONE;
                let relation = if kept.get(class) == Some(&true) { Relation::Equal } else { Relation::AtLeast };
                let gap = i64::from(kept.get(class) == Some(&false));
                constraints.push(Constraint { terms, relation, bound: (gap - slips.len() as i64).into() });
            }
        }
        let Some(mut tableau) = Tableau::feasible(count + self.sets.len(), &constraints, budget)? else {
            return Ok(None);
        };
        tableau.set_objective((0..count).map(|at| (at, -Rational::ONE)), budget)?;
        tableau.maximise(budget)?;
        let orders: Vec<Rational> = tableau.values(count, budget)?.iter().map(|less| less + Rational::ONE).collect();
        let scale = orders
            .iter()
            .fold(Rational::ONE, |scale, order| Rational::big_ratio((order * &scale).big_parts().1, 1.into()) * scale);
        let whole = |order: &Rational| u32::try_from((order * &scale).small_parts()?.0).ok();
        orders.iter().map(whole).collect::<Option<_>>().ok_or(Stopped::OutOfWork).map(Some)
    }

    /// Some of the moves whose coefficients alone can give the `kept` classes any odds that all coefficients can.
    pub fn deciding_moves(&self, kept: &[Vec<bool>], budget: &mut Budget) -> Budgeted<Vec<usize>> {
        let alike = |kept: &Vec<bool>| kept.iter().map(|&is_kept| i64::from(is_kept).into()).collect();
        let equations = self.equations(&kept.iter().map(alike).collect_vec(), budget)?;
        Ok(eliminate(equations, budget)?.into_iter().flatten().map(|(at, _)| at).collect())
    }

    /// How often each move is among the `slips`.
    pub fn counts(&self, slips: &Slips) -> Vec<i64> {
        let mut counts = vec![0; self.moves.len()];
        slips.iter().for_each(|slip| counts[self.moves.partition_point(|other| other < slip)] += 1);
        counts
    }

    fn equations(&self, sizes: &[Vec<Rational>], budget: &mut Budget) -> Budgeted<Vec<Equation>> {
        let mut equations = Vec::new();
        for (classes, sizes) in self.sets.iter().zip(sizes) {
            for (one, next) in positions(sizes, Rational::is_positive).into_iter().tuple_windows() {
                budget.spend(100 + 5 * self.moves.len())?;
                let (above, below) = (self.counts(&classes[one]), self.counts(&classes[next]));
                let powers = above.iter().zip(below).map(|(above, below)| above - below).collect();
                equations.push(Equation { powers, value: &sizes[one] / &sizes[next] });
            }
        }
        Ok(equations)
    }
}

/// Gauss–Jordan elimination. Each equation that is left comes with an unknown that no other has.
/// `None` if they contradict each other.
fn eliminate(mut open: Vec<Equation>, budget: &mut Budget) -> Budgeted<Option<Vec<(usize, Equation)>>> {
    let mut solved: Vec<(usize, Equation)> = Vec::new();
    while let Some(equation) = open.pop() {
        // The least power is the least likely to need a root.
        let mentioned = positions(&equation.powers, |&power| power != 0);
        let Some(at) = mentioned.into_iter().min_by_key(|&at| equation.powers[at].abs()) else {
            if equation.value != Rational::ONE {
                return Ok(None);
            }
            continue;
        };
        for other in open.iter_mut().chain(solved.iter_mut().map(|(_, other)| other)) {
            other.cancel(at, &equation, budget)?;
        }
        solved.push((at, equation));
    }
    Ok(Some(solved))
}

impl Equation {
    /// Removes the unknown `at`, by dividing a power of this equation by one of the `pivot`.
    fn cancel(&mut self, at: usize, pivot: &Self, budget: &mut Budget) -> Budgeted<()> {
        budget.spend(2 * self.powers.len())?;
        let common = self.powers[at].gcd(&pivot.powers[at]);
        let (own, other) = (pivot.powers[at] / common, self.powers[at] / common);
        for (power, above) in self.powers.iter_mut().zip(&pivot.powers) {
            let exact = i128::from(*power) * i128::from(own) - i128::from(*above) * i128::from(other);
            *power = i32::try_from(exact).map_err(|_| Stopped::OutOfWork)?.into();
        }
        self.value = power(&self.value, own, budget)? / power(&pivot.value, other, budget)?;
        Ok(())
    }
}

fn power(base: &Rational, exponent: i64, budget: &mut Budget) -> Budgeted<Rational> {
    let factor = if exponent < 0 { Rational::ONE / base } else { base.clone() };
    (0..exponent.abs()).try_fold(Rational::ONE, |product, _| budget.spend(20).map(|()| product * &factor))
}
