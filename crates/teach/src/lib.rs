//! What a teacher makes of a game: the worked solution, figures, a lecture, exercises and sheets of variants.
//!
//! Each family has a folder, and reads its results from that family's `Analyses`.
//!
//! This crate is a layer inside Maximin, and is unstable: any release may change it. Depend on `maximin-core`.

mod auction;
mod author;
mod bayesian;
mod cases;
pub mod coalitional;
mod continuous;
pub mod csv;
mod dice;
pub mod exercise;
mod families;
mod family;
mod figure;
mod generator;
pub mod glossary;
mod grim;
pub mod handout;
pub mod impartial;
mod lecture;
mod length;
mod long_numbers;
mod look;
pub mod plot;
pub mod positional;
mod settings;
pub mod sheet;
mod spreadsheet;
pub mod table;
mod topic_writer;
pub mod tree;
mod view;
pub mod walk;

pub use author::{Author, View, gathered, skipped};
pub use families::{explain, family, lecture, methods, page_sections, working};
pub use family::{Family, SolvedDrawing};
pub use figure::Figure;
pub use look::{Concept, Look};
pub use settings::{Setting, Settings};
pub use view::ALL_METHODS;
