//! A guess at the corners of a shadow: the simplex method in floating point, with an objective that turns full circle.

use std::mem::{swap, take};

use crate::budget::{Budget, Budgeted};
use crate::lp::SparseProgram;
use crate::lp::ratio_test::{LEAST_GAIN, leaving_row, perturbations, steepest_edge};

/// A shorter step is taken for a change of basis at the same vertex.
const LEAST_STEP: f64 = 1e-11;
/// The objective runs anticlockwise along the sides of a square. These are their midpoints.
const SIDES: [[f64; 2]; 4] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];

/// How far a corner that is left out may lie from the others' polygon, as a share of its perimeter. That is under a pixel.
const TOLERANCE: f64 = 3e-4;

pub struct Corner {
    /// Whether each variable is basic.
    pub basis: Vec<bool>,
    place: [f64; 2],
}

struct Search {
    /// The constraints and then the two axes. After a row's entries come its perturbed value and its true one.
    rows: Vec<Vec<f64>>,
    basic: Vec<usize>,
    nonbasic: Vec<usize>,
    pivots_left: usize,
}

/// Anticlockwise, the basis from which the search leaves each corner, and the one at which it ends, for whatever
/// reason it does. The program's last row is made tight, and stays so.
pub fn bases(program: &SparseProgram, axes: [Vec<f64>; 2], budget: &mut Budget) -> Budgeted<Vec<Corner>> {
    budget.has_room(program.rows.len() + 2, (program.unknowns + 2) * size_of::<f64>())?;
    let (mut search, total, mut bases) = (Search::new(program, axes), program.rows.len() - 1, Vec::new());
    let slack = search.basic[total];
    search.climb(&|search, at| if search.basic[total] == slack { search.rows[total][at] } else { 0.0 }, budget)?;
    let Some(pinned) = search.nonbasic.iter().position(|&variable| variable == slack) else { return Ok(bases) };
    search.rows.iter_mut().for_each(|row| row[pinned] = 0.0);
    search.climb(&|search, at| search.gain([1.0, -1.0], at), budget)?;
    for side in SIDES {
        while let Some(column) = search.next_to_gain(side)
            && let Some(row) = search.blocker(column)
        {
            if search.rows[row][program.unknowns + 1] > LEAST_STEP * search.rows[row][column] {
                budget.hold(program.unknowns + program.rows.len())?;
                bases.push(search.corner());
            }
            search.pivot(row, column, budget)?;
        }
    }
    bases.push(search.corner());
    Ok(bases)
}

/// Those of `corners` that a drawing needs.
pub fn thinned(corners: Vec<Corner>) -> Vec<Corner> {
    let places = Vec::from_iter(corners.iter().map(|corner| corner.place));
    let step = |from: usize, to: usize| [0, 1].map(|axis| places[to][axis] - places[from][axis]);
    let length = |[x, y]: [f64; 2]| (x * x + y * y).sqrt();
    let tolerance = TOLERANCE * (1..places.len()).map(|at| length(step(at - 1, at))).sum::<f64>();
    let strays = |from: usize, to: usize| {
        let [x, y] = step(from, to);
        (from + 1..to).map(|at| step(from, at)).any(|[u, v]| (u * y - v * x).abs() > tolerance * length([x, y]))
    };
    let (mut kept, mut last) = (Vec::new(), 0);
    for (at, corner) in corners.into_iter().enumerate() {
        if at == 0 || at + 1 == places.len() || strays(last, at + 1) {
            kept.push(corner);
            last = at;
        }
    }
    kept
}

impl Search {
    fn new(program: &SparseProgram, axes: [Vec<f64>; 2]) -> Self {
        let (unknowns, variables) = (program.unknowns, program.unknowns + program.rows.len());
        let mut rows = Vec::new();
        for ((terms, bound), extra) in program.rows.iter().zip(perturbations()) {
            let mut row = vec![0.0; unknowns];
            terms.iter().for_each(|(at, entry)| row[*at] = entry.to_f64());
            row.extend([bound.to_f64() + extra, bound.to_f64()]);
            rows.push(row);
        }
        rows.extend(axes.map(|axis| axis.iter().map(|weight| -weight).chain([0.0; 2]).collect()));
        let (basic, nonbasic) = ((unknowns..variables).collect(), (0..unknowns).collect());
        Self { rows, basic, nonbasic, pivots_left: 100 * variables }
    }

    fn corner(&self) -> Corner {
        let mut basis = vec![false; self.basic.len() + self.nonbasic.len()];
        self.basic.iter().for_each(|&variable| basis[variable] = true);
        Corner { basis, place: [0, 1].map(|axis| self.rows[self.basic.len() + axis][self.nonbasic.len() + 1]) }
    }

    /// How fast the shadow moves in a direction as `column` rises.
    fn gain(&self, [x, y]: [f64; 2], column: usize) -> f64 {
        -x * self.rows[self.basic.len()][column] - y * self.rows[self.basic.len() + 1][column]
    }

    /// Pivots along steepest edges while any column gains.
    fn climb(&mut self, gain: &dyn Fn(&Self, usize) -> f64, budget: &mut Budget) -> Budgeted<()> {
        loop {
            let gains: Vec<f64> = (0..self.nonbasic.len()).map(|column| gain(self, column)).collect();
            let mut lengths = vec![1.0; gains.len()];
            for row in &self.rows[..self.basic.len()] {
                lengths.iter_mut().zip(row).for_each(|(length, entry)| *length += entry * entry);
            }
            let Some(column) = steepest_edge(&gains, &lengths) else { return Ok(()) };
            let Some(row) = self.blocker(column) else { return Ok(()) };
            self.pivot(row, column, budget)?;
        }
    }

    /// The first column to gain as the objective moves on along the side with this midpoint, if any does.
    fn next_to_gain(&self, [x, y]: [f64; 2]) -> Option<usize> {
        let (mut first, mut place) = (None, 1.0);
        for column in 0..self.nonbasic.len() {
            let (gain, growth) = (self.gain([x, y], column), self.gain([-y, x], column));
            if growth > LEAST_GAIN && -gain < place * growth {
                (first, place) = (Some(column), -gain / growth);
            }
        }
        first
    }

    fn blocker(&self, column: usize) -> Option<usize> {
        let constraints = self.rows[..self.basic.len()].iter();
        let values: Vec<f64> = constraints.clone().map(|row| row[self.nonbasic.len()]).collect();
        let rates: Vec<(usize, f64)> = constraints.map(|row| row[column]).enumerate().collect();
        leaving_row(&values, &rates).filter(|_| self.pivots_left > 0).map(|(row, _)| row)
    }

    fn pivot(&mut self, row: usize, column: usize, budget: &mut Budget) -> Budgeted<()> {
        budget.spend(self.rows.len() * (8 + self.nonbasic.len() / 2))?;
        let mut above = take(&mut self.rows[row]);
        let pivot = std::mem::replace(&mut above[column], 1.0);
        above.iter_mut().for_each(|entry| *entry /= pivot);
        for other in self.rows.iter_mut().filter(|other| !other.is_empty()) {
            let factor = take(&mut other[column]);
            if factor != 0.0 {
                other.iter_mut().zip(&above).for_each(|(entry, above)| *entry -= factor * above);
            }
        }
        self.rows[row] = above;
        swap(&mut self.basic[row], &mut self.nonbasic[column]);
        self.pivots_left -= 1;
        Ok(())
    }
}
