//! Games in extensive form.

mod model;

pub use model::{Behaviour, Builder, InfoSet, Mover, NodeId, Tree};
