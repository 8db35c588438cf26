//! The mixed equilibria of three or more players. `docs/internals/many-players.md` has the method.

mod analyses;
mod cell;
pub mod check;
mod conditions;
mod digits;
mod equilibrium;
mod form;
mod linear;
mod naming;
mod number;
mod reduced;
mod relaxation;
mod root;
mod search;
mod separation;
mod subdivision;
pub mod symmetric;
pub mod ties;

pub use analyses::SupportCounts;
pub use equilibrium::{ManyPlayerEquilibria, MixedContinuum, MixedEquilibrium, Supports, UndecidedSupports};
pub use number::ProvedNumber;
