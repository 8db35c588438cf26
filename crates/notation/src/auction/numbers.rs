//! The amounts of an auction, alone and in sets. Each may be a formula in the parameters, and none is negative.

use itertools::Itertools;
use maximin_exact::{Range, Rational, ReadError};
use maximin_games::choice::Domain;
use maximin_games::limits;
use maximin_games::parameters::Parameters;

use crate::formula::sets::{SetReader, has_dots};
use crate::text::interval::{constant, split_at_word};
use crate::text::{Part, brief, typed_number};

impl Part<'_> {
    /// The items of a list that may have a `word` before its last, as in `1, 2 or 3`.
    pub fn items_with(self, word: &str) -> Vec<Self> {
        let split = |item: Self| match split_at_word(item.text, &[word]) {
            Some(("", last)) => vec![item.with(last)],
            Some((first, last)) => vec![item.with(first), item.with(last)],
            None => vec![item],
        };
        self.items().take(limits::AUCTION_AMOUNTS + 1).flat_map(split).collect()
    }

    /// Whether it has the brackets or the dots of a set.
    pub fn is_set(self) -> bool {
        let is_open_interval = self.text.starts_with('(') && self.text.ends_with('[');
        self.text.starts_with(['{', '[']) || self.text.starts_with("\\{") || is_open_interval || has_dots(self.text)
    }
}

pub struct Numbers<'a> {
    pub parameters: &'a Parameters,
    /// The parameters that have been met.
    pub mentioned: Vec<usize>,
}

/// What a set stands for.
pub enum Amounts {
    /// In the order written, at least one.
    Listed(Vec<Rational>),
    Interval(Range),
}

impl Numbers<'_> {
    pub fn amount(&mut self, part: Part) -> Result<Rational, ReadError> {
        let value = match typed_number(part.text) {
            Ok(value) if !part.text.contains('=') => value,
            _ => {
                let (formula, value) = constant(part.line, part.text, self.parameters)?;
                self.mentioned.extend(formula.variables());
                value
            }
        };
        check_sign(part, &value).map(|()| value)
    }

    pub fn amounts(&mut self, items: &[Part], unit: &str) -> Result<Vec<Rational>, ReadError> {
        match items.get(limits::AUCTION_AMOUNTS) {
            Some(extra) => Err(extra.over_limit(limits::AUCTION_AMOUNTS, unit)),
            None => items.iter().map(|&item| self.amount(item)).collect(),
        }
    }

    /// A set as in a game from formulas, or a list without braces. A message counts its members as this `unit`.
    pub fn set(&mut self, part: Part, unit: &str) -> Result<Amounts, ReadError> {
        let is_interval = part.text.starts_with('(') && part.items().count() == 1 && part.text.contains([',', ';']);
        if !part.is_set() && !is_interval {
            return distinct(part, self.amounts(&part.items_with("or"), unit)?).map(Amounts::Listed);
        }
        let Part { line, text } = part;
        let mut reader = SetReader {
            line,
            part: text,
            parameters: self.parameters,
            mentioned: Vec::new(),
            moving_ends: [None, None],
        };
        let is_bare_list = !text.starts_with(['{', '[', '(', '\\']) && part.items().nth(1).is_some();
        let set = if is_bare_list { reader.list(text) } else { reader.read() }?;
        if set.count() > limits::AUCTION_AMOUNTS {
            return Err(part.over_limit(limits::AUCTION_AMOUNTS, unit));
        }
        self.mentioned.extend(reader.mentioned);
        self.mentioned.extend(reader.moving_ends.iter().flatten().flat_map(|end| end.variables()));
        match set.into_domain() {
            Domain::Finite(all) => all.iter().try_for_each(|one| check_sign(part, one)).map(|()| Amounts::Listed(all)),
            Domain::Interval(range) => Ok(Amounts::Interval(range)),
        }
    }
}

pub fn check_sign(part: Part, amount: &Rational) -> Result<(), ReadError> {
    if amount.is_negative() {
        let why = format!("gives {}, but no number of an auction can be negative. Use 0 or more.", brief(amount));
        return Err(part.fault(&why));
    }
    Ok(())
}

pub fn distinct(part: Part, amounts: Vec<Rational>) -> Result<Vec<Rational>, ReadError> {
    match amounts.iter().duplicates().next().map(|amount| brief(amount)) {
        Some(amount) => Err(part.fault(&format!("has {amount} twice. List each number once."))),
        None => Ok(amounts),
    }
}
