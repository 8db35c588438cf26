//! Extreme equilibria by branching, which never visits the vertices that cannot be completed.
//!
//! Each strategy is a label with a variable in both best-response polytopes: its weight in one, and in the other how far
//! it falls short of a best reply. At an equilibrium one of the two is zero. So a case is a face of each polytope, and it
//! splits on a label into the points where the first variable is zero, and those where that is positive and the second is zero.
//! The cases do not overlap, so each equilibrium is found once, ties or not.

use super::elastic::Elastic;
use super::face::{Face, Status};
use super::vertices::{Visit, positive};
use crate::Rational;
use crate::budget::{Budget, Budgeted};
use crate::lp::{Constraint, Int, Polytope, Relation, over_common_denominator};
use crate::matrix::Matrix;
use crate::mix::{self, Mix};
use crate::table::{Alive, Table};

struct Branching<'a> {
    table: &'a Table,
    alive: &'a Alive,
    /// For each player's polytope, what each reply earns against each of the player's strategies.
    replies: [Matrix; 2],
}

type Case = [Elastic; 2];

/// Calls `visit` without a pair for each case, and with each extreme equilibrium.
pub fn search(table: &Table, alive: &Alive, budget: &mut Budget, visit: Visit) -> Budgeted<()> {
    budget.spend(40 * alive[0].len() * alive[1].len())?;
    let branching = Branching { table, alive, replies: [1, 0].map(|player| positive(&table.seen_by(player, alive))) };
    branching.run(budget, visit)
}

impl Branching<'_> {
    /// The labels of a player's strategies.
    fn labels(&self, player: usize) -> std::ops::Range<usize> {
        let first = player * self.alive[0].len();
        first..first + self.alive[player].len()
    }

    fn whole(&self, player: usize) -> Elastic {
        let row =
            |reply: usize| over_common_denominator(self.replies[player].row(reply).iter().chain([&Rational::ONE])).0;
        let rows: Vec<Vec<Int>> = (0..self.replies[player].rows()).map(row).collect();
        Face::new(&rows, self.labels(1 - player).collect(), self.labels(player).collect()).into()
    }

    fn run(&self, budget: &mut Budget, visit: Visit) -> Budgeted<()> {
        let mut cases: Vec<Case> = vec![[self.whole(0), self.whole(1)]];
        'cases: while let Some(mut case) = cases.pop() {
            visit(None, budget)?;
            loop {
                let is_open = |label: &usize| case.iter().all(|face| face.status()[*label] != Status::Zero);
                let open: Vec<usize> = (0..case[0].status().len()).filter(is_open).collect();
                budget.spend(200 + 2 * (case[0].size() + case[1].size()))?;
                let distances = case.each_ref().map(Elastic::distances);
                let forced: Vec<(usize, usize)> = open
                    .iter()
                    .filter_map(|&label| Some((label, distances.iter().position(|far| far[label].is_infinite())?)))
                    .collect();
                for &(label, side) in &forced {
                    if !case[1 - side].hold_at_zero(label, budget)? {
                        continue 'cases;
                    }
                }
                if !forced.is_empty() {
                    continue;
                }
                // The label that is farthest from zero on both sides is the likeliest to end a case soon.
                let urgency = |label: usize| (distances[0][label] + 1e-12) * (distances[1][label] + 1e-12);
                let Some(label) = open.into_iter().max_by(|&a, &b| urgency(a).total_cmp(&urgency(b))) else {
                    self.report(&case, budget, visit)?;
                    continue 'cases;
                };
                let side = usize::from(distances[1][label] > distances[0][label]);
                let mut narrowed = case[side].clone();
                if narrowed.hold_at_zero(label, budget)? {
                    let other = case[1 - side].clone();
                    cases.push(if side == 0 { [narrowed, other] } else { [other, narrowed] });
                }
                case[side].want_positive(label);
                if !case[1 - side].hold_at_zero(label, budget)? {
                    continue 'cases;
                }
            }
        }
        Ok(())
    }

    /// Every label is zero on one side, so any wanted vertex of one face is in equilibrium with any of the other.
    fn report(&self, case: &Case, budget: &mut Budget, visit: Visit) -> Budgeted<()> {
        let [rows, columns] = [self.vertices(0, &case[0], budget)?, self.vertices(1, &case[1], budget)?];
        rows.iter().try_for_each(|row| {
            columns.iter().try_for_each(|column| visit(Some([row.clone(), column.clone()]), budget))
        })
    }

    /// The mixtures at the wanted vertices of a face.
    fn vertices(&self, player: usize, face: &Elastic, budget: &mut Budget) -> Budgeted<Vec<Mix>> {
        let (own, replies) = (self.labels(player), self.labels(1 - player));
        let played: Vec<usize> = mix::positions(own.clone(), |label| face.status()[label] != Status::Zero);
        let strategies: Vec<usize> = played.iter().map(|&at| self.alive[player][at]).collect();
        let mixture = |weights: &[Rational]| {
            weights
                .iter()
                .any(Rational::is_positive)
                .then(|| mix::spread(self.table.count(player), &strategies, &mix::normalised(weights)))
        };
        if face.is_point() {
            let weights: Vec<Rational> = played.iter().map(|&at| face.weight(own.start + at).over(&Int::ONE)).collect();
            return Ok(mixture(&weights).into_iter().collect());
        }
        let constraint = |(reply, label): (usize, usize)| Constraint {
            terms: played.iter().map(|&at| self.replies[player][(reply, at)].clone()).collect(),
            relation: if face.status()[label] == Status::Zero { Relation::Equal } else { Relation::AtMost },
            bound: Rational::ONE,
        };
        let constraints: Vec<Constraint> = replies.clone().enumerate().map(constraint).collect();
        let labels = played.iter().map(|&at| own.start + at).chain(replies);
        let (needed, mut mixes) =
            (mix::positions(labels, |label| face.status()[label] == Status::Positive), Vec::new());
        let Some(polytope) = Polytope::new(played.len(), &constraints, budget)? else { return Ok(mixes) };
        polytope.visit_vertices(budget, |vertex, _| {
            if needed.iter().all(|variable| vertex.positive_variables().any(|positive| positive == *variable)) {
                mixes.extend(mixture(&vertex.values(played.len())));
            }
            Ok(())
        })?;
        Ok(mixes)
    }
}
