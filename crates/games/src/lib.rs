//! Games and their solvers, a folder for each family. Nothing here words a result.
//!
//! This crate is a layer inside Maximin, and is unstable: any release may change it. Depend on `maximin-core`.

pub mod analysis;
pub mod auction;
pub mod bayesian;
pub mod cases;
mod catalogue;
pub mod choice;
pub mod coalitional;
mod conditions;
pub mod continuous;
pub mod game;
pub mod grim;
pub mod impartial;
pub mod limits;
pub mod mix;
pub mod parameters;
pub mod positional;
pub mod report;
pub mod table;
mod tidy;
pub mod tree;

pub use analysis::Analysis;
pub use game::{Analyses, Game};
