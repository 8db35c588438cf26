//! The conditions on one of two players' mixtures, given the actions that every type plays, solved by substitution.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational};

use super::model::Bayesian;
use crate::mix;
use crate::table::bimatrix::check::entry;
use crate::table::bimatrix::supports::Affine;

/// A type of the other player must expect at least as much from an action that it plays as from a `rival`.
#[derive(Clone, Debug)]
pub struct Condition {
    pub own_type: usize,
    pub played: usize,
    pub rival: usize,
    /// What the two pay, in the unknowns that the earlier equations left.
    pub sides: [Affine; 2],
}

impl Condition {
    /// How much more the played action pays.
    pub fn margin(&self) -> Affine {
        self.sides[0].minus(&self.sides[1])
    }

    /// The last unknown that matters, and its value when the two sides are equal.
    pub fn solved(&self) -> Option<(usize, Affine)> {
        let margin = self.margin();
        margin.unknowns().pop().map(|unknown| (unknown, margin.solved_for(unknown)))
    }
}

#[derive(Clone, Debug)]
pub struct Indifference {
    /// The type and the action of each unknown probability. A type's last action has the rest.
    pub unknowns: Vec<(usize, usize)>,
    /// What each action pays each type of the other player.
    pub payoffs: Vec<Vec<Affine>>,
    /// For the rivals that are played too, and so must pay the same.
    pub equations: Vec<Condition>,
    /// For the other rivals, if they would pay more at some values of the free unknowns.
    pub bounds: Vec<Condition>,
    /// Each unknown, in those that the equations leave free.
    pub values: Vec<Affine>,
}

impl Indifference {
    /// `supports` has the actions that each type of each player plays.
    pub fn of(game: &Bayesian, supports: &[Vec<Vec<usize>>], player: usize, budget: &mut Budget) -> Budgeted<Self> {
        let (other, own) = (1 - player, &supports[player]);
        let but_last = |at: usize| own[at][..own[at].len() - 1].iter().map(move |&action| (at, action));
        let unknowns = (0..own.len()).flat_map(but_last).collect_vec();
        let affine = |slopes| Affine { constant: Rational::ZERO, slopes };
        let (count, mut payoffs) = (unknowns.len(), Vec::new());
        for other_type in 0..game.types[other].len() {
            budget.spend((50 * game.states.len() * (count + 1)).saturating_mul(game.actions[other].len()))?;
            let mut paid = vec![affine(vec![Rational::ZERO; count]); game.actions[other].len()];
            for (state, belief) in game.beliefs(other, other_type) {
                let (table, met) = (&game.states[state].table, game.states[state].types[player]);
                for (response, paid) in paid.iter_mut().enumerate() {
                    let weighted = |action: usize| &belief * entry(table, other, response, action);
                    let last = weighted(own[met][own[met].len() - 1]);
                    for (slope, &(_, action)) in paid.slopes.iter_mut().zip(&unknowns).filter(|(_, it)| it.0 == met) {
                        *slope += &(weighted(action) - &last);
                    }
                    budget.add(&mut paid.constant, &last)?;
                }
            }
            payoffs.push(paid);
        }
        let values = (0..count).map(|at| affine(mix::pure(count, at))).collect();
        let mut side = Self { unknowns, payoffs, equations: Vec::new(), bounds: Vec::new(), values };
        side.solve(&supports[other], budget)?;
        Ok(side)
    }

    fn solve(&mut self, responses: &[Vec<usize>], budget: &mut Budget) -> Budgeted<()> {
        for (own_type, played) in responses.iter().enumerate() {
            for &rival in &played[1..] {
                let equation = self.condition(own_type, played[0], rival, budget)?;
                if let Some((unknown, value)) = equation.solved() {
                    self.values = budget.collect(self.values.iter().map(|old| old.with(unknown, &value)))?;
                }
                self.equations.push(equation);
            }
        }
        for (own_type, played) in responses.iter().enumerate() {
            for rival in (0..self.payoffs[own_type].len()).filter(|rival| !played.contains(rival)) {
                let bound = self.condition(own_type, played[0], rival, budget)?;
                let Affine { constant, slopes } = bound.margin();
                let least = constant + slopes.iter().filter(|slope| slope.is_negative()).sum::<Rational>();
                self.bounds.extend(least.is_negative().then_some(bound));
            }
        }
        Ok(())
    }

    fn condition(&self, own_type: usize, played: usize, rival: usize, budget: &mut Budget) -> Budgeted<Condition> {
        budget.spend(100 + (200 * self.values.len()).saturating_mul(self.values.len()))?;
        let put_in = |paid: Affine, (unknown, value)| paid.with(unknown, value);
        let settled = self.values.iter().enumerate().filter(|(unknown, value)| value.slopes[*unknown].is_zero());
        let side = |action: usize| settled.clone().fold(self.payoffs[own_type][action].clone(), put_in);
        Ok(Condition { own_type, played, rival, sides: [played, rival].map(side) })
    }
}
