//! All that can be computed about a game on intervals.

use super::Continuous;
use crate::analysis::{Allowance, Results};

pub struct Analyses<'a> {
    pub game: &'a Continuous,
    pub results: Results<'a>,
}

impl<'a> Analyses<'a> {
    pub fn of(game: &'a Continuous, allowance: Allowance<'a>) -> Self {
        Self { game, results: Results::new(allowance) }
    }
}
