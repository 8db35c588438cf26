//! Games in which some player picks a number from an interval.

mod answer;
mod beliefs;
mod calculus;
mod candidates;
mod check;
mod collusion;
mod crossing;
pub(crate) mod csv;
mod deviation;
mod exercises;
mod family;
mod first_order;
pub(crate) mod generator;
mod induction;
mod joint;
mod lesson;
mod marking;
mod names;
mod payoff_plot;
mod reaction_plot;
mod responses;
mod sets;
pub(crate) mod statement;
mod substitution;
mod system;
mod tracing;
mod type_plot;
mod variation;
mod working;

pub use working::METHODS;
