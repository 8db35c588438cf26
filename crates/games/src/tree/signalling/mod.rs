//! Signalling games: trees in which chance picks a type, the sender sends a message, and the receiver replies.

mod shape;

pub use shape::{Branch, Message, SignallingGame, Type};
