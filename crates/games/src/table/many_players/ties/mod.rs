//! Settling supports exactly. Ties between payoffs give singular roots and continua, which no interval can prove.

mod conditions;
pub mod indifference;
mod limit;
mod multilinear;
mod polyhedron;
mod settle;
mod support;

pub use conditions::Conditions;
pub use multilinear::strategy_payoffs;
pub use settle::settle;
pub use support::Settled;
