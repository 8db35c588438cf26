//! Evolutionarily stable strategies of a symmetric table. `docs/internals/stable-strategies.md` has the methods.

mod candidates;
pub(crate) mod cases;
mod cases_search;
mod encounter;
mod faces;
mod search;
mod squares;
mod verdict;

pub use candidates::{Candidate, Candidates};
pub use encounter::{Encounter, Fate};
pub use squares::Squares;
pub use verdict::{Stability, Verdict};
