//! The Moran process: in a population of fixed size, one member is copied with a chance in proportion to its fitness,
//! and the copy takes the place of a member picked at random.

pub mod check;
mod process;

pub use process::{Encounter, Fixation, Moran, Unfit};
