//! The coalitional game of a table, after von Neumann and Morgenstern: a coalition is worth what it can guarantee.

use maximin_exact::{Budget, Budgeted, Matrix, Rational};

use super::Analyses;
use super::zero_sum::simplex::{self, OptimalPair};
use crate::Analysis;
use crate::coalitional::{Coalition, Worths};
use crate::limits::LISTED_PLAYERS;

/// The zero-sum game of a coalition against all the others. Each side may correlate its members' choices.
pub struct AgainstTheRest {
    /// For each row and for each column, a profile in which that side makes its joint choice.
    pub choices: [Vec<usize>; 2],
    /// The sum of the members' payoffs.
    pub gains: Matrix,
    pub solution: OptimalPair,
}

impl Analyses<'_> {
    pub fn has_coalitions(&self) -> bool {
        (2..=LISTED_PLAYERS).contains(&self.table.players.len())
    }

    pub fn against_the_rest(&self, coalition: Coalition, budget: &mut Budget) -> Budgeted<AgainstTheRest> {
        let (table, players) = (self.table, self.table.players.len());
        budget.spend(table.profile_count().saturating_mul(20 * players))?;
        let choices = [coalition, Coalition::grand(players).minus(coalition)].map(|side| {
            side.members().fold(vec![0], |profiles: Vec<usize>, member| {
                let (count, stride) = (table.count(member), table.stride(member));
                profiles.into_iter().flat_map(|profile| (0..count).map(move |own| profile + own * stride)).collect()
            })
        });
        let profiles = choices[0].iter().flat_map(|row| choices[1].iter().map(move |column| row + column));
        let sums = profiles.map(|profile| coalition.members().map(|member| table.payoff(profile, member)).sum());
        let gains = Matrix::from_rows(choices[1].len(), budget.collect(sums)?);
        Ok(AgainstTheRest { solution: simplex::solve(&gains, budget)?, choices, gains })
    }

    pub fn guarantees_of_coalitions(&self) -> Budgeted<&Worths> {
        self.results.keep(Analysis::Guarantees, |budget| {
            let players = self.table.players.len();
            budget.has_room(self.table.profile_count(), if players > 2 { (10 * players) << players } else { 0 })?;
            let worth = |coalition: Coalition| match (coalition.size(), self.constant_sum()) {
                (0, _) => Ok(Rational::ZERO),
                (1, _) => Ok(self.minmax()?[coalition.0.ilog2() as usize].mixed.clone()),
                (_, Some((_, sum))) => Ok(sum.clone()),
                _ => Ok(self.against_the_rest(coalition, budget)?.solution.value),
            };
            Coalition::all(players).map(worth).collect::<Budgeted<_>>().map(Worths)
        })
    }

    pub(crate) fn report_guarantees(&self) -> Budgeted<Vec<(Vec<usize>, Rational)>> {
        let worths = self.guarantees_of_coalitions()?;
        self.results.allowance.budget(Analysis::Guarantees).spend_on_printing(&worths.0)?;
        Ok(Coalition::by_size(worths.players()).map(|it| (it.members().collect(), worths[it].clone())).collect())
    }
}
