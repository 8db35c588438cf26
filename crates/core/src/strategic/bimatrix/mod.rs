//! The equilibria of two-player tables.

mod bits;
pub mod check;
mod search;
pub mod sets;
pub mod supports;
mod vertices;

pub use search::{Search, equilibria, of_constant_sum, search};
pub use vertices::walker;
