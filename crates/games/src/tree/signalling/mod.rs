//! Signalling games: trees in which chance picks a type, the sender sends a message, and the receiver replies.

mod analyses;
pub mod candidates;
mod equilibrium;
pub mod intuitive;
pub mod off_path;
pub mod ranges;
mod responses;
mod search;
mod senders;
mod shape;
mod support;

pub use equilibrium::{Separation, SignallingEquilibrium};
pub use responses::{BestResponses, Corner};
pub use search::Solved;
pub use shape::{Branch, Message, SignallingGame, Type};
