//! Cutting the range into cases in which each worth is one formula, and answering each.

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::lp::{Constraint, Relation, hull};
use maximin_exact::{Budget, Budgeted, Rational, Real};

use super::core::{Evidence, evidence};
use super::functions::Functions;
use crate::analysis::{Analysis, Unavailable};
use crate::cases::{Cases, agree_at, append, case_of, function_of, merged, overlay, range, thresholds, united};
use crate::coalitional::coalition::Coalition;
use crate::coalitional::formulas::MOST_VARYING_LINKS;
use crate::coalitional::least_core::Balanced;
use crate::coalitional::model::{Coalitional, Rule};
use crate::coalitional::{Analyses, Found};

/// What it takes to turn a coalition's formula into a function.
const WORK_FOR_COALITION: usize = 5_000;
/// Four players have 41 minimal balanced collections, and three have 5.
const MOST_PLAYERS_FOR_CONDITIONS: usize = 3;

/// Values at which the game is not defined lie in no case.
pub struct ParameterCases {
    pub shapley: Cases<Vec<RationalFunction>>,
    pub core: Cases<Evidence>,
}

/// The answer in all the parameters at once, where each worth is one formula.
pub struct InLetters {
    pub shapley: Vec<RationalFunction>,
    /// For a few players, the conditions of Bondareva and Shapley. The core is not empty just where all hold.
    pub conditions: Vec<CoreCondition>,
}

/// The `demand` of minimal balanced coalitions must not pass the worth of the `grand` one, or fall below its cost.
pub struct CoreCondition {
    pub balanced: Balanced,
    pub demand: RationalFunction,
    pub grand: RationalFunction,
}

impl ParameterCases {
    /// The values at which the core is not empty.
    pub fn with_core(&self) -> Vec<Interval> {
        united(self.core.iter().filter(|(_, found)| found.is_member()).map(|(at, _)| at.clone()).collect())
    }

    /// The values at which the game is defined.
    pub fn domain(&self) -> Vec<Interval> {
        united(self.shapley.iter().map(|(interval, _)| interval.clone()).collect())
    }

    /// Where the core appears or vanishes, or the Shapley value takes another formula.
    pub fn thresholds(&self) -> Vec<Real> {
        let of_both = [thresholds(&self.core, Evidence::is_member), thresholds(&self.shapley, |value| value)];
        of_both.concat().into_iter().sorted().dedup().collect()
    }
}

fn agree(own: &[RationalFunction], other: &[RationalFunction], point: &Real, budget: &mut Budget) -> Budgeted<bool> {
    own.iter().zip(other).try_fold(true, |so_far, (f, g)| Ok(so_far && (f == g || agree_at(f, g, point, budget)?)))
}

/// The game's functions in each interval, and `None` where it is not defined.
fn pieces(game: &Coalitional, budget: &mut Budget) -> Found<Cases<Option<Functions>>> {
    let validity = function_of(&game.validity(), &game.parameters, budget)?;
    let of_coalition = |coalition| function_of(&game.formula_of(coalition), &game.parameters, budget);
    let all: Vec<Cases<_>> = Coalition::all(game.players.len()).skip(1).map(of_coalition).collect::<Found<_>>()?;
    let intervals = all.iter().chain([&validity]).flatten().map(|(interval, _)| interval).collect_vec();
    let mut pieces = Vec::new();
    for (cell, _) in overlay(&range(&game.parameters), &intervals, budget)? {
        budget.spend(200 * all.len())?;
        let sample = cell.sample();
        let here = |cases: &Cases<Option<RationalFunction>>| case_of(cases, &sample)?.1.clone();
        let functions = [Some(RationalFunction::default())].into_iter().chain(all.iter().map(here));
        let is_valid = here(&validity).is_some_and(|truth| !truth.is_zero());
        append(&mut pieces, cell, functions.collect::<Option<_>>().filter(|_| is_valid).map(Functions));
    }
    Ok(merged(pieces, &mut |beside, at_point, point| match (beside, at_point) {
        (Some(beside), Some(at_point)) => agree(&beside.0, &at_point.0, point, budget),
        _ => Ok(false),
    })?)
}

/// The vertices of all balancing weights on the proper coalitions.
fn minimal_balanced(players: usize, budget: &mut Budget) -> Budgeted<Vec<Balanced>> {
    let proper = Coalition::by_size(players).filter(|coalition| coalition.size() < players).collect_vec();
    let covered = |player| {
        Constraint::new(proper.iter().map(|it| i64::from(it.has(player)).into()), Relation::Equal, Rational::ONE)
    };
    let vertices = hull::vertices(proper.len(), &(0..players).map(covered).collect_vec(), budget)?;
    let used = |weights: Vec<Rational>| proper.iter().copied().zip(weights).filter(|it| it.1.is_positive()).collect();
    Ok(vertices.into_iter().sorted().rev().map(used).collect())
}

impl Analyses<'_> {
    pub fn has_cases(&self) -> bool {
        self.has_least_core() && !self.game.parameters.is_empty()
    }

    fn afford_formulas(&self, budget: &mut Budget) -> Found<()> {
        if matches!(self.game.rule, Rule::Network(_)) && self.game.formulas.len() > MOST_VARYING_LINKS {
            let reason = format!("An answer by cases has a limit of {MOST_VARYING_LINKS} links with a parameter.");
            return Err(Unavailable::PastLimit(reason));
        }
        Ok(budget.spend(WORK_FOR_COALITION.saturating_mul(1 << self.players()))?)
    }

    pub fn cases(&self) -> Found<&ParameterCases> {
        self.results.find(Analysis::CoalitionCases, |budget| {
            self.afford_formulas(budget)?;
            let (mut shapley, mut core) = (Vec::new(), Vec::new());
            for (interval, amounts) in pieces(self.game, budget)? {
                let Some(amounts) = amounts else { continue };
                for (part, found) in evidence(&amounts, self.game.sense, &interval, budget)? {
                    append(&mut core, part, found);
                }
                append(&mut shapley, interval, amounts.shapley(budget)?);
            }
            Ok(ParameterCases { shapley, core })
        })
    }

    pub fn in_letters(&self) -> Found<&Option<InLetters>> {
        self.results.find(Analysis::CoalitionCases, |budget| {
            self.afford_formulas(budget)?;
            let mut amounts = Functions(vec![RationalFunction::default()]);
            for coalition in Coalition::all(self.players()).skip(1) {
                let pieces = self.game.formula_of(coalition).pieces(budget)?.ok();
                let Some(function) = pieces.as_ref().and_then(|pieces| pieces.single()) else { return Ok(None) };
                amounts.0.push(function.clone());
            }
            let mut conditions = Vec::new();
            if self.players() <= MOST_PLAYERS_FOR_CONDITIONS {
                for balanced in minimal_balanced(self.players(), budget)? {
                    let demand = amounts.demand(&balanced, budget)?;
                    conditions.push(CoreCondition { balanced, demand, grand: amounts.grand().clone() });
                }
            }
            Ok(Some(InLetters { shapley: amounts.shapley(budget)?, conditions }))
        })
    }

    /// There are none past the budget.
    pub fn thresholds_for_slider(&self) -> Vec<Real> {
        self.has_cases().then(|| self.cases().ok()).flatten().map(ParameterCases::thresholds).unwrap_or_default()
    }
}
