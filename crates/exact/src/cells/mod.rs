//! Sets of points that polynomial inequalities define, and questions about all of their points: a cylindrical algebraic
//! decomposition that is built only as far as a question needs. `docs/internals/intervals.md` has the method.

mod merge;
mod probe;
mod projection;
mod quantifiers;
mod set;
mod sweep;

pub use probe::Probe;
pub use quantifiers::{Supremum, Test};
pub use set::{Branch, Curve, End, Extent, Region, Set};
