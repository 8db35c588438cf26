//! Strategies of a repeated table of two players, as finite machines. `docs/internals/machines.md` has the methods.

pub mod check;
mod equilibrium;
mod machine;
mod named;
mod pair;
mod response;
mod roles;
mod sequence;
mod tournament;

pub use equilibrium::{Deviation, Incentives};
pub use machine::{MOST_RULES, MOST_STATES, Machine, Profile, Rule, State, Test, payoff, with_action};
pub use named::Named;
pub use pair::Pair;
pub use roles::Roles;
pub use sequence::{Path, Stream, discount_factors};
pub use tournament::{Standings, Tournament};
