//! Reading and writing games as text and as links.
//!
//! Each family of games has a folder that implements the trait in `notation.rs`, and a line in `families.rs`.
//! What the folders share is in `text`.
//!
//! This crate is a layer inside Maximin, and is unstable: any release may change it. Depend on `maximin-core`.

pub mod auction;
mod bayesian;
mod boxed;
pub mod coalitional;
mod colon;
mod comments;
mod families;
pub mod formula;
pub mod formula_form;
pub mod formula_states;
pub mod impartial;
mod inspection;
pub mod link;
pub mod machines;
mod missing;
mod notation;
pub mod parameters;
mod paste;
pub mod positional;
mod reading;
pub mod states_form;
mod table;
mod text;
mod tree;
mod unread;

pub use comments::{Comment, keep_comments};
pub use families::{Family, read, read_text, read_text_with, read_with, understood};
pub use inspection::{Inspection, inspect};
pub use maximin_exact::{ReadError, ReadErrorKind};
pub use notation::Format;
pub use paste::{Block, Names};
pub use reading::{Offer, ReadOptions, Reading};
pub use table::{Copied, Draft};
pub use text::{Comma, decode, decode_by, spelled, typed_number};
pub use tree::{entry, outline};
