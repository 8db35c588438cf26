//! Backward induction at every value of a parameter, in a tree of perfect information.

mod analyses;
mod by_cases;
mod check;
pub mod conditions;
mod induction;
mod neighbourhood;
mod normal_form;
pub(crate) mod report;

pub use by_cases::{ByCases, Case, Equilibrium, MOST_LISTED, NodeCase};
pub use induction::{Excluded, Payoffs};
