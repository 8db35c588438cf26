//! Exact numbers, linear programs and budgets of work. Nothing here knows of games.
//!
//! This crate is a layer inside Maximin, and is unstable: any release may change it. Depend on `maximin-core`.

pub mod algebra;
pub mod budget;
pub mod cells;
pub mod counting;
pub mod formula;
pub mod indices;
pub mod input;
pub mod lp;
pub mod matrix;
pub mod meter;
pub mod polygon;
pub mod range;
pub mod rational;

pub use algebra::Real;
pub use budget::{Budget, Budgeted, Stopped};
pub use counting::grouped;
pub use formula::{Formula, FormulaFault, Undefined};
pub use indices::positions;
pub use input::{ReadError, ReadErrorKind, is_unprintable};
pub use matrix::Matrix;
pub use polygon::Polygon;
pub use range::{End, Range};
pub use rational::{Rational, decimal, dot, fraction};
