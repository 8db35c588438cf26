//! Polynomials, rational functions and real algebraic numbers. `docs/internals/algebra.md` has the methods.

mod arithmetic;
mod conditions;
mod dense;
mod divisors;
mod enclosure;
mod factors;
mod field;
mod function;
mod groebner;
mod inequality;
mod interval;
mod irreducible;
mod isolation;
mod linear;
mod modular;
mod monomial;
mod point;
mod polynomial;
mod quotient;
mod real;
mod resultant;
mod root;
mod splitting;
mod stored;
mod surd;
mod system;
mod whole;

pub use function::RationalFunction;
pub use inequality::{Inequality, Relation};
pub use interval::Interval;
pub use linear::{Linear, cramer, determinant, solve_linear};
pub use monomial::Monomial;
pub use polynomial::Polynomial;
pub use real::Real;
pub use surd::Surd;
pub use system::{Solutions, solve};
