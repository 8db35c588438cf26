//! The topics about populations whose members are matched at random to play a table.

pub(crate) mod moran;
pub(crate) mod replicator;
pub(crate) mod stable;
