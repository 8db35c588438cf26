//! The results on correlated equilibria, each computed on first use.

use maximin_exact::lp::{Shadow, SparseProgram};
use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Polygon, Rational, Stopped, grouped};

use super::check;
use super::obedience::{Concept, Deviation};
use super::optimum::{Extremes, Goal, Optimum};
use super::program::Program;
use crate::analysis::{Analysis, Unavailable};
use crate::mix::support;
use crate::table::zero_sum::simplex::OptimalPair;
use crate::table::{Alive, Analyses};

impl Analyses<'_> {
    pub fn correlated_extremes(&self, concept: Concept) -> Result<&Extremes, Unavailable> {
        let alive = self.advisable(concept)?;
        let solve = |budget: &mut Budget| self.extremes_of(alive, concept, budget);
        Ok(match concept {
            Concept::Correlated => self.results.keep(Analysis::Correlated, solve)?,
            Concept::Coarse => self.results.keep(Analysis::Correlated, solve)?,
        })
    }

    /// For two players, all that the equilibria pay.
    pub fn correlated_payoffs(&self, concept: Concept) -> Result<&Shadow, Unavailable> {
        let Extremes { alive, lowest, highest, welfare } = self.correlated_extremes(concept)?;
        let paid = |optimum: &Optimum| -> Point {
            [0, 1].map(|player| {
                optimum.lottery.iter().map(|(cell, chance)| chance * self.table.payoff(*cell, player)).sum()
            })
        };
        let solve = |budget: &mut Budget| {
            if lowest.iter().zip(highest).all(|(low, high)| low.value == high.value) {
                return Ok(Shadow { polygon: Polygon::hull(vec![paid(welfare)], budget)?, is_whole: true });
            }
            let Shadow { polygon, is_whole } = Program::new(self.table, alive, concept, budget)?.payoffs(budget)?;
            // A sample of the corners may have missed those that the answer names.
            let optima = lowest.iter().chain(highest).chain([welfare]).map(paid);
            let polygon = Polygon::hull(polygon.corners().iter().cloned().chain(optima).collect(), budget)?;
            Ok(Shadow { polygon, is_whole })
        };
        Ok(match concept {
            Concept::Correlated => self.results.keep(Analysis::Correlated, solve)?,
            Concept::Coarse => self.results.keep(Analysis::Correlated, solve)?,
        })
    }

    /// The strategies that an equilibrium might advise. A coarse one can advise a strictly dominated strategy.
    fn advisable(&self, concept: Concept) -> Result<Alive, Unavailable> {
        let alive =
            if concept == Concept::Coarse { self.table.everything() } else { self.strict_removals()?.1.clone() };
        let [cells, rows] = size(&alive, concept);
        if cells.saturating_mul(rows) > SparseProgram::MOST_ENTRIES as u64 {
            let limit = grouped(SparseProgram::MOST_ENTRIES);
            return Err(Unavailable::PastLimit(format!(
                "The obedience inequalities of this game are over the limit of {limit} coefficients."
            )));
        }
        match (concept == Concept::Correlated).then(|| self.survivors()) {
            Some(Ok(survivors)) => Ok(survivors.mixed.clone()),
            Some(Err(Stopped::Interrupted)) => Err(Stopped::Interrupted.into()),
            _ => Ok(alive),
        }
    }

    fn extremes_of(&self, alive: Alive, concept: Concept, budget: &mut Budget) -> Budgeted<Extremes> {
        let (table, players, [cells, rows]) = (self.table, self.table.players.len(), size(&alive, concept));
        // Each program takes about this much, so a game that could not finish is not started. With many players
        // the dense rows and the long numbers cost more.
        if (2 * players as u64 + 1) * cells * rows * (cells.min(rows) + 40) * players as u64 > budget.left() {
            return Err(Stopped::OutOfWork);
        }
        let mut program =
            (!self.is_constant_sum()).then(|| Program::new(table, &alive, concept, budget)).transpose()?;
        let mut solve = |goal: Goal| {
            let optimum = match &mut program {
                Some(program) => program.optimum(goal, budget)?,
                None => self.constant_sum_optimum(goal, &alive, concept, budget)?,
            };
            assert!(check::is_proved(table, &alive, concept, &optimum, budget)?, "an optimum passes its check");
            Ok(optimum)
        };
        let welfare = solve(Goal::Welfare)?;
        let highest = (0..players).map(Goal::Highest).map(&mut solve).collect::<Budgeted<_>>()?;
        let lowest = (0..players).map(Goal::Lowest).map(&mut solve).collect::<Budgeted<_>>()?;
        Ok(Extremes { alive, welfare, highest, lowest })
    }

    /// Every equilibrium pays the value, since either player could ignore all advice and play optimally.
    fn constant_sum_optimum(
        &self,
        goal: Goal,
        alive: &Alive,
        concept: Concept,
        budget: &mut Budget,
    ) -> Budgeted<Optimum> {
        let (table, OptimalPair { mixes, .. }) = (self.table, self.optimal_pair()?);
        let cells = table.cells(&mixes.iter().map(|mix| support(mix)).collect());
        let chance = |cell: usize| &mixes[0][table.choice(cell, 0)] * &mixes[1][table.choice(cell, 1)];
        let lottery = budget.collect(cells.into_iter().map(|cell| (cell, chance(cell))))?;
        let value = budget.sum(lottery.iter().map(|(cell, chance)| chance * goal.at(table, *cell)))?;
        let weighted = |deviation @ Deviation { player, instead, .. }| -> Option<(Deviation, Rational)> {
            let is_used = goal == Goal::Lowest(player) || goal == Goal::Highest(1 - player);
            (is_used && mixes[player][instead].is_positive()).then(|| (deviation, mixes[player][instead].clone()))
        };
        let multipliers = Deviation::all(alive, concept).into_iter().filter_map(weighted).collect();
        Ok(Optimum { goal, value, lottery, multipliers })
    }
}

/// The unknowns and the rows of the program.
fn size(alive: &Alive, concept: Concept) -> [u64; 2] {
    [alive.iter().map(|own| own.len() as u64).product(), Deviation::count(alive, concept) + 1]
}
