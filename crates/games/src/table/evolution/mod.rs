//! Populations whose members are matched at random to play a table.

pub mod stable;
mod symmetry;
