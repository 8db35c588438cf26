//! Proves that a cell holds no equilibrium, by showing that it holds no correlated one.
//!
//! A point of the cell is a lottery over its corners in which the players draw their vertices independently. A player's
//! conditions then hold whichever vertex they draw. Without the independence, that is a linear program. The simplex method
//! in floating point only proposes a combination of its rows, and [`Relaxation::refutes`] checks that with bounds on the errors.

use maximin_exact::lp::in_wide_vectors;
use maximin_exact::{Budget, Budgeted};

use super::cell::{Cell, Layout};

/// Smaller numbers in the tableau count as 0.
const TINY: f64 = 1e-9;
/// Rows are padded to a multiple of this, and summed in as many parts, so that the compiler can use vector instructions.
const LANES: usize = 4;

/// A condition, counted only at the corners where its owner has one vertex.
#[derive(Clone, Copy)]
struct Row {
    condition: usize,
    vertex: Option<usize>,
    is_equation: bool,
    /// What makes its largest value 1.
    factor: f64,
}

#[derive(Clone, Copy)]
enum Variable {
    /// The probability of a corner.
    Corner(usize),
    /// The expected value of a row.
    Slack(Row),
}

/// Each basic variable in terms of the others. Column 0 is the constant.
#[derive(Default)]
pub struct Relaxation {
    entries: Vec<f64>,
    width: usize,
    basic: Vec<Variable>,
    nonbasic: Vec<Variable>,
    /// 1 for each column whose variable may rise from 0, and 0 for the rest.
    free: Vec<f64>,
    scratch: Vec<f64>,
}

impl Variable {
    fn is_fixed(self) -> bool {
        matches!(self, Self::Slack(Row { is_equation: true, .. }))
    }
}

impl Relaxation {
    /// `None` if the cell is proved to hold no equilibrium. Otherwise a weight for each vertex, as a hint of where one may be.
    pub fn hint(&mut self, cell: &Cell, layout: &Layout, budget: &mut Budget) -> Budgeted<Option<Vec<f64>>> {
        self.fill(cell, layout);
        budget.spend(500 + 3 * self.entries.len())?;
        // With no objective nothing rules out a cycle, but giving up costs only a cut.
        for _ in 0..4 * self.basic.len() + 20 {
            budget.spend(100 + self.entries.len() / 2)?;
            let Some((row, sign)) = in_wide_vectors(
                #[inline(always)]
                || self.most_violated(),
            ) else {
                break;
            };
            let gains = self.row(row).iter().zip(&self.free).map(|(entry, free)| sign * entry * free).enumerate();
            match gains.fold((0, TINY), |best, next| if next.1 > best.1 { next } else { best }).0 {
                0 if self.refutes(row, sign, cell, layout) => return Ok(None),
                0 => break,
                column => in_wide_vectors(
                    #[inline(always)]
                    || self.pivot(row, column),
                ),
            }
        }
        Ok(Some(self.weights(layout)))
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[f64] {
        &self.entries[row * self.width..][..self.width]
    }

    /// Starts with all the probability on corner 0.
    fn fill(&mut self, cell: &Cell, layout: &Layout) {
        let (corners, width) = (layout.corners, layout.corners.next_multiple_of(LANES));
        self.width = width;
        self.free.clear();
        self.free.extend((0..width).map(|column| f64::from((1..corners).contains(&column))));
        self.nonbasic.clear();
        self.nonbasic.extend((0..corners).map(Variable::Corner));
        self.basic.clear();
        self.basic.push(Variable::Corner(0));
        self.entries.clear();
        self.entries.extend(self.free.iter().map(|free| -free));
        self.entries[0] = 1.0;
        for (condition, &owner) in layout.owners.iter().enumerate() {
            let (values, is_equation) = (cell.row(layout, condition), condition < layout.equations);
            let size = values.iter().fold(0.0, |most, value| if value.abs() > most { value.abs() } else { most });
            if size <= cell.error() || !is_equation && values.iter().all(|&value| value >= 0.0) {
                continue;
            }
            let (factor, vertices) = (1.0 / size, layout.vertices_of(owner.unwrap_or(0)));
            for vertex in owner.map_or(0..1, |owner| layout.mixers.places(owner)) {
                let entry =
                    |value: f64, own: usize| if owner.is_none() || own == vertex { value * factor } else { 0.0 };
                let (start, first) = (self.entries.len(), entry(values[0], vertices[0]));
                self.entries.extend(values.iter().zip(vertices).map(|(&value, &own)| entry(value, own) - first));
                self.entries.resize(start + width, 0.0);
                self.entries[start] = first;
                self.basic.push(Variable::Slack(Row { condition, vertex: owner.map(|_| vertex), is_equation, factor }));
            }
        }
    }

    /// The row that is hardest to mend, and whether its variable has to rise (1) or fall (−1).
    #[inline(always)]
    fn most_violated(&self) -> Option<(usize, f64)> {
        let (mut worst, mut most) = (None, 0.0);
        for (at, (row, variable)) in self.entries.chunks_exact(self.width).zip(&self.basic).enumerate() {
            if row[0] < -TINY || row[0] > TINY && variable.is_fixed() {
                let (sign, mut sums) = (-row[0].signum(), [0.0; LANES]);
                for (entries, free) in row.as_chunks::<LANES>().0.iter().zip(self.free.as_chunks::<LANES>().0) {
                    sums = std::array::from_fn(|lane| {
                        let gain = sign * entries[lane] * free[lane];
                        sums[lane] + if gain > 0.0 { gain * gain } else { 0.0 }
                    });
                }
                let hardness = row[0] * row[0] / sums.iter().sum::<f64>();
                if hardness > most {
                    (worst, most) = (Some((at, sign)), hardness);
                }
            }
        }
        worst
    }

    #[inline(always)]
    fn pivot(&mut self, row: usize, column: usize) {
        let inverse = 1.0 / self.row(row)[column];
        self.scratch.clear();
        self.scratch.extend(self.entries[row * self.width..][..self.width].iter().map(|entry| -entry * inverse));
        // One less than the new entry, so that the loop below replaces the old entries of this column.
        self.scratch[column] = inverse - 1.0;
        for other in self.entries.chunks_exact_mut(self.width) {
            let factor = other[column];
            if factor != 0.0 {
                for (entries, pivots) in
                    other.as_chunks_mut::<LANES>().0.iter_mut().zip(self.scratch.as_chunks::<LANES>().0)
                {
                    *entries = std::array::from_fn(|lane| entries[lane] + factor * pivots[lane]);
                }
            }
        }
        self.scratch[column] = inverse;
        self.entries[row * self.width..][..self.width].copy_from_slice(&self.scratch);
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
        self.free[column] = f64::from(!self.nonbasic[column].is_fixed());
    }

    /// Whether the combination of the rows that `row` of the tableau stands for is negative at every corner. At an
    /// equilibrium its expected value would be at least 0, whatever the multipliers, as long as no inequality's is negative.
    fn refutes(&mut self, row: usize, sign: f64, cell: &Cell, layout: &Layout) -> bool {
        let mut sums = std::mem::take(&mut self.scratch);
        sums.clear();
        sums.resize(layout.corners, 0.0);
        let others = self.nonbasic.iter().zip(self.row(row)).map(|(&variable, entry)| (variable, -sign * entry));
        let mut total = 0.0;
        for (variable, multiplier) in others.chain([(self.basic[row], sign)]) {
            if let Variable::Slack(Row { condition, vertex, is_equation, factor }) = variable
                && (is_equation || multiplier > 0.0)
            {
                let (multiplier, vertices) =
                    (multiplier * factor, layout.vertices_of(layout.owners[condition].unwrap_or(0)));
                total += multiplier.abs();
                for ((sum, value), &own) in sums.iter_mut().zip(cell.row(layout, condition)).zip(vertices) {
                    *sum += if vertex.is_none_or(|vertex| vertex == own) { multiplier * value } else { 0.0 };
                }
            }
        }
        // A sum has one term a condition at most. The last part covers underflow, and a NaN or an overflow proves nothing.
        let error = 2.0 * total * (cell.error() + (layout.owners.len() + 1) as f64 * f64::EPSILON) + 1e-300;
        let is_proof = sums.iter().all(|&sum| sum < -error);
        self.scratch = sums;
        is_proof
    }

    /// How likely each vertex is in the lottery that the tableau has reached.
    fn weights(&self, layout: &Layout) -> Vec<f64> {
        let (mut weights, mut total) = (vec![0.0; layout.mixers.unknowns()], 0.0);
        for (at, &variable) in self.basic.iter().enumerate() {
            if let (Variable::Corner(corner), chance @ 0.0..) = (variable, self.row(at)[0]) {
                total += chance;
                (0..layout.mixers.count()).for_each(|mixer| weights[layout.vertices_of(mixer)[corner]] += chance);
            }
        }
        weights
            .into_iter()
            .map(|weight| if total > 0.0 && total < f64::INFINITY { weight / total } else { 0.0 })
            .collect()
    }
}
