//! Backward induction round one value of the parameter, with formulas for payoffs and every tie followed.

use std::collections::BTreeMap;
use std::rc::Rc;

use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Formula, Rational};
use num_bigint::BigUint;

use super::neighbourhood::Neighbourhood;
use crate::analysis::Unavailable;
use crate::cases::{Cases, function_of};
use crate::tree::counts::{product, words};
use crate::tree::structure::decision;
use crate::tree::{Formulas, NodeId, Tree};

/// A formula for each player.
pub type Payoffs = Rc<[RationalFunction]>;

/// Why a value of the parameter gives no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excluded {
    DivisionByZero,
    /// One of chance's probabilities is negative, or they do not sum to 1.
    NotProbabilities,
}

/// The equilibria of a subgame in which play takes the same course.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    /// The first move. It means nothing for chance or at a leaf.
    pub choice: usize,
    /// For each move, the plays of its subgame that these equilibria may have, by their positions.
    pub after: Vec<Vec<usize>>,
    pub count: BigUint,
}

/// Every pure subgame-perfect equilibrium of every subgame.
pub struct Induction {
    /// For each node. Two values of the parameter have the same equilibria just when they have the same plays.
    pub plays: Vec<Vec<Play>>,
    /// For each node, what each of its plays pays.
    pub payoffs: Vec<Vec<Payoffs>>,
    /// For each information set. Empty for a player.
    pub probabilities: Vec<Vec<RationalFunction>>,
}

type Functions = BTreeMap<(usize, usize), Cases<Option<RationalFunction>>>;

/// A tree, with its formulas as functions of the parameter that varies.
pub struct VariedTree<'a> {
    tree: &'a Tree,
    payoffs: Functions,
    probabilities: Functions,
}

impl<'a> VariedTree<'a> {
    pub fn of(tree: &'a Tree, formulas: &Formulas, budget: &mut Budget) -> Result<Self, Unavailable> {
        let mut functions = |all: &BTreeMap<_, Formula>| -> Result<Functions, Unavailable> {
            all.iter()
                .map(|(&place, formula)| Ok((place, function_of(formula, &formulas.parameters, budget)?)))
                .collect()
        };
        Ok(Self { tree, payoffs: functions(&formulas.payoffs)?, probabilities: functions(&formulas.probabilities)? })
    }

    pub fn solve(&self, here: &mut Neighbourhood, budget: &mut Budget) -> Budgeted<Result<Induction, Excluded>> {
        let (tree, nodes) = (self.tree, self.tree.nodes().len());
        budget.hold(nodes * (size_of::<Play>() + (1 + tree.players.len()) * size_of::<RationalFunction>()))?;
        let mut solved =
            Induction { plays: vec![Vec::new(); nodes], payoffs: vec![Vec::new(); nodes], probabilities: Vec::new() };
        for (node, numbers) in tree.nodes().filter_map(|node| Some((node, tree.payoffs(node)?))) {
            let Some(payoffs) = look_up(&self.payoffs, node, numbers, here) else {
                return Ok(Err(Excluded::DivisionByZero));
            };
            solved.add(tree, node, 0, Vec::new(), payoffs.into(), budget)?;
        }
        for (number, set) in tree.sets().iter().enumerate() {
            let Some(probabilities) = look_up(&self.probabilities, number, &set.probabilities, here) else {
                return Ok(Err(Excluded::DivisionByZero));
            };
            if !probabilities.is_empty() && !are_probabilities(&probabilities, here, budget)? {
                return Ok(Err(Excluded::NotProbabilities));
            }
            solved.probabilities.push(probabilities);
        }
        for (node, set) in tree.nodes().rev().filter_map(|node| Some((node, tree.set_of(node)?))) {
            match decision(tree, node) {
                Some((player, _)) => solved.decide(tree, node, player, here, budget)?,
                None => solved.draw(tree, node, set, budget)?,
            }
        }
        Ok(Ok(solved))
    }
}

/// The formulas here of the `numbers` at one leaf or set. `None` if one of them divides by zero.
fn look_up(
    functions: &Functions,
    owner: usize,
    numbers: &[Rational],
    here: &mut Neighbourhood,
) -> Option<Vec<RationalFunction>> {
    let function = |(at, number): (usize, &Rational)| match functions.get(&(owner, at)) {
        Some(cases) => here.among(cases).clone(),
        None => Some(number.clone().into()),
    };
    numbers.iter().enumerate().map(function).collect()
}

fn are_probabilities(all: &[RationalFunction], here: &mut Neighbourhood, budget: &mut Budget) -> Budgeted<bool> {
    let mut sum = RationalFunction::default();
    for probability in all {
        if here.compare(probability, &RationalFunction::default(), budget)?.is_lt() {
            return Ok(false);
        }
        sum = sum.plus(probability, budget)?;
    }
    Ok(here.compare(&sum, &Rational::ONE.into(), budget)?.is_eq())
}

/// `sum + weight · payoffs`
pub fn plus_weighted(
    sum: &[RationalFunction],
    weight: &RationalFunction,
    payoffs: &[RationalFunction],
    budget: &mut Budget,
) -> Budgeted<Payoffs> {
    sum.iter().zip(payoffs).map(|(sum, payoff)| sum.plus(&weight.times(payoff, budget)?, budget)).collect()
}

impl Induction {
    fn add(
        &mut self,
        tree: &Tree,
        node: NodeId,
        choice: usize,
        after: Vec<Vec<usize>>,
        payoffs: Payoffs,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let counts = tree.children(node).zip(&after).map(|(child, plays)| self.count(child, plays));
        let count = product(counts.collect(), budget)?;
        let positions: usize = after.iter().map(|plays| 3 + plays.len()).sum();
        budget.hold((positions + words(&count)) * size_of::<u64>())?;
        self.plays[node].push(Play { choice, after, count });
        self.payoffs[node].push(payoffs);
        Ok(())
    }

    /// How many equilibria of the subgame at `node` have one of these plays.
    fn count(&self, node: NodeId, plays: &[usize]) -> BigUint {
        plays.iter().map(|&play| &self.plays[node][play].count).sum()
    }

    /// A play after one move is chosen if each other move has a play that pays the player no more. Only the chosen
    /// plays are compared with the others, which is enough to keep them the chosen ones.
    fn decide(
        &mut self,
        tree: &Tree,
        node: NodeId,
        player: usize,
        here: &mut Neighbourhood,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let options: Vec<Vec<Payoffs>> = tree.children(node).map(|child| self.payoffs[child].clone()).collect();
        let mut values = Vec::new();
        for option in &options {
            values.push(option.iter().map(|paid| here.peek(&paid[player], budget)).collect::<Budgeted<Vec<_>>>()?);
        }
        let assured = values.iter().filter_map(|option| option.iter().min()).max();
        for (choice, option) in options.iter().enumerate() {
            for (play, paid) in option.iter().enumerate().filter(|(play, _)| Some(&values[choice][*play]) >= assured) {
                let mut after = vec![Vec::new(); options.len()];
                after[choice].push(play);
                for (other, rivals) in options.iter().enumerate().filter(|(other, _)| *other != choice) {
                    for (at, rival) in rivals.iter().enumerate() {
                        after[other].extend(here.compare(&rival[player], &paid[player], budget)?.is_le().then_some(at));
                    }
                }
                self.add(tree, node, choice, after, paid.clone(), budget)?;
            }
        }
        Ok(())
    }

    /// Any play after one of chance's moves goes with any plays after the others.
    fn draw(&mut self, tree: &Tree, node: NodeId, set: usize, budget: &mut Budget) -> Budgeted<()> {
        let nothing: Payoffs = vec![RationalFunction::default(); tree.players.len()].into();
        let mut sums = vec![(Vec::new(), nothing)];
        for (child, probability) in tree.children(node).zip(&self.probabilities[set]) {
            let mut longer = Vec::new();
            for (plays, sum) in &sums {
                for (play, paid) in self.payoffs[child].iter().enumerate() {
                    budget.hold(plays.len() * size_of::<usize>() + size_of_val(&**paid))?;
                    longer.push(([plays, &[play][..]].concat(), plus_weighted(sum, probability, paid, budget)?));
                }
            }
            sums = longer;
        }
        for (plays, sum) in sums {
            self.add(tree, node, 0, plays.into_iter().map(|play| vec![play]).collect(), sum, budget)?;
        }
        Ok(())
    }

    /// A move for each information set, in the equilibrium of this rank among those with one `play` of the whole game.
    pub fn moves(&self, tree: &Tree, play: usize, rank: usize) -> Vec<usize> {
        let (mut moves, mut waiting) = (vec![0; tree.sets().len()], vec![(0, play, rank)]);
        while let Some((node, play, mut rank)) = waiting.pop() {
            let Play { choice, after, .. } = &self.plays[node][play];
            if let Some(set) = tree.set_of(node) {
                moves[set] = *choice;
            }
            // The rank has a digit for each move, which picks a play and a rank within it.
            for (child, plays) in tree.children(node).zip(after) {
                let count = |plays: &[usize]| usize::try_from(self.count(child, plays)).unwrap_or(usize::MAX);
                let (mut digit, mut rest) = (rank % count(plays), &plays[..]);
                while digit >= count(&rest[..1]) {
                    (digit, rest) = (digit - count(&rest[..1]), &rest[1..]);
                }
                waiting.push((child, rest[0], digit));
                rank /= count(plays);
            }
        }
        moves
    }
}
