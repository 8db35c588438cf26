//! The vertices of a player's best-response polyhedron, with a mixture for each type, as the parameter varies.
//!
//! A *move* is a type with one of its actions. At a vertex the player's types play k moves beyond one each, and that is
//! the only way to leave the opponent's types with k ties among their best moves. Cramer's rule gives the probabilities
//! and the other moves' margins over one denominator, so their signs tell where the vertex exists. Plans never appear,
//! so different mixtures of plans with the same behaviour are never told apart.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use itertools::Itertools;
use maximin_exact::algebra::{Interval, Polynomial, RationalFunction, cramer};
use maximin_exact::{Budget, Budgeted};

use crate::cases::{Cases, encloses, signs};

/// The least that it takes to try one support with one set of ties.
const WORK_FOR_PAIR: usize = 3000;

/// Some moves of each type, in increasing order. Move `type * actions + action` is that action of that type.
pub type Moves = Vec<Vec<usize>>;

pub struct Vertex {
    pub within: Interval,
    /// For each move of the support.
    pub probabilities: Vec<Vec<RationalFunction>>,
}

/// By the moves that are played, and all the opponent's best moves. At one value, no two vertices have the same.
pub type Vertices = BTreeMap<(Moves, Vec<usize>), Vec<Vertex>>;

pub struct Polyhedron<'a> {
    /// What each move of the opponent earns from each move of the player, all times one positive function.
    pub payoffs: Vec<Vec<Polynomial>>,
    /// How many types and actions the player has, and then the opponent.
    pub shapes: [[usize; 2]; 2],
    pub within: &'a Interval,
}

impl Polyhedron<'_> {
    pub fn vertices(&self, budget: &mut Budget) -> Budgeted<Vertices> {
        let most = self.shapes.map(|[types, actions]| types * (actions - 1)).into_iter().min().unwrap_or(0);
        let [supports, ties] = [selections(self.shapes[0], most, budget)?, selections(self.shapes[1], most, budget)?];
        let pairs = supports.iter().zip(&ties).map(|(supports, ties)| supports.len().saturating_mul(ties.len()));
        budget.spend(pairs.fold(0, usize::saturating_add).saturating_mul(WORK_FOR_PAIR))?;
        let mut vertices = Vertices::new();
        for (support, tied) in supports.iter().zip(&ties).flat_map(|(own, other)| own.iter().cartesian_product(other)) {
            let Some((total, weights)) = self.solve(support, tied, budget)? else { continue };
            for (within, best) in self.where_feasible(support, tied, &total, &weights, budget)? {
                let known = vertices.entry((support.clone(), best)).or_default();
                budget.spend(100 * known.len())?;
                if !known.iter().any(|wider| encloses(&wider.within, &within)) {
                    known.push(Vertex { within, probabilities: shares(&weights, &total, budget)? });
                }
            }
        }
        Ok(vertices)
    }

    /// How much more the opponent's first move earns than their second, against one move of the player.
    fn lead(&self, [first, second]: [usize; 2], against: usize) -> Polynomial {
        &self.payoffs[first][against] - &self.payoffs[second][against]
    }

    /// A denominator, and over it the probabilities on the `support` that leave the `tied` moves of each type equal.
    fn solve(
        &self,
        support: &Moves,
        tied: &Moves,
        budget: &mut Budget,
    ) -> Budgeted<Option<(Polynomial, Vec<Vec<Polynomial>>)>> {
        // Each type's first move has the probability that its others leave.
        let beyond_first =
            |all: &Moves| all.iter().flat_map(|own| own[1..].iter().map(|&further| [own[0], further])).collect_vec();
        let (unknowns, ties) = (beyond_first(support), beyond_first(tied));
        budget.spend(200 * ties.len() * (unknowns.len() + support.len()))?;
        let equation = |&tie: &[usize; 2]| {
            let left = unknowns.iter().map(|&[first, further]| self.lead(tie, first) - self.lead(tie, further));
            left.chain([support.iter().map(|own| self.lead(tie, own[0])).sum()]).collect()
        };
        let Some((total, solved)) = cramer(ties.iter().map(equation).collect(), budget)? else { return Ok(None) };
        let mut solved = solved.into_iter();
        let weights = support.iter().map(|own| {
            let further = solved.by_ref().take(own.len() - 1).collect_vec();
            [vec![&total - &further.iter().cloned().sum::<Polynomial>()], further].concat()
        });
        let weights = weights.collect();
        Ok(Some((total, weights)))
    }

    /// Where all the `weights` are positive and no move beats the `tied` ones, with all the opponent's best moves.
    fn where_feasible(
        &self,
        support: &Moves,
        tied: &Moves,
        total: &Polynomial,
        weights: &[Vec<Polynomial>],
        budget: &mut Budget,
    ) -> Budgeted<Cases<Vec<usize>>> {
        let mut parts: Cases<(Ordering, Vec<usize>)> = Vec::new();
        for (part, sign) in signs(total, self.within, budget)? {
            parts.extend(sign.is_ne().then(|| (part, (sign, tied.concat()))));
        }
        for weight in weights.iter().filter(|own| own.len() > 1).flatten() {
            narrow(&mut parts, weight, None, budget)?;
        }
        let actions = self.shapes[1][1];
        for other in (0..self.payoffs.len()).filter(|other| !tied[other / actions].contains(other)) {
            if parts.is_empty() {
                break;
            }
            let mut margin = Polynomial::zero();
            for (&played, weight) in support.iter().flatten().zip(weights.iter().flatten()) {
                margin = margin + self.lead([tied[other / actions][0], other], played).times(weight, budget)?;
            }
            narrow(&mut parts, &margin, Some(other), budget)?;
        }
        Ok(parts.into_iter().map(|(part, (_, best))| (part, best.into_iter().sorted().collect())).collect())
    }
}

/// Keeps the values at which a `quantity` has the denominator's sign. The margin of a move may be 0 too, and it then ties.
fn narrow(
    parts: &mut Cases<(Ordering, Vec<usize>)>,
    quantity: &Polynomial,
    margin_of: Option<usize>,
    budget: &mut Budget,
) -> Budgeted<()> {
    for (part, (wanted, best)) in std::mem::take(parts) {
        for (interval, sign) in signs(quantity, &part, budget)? {
            let tie = margin_of.filter(|_| sign.is_eq());
            if sign == wanted || tie.is_some() {
                parts.push((interval, (wanted, best.iter().copied().chain(tie).collect())));
            }
        }
    }
    Ok(())
}

fn shares(
    weights: &[Vec<Polynomial>],
    total: &Polynomial,
    budget: &mut Budget,
) -> Budgeted<Vec<Vec<RationalFunction>>> {
    let mut share = |weight: &Polynomial| {
        Ok(RationalFunction::new(weight.clone(), total.clone(), budget)?.expect("a determinant that is not 0"))
    };
    weights.iter().map(|own| own.iter().map(&mut share).collect()).collect()
}

/// The ways to pick some moves of each type, by how many there are beyond one each, up to the `most`.
fn selections([types, actions]: [usize; 2], most: usize, budget: &mut Budget) -> Budgeted<Vec<Vec<Moves>>> {
    let mut all = vec![Vec::new(); most + 1];
    all[0].push(Moves::new());
    for own_type in 0..types {
        let mut longer = vec![Vec::new(); most + 1];
        for (surplus, earlier) in all.iter().enumerate().flat_map(|(at, list)| list.iter().map(move |one| (at, one))) {
            let moves = (own_type * actions..(own_type + 1) * actions).powerset().skip(1);
            for own in moves.take_while(|own| surplus + own.len() - 1 <= most) {
                budget.spend(WORK_FOR_PAIR + 100 * own_type)?;
                longer[surplus + own.len() - 1].push([&earlier[..], &[own]].concat());
            }
        }
        all = longer;
    }
    Ok(all)
}
