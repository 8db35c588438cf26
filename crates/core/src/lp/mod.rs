//! Exact linear programming, shared by every family of games.

mod integer;
mod polytope;
mod simplex;
mod tableau;

pub use integer::{Int, over_common_denominator};
pub use polytope::Polytope;
pub use simplex::{Constraint, Optimum, Relation};
pub use tableau::Tableau;
