//! Learning: fictitious play, best-response dynamics and regret matching.

mod best_response;
mod exercises;
mod fictitious;
mod figures;
pub mod generator;
mod regret;
mod rounds;
mod topic;

pub use exercises::Learning;
pub use topic::{TOPIC, offer};
