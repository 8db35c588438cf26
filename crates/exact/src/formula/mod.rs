//! Formulas in numbered variables: reading one from text, and its exact value.

mod assemble;
mod fault;
pub mod names;
mod parser;
pub mod pieces;
mod substitute;
mod term;
mod textbook;
mod tokens;
mod value;
mod write;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use fault::{FormulaFault, MOST_CHARACTERS, MOST_DEPTH, Problem, lines_to_add};
pub use pieces::{NotAlgebraic, Piece, Piecewise};
pub use term::{Condition, Term};
pub use value::Undefined;

use self::tokens::Token;
use crate::Rational;
use crate::input::excerpt;

/// A formula, with the text that it was read from. A copy shares both.
#[derive(Clone)]
pub struct Formula(Arc<Parts>);

struct Parts {
    term: Term,
    typed: Option<Box<str>>,
    /// A factor touches a divisor, as in `v/2c`.
    is_doubtful: bool,
    /// The number and the name of each variable that was typed, so that the formula can write itself.
    names: Arc<[(usize, String)]>,
}

impl Formula {
    /// Reads a formula in which variable `i` is called `names[i]`.
    pub fn read(text: &str, names: &[String]) -> Result<Self, FormulaFault> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(FormulaFault { at: MOST_CHARACTERS..MOST_CHARACTERS + 1, problem: Problem::TooLong });
        }
        Self::read_to_depth(text, names, MOST_DEPTH)
    }

    fn read_to_depth(text: &str, names: &[String], depth: usize) -> Result<Self, FormulaFault> {
        let (term, is_doubtful) = parser::parse(&tokens::read(text, names)?, depth)?;
        let used = term.variables().into_iter().map(|variable| (variable, names[variable].clone()));
        Ok(Self(Arc::new(Parts { names: used.collect(), term, is_doubtful, typed: Some(text.trim().into()) })))
    }

    /// Whether a text, valid or not, has a number or a name, and no word or sign that a formula in `names` lacks.
    /// A text far past the limit is given the benefit of the doubt.
    pub fn is_spelled_with(text: &str, names: &[String]) -> bool {
        let has_all = |tokens: Vec<tokens::Placed>| {
            tokens.iter().any(|(token, _)| matches!(token, Token::Number(_) | Token::Variable(_)))
                && !tokens.iter().any(|(token, _)| matches!(token, Token::Unknown(_) | Token::Stray))
        };
        text.len() > 10 * MOST_CHARACTERS || tokens::read(text, names).map_or_else(|_| text.contains('('), has_all)
    }

    pub fn number(value: Rational) -> Self {
        Self(Arc::new(Parts { term: Term::Number(value), typed: None, is_doubtful: false, names: Arc::default() }))
    }

    /// A formula in which variable `i` is called `names[i]`.
    pub fn of_term(term: Term, names: &[String]) -> Self {
        let names = term.variables().into_iter().map(|variable| (variable, names[variable].clone())).collect();
        Self(Arc::new(Parts { term, typed: None, is_doubtful: false, names }))
    }

    /// The sum of the formulas, which number their variables alike.
    pub fn sum(formulas: &[Self]) -> Self {
        let mut names: Vec<_> = formulas.iter().flat_map(|formula| formula.0.names.iter().cloned()).collect();
        names.sort_unstable_by_key(|(variable, _)| *variable);
        names.dedup();
        let term = substitute::sum(formulas.iter().map(|formula| formula.term().clone()).collect());
        Self(Arc::new(Parts { term, typed: None, is_doubtful: false, names: names.into() }))
    }

    pub fn term(&self) -> &Term {
        &self.0.term
    }

    /// The text as it was typed. A formula that was computed writes a text that reads back as itself.
    pub fn text(&self) -> Cow<'_, str> {
        match &self.0.typed {
            Some(text) => Cow::Borrowed(text),
            None => Cow::Owned(self.plain_text()),
        }
    }

    /// The formula in the plainest notation, however it was typed.
    pub fn plain_text(&self) -> String {
        write::text(self.term(), &self.0.names)
    }

    /// A note for the user, if the text may have been meant otherwise.
    pub fn doubt(&self) -> Option<String> {
        self.0.is_doubtful.then(|| {
            let (typed, read) = (excerpt(&self.text()), excerpt(&self.plain_text()));
            format!("{typed} was read from left to right, as {read}. To divide by a product, put brackets round it.")
        })
    }

    pub fn as_number(&self) -> Option<&Rational> {
        self.term().as_number()
    }

    pub fn mentions(&self, variable: usize) -> bool {
        self.variables().contains(&variable)
    }

    /// The variables that the formula mentions, in increasing order.
    pub fn variables(&self) -> Vec<usize> {
        self.term().variables()
    }

    /// The value when variable `i` is `values[i]`.
    pub fn value_at(&self, values: &[Rational]) -> Result<Rational, Undefined> {
        self.term().value_at(values)
    }

    /// The formula with a number for one variable. The others keep their numbers.
    pub fn substituted(&self, variable: usize, value: &Rational) -> Self {
        self.substituted_by(&|other| (other == variable).then(|| value.clone()))
    }

    /// The formula with a number for each variable that has one, and with all that is then constant worked out.
    pub fn substituted_by(&self, value_of: &dyn Fn(usize) -> Option<Rational>) -> Self {
        self.with_term(self.term().substituted(value_of))
    }

    pub fn negated(&self) -> Self {
        self.with_term(self.term().clone().negated())
    }

    /// The formula times `factor`, plus `shift`.
    pub fn rescaled(&self, factor: &Rational, shift: &Rational) -> Self {
        let factors = match self.term() {
            Term::Product(factors) => factors.clone(),
            term => vec![term.clone()],
        };
        let scaled = substitute::product([vec![Term::Number(factor.clone())], factors].concat());
        let terms = if let Term::Sum(terms) = scaled { terms } else { vec![scaled] };
        self.with_term(substitute::sum([terms, vec![Term::Number(shift.clone())]].concat()))
    }

    fn with_term(&self, term: Term) -> Self {
        Self(Arc::new(Parts { term, typed: None, is_doubtful: false, names: self.0.names.clone() }))
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text() && self.variables() == other.variables()
    }
}

impl Eq for Formula {}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As its text and its names, which are flat however deep the formula is.
impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut words = vec![self.text().into_owned()];
        for (variable, name) in self.0.names.iter() {
            words.resize(variable + 1, String::new());
            words.push(name.clone());
        }
        words.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let words = Vec::<String>::deserialize(deserializer)?;
        // A text that was written, not typed, may have more brackets.
        let read = |(text, names): (&String, _)| Self::read_to_depth(text, names, 2 * MOST_DEPTH).ok();
        words.split_first().and_then(read).ok_or_else(|| serde::de::Error::custom("expected a formula"))
    }
}
