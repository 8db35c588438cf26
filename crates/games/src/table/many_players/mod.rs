//! The mixed equilibria of three or more players. `docs/internals/many-players.md` has the method.

mod analyses;
mod equilibrium;
mod number;
pub mod symmetric;
pub mod ties;

pub use equilibrium::{ManyPlayerEquilibria, MixedContinuum, MixedEquilibrium, Supports, UndecidedSupports};
pub use number::ProvedNumber;
