//! The replicator dynamics, in which a strategy's share grows by as much as it earns above the average.

pub mod check;
mod continua;
mod dynamics;
mod rest_points;
mod simulation;
mod spectrum;
mod stability;

pub use continua::{RestPart, RestSet};
pub use dynamics::{Replicator, State};
pub use rest_points::{RestPoint, RestPoints};
pub use simulation::{Moment, Simulation};
pub use spectrum::{Roots, Spectrum};
pub use stability::{Reason, Stability};
