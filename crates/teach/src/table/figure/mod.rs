//! Figures: exact data from the solvers, laid out as plain geometry.

pub mod best_response;
pub mod drag;
pub mod envelope;
mod face;
pub mod payoff_plane;
pub mod polytope;
pub mod rounds;
pub(crate) mod text_plot;

/// The most machine words of payoffs that a figure is worked out from, since its geometry is exact.
pub(super) const MOST_WORDS: usize = 50_000;
