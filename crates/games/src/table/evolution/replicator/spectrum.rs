//! On which side of the imaginary axis a matrix has its eigenvalues, by the criterion of Routh and Hurwitz.

use maximin_exact::{Budget, Budgeted, Matrix, Rational, dot};

/// Where the eigenvalue with the greatest real part lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roots {
    Left,
    OnAxis,
    Right,
}

pub struct Spectrum {
    /// The coefficients of the characteristic polynomial, from the leading 1 down.
    pub polynomial: Vec<Rational>,
    /// The first column of Routh's array, up to the first entry that is not positive.
    pub routh: Vec<Rational>,
    pub roots: Roots,
}

impl Spectrum {
    pub fn of(matrix: &Matrix, budget: &mut Budget) -> Budgeted<Self> {
        let polynomial = characteristic_polynomial(matrix, budget)?;
        let every_other = |first: usize| Vec::from_iter(polynomial.iter().skip(first).step_by(2).cloned());
        let (mut upper, mut lower) = (every_other(0), every_other(1));
        let (mut routh, mut roots) = (vec![Rational::ONE], Roots::Left);
        for degree in (1..polynomial.len()).rev() {
            if lower.iter().all(Rational::is_zero) {
                // The row above is a factor whose roots come in opposite pairs. Its derivative takes this row's place.
                let derivative = upper.iter().zip((1..=degree as i64).rev().step_by(2));
                lower = derivative.map(|(coefficient, power)| coefficient * Rational::from(power)).collect();
                roots = Roots::OnAxis;
            }
            routh.push(lower[0].clone());
            if !lower[0].is_positive() {
                return Ok(Self { polynomial, routh, roots: Roots::Right });
            }
            let ratio = &upper[0] / &lower[0];
            let entry = |at: usize| &upper[at] - &ratio * lower.get(at).unwrap_or(&Rational::ZERO);
            let next = budget.collect((1..upper.len()).map(entry))?;
            (upper, lower) = (lower, next);
        }
        Ok(Self { polynomial, routh, roots })
    }
}

/// The method of Faddeev and LeVerrier.
fn characteristic_polynomial(matrix: &Matrix, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
    let size = matrix.rows();
    let (mut coefficients, mut product) = (vec![Rational::ONE], matrix.clone());
    for step in 1..=size {
        let coefficient = -trace(&product) / Rational::from(step as i64);
        budget.spend(8 * size.pow(3))?;
        let entry = |(i, j)| dot(matrix.row(i), product.column(j)) + &coefficient * &matrix[(i, j)];
        let entries = budget.collect((0..size * size).map(|at| entry((at / size, at % size))))?;
        product = Matrix::from_rows(size, entries);
        coefficients.push(coefficient);
    }
    Ok(coefficients)
}

pub(super) fn trace(matrix: &Matrix) -> Rational {
    (0..matrix.rows()).map(|at| &matrix[(at, at)]).sum()
}
