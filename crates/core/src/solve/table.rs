//! The analyses of a table.

use super::{Emit, Finding};
use crate::analysis::Allowance;
use crate::budget::{Budget, Budgeted};
use crate::matrix::Matrix;
use crate::strategic::{bimatrix, pareto, replies};
use crate::table::Table;
use crate::zero_sum::bounds::WorstCases;
use crate::zero_sum::optimal_set::OptimalSet;
use crate::zero_sum::simplex::{self, OptimalPair};
use crate::{Analysis, Bounds, Listing, Rational, Solution, dominance};

pub fn applicable(table: &Table) -> Vec<Analysis> {
    let mut analyses = vec![Analysis::Game, Analysis::PureEquilibria, Analysis::ParetoOptimal, Analysis::Dominance];
    if table.players.len() == 2 {
        analyses.push(Analysis::Equilibria);
    }
    if table.constant_sum().is_some() {
        analyses.extend([Analysis::Bounds, Analysis::Solution, Analysis::OptimalStrategies]);
    }
    analyses
}

pub fn analyse(table: &Table, wanted: &[Analysis], allowance: Allowance, emit: Emit) {
    let gains = table.constant_sum().map(|(gains, _)| gains);
    let mut solved = None;
    let mut pair = |gains: &Matrix| {
        solved.get_or_insert_with(|| simplex::solve(gains, &mut allowance.budget(Analysis::Solution))).clone()
    };
    for &analysis in Analysis::ALL.iter().filter(|analysis| wanted.contains(analysis)) {
        let budget = &mut allowance.budget(analysis);
        let found = match (analysis, &gains) {
            (Analysis::Game, _) => listing(table, budget).map(Finding::Game),
            (Analysis::Dominance, _) => dominance::survivors(table, budget).map(Finding::Dominance),
            (Analysis::PureEquilibria, _) => pure_equilibria(table, budget).map(Finding::PureEquilibria),
            (Analysis::ParetoOptimal, _) => pareto_optimal(table, budget).map(Finding::ParetoOptimal),
            (Analysis::Equilibria, None) if table.players.len() == 2 => {
                bimatrix::equilibria(table, budget).map(Finding::Equilibria)
            }
            (Analysis::Structure | Analysis::SubgamePerfect, _) | (_, None) => continue,
            (Analysis::Outcome | Analysis::Moves, _) => continue,
            (Analysis::Equilibria, Some(gains)) => pair(gains)
                .and_then(|pair| bimatrix::of_constant_sum(table, gains, &pair, budget))
                .map(Finding::Equilibria),
            (Analysis::Bounds, Some(gains)) => bounds(gains, budget).map(Finding::Bounds),
            (Analysis::Solution, Some(gains)) => {
                pair(gains).map(|pair| Finding::Solution(Solution { value: pair.value, strategies: Some(pair.mixes) }))
            }
            (Analysis::OptimalStrategies, Some(gains)) => {
                pair(gains).and_then(|pair| optimal_strategies(gains, &pair, budget)).map(Finding::OptimalStrategies)
            }
        };
        emit(analysis, found);
    }
}

fn listing(table: &Table, budget: &mut Budget) -> Budgeted<Listing> {
    let payoffs = (0..table.profile_count()).map(|profile| {
        budget.spend(50 * table.players.len())?;
        Ok(table.payoffs_at(profile))
    });
    Ok(Listing { payoffs: payoffs.collect::<Budgeted<_>>()?, strategies: table.strategies.clone() })
}

fn pure_equilibria(table: &Table, budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    spelled_out(table, &replies::pure_equilibria(table, &replies::marks(table, budget)?), budget)
}

fn pareto_optimal(table: &Table, budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    spelled_out(table, &pareto::optimal(&pareto::improvements(table, budget)?), budget)
}

fn spelled_out(table: &Table, profiles: &[usize], budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    profiles.iter().map(|&profile| budget.spend(40 * table.players.len()).map(|()| table.choices(profile))).collect()
}

fn bounds(gains: &Matrix, budget: &mut Budget) -> Budgeted<Bounds> {
    budget.spend(gains.entries().len())?;
    Ok(WorstCases::of(gains).bounds())
}

fn optimal_strategies(gains: &Matrix, pair: &OptimalPair, budget: &mut Budget) -> Budgeted<[Vec<Vec<Rational>>; 2]> {
    let [rows, columns] = OptimalSet::both(gains, pair, budget)?;
    Ok([rows.extreme_points(budget)?, columns.extreme_points(budget)?])
}
