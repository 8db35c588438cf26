//! Where each support has a stable strategy, as a parameter varies. Only signs of determinants are needed, so the answer
//! is exact at irrational values too.

use itertools::Itertools;
use maximin_exact::algebra::Relation::{self, AtLeast, AtMost, Equal, Greater};
use maximin_exact::algebra::{Interval, Polynomial, RationalFunction, cramer, determinant};
use maximin_exact::{Budget, Budgeted};

use crate::cases::{common, signs, solutions, united};
use crate::table::cases::{Equilibrium, Piece, cleared};

/// What it takes to set up one entry of a determinant.
const WORK_FOR_ENTRY: usize = 300;

/// Each stable strategy of a symmetric `piece`, with an interval on which it is one. It is given as the mixture of one
/// player, and its `payoffs` are what each pure strategy earns against it.
pub fn stable(piece: &Piece, within: &Interval, budget: &mut Budget) -> Budgeted<Vec<(Interval, Equilibrium)>> {
    let count = piece.len().isqrt();
    let payoffs = piece.chunks(count).map(|row| row.iter().map(|cell| &cell[0]).collect_vec()).collect_vec();
    let search = Search { cleared: cleared(&payoffs, within, budget)?, payoffs, within };
    let (mut found, everywhere) = (Vec::new(), vec![within.clone()]);
    let mut waiting = (0..count).map(|strategy| (vec![strategy], everywhere.clone())).collect_vec();
    while let Some((support, definite)) = waiting.pop() {
        found.extend(search.on(&support, &definite, budget)?);
        // By Sylvester's criterion, one more minor tells where a face with one more strategy is still definite.
        for next in support[support.len() - 1] + 1..count {
            let wider = [&support[..], &[next]].concat();
            let minor = determinant(search.form(&wider, budget)?, budget)?;
            let definite = common(&definite, &search.values(&minor, Greater, budget)?);
            waiting.extend((!definite.is_empty()).then_some((wider, definite)));
        }
    }
    Ok(found)
}

struct Search<'a> {
    payoffs: Vec<Vec<&'a RationalFunction>>,
    /// The same times a positive function.
    cleared: Vec<Vec<Polynomial>>,
    within: &'a Interval,
}

impl Search<'_> {
    /// The values at which `polynomial` stands in this `relation` to 0.
    fn values(&self, polynomial: &Polynomial, relation: Relation, budget: &mut Budget) -> Budgeted<Vec<Interval>> {
        Ok(solutions(signs(polynomial, self.within, budget)?, relation))
    }

    /// How much more `own` earns than `other` against `column`.
    fn lead(&self, own: usize, other: usize, column: usize) -> Polynomial {
        &self.cleared[own][column] - &self.cleared[other][column]
    }

    /// The matrix of −2d·Ad, where d moves weight from the first of the `strategies` to the others.
    fn form(&self, strategies: &[usize], budget: &mut Budget) -> Budgeted<Vec<Vec<Polynomial>>> {
        budget.spend(WORK_FOR_ENTRY * strategies.len().pow(2))?;
        let (first, rest) = (strategies[0], &strategies[1..]);
        let half = |i, j| self.lead(first, i, j) - self.lead(first, i, first);
        Ok(rest.iter().map(|&i| rest.iter().map(|&j| half(i, j) + half(j, i)).collect()).collect())
    }

    /// The stable strategy with this `support`, whose face is `definite` at these values.
    fn on(
        &self,
        support: &[usize],
        definite: &[Interval],
        budget: &mut Budget,
    ) -> Budgeted<Vec<(Interval, Equilibrium)>> {
        budget.spend(WORK_FOR_ENTRY * support.len() * self.cleared.len())?;
        let leads = |other: usize| support.iter().map(move |&column| self.lead(support[0], other, column));
        let indifference = support[1..].iter().map(|&other| leads(other).chain([Polynomial::zero()]).collect());
        let equations = indifference.chain([vec![Polynomial::one(); support.len() + 1]]).collect();
        let Some((total, weights)) = cramer(equations, budget)? else { return Ok(Vec::new()) };
        let (mut holds, mut rivals) = (definite.to_vec(), Vec::new());
        for strategy in support.iter().copied().chain((0..self.cleared.len()).filter(|it| !support.contains(it))) {
            if let Ok(at) = support.binary_search(&strategy) {
                holds = common(&holds, &self.values(&weights[at].times(&total, budget)?, Greater, budget)?);
            } else {
                let terms = leads(strategy).zip(&weights).map(|(lead, weight)| lead.times(weight, budget));
                let margin = terms.sum::<Budgeted<Polynomial>>()?.times(&total, budget)?;
                let margin = signs(&margin, self.within, budget)?;
                let [no_better, ties, worse] = [AtLeast, Equal, Greater].map(|it| solutions(margin.clone(), it));
                holds = common(&holds, &no_better);
                rivals.push((strategy, ties, worse));
            }
            if holds.is_empty() {
                return Ok(Vec::new());
            }
        }
        rivals.retain(|(_, ties, _)| !common(&holds, ties).is_empty());
        for group in rivals.iter().powerset().skip(1) {
            let mut safe = self.resisting(support, &group.iter().map(|rival| rival.0).collect_vec(), budget)?;
            safe.extend(group.iter().flat_map(|(_, _, worse)| worse.clone()));
            holds = common(&holds, &united(safe));
            if holds.is_empty() {
                return Ok(Vec::new());
            }
        }
        let strategy = self.in_formulas(support, weights, &total, budget)?;
        Ok(holds.into_iter().map(|interval| (interval, strategy.clone())).collect())
    }

    /// Where the form passes the test of Cottle, Habetler and Lemke for this `group` of unplayed best responses.
    /// It is strictly copositive unless, for some group, its determinant is at most 0 while Cramer's numerators point
    /// to a mutant that plays the whole group.
    fn resisting(&self, support: &[usize], group: &[usize], budget: &mut Budget) -> Budgeted<Vec<Interval>> {
        let (form, free) = (self.form(&[support, group].concat(), budget)?, support.len() - 1);
        let mut safe = self.values(&determinant(form.clone(), budget)?, Greater, budget)?;
        for column in free..form.len() {
            let mut replaced = form.clone();
            for (at, row) in replaced.iter_mut().enumerate() {
                row[column] = if at < free { Polynomial::zero() } else { Polynomial::one() };
            }
            safe.extend(self.values(&determinant(replaced, budget)?, AtMost, budget)?);
        }
        Ok(safe)
    }

    fn in_formulas(
        &self,
        support: &[usize],
        weights: Vec<Polynomial>,
        total: &Polynomial,
        budget: &mut Budget,
    ) -> Budgeted<Equilibrium> {
        let share = |weight| Ok(RationalFunction::new(weight, total.clone(), budget)?.expect("the total is not 0"));
        let probabilities = weights.into_iter().map(share).collect::<Budgeted<Vec<_>>>()?;
        let earned = |row: &Vec<&RationalFunction>| {
            support.iter().zip(&probabilities).try_fold(RationalFunction::default(), |sum, (&column, probability)| {
                sum.plus(&row[column].times(probability, budget)?, budget)
            })
        };
        let payoffs = self.payoffs.iter().map(earned).collect::<Budgeted<_>>()?;
        Ok(Equilibrium { supports: vec![support.to_vec()], probabilities: vec![probabilities], payoffs })
    }
}
