//! Teaching with a table of payoffs.

pub(crate) mod cases;
mod comparisons;
mod csv;
mod dominating_weights;
pub(crate) mod domination;
mod elimination_rounds;
pub mod evolution;
pub mod exercises;
mod family;
pub mod figure;
pub(crate) mod further;
pub(crate) mod generator;
mod grid;
mod lecture;
pub(crate) mod letters;
mod minmax;
mod mixture_exercises;
pub mod names;
pub mod nature;
mod opponents;
mod picking_exercises;
mod rationalizable;
pub(crate) mod repeated;
pub(crate) mod statement;
pub mod strategic;
pub(crate) mod wording;
pub mod zero_sum;
