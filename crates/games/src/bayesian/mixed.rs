//! Every Bayesian equilibrium of two players, mixed ones too, without the expanded table.
//!
//! A player's polyhedron holds a mixture for each of their types, with a bound on what each of the other's types can earn
//! against them. An extreme equilibrium is a pair of vertices at which every action that is played earns its bound. One
//! polyhedron is walked, and each of its vertices picks out a face of the other, most often an empty one.

use std::cmp::Reverse;

use maximin_exact::lp::{Constraint, Polytope, Relation, Tableau};
use maximin_exact::{Budget, Budgeted, Matrix, Rational};
use serde::Serialize;

use super::model::{Bayesian, Behaviour};
use super::search::{BestResponses, Remaining};
use super::weighted::Weighted;
use super::{check, payoffs};
use crate::mix::{self, MixedStrategy};
use crate::table::bimatrix::{self, sets};

/// A Bayesian equilibrium of two players.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BayesianEquilibrium {
    /// For each player and each of their types, the probability of each action.
    pub strategies: Vec<Vec<Vec<Rational>>>,
    /// Each player's expected payoff before the types are drawn.
    pub payoffs: Vec<Rational>,
    /// For each player, what each type expects. `None` for a type of probability 0.
    pub type_payoffs: Vec<Vec<Option<Rational>>>,
}

/// Any weighted average of the first player's corners is in equilibrium with any of the second player's.
#[derive(Clone, Debug, PartialEq)]
pub struct ConvexSet {
    /// For each player and corner, a mixture for each type.
    pub corners: [Vec<Vec<MixedStrategy>>; 2],
    /// The places of its extreme equilibria in the list, in increasing order.
    pub equilibria: Vec<usize>,
}

/// A type, and one of its actions.
type Move = (usize, usize);

/// Each once and each checked, those that use the fewest actions first. `remaining` must keep every action that is played.
pub(super) fn extreme_equilibria(
    game: &Bayesian,
    weighted: &Weighted,
    remaining: &Remaining,
    budget: &mut Budget,
) -> Budgeted<Vec<BayesianEquilibrium>> {
    let dimension = |player: usize| remaining[player].iter().map(|actions| actions.len() - 1).sum::<usize>();
    let walker = usize::from(dimension(1) < dimension(0));
    let (other, polyhedra) = (1 - walker, Polyhedra::of(game, weighted, remaining, budget)?);
    let (own_moves, other_moves) = (moves(&remaining[walker]), moves(&remaining[other]));
    let (unknowns, constraints) = polyhedra.constraints(walker, &own_moves, &|_| false, budget)?;
    let start = Tableau::feasible(unknowns, &constraints, budget)?.expect("the bounds can be as high as needed");
    let mut found = Vec::new();
    start.visit_vertices(budget, |vertex, budget| {
        budget.spend(200 + 20 * (unknowns + constraints.len()))?;
        let mut is_positive = vec![false; unknowns + constraints.len()];
        vertex.positive_variables().for_each(|variable| is_positive[variable] = true);
        let mut supports = vec![Vec::new(); 2];
        supports[walker] = by_type(&own_moves, |at| is_positive[at]);
        supports[other] = by_type(&other_moves, |at| !is_positive[unknowns + at]);
        for (own_type, played) in supports[walker].iter().enumerate() {
            if weighted.possible_responses(walker, own_type, &supports, budget)?.len() < played.len() {
                return Ok(());
            }
        }
        let responses = moves(&supports[other]);
        let (unknowns, constraints) = polyhedra.constraints(other, &responses, &|at| is_positive[at], budget)?;
        let Some(face) = Polytope::new(unknowns, &constraints, budget)? else { return Ok(()) };
        let own = mixtures(game, walker, &own_moves, vertex, budget)?;
        face.visit_vertices(budget, |partner, budget| {
            let mut strategies = vec![own.clone(), mixtures(game, other, &responses, partner, budget)?];
            strategies.rotate_left(walker);
            found.push(checked(game, strategies, budget)?);
            Ok(())
        })
    })?;
    let used = |behaviour: &Behaviour| behaviour.iter().flatten().flatten().filter(|weight| !weight.is_zero()).count();
    found.sort_by_cached_key(|one| (used(&one.strategies), Reverse(one.strategies.clone())));
    Ok(found)
}

/// The maximal convex sets of equilibria, given all the `extreme` ones. An isolated equilibrium is a set of its own.
pub(super) fn convex_sets(
    game: &Bayesian,
    extreme: &[BayesianEquilibrium],
    budget: &mut Budget,
) -> Budgeted<Vec<ConvexSet>> {
    let flattened = |one: &BayesianEquilibrium| bimatrix::Equilibrium {
        strategies: [0, 1].map(|player| one.strategies[player].concat()),
        payoffs: [0, 1].map(|player| one.payoffs[player].clone()),
    };
    let components = sets::components(&extreme.iter().map(flattened).collect::<Vec<_>>(), budget)?;
    let unflattened = |sets::ConvexSet { corners, equilibria }| {
        let corners = [0, 1].map(|player| {
            let by_type =
                |corner: &MixedStrategy| corner.chunks(game.actions[player].len()).map(<[_]>::to_vec).collect();
            corners[player].iter().map(by_type).collect()
        });
        ConvexSet { corners, equilibria }
    };
    Ok(components.into_iter().flat_map(|component| component.sets).map(unflattened).collect())
}

struct Polyhedra<'a> {
    game: &'a Bayesian,
    remaining: &'a Remaining,
    /// For each player, positive weighted payoffs, with a row for each own type and action and a column for the other's.
    payoffs: Vec<Matrix>,
}

impl<'a> Polyhedra<'a> {
    fn of(game: &'a Bayesian, weighted: &Weighted, remaining: &'a Remaining, budget: &mut Budget) -> Budgeted<Self> {
        let counts = [0, 1].map(|player| game.actions[player].len());
        let [rows, columns] = [0, 1].map(|player| game.types[player].len() * counts[player]);
        let mut payoffs = Vec::new();
        for player in 0..2 {
            budget.hold(rows.saturating_mul(columns).saturating_mul(size_of::<Rational>()))?;
            let mut entries = vec![Rational::ZERO; rows * columns];
            for meeting in &weighted.meetings {
                let corner = meeting.types[0] * counts[0] * columns + meeting.types[1] * counts[1];
                for (cell, payoff) in meeting.payoffs[player].iter().enumerate() {
                    entries[corner + cell / counts[1] * columns + cell % counts[1]] = payoff.clone();
                }
            }
            let matrix = bimatrix::positive(&Matrix::from_rows(columns, entries), budget)?;
            payoffs.push(if player == 0 { matrix } else { matrix.transposed() });
        }
        Ok(Self { game, remaining, payoffs })
    }

    /// The number of unknowns and the constraints of `player`'s polyhedron, when only the `usable` moves get weight.
    /// The unknowns are those weights, and then the bounds. The first constraints are those of the other's remaining
    /// moves, and the ones that are `played` earn their bound.
    fn constraints(
        &self,
        player: usize,
        usable: &[Move],
        played: &dyn Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Budgeted<(usize, Vec<Constraint>)> {
        let (other, types) = (1 - player, &self.game.types);
        let (responses, unknowns) = (moves(&self.remaining[other]), usable.len() + types[other].len());
        budget.spend((responses.len() + types[player].len()).saturating_mul(10 * unknowns))?;
        let place = |player: usize, (own_type, action): Move| own_type * self.game.actions[player].len() + action;
        let at_most_bound = responses.iter().enumerate().map(|(at, &response)| {
            let row = self.payoffs[other].row(place(other, response));
            let mut terms: Vec<Rational> = usable.iter().map(|&own| row[place(player, own)].clone()).collect();
            terms.resize(unknowns, Rational::ZERO);
            terms[usable.len() + response.0] = -Rational::ONE;
            let relation = if played(at) { Relation::Equal } else { Relation::AtMost };
            Constraint { terms, relation, bound: Rational::ZERO }
        });
        let sums_to_one = (0..types[player].len()).map(|own_type| {
            let is_own = |at| usable.get(at).is_some_and(|&(owner, _): &Move| owner == own_type);
            Constraint::sums_to_one((0..unknowns).map(is_own))
        });
        Ok((unknowns, at_most_bound.chain(sums_to_one).collect()))
    }
}

fn moves(actions_by_type: &[Vec<usize>]) -> Vec<Move> {
    let by_type = actions_by_type.iter().enumerate();
    by_type.flat_map(|(own_type, actions)| actions.iter().map(move |&action| (own_type, action))).collect()
}

/// The other way, for the moves whose places pass the test.
fn by_type(moves: &[Move], test: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let mut actions = vec![Vec::new(); moves.last().map_or(0, |(last, _)| last + 1)];
    (0..moves.len()).filter(|&at| test(at)).for_each(|at| actions[moves[at].0].push(moves[at].1));
    actions
}

/// The mixture of each of `player`'s types, at a vertex whose first unknowns are the weights of these moves.
fn mixtures(
    game: &Bayesian,
    player: usize,
    moves: &[Move],
    vertex: &Tableau,
    budget: &mut Budget,
) -> Budgeted<Vec<MixedStrategy>> {
    let mut mixtures = vec![mix::spread(game.actions[player].len(), &[], &[]); game.types[player].len()];
    for (&(own_type, action), weight) in moves.iter().zip(vertex.values(moves.len(), budget)?) {
        mixtures[own_type][action] = weight;
    }
    Ok(mixtures)
}

fn checked(game: &Bayesian, strategies: Behaviour, budget: &mut Budget) -> Budgeted<BayesianEquilibrium> {
    // The result is kept, and is copied to be sorted, grouped and reported.
    budget.hold(strategies.iter().flatten().map(|own| 3 * (size_of_val(own) + size_of_val(&own[..]))).sum())?;
    let deviation = check::deviation(game, &strategies, budget)?;
    assert_eq!(deviation, None, "no type gains by leaving a pair of mutual best responses");
    let mut type_payoffs = Vec::new();
    for (player, probabilities) in game.type_probabilities(budget)?.iter().enumerate() {
        let best = |(own_type, probability): (usize, &Rational)| {
            let payoffs = payoffs::action_payoffs(game, player, own_type, &strategies, budget)?;
            Ok(payoffs.into_iter().max().filter(|_| !probability.is_zero()))
        };
        type_payoffs.push(probabilities.iter().enumerate().map(best).collect::<Budgeted<_>>()?);
    }
    Ok(BayesianEquilibrium { payoffs: payoffs::ex_ante(game, &strategies, budget)?, type_payoffs, strategies })
}
