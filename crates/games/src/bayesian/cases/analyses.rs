//! The results about a game with states and parameters. None depends on the value of the parameter that varies.

use std::ops::Bound;

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted, End, Real};

use super::parametric::{Parametric, agents, player_payoffs};
use super::{mixed, pieces, pure};
use crate::analysis::{Analysis, Unavailable};
use crate::bayesian::analyses::Analyses;
use crate::bayesian::model::{Bayesian, State};
use crate::cases::{Cases, merged_function};
use crate::parameters::Parameters;
use crate::table::cases::pieces::is_constant_sum;
use crate::table::cases::report::Thresholds;
use crate::table::cases::{ByCases, Piece, Solution};

const CASES: &str = "cases";

impl Analyses<'_> {
    pub fn has_parameters(&self) -> bool {
        !self.game.parameters.is_empty()
    }

    /// In the parameter that varies, with the others at their values.
    pub fn by_cases(&self) -> Result<&ByCases, Unavailable> {
        let find = || by_cases(self.game, &mut self.results.allowance.budget(Analysis::Thresholds));
        self.results.lasting(CASES, find).as_ref().map_err(Clone::clone)
    }

    /// The parameters, with the range of the one that varies cut down to the cases wherever that ends at a fraction.
    pub fn parameters_with_prior(&self) -> Result<&Parameters, Unavailable> {
        let pieces = &self.by_cases()?.pieces;
        Ok(self.results.once(|| {
            let mut parameters = self.game.parameters.clone();
            let range = &mut parameters.list[parameters.varied].range;
            let bounds = [&pieces[0].0.lower, &pieces[pieces.len() - 1].0.upper];
            for (end, bound) in [&mut range.lower, &mut range.upper].into_iter().zip(bounds) {
                if let Bound::Included(value) | Bound::Excluded(value) = bound
                    && let Some(value) = value.as_rational()
                {
                    *end = Some(End { value: value.clone(), is_closed: matches!(bound, Bound::Included(_)) });
                }
            }
            parameters
        }))
    }

    /// The thresholds that are known and at which the game is defined, in increasing order.
    pub fn thresholds_for_slider(&self) -> Vec<Real> {
        let cases = self.has_parameters().then(|| self.by_cases().ok()).flatten();
        cases.map_or_else(Vec::new, ByCases::defined_thresholds)
    }

    /// Takes over the cases of an `earlier` game, with the same allowance, if only the varied value has changed.
    pub fn inherit(&self, earlier: &Analyses) {
        let (now, then) = (self.game, earlier.game);
        let is_same_state = |(now, then): (&State, &State)| {
            let is_same_table = match (&now.table.formulas, &then.table.formulas) {
                (Some(now), Some(then)) => now.source == then.source,
                _ => now.table == then.table,
            };
            is_same_table && now.types == then.types && now.probability_formula() == then.probability_formula()
        };
        if now.parameters.has_same_cases(&then.parameters)
            && (&now.actions, now.states.len()) == (&then.actions, then.states.len())
            && now.states.iter().zip(&then.states).all(is_same_state)
        {
            self.results.inherit(CASES, &earlier.results);
        }
    }

    pub(crate) fn report_thresholds(&self) -> Result<Thresholds, Unavailable> {
        let counts = agents(self.game).into_iter().map(|(player, _)| self.game.actions[player].len()).collect_vec();
        let budget = &mut self.results.allowance.budget(Analysis::Thresholds);
        let payoffs = |one: &_, budget: &mut Budget| player_payoffs(self.game, one, budget);
        Ok(Thresholds::of(self.by_cases()?, &self.game.parameters, &counts, &payoffs, budget)?)
    }
}

fn by_cases(game: &Bayesian, budget: &mut Budget) -> Result<ByCases, Unavailable> {
    let (pieces, varied) = (pieces::pieces(game, budget)?, game.parameters.varied);
    let solve = |find: fn(&Parametric, &Interval, &mut Budget) -> _, budget: &mut Budget| {
        Solution::of(
            &pieces,
            varied,
            &|piece, within, budget| find(&Parametric::new(game, piece), within, budget),
            budget,
        )
    };
    let (pure, mut value) = (solve(pure::equilibria, budget)?, None);
    let mixed = (game.players.len() == 2).then(|| {
        let solution = solve(mixed::equilibria, budget)?;
        value = value_of(game, &pieces, &solution, budget)?;
        Ok(solution)
    });
    Ok(ByCases { pieces, pure, mixed, value })
}

/// The value to the first of two players, if each state is a constant-sum game.
fn value_of(
    game: &Bayesian,
    pieces: &Cases<Option<Piece>>,
    solution: &Solution,
    budget: &mut Budget,
) -> Budgeted<Option<Cases<Option<RationalFunction>>>> {
    for state in pieces.iter().flat_map(|(_, piece)| piece).flatten() {
        if !is_constant_sum(&state[1..].chunks(2).map(<[_]>::to_vec).collect(), budget)? {
            return Ok(None);
        }
    }
    let mut value = Vec::new();
    for (interval, all) in &solution.cases {
        let payoffs = all.iter().flatten().next().map(|one| player_payoffs(game, one, budget)).transpose()?;
        value.push((interval.clone(), payoffs.map(|mut both| both.swap_remove(0))));
    }
    merged_function(value, budget).map(Some)
}
