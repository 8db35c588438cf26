//! For each pure strategy of the sender, the values of a parameter at which it is in an equilibrium.
//!
//! The verdict on a candidate depends only on the signs of some functions of the parameter. So their roots cut its
//! range into cells, and the plain test at one value settles a cell.

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted, Formula, Rational};

use super::candidates::Candidate;
use super::responses::BestResponses;
use super::shape::SignallingGame;
use crate::analysis::Unavailable;
use crate::cases::{function_of, range, united};
use crate::mix::is_distribution;
use crate::parameters::Parameters;
use crate::tree::Tree;

/// The most candidates that are followed.
pub const MOST_CANDIDATES: usize = 27;

#[derive(Clone, Debug, PartialEq)]
pub struct Ranges {
    /// The values at which there is a game, and each type has a positive probability.
    pub domain: Vec<Interval>,
    /// Each candidate with its values, or with `None` if they are beyond the method.
    pub candidates: Vec<(Candidate, Option<Vec<Interval>>)>,
}

type Function = RationalFunction;

/// A game's numbers as functions of the parameter that varies.
struct Functions<'a> {
    tree: &'a Tree,
    game: &'a SignallingGame,
    parameters: &'a Parameters,
    priors: Vec<Function>,
    /// For each node, each player's payoff.
    payoffs: Vec<Vec<Function>>,
    has_fixed_payoffs: bool,
}

impl Ranges {
    /// `None` if there is no parameter, or the whole game is beyond the method.
    pub fn of(tree: &Tree, game: &SignallingGame, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let Some(all) = Candidate::all(game, MOST_CANDIDATES) else { return Ok(None) };
        let Some(functions) = Functions::of(tree, game, budget)? else { return Ok(None) };
        let mut domain = Vec::new();
        for cell in functions.cells(&range(functions.parameters), &functions.bounds(budget)?, budget)? {
            let Some(value) = cell.sample().as_rational().cloned() else { return Ok(None) };
            domain.extend(functions.game_at(&value, budget)?.map(|_| cell));
        }
        let (domain, mut candidates) = (united(domain), Vec::new());
        for candidate in all {
            let parts = domain.iter().map(|part| functions.values(&candidate, part, budget));
            let parts: Option<Vec<_>> = parts.collect::<Budgeted<_>>()?;
            candidates.push((candidate, parts.map(|parts| united(parts.concat()))));
        }
        Ok(Some(Self { domain, candidates }))
    }
}

impl<'a> Functions<'a> {
    fn of(tree: &'a Tree, game: &'a SignallingGame, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let Some(parameters) = tree.parameters() else { return Ok(None) };
        let mut function = |formula: &Formula| match function_of(formula, parameters, budget) {
            Ok(cases) => Ok(cases.into_iter().filter_map(|(_, function)| function).all_equal_value().ok()),
            Err(Unavailable::Stopped(why)) => Err(why),
            Err(Unavailable::PastLimit(_)) => Ok(None),
        };
        let mut all = |formulas: Vec<Formula>| formulas.iter().map(&mut function).collect::<Budgeted<Option<Vec<_>>>>();
        let priors = all(tree.probabilities_as_formulas(0))?;
        let payoffs: Option<Vec<_>> = tree.nodes().map(|node| all(tree.payoffs_as_formulas(node))).try_collect()?;
        let Some((priors, payoffs)) = priors.zip(payoffs) else { return Ok(None) };
        let has_fixed_payoffs = payoffs.iter().flatten().all(|payoff| payoff.as_constant().is_some());
        // With more types and more replies, determinants of a higher order would matter.
        let is_small = game.types.len() == 2 || game.messages.iter().all(|message| message.replies.len() <= 2);
        Ok((has_fixed_payoffs || is_small).then_some(Self {
            tree,
            game,
            parameters,
            priors,
            payoffs,
            has_fixed_payoffs,
        }))
    }

    fn payoff(&self, player: usize, kind: usize, (message, reply): (usize, usize)) -> &Function {
        &self.payoffs[self.game.branch(kind, message).expect("the type can send it").leaves[reply]][player]
    }

    /// The functions whose signs tell whether there is a game.
    fn bounds(&self, budget: &mut Budget) -> Budgeted<Vec<Function>> {
        let excess = self.priors.iter().try_fold(Function::from(-Rational::ONE), |sum, one| sum.plus(one, budget))?;
        let poles = self.payoffs.iter().flatten().map(|payoff| payoff.denominator().clone().into());
        Ok(self.priors.iter().cloned().chain([excess]).chain(poles).collect())
    }

    fn cells(&self, within: &Interval, functions: &[Function], budget: &mut Budget) -> Budgeted<Vec<Interval>> {
        let parts = functions.iter().flat_map(|function| [function.numerator(), function.denominator()]);
        within.cut(&parts.filter(|part| part.as_constant().is_none()).cloned().collect_vec(), budget)
    }

    fn game_at(&self, value: &Rational, budget: &mut Budget) -> Budgeted<Option<SignallingGame>> {
        budget.spend(self.tree.nodes().len() * 500)?;
        let mut values = self.parameters.values();
        values[self.parameters.varied] = value.clone();
        let is_prior = |prior: &[Rational]| is_distribution(prior) && prior.iter().all(Rational::is_positive);
        let tree = self.tree.at(&values).filter(|tree| is_prior(&tree.sets()[0].probabilities));
        Ok(tree.as_ref().and_then(SignallingGame::of))
    }

    /// The functions whose signs settle a candidate, unless the payoffs vary and the receiver is always indifferent.
    fn comparisons(&self, candidate: &Candidate, budget: &mut Budget) -> Budgeted<Vec<Function>> {
        let (game, mut found) = (self.game, Vec::new());
        for message in 0..game.messages.len() {
            let (types, replies) = (game.senders_of(message), 0..game.messages[message].replies.len());
            // For each pair of replies and each type, what the receiver gains by the first.
            let mut gains = Vec::new();
            for (first, second) in replies.clone().tuple_combinations() {
                let paid = |kind, reply| self.payoff(game.receiver, kind, (message, reply));
                let gain = types.iter().map(|&kind| paid(kind, first).minus(paid(kind, second), budget));
                let gain: Vec<Function> = gain.try_collect()?;
                let mut expected = Function::from(Rational::ZERO);
                for (&kind, gain) in types.iter().zip(&gain).filter(|&(&kind, _)| candidate.sends[kind] == message) {
                    expected = expected.plus(&self.priors[kind].times(gain, budget)?, budget)?;
                }
                found.push(expected);
                gains.push(gain);
            }
            if self.has_fixed_payoffs {
                continue;
            }
            // For each reply to it, each reply on the path and each type, what the type gains by the message.
            let mut temptations = Vec::new();
            let on_path = candidate.sends.iter().map(|&own| 0..game.messages[own].replies.len());
            for (own, reply) in on_path.multi_cartesian_product().cartesian_product(replies) {
                budget.spend(types.len() * 100)?;
                let paid = |kind, pair| self.payoff(game.sender, kind, pair);
                let gain = |&kind: &usize| {
                    paid(kind, (message, reply)).minus(paid(kind, (candidate.sends[kind], own[kind])), budget)
                };
                temptations.push(types.iter().map(gain).collect::<Budgeted<Vec<_>>>()?);
            }
            if !candidate.sends.contains(&message) {
                found.extend(determinants(&gains, budget)?);
                for rows in temptations.chunks(game.messages[message].replies.len()) {
                    found.extend(determinants(rows, budget)?);
                }
            }
            found.extend(gains.into_iter().chain(temptations).flatten());
        }
        Ok(found)
    }

    fn values(&self, candidate: &Candidate, within: &Interval, budget: &mut Budget) -> Budgeted<Option<Vec<Interval>>> {
        let cells = self.cells(within, &self.comparisons(candidate, budget)?, budget)?;
        let mut verdicts = Vec::new();
        for cell in &cells {
            let value = cell.sample();
            let Some(game) = value.as_rational().map(|value| self.game_at(value, budget)).transpose()?.flatten() else {
                verdicts.push(None);
                continue;
            };
            let responses = BestResponses::of_all(&game, budget)?;
            let has_ties = candidate.sends.iter().any(|&sent| candidate.replies(&game, &responses, sent).len() > 1);
            if has_ties && !self.has_fixed_payoffs && cell.as_point().is_none() {
                return Ok(None);
            }
            verdicts.push(Some(candidate.objection(&game, &responses, budget)?.is_none()));
        }
        // A limit of equilibria is one. That alone can settle an irrational point.
        let neighbours = |at: usize| &verdicts[at.saturating_sub(1)..verdicts.len().min(at + 2)];
        let holds = |at: usize| verdicts[at].or(neighbours(at).contains(&Some(true)).then_some(true));
        let holds: Option<Vec<bool>> = (0..cells.len()).map(holds).collect();
        Ok(holds.map(|holds| cells.into_iter().zip(holds).filter_map(|(cell, holds)| holds.then_some(cell)).collect()))
    }
}

/// Those of all two rows and two columns.
fn determinants(rows: &[Vec<Function>], budget: &mut Budget) -> Budgeted<Vec<Function>> {
    let mut found = Vec::new();
    for (upper, lower) in rows.iter().tuple_combinations() {
        for (left, right) in (0..upper.len()).tuple_combinations() {
            budget.spend(500)?;
            let [down, up] = [upper[left].times(&lower[right], budget)?, upper[right].times(&lower[left], budget)?];
            found.push(down.minus(&up, budget)?);
        }
    }
    Ok(found)
}
