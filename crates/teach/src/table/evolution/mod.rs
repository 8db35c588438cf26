//! The topics about populations whose members are matched at random to play a table.

pub(crate) mod stable;
