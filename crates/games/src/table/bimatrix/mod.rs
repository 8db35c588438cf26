//! The equilibria of two-player tables.

mod bits;
mod branching;
pub mod check;
pub mod correspondence;
mod entries;
mod equilibrium;
mod exact_face;
mod face;
mod float_face;
pub mod lemke_howson;
pub mod polytopes;
mod refutation;
pub mod risk_dominance;
mod search;
pub mod sets;
mod splitting;
pub mod support_enumeration;
pub mod supports;
pub(crate) mod vertices;

pub use equilibrium::Equilibrium;
pub use search::{Method, Search, by_method, equilibria, of_constant_sum, search};
pub(crate) use vertices::positive;
pub use vertices::walker;
