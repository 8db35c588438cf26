//! Players who meet again and again, and choose by simple rules from what they have seen. Every round is exact.

mod best_response;
mod run;
mod tally;

pub use best_response::{Ending, Path, Reply, Step};
pub use run::{Decision, Round, Rule, Run, Setup};
pub use tally::Tally;
