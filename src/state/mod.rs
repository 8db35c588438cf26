//! The page's one source of truth, which is the game's text with the options for viewing it, and what keeps it.

pub mod address;
pub mod options;
mod pasting;
mod reader;
pub mod recent;
mod sliding;
mod store;
mod topics;
mod undo;
mod unsaved;
mod version;

pub use reader::SHORT_TEXT;
pub use store::{Store, store};
pub use undo::DRAG;
