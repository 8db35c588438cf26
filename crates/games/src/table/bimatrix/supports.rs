//! The indifference equations of a pair of supports, solved by substitution, and whether a solution works.
//!
//! The two players' equations share no unknown, so each side is decided alone.

use maximin_exact::lp::{Constraint, Relation, Tableau};
use maximin_exact::{Budget, Budgeted, Rational, positions};

use super::check::entry;
use crate::mix;
use crate::table::Table;

/// A constant plus a multiple of each probability in the support.
#[derive(Clone, Debug, PartialEq)]
pub struct Affine {
    pub constant: Rational,
    pub slopes: Vec<Rational>,
}

impl Affine {
    fn linear(slopes: Vec<Rational>) -> Self {
        Self { constant: Rational::ZERO, slopes }
    }

    /// The unknowns that it depends on.
    pub fn unknowns(&self) -> Vec<usize> {
        mix::support(&self.slopes)
    }

    fn plus(&self, factor: &Rational, other: &Self) -> Self {
        let slopes = self.slopes.iter().zip(&other.slopes).map(|(own, other)| own + factor * other).collect();
        Self { constant: &self.constant + factor * &other.constant, slopes }
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.plus(&-Rational::ONE, other)
    }

    /// What `unknown`, on which this depends, must be for this to be zero.
    pub fn solved_for(&self, unknown: usize) -> Self {
        Self::linear(mix::pure(self.slopes.len(), unknown)).plus(&(-Rational::ONE / &self.slopes[unknown]), self)
    }

    /// The same with `value` in the place of `unknown`.
    pub(crate) fn with(&self, unknown: usize, value: &Self) -> Self {
        let mut changed = self.plus(&self.slopes[unknown], value);
        changed.slopes[unknown] = Rational::ZERO;
        changed
    }
}

/// The equation that makes `response` pay the same as the first response in the opponent's support.
#[derive(Clone, Debug)]
pub struct Equation {
    pub response: usize,
    /// What the first response and this one pay, in the unknowns that the earlier equations left.
    pub sides: [Affine; 2],
    /// The unknown that it settles. Without one it holds always or never.
    pub settles: Option<(usize, Affine)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The last equation never holds.
    NoSolution,
    /// Every solution has a negative probability.
    Negative,
    /// Every solution in probabilities leaves the opponent a better response outside their support.
    BetterResponse,
    /// The least and greatest value of each probability among the solutions that pass both tests. Unless some
    /// greatest value is zero, one of them uses the whole support.
    Range(Vec<[Rational; 2]>),
}

/// One player's probabilities, which must make the opponent's support best responses.
#[derive(Clone, Debug)]
pub struct IndifferenceEquations {
    /// What each of the opponent's strategies pays them.
    pub payoffs: Vec<Affine>,
    /// The strategies outside the opponent's support, which may not pay more.
    pub outside: Vec<usize>,
    pub equations: Vec<Equation>,
    /// Each probability, in the unknowns that the equations leave free.
    pub weights: Vec<Affine>,
    pub verdict: Verdict,
}

impl IndifferenceEquations {
    /// Neither support may be empty.
    pub fn of(table: &Table, supports: &[Vec<usize>; 2], player: usize, budget: &mut Budget) -> Budgeted<Self> {
        Self::among(table, supports, player, &table.everything()[1 - player], budget)
    }

    /// The same when the opponent can switch only to one of `rivals`.
    pub fn among(
        table: &Table,
        supports: &[Vec<usize>; 2],
        player: usize,
        rivals: &[usize],
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let (own, responses, count) = (&supports[player], &supports[1 - player], supports[player].len());
        budget.spend((50 * count).saturating_mul(count + table.count(1 - player)))?;
        let paid = |response| Affine::linear(own.iter().map(|&own| entry(table, 1 - player, response, own)).collect());
        let mut side = Self {
            payoffs: (0..table.count(1 - player)).map(paid).collect(),
            outside: rivals.iter().copied().filter(|rival| !responses.contains(rival)).collect(),
            equations: Vec::new(),
            weights: (0..count).map(|at| Affine::linear(mix::pure(count, at))).collect(),
            verdict: Verdict::NoSolution,
        };
        side.settle(&Affine { constant: -Rational::ONE, slopes: vec![Rational::ONE; count] }, budget)?;
        for &response in &responses[1..] {
            budget.spend((200 * count).saturating_mul(count))?;
            let sides = [side.payoff_within(responses[0], budget)?, side.payoff_within(response, budget)?];
            let settles = side.settle(&sides[0].minus(&sides[1]), budget)?;
            let never = settles.is_none() && sides[0] != sides[1];
            side.equations.push(Equation { response, sides, settles });
            if never {
                return Ok(side);
            }
        }
        side.verdict = side.decide(responses, budget)?;
        Ok(side)
    }

    /// What `response` pays the opponent, in the unknowns that are free.
    pub fn payoff(&self, response: usize) -> Affine {
        Budget::without_limit(|budget| self.payoff_within(response, budget))
    }

    fn payoff_within(&self, response: usize, budget: &mut Budget) -> Budgeted<Affine> {
        let nothing = Affine::linear(vec![Rational::ZERO; self.weights.len()]);
        let mut terms = self.payoffs[response].slopes.iter().zip(&self.weights);
        terms.try_fold(nothing, |sum, (paid, weight)| budget.spend(0).map(|()| sum.plus(paid, weight)))
    }

    /// The unknowns that the equations leave free.
    pub fn free(&self) -> Vec<usize> {
        positions(0..self.weights.len(), |at| !self.weights[at].slopes[at].is_zero())
    }

    /// The strategy outside the support that gains most over `inside`, of those whose gain is the same in every solution.
    pub fn better_response(&self, inside: usize) -> Option<usize> {
        let inside = self.payoff(inside);
        let gains = self.outside.iter().map(|&rival| (self.payoff(rival).minus(&inside), rival));
        let sure = gains.filter(|(gain, _)| gain.unknowns().is_empty() && gain.constant.is_positive());
        sure.min_by_key(|(gain, _)| -&gain.constant).map(|(_, rival)| rival)
    }

    /// How many unknowns a reader must still think about to see the verdict.
    pub fn freedom(&self) -> usize {
        if self.verdict == Verdict::NoSolution { 0 } else { self.free().len() }
    }

    /// Whether some solution passes both tests and gives every strategy of the support some weight.
    pub fn works(&self) -> bool {
        matches!(&self.verdict, Verdict::Range(ranges) if ranges.iter().all(|[_, most]| most.is_positive()))
    }

    /// Solves `zero = 0` for its last unknown, and puts the result into the probabilities.
    fn settle(&mut self, zero: &Affine, budget: &mut Budget) -> Budgeted<Option<(usize, Affine)>> {
        let Some(unknown) = zero.unknowns().pop() else { return Ok(None) };
        let value = zero.solved_for(unknown);
        self.weights = budget.collect(self.weights.iter().map(|weight| weight.with(unknown, &value)))?;
        Ok(Some((unknown, value)))
    }

    fn decide(&self, responses: &[usize], budget: &mut Budget) -> Budgeted<Verdict> {
        let count = self.weights.len();
        let compared = |response: usize, relation: Relation| {
            let terms = self.payoffs[response].minus(&self.payoffs[responses[0]]).slopes;
            Constraint { terms, relation, bound: Rational::ZERO }
        };
        let mut constraints = vec![Constraint::distribution(count, count)];
        budget.extend(&mut constraints, responses[1..].iter().map(|&response| compared(response, Relation::Equal)))?;
        if Tableau::feasible(count, &constraints, budget)?.is_none() {
            return Ok(Verdict::Negative);
        }
        budget.extend(&mut constraints, self.outside.iter().map(|&response| compared(response, Relation::AtMost)))?;
        let Some(mut tableau) = Tableau::feasible(count, &constraints, budget)? else {
            return Ok(Verdict::BetterResponse);
        };
        let mut furthest = |unknown: usize, direction: i64| {
            tableau.set_objective([(unknown, Rational::from(direction))], budget)?;
            tableau.maximise(budget).map(|_| tableau.value(unknown))
        };
        let ranges = (0..count).map(|unknown| Ok([furthest(unknown, -1)?, furthest(unknown, 1)?]));
        ranges.collect::<Budgeted<_>>().map(Verdict::Range)
    }
}
