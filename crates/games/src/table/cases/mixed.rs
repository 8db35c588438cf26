//! Where each pair of vertices is an extreme equilibrium of two players.

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted};

use super::equilibrium::Equilibrium;
use super::pieces::Piece;
use super::pruning;
use super::vertices::Polyhedron;
use crate::cases::{compare, meet};
use crate::table::Table;

/// Each extreme equilibrium with an interval on which it is one. It may come more than once, and at a point with
/// other formulas.
pub fn equilibria(
    table: &Table,
    piece: &Piece,
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Vec<(Interval, Equilibrium)>> {
    let game = Bimatrix { table, piece };
    let alive = game.undominated(within, budget)?;
    let payoffs = [0, 1].map(|player| {
        let line = |&opposing: &usize| alive[player].iter().map(|&own| game.payoff(player, own, opposing)).collect();
        alive[1 - player].iter().map(line).collect_vec()
    });
    let pairs = pruning::pairs(&payoffs, within, budget)?;
    let mut polyhedra = [Polyhedron::new(&payoffs[1], within, budget)?, Polyhedron::new(&payoffs[0], within, budget)?];
    let vertices = [polyhedra[0].vertices(&pairs[0], budget)?, polyhedra[1].vertices(&pairs[1], budget)?];
    let is_among = |some: &[usize], all: &[usize]| some.iter().all(|one| all.contains(one));
    let mut found = Vec::new();
    for (row, row_spans) in &vertices[0] {
        budget.spend(vertices[1].len() * 10)?;
        let fitting = vertices[1].iter().filter(|(column, _)| {
            is_among(&row.support, &column.responses) && is_among(&column.support, &row.responses)
        });
        for (column, column_spans) in fitting {
            for (first, second) in row_spans.iter().cartesian_product(column_spans) {
                budget.spend(100)?;
                let Some(interval) = meet(&first.0, &second.0) else { continue };
                let probabilities = vec![
                    polyhedra[0].mixture(&row.support, &first.1, budget)?,
                    polyhedra[1].mixture(&column.support, &second.1, budget)?,
                ];
                let supports = [row, column].into_iter().zip(&alive);
                let supports = supports.map(|(labels, alive)| labels.support.iter().map(|&at| alive[at]).collect());
                found.push((interval, game.equilibrium(supports.collect(), probabilities, budget)?));
                budget.hold(1000)?;
            }
        }
    }
    Ok(found)
}

struct Bimatrix<'a> {
    table: &'a Table,
    piece: &'a Piece,
}

impl Bimatrix<'_> {
    fn payoff(&self, player: usize, own: usize, opposing: usize) -> &RationalFunction {
        &self.piece[own * self.table.stride(player) + opposing * self.table.stride(1 - player)][player]
    }

    fn equilibrium(
        &self,
        supports: Vec<Vec<usize>>,
        probabilities: Vec<Vec<RationalFunction>>,
        budget: &mut Budget,
    ) -> Budgeted<Equilibrium> {
        let mut payoffs = vec![RationalFunction::default(); 2];
        for (player, sum) in payoffs.iter_mut().enumerate() {
            for (&opposing, probability) in supports[1 - player].iter().zip(&probabilities[1 - player]) {
                let term = self.payoff(player, supports[player][0], opposing).times(probability, budget)?;
                *sum = sum.plus(&term, budget)?;
            }
        }
        Ok(Equilibrium { supports, probabilities, payoffs })
    }

    /// What survives the iterated removal of strategies that are strictly dominated all through the interval.
    fn undominated(&self, within: &Interval, budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
        let mut alive = self.table.everything();
        loop {
            let before = alive.clone();
            for player in 0..2 {
                for (&worse, &better) in before[player].iter().cartesian_product(&before[player]) {
                    if worse != better
                        && alive[player].contains(&worse)
                        && self.beats(player, [better, worse], &alive[1 - player], within, budget)?
                    {
                        alive[player].retain(|&own| own != worse);
                    }
                }
            }
            if alive == before {
                return Ok(alive);
            }
        }
    }

    fn beats(
        &self,
        player: usize,
        strategies: [usize; 2],
        against: &[usize],
        within: &Interval,
        budget: &mut Budget,
    ) -> Budgeted<bool> {
        for &opposing in against {
            let [better, worse] = strategies.map(|own| self.payoff(player, own, opposing));
            if compare(better, worse, within, budget)?.iter().any(|(_, order)| order.is_le()) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
