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

    /// Whether the two differ at most in the value of the parameter that varies.
    pub fn has_same_cases(&self, other: &Self) -> bool {
        let is_same = |(at, (own, other)): (usize, (&Parameter, &Parameter))| {
            (&own.name, &own.range) == (&other.name, &other.range) && (at == self.varied || own.value == other.value)
        };
        (self.varied, self.len()) == (other.varied, other.len())
            && self.list.iter().zip(&other.list).enumerate().all(is_same)
    }

    pub fn values(&self) -> Vec<Rational> {
        self.list.iter().map(|parameter| parameter.value.clone()).collect()
    }
}
