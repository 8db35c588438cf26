//! The letters in a game's payoffs. Parameter `i` is variable `i` of the game's formulas.

use maximin_exact::{Range, Rational};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    /// The stated value, which lies in the range.
    pub value: Rational,
    pub range: Range,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parameters {
    pub list: Vec<Parameter>,
    /// The parameter that an answer by cases follows.
    pub varied: usize,
}

impl Parameters {
    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn names(&self) -> Vec<String> {
        self.list.iter().map(|parameter| parameter.name.clone()).collect()
    }

    pub fn values(&self) -> Vec<Rational> {
        self.list.iter().map(|parameter| parameter.value.clone()).collect()
    }
}
