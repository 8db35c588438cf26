//! The worked solution, figures, lecture and exercises of a game with states.
//!
//! Its parts are named so: `Cell(state * cells + cell)` is a cell of a state's table, `Node(state)` is a whole state, and
//! `Strategy` is an action in every state.

mod answer;
mod beliefs;
mod cases;
mod check;
mod correspondence;
mod dominance;
mod equations;
mod equilibria;
mod equilibrium_exercises;
mod exercises;
mod expanded;
mod family;
pub(crate) mod generator;
mod harsanyi;
mod kind;
mod lecture;
mod mixed;
mod names;
mod opposition;
mod picking;
mod pictures;
mod pure;
mod responses;
mod statement;
mod type_exercises;
mod working;

pub use working::METHODS;
