//! The worked solution of a table of any number of players.

mod answer;
mod classification;
mod convex_sets;
mod correspondence;
mod dominance;
mod efficiency;
mod elimination;
mod equations;
mod equilibria;
mod experiments;
mod indifference;
mod labels;
mod lecture;
mod lemke_howson;
mod methods;
mod pictures;
mod polytopes;
mod removals;
mod responses;
mod risk_dominance;
pub(crate) mod stack;
mod support_enumeration;
mod support_table;
mod supports;
mod weak_elimination;
mod working;

pub(crate) use convex_sets::choices;
pub use elimination::{Plan, elimination};
pub use equilibria::SO_FAR;
pub(crate) use experiments::not_an_equilibrium;
pub use experiments::{deviation, regrets};
pub(super) use lecture::lecture;
pub(crate) use removals::reason;
pub use supports::try_supports;
pub use working::METHODS;
pub(super) use working::explain;
