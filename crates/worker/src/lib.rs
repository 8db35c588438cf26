//! What the page asks of its worker, and how the worker answers.
//!
//! This crate is a layer inside Maximin, and is unstable: any release may change it. Depend on `maximin-core`.

pub mod export;
mod impartial;
mod inspection;
mod job;
mod kept;
mod marks;
mod paste;
mod positional;
pub mod practice;
mod run;
mod serve;
pub mod sheet;
mod table;
mod thresholds;
mod tool;
mod tree;

pub use inspection::{Inspection, States};
pub use job::*;
pub use kept::Kept;
pub use paste::{Change, Paste, Pasted, Target};
pub use run::{run, run_keeping};
pub use serve::{Message, serve};
pub use thresholds::{Threshold, Thresholds};
