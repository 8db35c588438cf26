//! The Bayesian equilibria at every value of a parameter in the prior or the payoffs.
//!
//! The results have the types of a [table's cases](crate::table::cases), for the agent form: an equilibrium has a
//! mixture for each type, player by player. A type's payoff there is weighted by the type's probability.

mod analyses;
mod mixed;
mod parametric;
mod pieces;
mod pure;
mod vertices;

pub use parametric::{Parametric, agents, player_payoffs};
