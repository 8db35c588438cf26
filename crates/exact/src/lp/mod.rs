//! Exact linear programming, shared by every family of games.

mod dense;
mod distributions;
mod fractions;
pub mod hull;
mod integer;
mod lifting;
mod modular;
mod pivot;
mod polytope;
mod ratio_test;
mod revised;
mod simplex;
mod sparse;
mod tableau;
mod total;
mod vectors;

pub use dense::solve_game;
pub use distributions::{Distributions, Shadow};
pub use integer::{Int, over_common_denominator};
pub use pivot::pivot;
pub use polytope::Polytope;
pub use simplex::{Constraint, Optimum, Relation};
pub use sparse::{Opening, SparseOptimum, SparseProgram, Terms};
pub use tableau::Tableau;
pub use total::{Long, Total};
pub use vectors::in_wide_vectors;
