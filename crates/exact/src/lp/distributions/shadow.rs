//! The exact polygon that two linear functions make of the distributions.
//!
//! Every point found is that of a distribution, and every edge of their hull is proved by a dual solution, which
//! shows that nothing lies beyond it. A guessed basis proves a corner and its next edge with one factorisation.
//! An edge that is left unproved gets a program of its own.

use super::program::{Distributions, from_one_to_two};
use super::sweep::{self, Corner};
use crate::budget::{Budget, Budgeted};
use crate::lp::dense::factorise;
use crate::lp::revised::{Kernel, ScaledProgram, Side};
use crate::lp::{Int, over_common_denominator};
use crate::polygon::{Point, Polygon};
use crate::{Rational, dot};

/// Each corner costs an exact solution. Of more than this many, only those that a drawing needs are found.
const MOST_CORNERS: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shadow {
    /// Each of its points is that of a distribution.
    pub polygon: Polygon,
    /// Nothing lies outside the polygon. Otherwise there were too many corners, and it joins only some.
    pub is_whole: bool,
}

/// Whole numbers with no common factor, so that each direction has one spelling.
type Direction = [Int; 2];

/// Points of the shadow, and the directions in which it is proved to reach no farther than they do.
#[derive(Default)]
struct Survey {
    points: Vec<Point>,
    proved: Vec<Direction>,
    is_sample: bool,
}

impl Distributions {
    /// The pairs `(axes[0] · x, axes[1] · x)` over all the distributions `x`.
    pub fn shadow(&mut self, axes: [&[Rational]; 2], budget: &mut Budget) -> Budgeted<Shadow> {
        let Survey { mut points, mut proved, is_sample } = self.survey(axes, budget)?;
        loop {
            let hull = Polygon::hull(points, budget)?;
            if is_sample {
                return Ok(Shadow { polygon: hull, is_whole: false });
            }
            let mut open: Vec<Direction> = Vec::new();
            for [from, to] in hull.edges() {
                open.extend(outward(from, to, budget)?);
            }
            if hull.corners().len() < 3 {
                open.extend([[1, 0], [0, 1], [-1, 0], [0, -1]].map(|direction| direction.map(Int::Small)));
            }
            budget.spend(open.len() * proved.len() / 4)?;
            open.retain(|direction| !proved.contains(direction));
            if open.is_empty() {
                return Ok(Shadow { polygon: hull, is_whole: true });
            }
            points = hull.corners().to_vec();
            for direction in open {
                let [a, b] = direction.each_ref().map(|part| part.over(&Int::ONE));
                let objective = budget.collect(axes[0].iter().zip(axes[1]).map(|(x, y)| &a * x + &b * y))?;
                let farthest = self.maximise(&objective, budget)?.primal;
                points.push(axes.map(|axis| dot(axis, &farthest)));
                proved.push(direction);
            }
        }
    }

    /// What can be proved of the floating-point search's corners and edges.
    fn survey(&self, axes: [&[Rational]; 2], budget: &mut Budget) -> Budgeted<Survey> {
        let unknowns = self.program.unknowns;
        let mut whole = ScaledProgram { rows: Vec::new(), bounds: Vec::new(), costs: vec![Int::ZERO; unknowns] };
        for (terms, bound) in &self.program.rows {
            let (mut entries, _) = over_common_denominator(terms.iter().map(|term| &term.1).chain([bound]), budget)?;
            whole.bounds.extend(entries.pop());
            whole.rows.push(terms.iter().map(|term| term.0).zip(entries).collect());
        }
        let (weights, scale) = over_common_denominator(axes[0].iter().chain(axes[1]), budget)?;
        let (xs, ys) = weights.split_at(unknowns);
        let mut rough = |axis| Ok(from_one_to_two(axis, budget)?.0.iter().map(Rational::to_f64).collect());
        let rough = [rough(axes[0])?, rough(axes[1])?];

        let bases = sweep::bases(&self.program, rough, budget)?;
        let is_sample = bases.len() > MOST_CORNERS;
        let (mut survey, mut last) = (Survey { is_sample, ..Survey::default() }, None::<Kernel>);
        for Corner { basis, .. } in if is_sample { sweep::thinned(bases) } else { bases } {
            let Some(kernel) = Kernel::new(&whole, &basis, factorise, budget)? else { continue };
            let Some(vertex) = kernel.point(Side::Primal, &whole.bounds, budget)? else { continue };
            if !none_negative(&vertex.numerators) {
                continue;
            }
            let point = [xs, ys].map(|axis| {
                let terms = axis.iter().zip(&vertex.numerators);
                terms.fold(Int::ZERO, |sum, (a, b)| sum.plus_product(a, b)).over(&vertex.denominator.times(&scale))
            });
            if let Some((kernel, from)) = last.replace(kernel).zip(survey.points.last())
                && !is_sample
                && let Some([a, b]) = outward(from, &point, budget)?
            {
                let costs = budget.collect(xs.iter().zip(ys).map(|(x, y)| a.times(x).plus_product(&b, y)))?;
                // The last row is an equation, so its dual may have either sign.
                let dual = kernel.point(Side::Dual, &costs, budget)?;
                if dual.is_some_and(|dual| none_negative(&dual.numerators[..basis.len() - 1])) {
                    survey.proved.push([a, b]);
                }
            }
            survey.points.push(point);
        }
        Ok(survey)
    }
}

fn none_negative(numbers: &[Int]) -> bool {
    numbers.iter().all(|number| number.sign().is_ge())
}

/// The normal to the right of a step, which points out of a polygon that runs anticlockwise. `None` for no step.
fn outward(from: &Point, to: &Point, budget: &mut Budget) -> Budgeted<Option<Direction>> {
    budget.spend(100)?;
    let (x, y) = (&to[1] - &from[1], &from[0] - &to[0]);
    if y.is_zero() {
        return Ok((!x.is_zero()).then(|| [Int::Small(if x.is_negative() { -1 } else { 1 }), Int::ZERO]));
    }
    let (across, up) = Int::parts_of(&(x / y.abs()));
    Ok(Some([across, if y.is_negative() { up.negated() } else { up }]))
}
