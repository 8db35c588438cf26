//! Sections, prose, tables and drawings, and their renderers. Nothing here can read or solve a game.
//!
//! This crate is a layer inside Maximin, and is unstable: any release may change it. Depend on `maximin-core`.

pub mod algebra;
mod annotation;
pub mod axis;
mod block;
pub mod control;
mod decimals;
mod figure;
pub mod glossary;
mod handout;
pub mod labels;
mod part;
pub mod phrase;
pub mod prose;
pub mod render;
pub mod scene;
pub mod template;

pub use block::{Block, Cell, Mark, MarkedTable, Role, Section, Step};
pub use decimals::add_decimals;
pub use figure::{Drawing, Illustration, Picture};
pub use handout::{Handout, Piece, on_paper};
pub use part::GamePart;
pub use phrase::{counted, factor, linear, listed, over, sentences, tuple};
pub use prose::{Math, Prose, Span};
pub use render::Markup;
