//! The worked solution of a two-player constant-sum table.

mod answer;
mod bounds;
mod check;
mod dominance;
mod equalising;
mod equations;
mod experiments;
mod graph;
mod graphical;
pub(super) mod lecture;
mod linear_system;
mod matrix_game;
mod method;
mod offered;
mod optima;
mod programs;
mod rescale;
mod saddle;
mod tableaux;
mod working;

pub(super) use answer::solved;
pub use experiments::{play, probe};
pub(super) use matrix_game::MatrixGame;
pub use rescale::rescale;
pub use working::METHODS;
pub(super) use working::explain;
