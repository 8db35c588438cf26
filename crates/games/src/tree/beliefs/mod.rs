//! Beliefs in trees with perfect recall: weak perfect Bayesian and sequential equilibria. `docs/internals/beliefs.md`
//! has the methods.

mod analyses;
mod assessment;
pub mod check;
mod consistency;
mod judge;
mod margins;
mod mixed;
mod profile;
mod pure_search;
mod quasi_perfect;
mod rationality;
pub(crate) mod report;
mod review;
mod sequential;
mod supports;
mod trembles;
mod verdict;

pub use assessment::{Assessment, Belief, Bounds, Tremble, Trembles};
pub use pure_search::past_limit;
pub use verdict::{
    Alternative, BehaviourEquilibrium, BeliefRange, Inconsistency, Objection, Obstacle, Review, Standing, Verdict,
};
