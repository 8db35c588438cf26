//! The limits on what formulas compute while a game is read.

use maximin_exact::{Budget, Rational, ReadError};
use maximin_games::limits;

use super::number::DigitCount;

/// Counts the digits of the values of formulas, and the arithmetic on long numbers that found them.
pub struct Effort {
    digits: DigitCount,
    budget: Budget<'static>,
}

impl Effort {
    pub fn new() -> Self {
        Self { digits: DigitCount::default(), budget: Budget::of(limits::FORMULA_STEPS as u64) }
    }

    pub fn add(&mut self, value: &Rational) -> Result<(), ReadError> {
        self.budget.spend(1).map_err(|_| too_many_steps())?;
        self.digits.add(value.digits())
    }
}

pub fn too_many_steps() -> ReadError {
    ReadError::over_limit(limits::FORMULA_STEPS, "steps in working out its formulas")
}
