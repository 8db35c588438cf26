//! The coalitional game of a table, after von Neumann and Morgenstern: a coalition is worth what it can guarantee.

use maximin_exact::{Budget, Budgeted, Matrix, Rational};

use super::Analyses;
use super::zero_sum::simplex::{self, OptimalPair};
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

    pub fn guaranteed_worths(&self, budget: &mut Budget) -> Budgeted<Worths> {
        let players = self.table.players.len();
        budget.has_room(self.table.profile_count(), players << players)?;
        let worth = |coalition| match coalition {
            Coalition::EMPTY => Ok(Rational::ZERO),
            _ => Ok(self.against_the_rest(coalition, budget)?.solution.value),
        };
        Coalition::all(players).map(worth).collect::<Budgeted<_>>().map(Worths)
    }
}
