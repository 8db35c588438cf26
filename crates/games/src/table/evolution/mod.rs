//! Populations whose members are matched at random to play a table.

pub mod moran;
pub mod replicator;
pub mod stable;
mod symmetry;
