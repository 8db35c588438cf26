//! The boards as they are played on, and the map of Wythoff's game.

mod cold;
mod graph;
mod grids;
mod heaps;
mod layout;
mod sum;

pub use cold::ColdMap;
pub use layout::{Layout, Site};
