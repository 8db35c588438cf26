//! Populations whose members are matched at random to play a table.

mod symmetry;
