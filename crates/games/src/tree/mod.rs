//! Games in extensive form.

mod analyses;
pub mod backward_induction;
pub mod beliefs;
pub mod best_response;
pub mod cases;
mod counts;
pub mod credibility;
pub mod edit;
mod formulas;
pub mod generalised_induction;
mod model;
pub mod nash;
pub mod nash_families;
pub mod nash_sets;
pub mod normal_form;
pub mod pairing;
pub mod pareto;
pub mod play;
pub(crate) mod report;
pub mod sequence_form;
pub mod signalling;
pub mod structure;
pub mod subgame;
pub mod subgame_perfect;
pub mod subgame_table;
pub mod two_strategies;

pub use analyses::Analyses;
pub use edit::{Edit, EditError, apply};
pub use formulas::Formulas;
pub(crate) use formulas::tidied;
pub use model::{Behaviour, Builder, InfoSet, Mover, NodeId, Tree};
