//! A strategy as a tree of cases: written out, staged in a lecture, and unfolded on the board.

mod marks;
mod outline;
mod sentences;
mod unfold;

pub(super) use outline::{best_move, blocks, stage};
pub use unfold::{Unfolded, unfold};
