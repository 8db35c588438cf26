//! Games in which some player picks a number from an interval. `docs/internals/intervals.md` has the methods.
//!
//! In results the parameters have their stated values, and variable `i` is player `i`'s choice. Only [`Letters`] numbers
//! its variables as the game's formulas do. A profile at which a payoff divides by zero is no outcome of the game: it is not
//! an equilibrium, and no player can deviate to where their own payoff is undefined.

mod agent_form;
mod analyses;
mod calculus;
mod candidates;
mod check;
pub mod collusion;
mod elimination;
mod induction;
mod joint;
mod letters;
mod model;
mod mover;
mod plays;
mod reactions;
pub mod report;
mod response;
mod states;

pub use analyses::Analyses;
pub use calculus::Calculus;
pub use candidates::{Candidate, Candidates, Position};
pub use check::Verdict;
pub use induction::{Anticipated, Induction, Stage};
pub use joint::Optimum;
pub use letters::Letters;
pub use model::{Choice, Continuous, Domain};
pub use plays::{Continuum, Play, Plays};
pub use reactions::Reaction;
pub use response::{Place, Response, places};
pub use states::{Agent, State, States};
