//! The equilibria of two-player tables.

mod bits;
mod branching;
pub mod check;
mod elastic;
mod entries;
mod face;
mod search;
pub mod sets;
pub mod supports;
mod vertices;

pub use search::{Method, Search, by_method, equilibria, of_constant_sum, search};
pub use vertices::walker;
