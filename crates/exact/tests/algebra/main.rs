//! The algebra against slow methods that share no code with it, on seeded inputs.

mod numbers;
mod pieces;
mod polynomials;
mod support;
mod systems;
