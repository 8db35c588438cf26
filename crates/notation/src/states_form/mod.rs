//! The form of a game with states, which a signalling tree has too: a `draft` of tables, read from the text and written back.

pub(crate) mod draft;
mod lines;
mod text;

pub use draft::{MOST_STATES, StateDraft, StatesDraft};
