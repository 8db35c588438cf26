//! Finds a root of the indifference equations in floating point, and proves that it is the only one in a ball.
//!
//! `F` has the scaled equations, and for each mixer the sum of their probabilities less 1. `Y` is near the inverse of its
//! Jacobian `J` at the centre. If `x ↦ x − Y·F(x)` maps the ball into itself and halves distances, it has one fixed point
//! (Krawczyk's test, in a norm). Distances are in [`Mixers::norm`](super::form::Mixers::norm), and `F` is measured by its largest entry.

use maximin_exact::{Budget, Budgeted};

use super::cell::{Cell, Layout};

const MOST_STEPS: usize = 40;

pub struct Root {
    pub centre: Vec<f64>,
    /// No other root is this near to the centre.
    pub radius: f64,
    /// The root is this near.
    pub error: f64,
    /// `Y`, a row for each probability.
    pub inverse: Vec<Vec<f64>>,
    /// No less than the norm of `Y`. A point `x` of the ball is within `2·sensitivity·|F(x)|` of the root.
    pub sensitivity: f64,
}

pub enum Attempt {
    Proved(Root),
    /// There seems to be an equilibrium that this method cannot prove.
    Singular,
    Failed,
}

/// The conditions on a support, as the values at the corners of its `whole` cell give them.
pub struct System<'a> {
    pub layout: &'a Layout,
    pub whole: &'a Cell,
}

impl System<'_> {
    /// The value of a condition, and its gradient.
    fn linearised(&self, condition: usize, point: &[f64]) -> (f64, Vec<f64>) {
        let (layout, owner) = (self.layout, self.layout.owners[condition]);
        let others = Vec::from_iter((0..layout.mixers.count()).filter(|&mixer| Some(mixer) != owner));
        let (mut value, mut gradient, mut before) = (0.0, vec![0.0; point.len()], vec![0.0; others.len()]);
        let is_first =
            |corner: usize| owner.is_none_or(|it| layout.vertices_of(it)[corner] == layout.vertices_of(it)[0]);
        for (corner, &coefficient) in self.whole.row(layout, condition).iter().enumerate().filter(|it| is_first(it.0)) {
            let (mut product, mut after) = (coefficient, 1.0);
            for (before, &mixer) in before.iter_mut().zip(&others) {
                *before = product;
                product *= point[layout.vertices_of(mixer)[corner]];
            }
            value += product;
            for (before, &mixer) in before.iter().zip(&others).rev() {
                let place = layout.vertices_of(mixer)[corner];
                gradient[place] += before * after;
                after *= point[place];
            }
        }
        (value, gradient)
    }

    /// `F` and `J`.
    fn at(&self, point: &[f64]) -> (Vec<f64>, Vec<Vec<f64>>) {
        let mixers = &self.layout.mixers;
        let sums = (0..mixers.count()).map(|mixer| mixers.places(mixer)).map(|places| {
            let gradient = (0..point.len()).map(|at| f64::from(places.contains(&at))).collect();
            (point[places].iter().sum::<f64>() - 1.0, gradient)
        });
        (0..self.layout.equations).map(|equation| self.linearised(equation, point)).chain(sums).unzip()
    }

    /// Newton's method from `point`, damped as Levenberg and Marquardt do so that it also finds a point of a continuum.
    pub fn attempt(&self, mut point: Vec<f64>, budget: &mut Budget) -> Budgeted<Attempt> {
        let (size, mut last) = (point.len(), f64::INFINITY);
        for step in 0..MOST_STEPS {
            budget.spend(size * (200 + 3 * size * size + 2 * self.layout.corners * self.layout.mixers.count()))?;
            let (values, jacobian) = self.at(&point);
            let residual = largest(&values);
            if residual < f64::EPSILON || step > 2 && residual > 0.7 * last {
                break;
            }
            last = residual;
            let column = |at: usize| jacobian.iter().map(move |row| row[at]);
            let normal = |a: usize| {
                let damping = |b: usize| if a == b { 1e-3 * residual * residual + 1e-14 } else { 0.0 };
                let row = (0..size).map(|b| dot(column(a), column(b)) + damping(b));
                row.chain([dot(column(a), values.iter().copied())]).collect()
            };
            let Some(change) = solved((0..size).map(normal).collect()) else { break };
            point.iter_mut().zip(change).for_each(|(coordinate, change)| *coordinate -= change[0]);
        }
        let (values, jacobian) = self.at(&point);
        let is_near_root = values.iter().all(|value| value.abs() < 1e-13);
        let is_allowed = || {
            let mut inequalities = self.layout.equations..self.layout.owners.len();
            point.iter().all(|&it| it > -1e-7) && inequalities.all(|it| self.linearised(it, &point).0 > -1e-7)
        };
        Ok(match is_near_root.then(|| self.proved(&point, &values, &jacobian)) {
            Some(Some(root)) => Attempt::Proved(root),
            Some(None) if is_allowed() => Attempt::Singular,
            _ => Attempt::Failed,
        })
    }

    /// With `m` mixers, no mixture in the ball has a norm above `1 + 1/2m`, so a product of them has one below 2. The
    /// coefficients are at most 1, so `J` changes by at most `2·d·(d − 1)` times the distance, where `d = m − 1` is the degree.
    fn proved(&self, centre: &[f64], values: &[f64], jacobian: &[Vec<f64>]) -> Option<Root> {
        let (mixers, size) = (&self.layout.mixers, centre.len());
        let count = mixers.count() as f64;
        let unit = |row: usize| (0..size).map(move |at| f64::from(at == row));
        let inverse = solved(
            jacobian.iter().enumerate().map(|(at, row)| row.iter().copied().chain(unit(at)).collect()).collect(),
        )?;
        let sensitivity = 1.001 * mixers.norm(|row| inverse[row].iter().map(|entry| entry.abs()).sum());
        // Of an entry of `F` or `J`, and of its part in `Y·J`: terms whose sizes add up to less than 2, each rounded this often.
        let rounding = 2.0 * (self.layout.corners + mixers.count() + size + 4) as f64 * f64::EPSILON;
        let off_unit = |row: usize| {
            let product = |at: usize| dot(inverse[row].iter().copied(), jacobian.iter().map(|other| other[at]));
            unit(row).enumerate().map(|(at, one)| (one - product(at)).abs()).sum()
        };
        let defect = mixers.norm(off_unit) + sensitivity * count * rounding;
        // Across the ball, `Y·J` then changes by at most 0.45.
        let radius = (0.225 / (sensitivity * (count - 1.0) * (count - 2.0))).min(0.25 / count);
        let error = 2.0 * sensitivity * (largest(values) + rounding);
        let is_proved = defect < 0.04 && error < radius / 2.0 && mixers.norm(|at| centre[at]) < 1.0 + 0.2 / count;
        is_proved.then(|| Root { centre: centre.to_vec(), radius, error, inverse, sensitivity })
    }
}

pub fn dot(a: impl Iterator<Item = f64>, b: impl Iterator<Item = f64>) -> f64 {
    a.zip(b).map(|(a, b)| a * b).sum()
}

pub fn largest(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |most, value| value.abs().max(most))
}

/// Gauss-Jordan elimination on a square matrix with further columns: what becomes of those.
fn solved(mut rows: Vec<Vec<f64>>) -> Option<Vec<Vec<f64>>> {
    let size = rows.len();
    for column in 0..size {
        let best = (column..size).max_by(|&a, &b| rows[a][column].abs().total_cmp(&rows[b][column].abs()))?;
        rows.swap(column, best);
        let mut pivot = std::mem::take(&mut rows[column]);
        let inverse = Some(1.0 / pivot[column]).filter(|inverse| inverse.is_finite())?;
        pivot.iter_mut().for_each(|entry| *entry *= inverse);
        for row in rows.iter_mut().filter(|row| !row.is_empty()) {
            let factor = row[column];
            row.iter_mut().zip(&pivot).for_each(|(entry, other)| *entry -= factor * other);
        }
        rows[column] = pivot;
    }
    rows.iter_mut().for_each(|row| drop(row.drain(..size)));
    Some(rows)
}
