//! Teaching impartial games.

mod answer;
mod chomp;
mod exercises;
mod family;
pub mod figure;
pub(crate) mod generator;
mod labels;
mod nim_sum;
mod statement;
mod values;
mod words;
mod working;
mod wythoff;

pub use statement::{description, status};
pub use words::described;
pub(crate) use working::METHODS;
