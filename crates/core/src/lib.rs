#![doc = include_str!("../README.md")]

mod solve;

#[doc(inline)]
pub use {
    maximin_exact::{Rational, ReadError, ReadErrorKind, Real},
    maximin_games::{Analysis, Game, report::*, table::build::BuildError},
    maximin_notation::{Comma, ReadOptions, Reading, read, read_with},
    solve::{SolveOptions, solve, solve_with},
};
