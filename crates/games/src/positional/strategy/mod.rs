//! A strategy that a person can write down: a tree of cases, up to symmetry, each closed by a short reason.
//! `docs/internals/positional-strategies.md` explains the method.

mod aim;
mod chain;
mod check;
mod finder;
mod forcing;
mod oracle;
mod passes;
mod position;
mod reasons;
mod symmetry;
mod templates;
mod tree;
mod unfolding;

pub use aim::Aim;
pub use chain::{Fork, Way};
pub use check::Checker;
pub use passes::{Strategy, find};
pub use position::{Choice, Position};
pub use tree::{Case, Cases, Next, Node, Reason, Size};
pub use unfolding::Unfolding;
