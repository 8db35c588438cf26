//! Coalitional games: a worth or a cost for each coalition, and ways to share that of all the players.
//!
//! The core and the nucleolus are solved for *gains*. A cost is a negative gain, and `Analyses` turns the signs back.

mod analyses;
pub mod bankruptcy;
pub mod cases;
mod coalition;
mod formulas;
pub mod kohlberg;
pub mod least_core;
mod least_core_check;
mod model;
pub mod network;
mod nucleolus;
pub mod properties;
mod relaxation;
pub(crate) mod report;
pub mod shapley;
mod span;
mod vertices;
pub mod voting;
mod worths;

pub use crate::analysis::Found;
pub use analyses::{Analyses, Nucleolus};
pub use coalition::Coalition;
pub use model::{Coalitional, Rule, Sense};
pub use worths::{Allocation, Worths};
