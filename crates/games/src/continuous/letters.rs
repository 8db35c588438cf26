//! A solution as formulas in the parameters. Who is at an end and which pieces hold is read from the solution at the stated
//! values, and the others' first-order conditions are solved in letters.

use std::cmp::Ordering;

use maximin_exact::algebra::{Inequality, Linear, RationalFunction, Real, Relation, solve_linear};
use maximin_exact::cells::{End, Extent, Probe, Set};
use maximin_exact::{Budget, Budgeted, Formula};

use super::calculus::{Calculus, composed};
use super::elimination::{Values, solve_near, some};
use super::induction::Continuations;
use super::model::Continuous;
use super::mover::{Mover, all_play_best, probe, profiles};
use super::plays::Play;
use crate::conditions::Conditions;

/// The work allowed for solving equations that are not linear, and for proving conditions sufficient.
const ATTEMPT: u64 = 10_000_000;

/// Its variables are numbered as in the game's formulas, the parameters first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters {
    /// Which of the isolated plays it is at the stated values.
    pub play: usize,
    /// For each player. In turn, the later responses are put in.
    pub steps: Vec<Calculus>,
    /// On a segment of joint optima, a free strategy is its own variable, and the others are formulas in it.
    pub strategies: Vec<RationalFunction>,
    /// For a joint optimum, only the total.
    pub payoffs: Vec<RationalFunction>,
    /// With the parameters' ranges, they make the first- and second-order conditions hold.
    pub conditions: Vec<Inequality>,
    /// Under the conditions, no deviation at all pays. Otherwise that is known only at the stated values.
    pub sufficient: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Concept {
    Nash,
    SubgamePerfect,
    JointOptimum,
}

/// The players with the parameters as letters. `None` unless all pick from intervals and all formulas stay algebraic.
pub(super) fn movers(
    game: &Continuous,
    payoffs: &[Formula],
    ranges: &[Vec<Extent>],
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Mover>>> {
    let mut movers = Vec::new();
    for (player, (choice, payoff)) in game.choices.iter().zip(payoffs).enumerate() {
        let [range @ Extent::Between(..)] = &ranges[player][..] else { return Ok(None) };
        let mut ends = range.ends();
        for (end, formula) in ends.iter_mut().zip(&choice.moving_ends) {
            if let (Some(end), Some(formula)) = (end, formula) {
                end.curve = some!(some!(formula.pieces(budget)?.ok()).single()).clone().into();
            }
        }
        let ([lower, upper], payoff) = (ends, some!(payoff.pieces(budget)?.ok()));
        movers.push(Mover::new(game.variable(player), vec![Extent::Between(lower, upper)], payoff, budget)?);
    }
    Ok(Some(movers))
}

impl Letters {
    /// `None` if the play is irrational or at a kink, or its formulas hold only by a coincidence of the stated values.
    pub(super) fn of(
        game: &Continuous,
        movers: &[Mover],
        concept: Concept,
        play: &Play,
        budget: &mut Budget,
    ) -> Budgeted<Option<Self>> {
        some!(play.strategies.iter().try_for_each(|choice| choice.as_rational().map(|_| ())));
        let point: Vec<Real> =
            game.parameters.values().into_iter().map(Real::from).chain(play.strategies.clone()).collect();
        let mut stands: Vec<_> =
            some!(movers.iter().map(|mover| Stand::at(mover, &point, budget)).collect::<Budgeted<_>>()?);
        let values = some!(match concept {
            Concept::SubgamePerfect => solve_in_turn(&mut stands, budget)?,
            _ => solve_at_once(&stands, &point, budget)?,
        });
        // The conditions are those of one member of a segment: the one whose free strategies are lowest.
        let mut lowest = Values::new();
        for (mover, (variable, value)) in movers.iter().zip(&values) {
            some!((value.real_at(&point, budget)?.as_ref() == Some(&point[*variable])).then_some(()));
            if value.mentions(*variable) {
                let [lower, _] = mover.range[0].ends();
                let lower = lower.filter(|end| end.closed && concept == Concept::JointOptimum);
                lowest.push((*variable, some!(some!(lower).curve.formula())));
            }
        }
        let (member, mut conditions) = ([&values[..], &lowest].concat(), Conditions::new(&game.parameters));
        for (value, relation) in
            stands.iter().map(|stand| stand.requirements(budget)).collect::<Budgeted<Vec<_>>>()?.concat()
        {
            let value = some!(composed(&value, &member, budget)?);
            some!(conditions.require(&value, relation, budget)?.then_some(()));
        }
        for state in game.states.iter().flat_map(|states| &states.list) {
            let probability = some!(state.probability.pieces(budget)?.ok());
            let piece = probability.at(&point, budget)?;
            conditions.list.extend(piece.conditions.iter().cloned());
            conditions.require(some!(piece.value.as_ref()), Relation::AtLeast, budget)?;
        }
        conditions.simplify(budget)?;
        let paid = &stands[..if concept == Concept::JointOptimum { 1 } else { stands.len() }];
        let payoffs =
            some!(paid.iter().map(|stand| composed(&stand.step.payoff, &member, budget)).collect::<Budgeted<_>>()?);
        let sufficient = concept == Concept::Nash
            && stands.iter().all(|stand| stand.is_concave && stand.mover.quadratic().is_some())
            || budget.lend(ATTEMPT, |budget| are_sufficient(movers, concept, &member, &conditions, budget))?
                == Some(true);
        let (steps, strategies) = (
            stands.into_iter().map(|stand| stand.step).collect(),
            values.into_iter().map(|(_, value)| value).collect(),
        );
        Ok(Some(Self { play: 0, steps, strategies, payoffs, conditions: conditions.list, sufficient }))
    }
}

/// Where a player stands at the stated values.
struct Stand<'m> {
    mover: &'m Mover,
    piece: &'m [Inequality],
    step: Calculus,
    /// The end that they are at, and on which side. Otherwise they are stationary.
    end: Option<(RationalFunction, Ordering)>,
    is_concave: bool,
}

impl<'m> Stand<'m> {
    fn at(mover: &'m Mover, point: &[Real], budget: &mut Budget) -> Budgeted<Option<Self>> {
        let (piece, mut end) = (mover.payoff.at(point, budget)?, None);
        let step = Calculus::of(some!(piece.value.clone()), mover.variable, budget)?;
        for (found, side) in mover.range[0].ends().into_iter().zip([Ordering::Less, Ordering::Greater]) {
            if let Some(End { curve, .. }) = found
                && curve.at(point, budget)?.as_ref() == Some(&point[mover.variable])
            {
                end = curve.formula().map(|formula| (formula, side));
            }
        }
        for condition in piece.conditions.iter().filter(|condition| condition.polynomial.mentions(mover.variable)) {
            some!(condition.polynomial.sign_at(point, budget)?.is_ne().then_some(()));
        }
        let is_concave = step.second_derivative.sign_at(point, budget)?.is_some_and(Ordering::is_le);
        Ok(Some(Self { mover, piece: &piece.conditions, step, end, is_concave }))
    }

    /// Functions of the profile, each with its relation to 0.
    fn requirements(&self, budget: &mut Budget) -> Budgeted<Vec<(RationalFunction, Relation)>> {
        let own = RationalFunction::variable(self.mover.variable);
        let mut all: Vec<_> = self.piece.iter().map(|it| (it.polynomial.clone().into(), it.relation)).collect();
        // This asks only that the choice's own formula has a value.
        all.push((own.times(&own, budget)?, Relation::AtLeast));
        for (end, inward) in self.mover.range[0].ends().into_iter().zip([Relation::AtLeast, Relation::AtMost]) {
            let Some((formula, closed)) = end.and_then(|end| Some((end.curve.formula()?, end.closed))) else {
                continue;
            };
            let relation = if closed { inward } else { inward.reversed().negated() };
            all.push((own.minus(&formula, budget)?, relation));
        }
        let Calculus { derivative, second_derivative, .. } = self.step.clone();
        match self.end {
            None => all.push((second_derivative, Relation::Less)),
            Some((_, side)) => {
                all.push((derivative, if side.is_lt() { Relation::AtMost } else { Relation::AtLeast }));
                all.extend(
                    (self.is_concave && self.mover.quadratic().is_some())
                        .then_some((second_derivative, Relation::AtMost)),
                );
            }
        }
        Ok(all)
    }
}

/// Puts each response into the earlier movers' payoffs, and then each choice into the later responses.
fn solve_in_turn(stands: &mut [Stand], budget: &mut Budget) -> Budgeted<Option<Values>> {
    let (mut responses, mut values) = (Values::new(), Values::new());
    for stand in stands.iter_mut().rev() {
        stand.step =
            Calculus::of(some!(composed(&stand.step.payoff, &responses, budget)?), stand.mover.variable, budget)?;
        let response = stand.end.clone().map(|(end, _)| end).or(stand.step.stationary.clone());
        responses.push((stand.mover.variable, some!(response)));
    }
    for (variable, response) in responses.into_iter().rev() {
        values.push((variable, some!(composed(&response, &values, budget)?)));
    }
    Ok(Some(values))
}

fn solve_at_once(stands: &[Stand], point: &[Real], budget: &mut Budget) -> Budgeted<Option<Values>> {
    let mut values: Values =
        stands.iter().filter_map(|stand| Some((stand.mover.variable, stand.end.clone()?.0))).collect();
    let (mut equations, mut unknowns) = (Vec::new(), Vec::new());
    for stand in stands.iter().filter(|stand| stand.end.is_none()) {
        equations.push(some!(composed(&stand.step.derivative, &values, budget)?).numerator().clone());
        unknowns.push(stand.mover.variable);
    }
    values.extend(match solve_linear(&equations, &unknowns, budget)? {
        Linear::Solved { values, .. } => unknowns.into_iter().zip(values).collect(),
        Linear::Inconsistent => return Ok(None),
        Linear::NotLinear => {
            some!(budget.lend(ATTEMPT, |budget| solve_near(&equations, &unknowns, point, budget))?.flatten())
        }
    });
    values.sort_by_key(|(variable, _)| *variable);
    Ok(Some(values))
}

/// Whether the `values` are a solution for all parameters that meet the conditions.
fn are_sufficient(
    movers: &[Mover],
    concept: Concept,
    values: &Values,
    conditions: &Conditions,
    budget: &mut Budget,
) -> Budgeted<bool> {
    let mut profile = Values::new();
    for mover in movers {
        profile.extend(
            composed(&RationalFunction::variable(mover.variable), values, budget)?.map(|value| (mover.variable, value)),
        );
    }
    let at = |then, (variable, value): &(usize, RationalFunction)| {
        Set::of(*variable, &[Extent::At(value.clone().into())], &then)
    };
    let (only, space) = (profile.iter().rfold(Set::default(), at), profiles(movers));
    let is_solution = |probe: &mut Probe| match concept {
        Concept::Nash => probe.any(&only, &mut |probe| all_play_best(movers, probe)),
        Concept::JointOptimum => probe.any(&only, &mut |probe| Ok(!movers[0].gains_within(&space, probe)?)),
        Concept::SubgamePerfect => {
            let plays = Continuations::of(movers, probe)?.plays();
            let differs = |probe: &mut Probe, at: usize| {
                Ok(probe.compare(&RationalFunction::variable(profile[at].0), &profile[at].1)? != Some(Ordering::Equal))
            };
            Ok(!plays.is_empty()
                && probe.any(&plays, &mut |probe| Ok(probe.first(profile.len(), &mut { differs })?.is_none()))?)
        }
    };
    let can_fail = probe(movers, budget)
        .any(&conditions.space, &mut |probe| Ok(probe.holds(&conditions.list)? && !is_solution(probe)?));
    Ok(!can_fail?)
}
