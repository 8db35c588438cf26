//! Algebra as a textbook writes it. Variable `i` is called `names[i]`.

mod number;
mod relation;
mod term;

pub use number::{definition, real, real_factor};
pub use relation::{comparison, inequality, interval};
pub use term::{condition, formula, function, function_factor, name, polynomial, term};

#[cfg(test)]
mod tests;
