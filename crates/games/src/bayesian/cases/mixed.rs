//! Where each pair of vertices is an extreme Bayesian equilibrium of two players.

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted};

use super::parametric::Parametric;
use super::vertices::{Moves, Polyhedron, Vertex};
use crate::cases::meet;
use crate::table::cases::{Equilibrium, cleared};

/// For each move of a player, the weighted payoff against each move of the opponent.
type Earnings = Vec<Vec<RationalFunction>>;

/// Each extreme equilibrium with an interval on which it is one. It may come more than once.
pub fn equilibria(game: &Parametric, within: &Interval, budget: &mut Budget) -> Budgeted<Vec<(Interval, Equilibrium)>> {
    let shapes = [0, 1].map(|player| [game.game.types[player].len(), game.game.actions[player].len()]);
    let (earnings, mut vertices) =
        ([earnings(game, 0, shapes, budget)?, earnings(game, 1, shapes, budget)?], Vec::new());
    for (player, other) in [(0, 1), (1, 0)] {
        let payoffs = cleared(&earnings[other].iter().map(|row| row.iter().collect()).collect_vec(), within, budget)?;
        vertices.push(Polyhedron { payoffs, shapes: [shapes[player], shapes[other]], within }.vertices(budget)?);
    }
    let are_best = |played: &Moves, best: &[usize]| played.iter().flatten().all(|one| best.contains(one));
    let mut found = Vec::new();
    for ((first, replies), firsts) in &vertices[0] {
        budget.spend(vertices[1].len() * 20)?;
        for ((second, _), seconds) in
            vertices[1].iter().filter(|((second, best), _)| are_best(first, best) && are_best(second, replies))
        {
            for (row, column) in firsts.iter().cartesian_product(seconds) {
                budget.spend(100)?;
                let Some(interval) = meet(&row.within, &column.within) else { continue };
                found.push((interval, equilibrium(&earnings, shapes, [(first, row), (second, column)], budget)?));
            }
        }
    }
    Ok(found)
}

fn earnings(game: &Parametric, player: usize, shapes: [[usize; 2]; 2], budget: &mut Budget) -> Budgeted<Earnings> {
    let ([types, actions], [other_types, replies]) = (shapes[player], shapes[1 - player]);
    budget
        .hold((types * actions).saturating_mul(other_types * replies).saturating_mul(size_of::<RationalFunction>()))?;
    let mut all = vec![vec![RationalFunction::default(); other_types * replies]; types * actions];
    for (at, state) in game.game.states.iter().enumerate() {
        for (action, reply) in (0..actions).cartesian_product(0..replies) {
            let payoff = game.payoff(at, action * game.stride(player) + reply * game.stride(1 - player), player);
            let sum = &mut all[state.types[player] * actions + action][state.types[1 - player] * replies + reply];
            *sum = sum.plus(&payoff.times(game.probability(at), budget)?, budget)?;
        }
    }
    Ok(all)
}

fn equilibrium(
    earnings: &[Earnings; 2],
    shapes: [[usize; 2]; 2],
    pair: [(&Moves, &Vertex); 2],
    budget: &mut Budget,
) -> Budgeted<Equilibrium> {
    let mut one = Equilibrium { supports: Vec::new(), probabilities: Vec::new(), payoffs: Vec::new() };
    for (player, (support, vertex)) in pair.into_iter().enumerate() {
        let (opposing, mixtures) = pair[1 - player];
        for own in support {
            let mut payoff = RationalFunction::default();
            for (&reply, probability) in opposing.iter().flatten().zip(mixtures.probabilities.iter().flatten()) {
                payoff = payoff.plus(&earnings[player][own[0]][reply].times(probability, budget)?, budget)?;
            }
            one.supports.push(own.iter().map(|played| played % shapes[player][1]).collect());
            one.payoffs.push(payoff);
        }
        one.probabilities.extend(vertex.probabilities.iter().cloned());
    }
    budget.hold(500 * one.supports.len())?;
    Ok(one)
}
