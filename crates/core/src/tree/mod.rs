//! Games in extensive form.

pub mod counts;
mod model;
pub mod structure;

pub use model::{Behaviour, Builder, InfoSet, Mover, NodeId, Tree};
