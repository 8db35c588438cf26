//! Every rest point, face by face: the states at which all strategies in use earn alike.

use std::cmp::Reverse;

use itertools::Itertools;
use maximin_exact::lp::{Constraint, Polytope, Relation};
use maximin_exact::{Budget, Budgeted, Matrix, Rational, Stopped, dot};
use serde::Serialize;

use super::continua::{Face, RestSet};
use super::dynamics::Replicator;
use super::stability::Stability;
use crate::analysis::{Analysis, Unavailable};
use crate::mix::spread;
use crate::table::{Alive, Analyses};

/// The most strategies of all populations together. Each one doubles the number of faces.
const MOST_STRATEGIES: usize = 20;
/// About what a face takes.
const FACE_WORK: u64 = 10_000;

/// The states in which the replicator dynamics stand still.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RestPoints {
    /// 1 if a symmetric game is played within one population, and 2 if each player is drawn from their own.
    pub populations: usize,
    /// Those that belong to no continuum.
    pub isolated: Vec<RestPoint>,
    /// All the others.
    pub continua: Vec<RestSet>,
}

/// An isolated rest point of the replicator dynamics.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RestPoint {
    /// For each population, the share of each strategy.
    pub shares: Vec<Vec<Rational>>,
    /// What paths near it do.
    pub stability: Stability,
}

impl Analyses<'_> {
    /// Whether there are two players, and each has a choice.
    pub fn has_rest_points(&self) -> bool {
        self.has_two_players() && self.table.strategies.iter().all(|own| own.len() > 1)
    }

    /// One population if the table is symmetric, and otherwise two.
    pub fn usual_populations(&self) -> usize {
        if self.is_symmetric() { 1 } else { 2 }
    }

    /// The table must have two players, and for one population be symmetric.
    pub fn rest_points(&self, populations: usize) -> Result<&RestPoints, Unavailable> {
        let strategies: usize = (0..populations).map(|player| self.table.count(player)).sum();
        if strategies > MOST_STRATEGIES {
            return Err(Unavailable::PastLimit(format!(
                "With {strategies} strategies, the game is over the limit of {MOST_STRATEGIES} for rest points."
            )));
        }
        let find = |budget: &mut Budget| Replicator::of(self.table, populations).rest_points(budget);
        // Each call keeps a result of its own.
        Ok(match populations {
            1 => self.results.keep(Analysis::RestPoints, find)?,
            _ => self.results.keep(Analysis::RestPoints, find)?,
        })
    }

    pub(crate) fn report_rest_points(&self) -> Result<RestPoints, Unavailable> {
        let found = self.rest_points(self.usual_populations())?;
        let corners = found.continua.iter().flat_map(|set| &set.parts).flat_map(|part| part.corners.iter().flatten());
        let mixtures = found.isolated.iter().flat_map(|point| &point.shares).chain(corners);
        self.results.allowance.budget(Analysis::RestPoints).spend_on_printing(mixtures.flatten())?;
        Ok(found.clone())
    }
}

impl Replicator {
    fn rest_points(&self, budget: &mut Budget) -> Budgeted<RestPoints> {
        if self.counts().iter().map(|count| (1_u64 << count) - 1).product::<u64>() * FACE_WORK > budget.left() {
            return Err(Stopped::OutOfWork);
        }
        let subsets = self.counts().into_iter().map(|count| (0..count).powerset().skip(1).collect_vec());
        let mut faces: Vec<Face> = Vec::new();
        for supports in subsets.multi_cartesian_product() {
            faces.extend(self.face(supports, budget)?);
        }
        // A set can lie only on the rim of one with larger supports.
        let size = |face: &Face| face.supports.iter().map(Vec::len).sum::<usize>();
        faces.sort_by_key(|face| Reverse(size(face)));
        let (mut continua, mut points) = (Vec::<Face>::new(), Vec::new());
        for face in faces {
            if !self.is_on_a_rim(&face, &continua, budget)? {
                if face.dimensions.iter().all(|&own| own == 0) { points.push(face) } else { continua.push(face) }
            }
        }
        points.sort_by_key(size);
        let point = |face: Face| {
            let shares = face.corners.concat();
            Ok(RestPoint { stability: self.reason(&shares, budget)?.stability(), shares })
        };
        let isolated = points.into_iter().map(point).collect::<Budgeted<_>>()?;
        let continua = continua.iter().map(|face| self.rest_set(face, budget)).collect::<Budgeted<_>>()?;
        Ok(RestPoints { populations: self.populations(), isolated, continua })
    }

    /// The rest points that use every strategy of these `supports`, if there are any.
    fn face(&self, supports: Alive, budget: &mut Budget) -> Budgeted<Option<Face>> {
        let met = |own: usize| self.payoffs[self.opponent(own)].select(&supports[self.opponent(own)], &supports[own]);
        let met = (0..self.populations()).map(met).collect_vec();
        budget.spend(met.iter().map(|payoffs| payoffs.rows() * payoffs.entries().len()).sum())?;
        if met.iter().any(has_dominated_row) {
            return Ok(None);
        }
        let mut polytopes = Vec::new();
        for payoffs in &met {
            let Some(polytope) = equalisers(payoffs, budget)? else { return Ok(None) };
            polytopes.push(polytope);
        }
        let dimensions = polytopes.iter().map(Polytope::dimension).collect();
        let mut corners = Vec::new();
        for ((polytope, used), count) in polytopes.into_iter().zip(&supports).zip(self.counts()) {
            let mut own = Vec::new();
            polytope.visit_vertices(budget, |vertex, budget| {
                own.push(spread(count, used, &vertex.values(used.len(), budget)?));
                budget.hold(count * size_of::<Rational>())
            })?;
            own.sort_by(|a, b| b.cmp(a));
            corners.push(own);
        }
        Ok(Some(Face { supports, corners, dimensions }))
    }

    fn is_on_a_rim(&self, face: &Face, continua: &[Face], budget: &mut Budget) -> Budgeted<bool> {
        let populations = 0..self.populations();
        for Face { supports, .. } in continua {
            budget.spend(20)?;
            if populations.clone().all(|own| face.supports[own].iter().all(|used| supports[own].contains(used))) {
                budget.spend(8 * self.payoffs[0].entries().len() * face.corners.iter().map(Vec::len).sum::<usize>())?;
                let earn_alike = |own: usize| {
                    let earned = |corner| supports[own].iter().map(move |&at| dot(self.payoffs[own].row(at), corner));
                    face.corners[self.opponent(own)].iter().all(|corner| earned(corner).all_equal())
                };
                if populations.clone().all(earn_alike) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

/// Such a row earns less than another against every mixture of all the columns.
fn has_dominated_row(payoffs: &Matrix) -> bool {
    let is_below = |low: &[Rational], high: &[Rational]| low != high && low.iter().zip(high).all(|(a, b)| a <= b);
    let rows = (0..payoffs.rows()).map(|row| payoffs.row(row));
    rows.clone().any(|low| rows.clone().any(|high| is_below(low, high)))
}

/// The mixtures of the columns against which all rows earn alike, if one of them uses every column.
fn equalisers(payoffs: &Matrix, budget: &mut Budget) -> Budgeted<Option<Polytope>> {
    let earns_as_first = |row: usize| {
        let terms = payoffs.row(row).iter().zip(payoffs.row(0)).map(|(own, first)| own - first).collect();
        Constraint { terms, relation: Relation::Equal, bound: Rational::ZERO }
    };
    let count = payoffs.columns();
    let constraints = (1..payoffs.rows()).map(earns_as_first).chain([Constraint::distribution(count, count)]);
    let polytope = Polytope::new(count, &constraints.collect_vec(), budget)?;
    Ok(polytope.filter(|polytope| (0..count).all(|column| polytope.can_be_positive(column))))
}
