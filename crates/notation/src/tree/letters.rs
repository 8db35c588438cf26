//! The formulas in leaves and in chance's moves, and how they are told from the words beside them.

use maximin_exact::formula::names::greek_letter;
use maximin_exact::{Formula, Rational, ReadError};
use maximin_games::parameters::Parameters;

use super::leaf::{Leaf, caption};
use super::spacing::{between_commas, between_spaces, enclosed, outermost};
use super::words::{number, payoff_texts, split_chance_move};
use crate::text::interval::assignments;
use crate::text::looks_numeric;
use crate::text::wrapper::offset;

/// A payoff or a probability, with its formula unless it is a plain number.
pub type Amount = (Rational, Option<Formula>);

/// The parameters that a tree's formulas may have.
pub struct Letters {
    pub names: Vec<String>,
    pub values: Vec<Rational>,
}

impl Letters {
    pub fn of(parameters: &Parameters) -> Self {
        Self { names: parameters.names(), values: parameters.values() }
    }

    pub fn amount(&self, text: &str) -> Result<Amount, ReadError> {
        // A parameter may be called `e`, so only a text without letters is surely a number.
        match number(text) {
            Ok((value, _)) if !text.contains(char::is_alphabetic) => return Ok((value, None)),
            Err(error) if text.is_empty() => return Err(error),
            _ => {}
        }
        let formula = Formula::read(text, &self.names).map_err(|fault| fault.error(text))?;
        let value = formula.value_at(&self.values);
        let value = value.map_err(|why| why.error(text, &assignments(&formula, &self.names, &self.values)))?;
        Ok((value, formula.as_number().is_none().then_some(formula)))
    }

    /// A sentence on the values at which these were worked out, if any is a formula.
    pub fn values_in(&self, formulas: &[Option<Formula>]) -> Option<String> {
        let all = Formula::sum(&formulas.iter().flatten().cloned().collect::<Vec<_>>());
        let values = Some(assignments(&all, &self.names, &self.values)).filter(|values| !values.is_empty());
        values.map(|values| format!("The formulas are taken at {values}."))
    }

    fn reads(&self, text: &str) -> bool {
        number(text).is_ok() || Formula::read(text, &self.names).is_ok()
    }

    /// The run of letters that the text starts with, unless it is a formula or may start one.
    fn leading_word<'a>(&self, text: &'a str) -> Option<&'a str> {
        let word = text.split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        let is_keyword = ["if", "not", "min", "max", "abs"].iter().any(|known| known.eq_ignore_ascii_case(word));
        let is_known = is_keyword || greek_letter(word).is_some() || self.reads(word);
        (word.starts_with(char::is_alphabetic) && !is_known).then_some(word)
    }

    /// The words before a colon or an equals sign, and the rest. An equals sign may belong to a formula.
    fn announced<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let (at, mark) = outermost(text).find(|(_, c)| matches!(c, ':' | '='))?;
        let (words, rest) = (text[..at].trim(), text[at + 1..].trim());
        let is_plain = words.chars().all(|c| c.is_alphanumeric() || " _".contains(c));
        (mark == ':' || (is_plain && self.leading_word(words).is_some())).then_some((words, rest))
    }

    /// The words of a leaf and the texts of its payoffs. `None` for a leaf that is read as if there were no parameters.
    pub fn leaf<'a>(&self, text: &'a str) -> Option<(Leaf<'a>, Vec<&'a str>)> {
        let (plain, parts) = (Leaf::of(text), between_commas(enclosed(text).unwrap_or(text)));
        let is_plain = match payoff_texts(&plain.payoffs) {
            Ok(mut texts) => texts.all(|text| number(text).is_ok()),
            Err(_) => looks_numeric(text),
        };
        // Plain reading would take the start of `v - 1, 3` for a caption.
        let is_formula = |part: &&str| match Formula::read(part, &self.names) {
            Ok(_) => true,
            Err(fault) => !fault.undeclared().is_empty() && between_spaces(part).len() == 1 && !part.contains('='),
        };
        if is_plain && !(text.contains(char::is_alphabetic) && parts.iter().all(is_formula)) {
            return None;
        }
        let named: Option<(Vec<_>, Vec<_>)> = parts.iter().map(|part| self.announced(part)).collect();
        if let Some((names, texts)) = named.filter(|_| parts.len() > 1) {
            return Some((Leaf { names, ..Leaf::default() }, texts));
        }
        let (words, list) = self.announced(text).or_else(|| before_tuple(text)).unwrap_or(("", text));
        let list = enclosed(list).unwrap_or(list);
        let texts = match between_commas(list) {
            several if several.len() > 1 => several,
            // A name alone is more likely a mover whose moves are still to come.
            _ if self.leading_word(list).is_some_and(|word| word.len() > 3 || word.starts_with(char::is_uppercase)) => {
                return None;
            }
            _ => between_spaces(list),
        };
        (!texts.is_empty()).then(|| (Leaf { caption: caption(words), ..Leaf::default() }, texts))
    }

    /// The label and the probability of chance's move. `None` as for a leaf.
    pub fn chance_move<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let parts = between_spaces(text);
        let (first, last) = (*parts.first()?, *parts.last()?);
        let last = self.announced(last).map_or(last, |(_, probability)| probability);
        let label = text[..offset(text, last)].trim_end_matches(|c: char| c.is_whitespace() || ":=,".contains(c));
        if self.reads(last) {
            // The bracket of `heads (p = 1/2)` only announces a number.
            let is_announcement = last.contains('=') && !last.contains("then") && split_chance_move(text).is_some();
            return (!is_announcement).then_some((label, last));
        }
        let word = self.leading_word(last).filter(|word| word.len() == last.len());
        if word.is_some() && parts.len() > 1 && self.reads(first) {
            return Some((text[offset(text, parts[1])..].trim_end(), first));
        }
        let is_label = |word: &str| match word.chars().count() {
            1 => label.is_empty() && word.is_ascii() && !"pqr".contains(word),
            length => length > 2,
        };
        let is_plain = split_chance_move(text).is_some() && (!last.contains(' ') || last.contains('='));
        (!is_plain && !word.is_some_and(is_label)).then_some((label, last))
    }
}

/// `Peace (c, 3)`, as words and payoffs.
fn before_tuple(text: &str) -> Option<(&str, &str)> {
    let tuple = *between_spaces(text).last()?;
    let words = text[..offset(text, tuple)].trim_end();
    let is_call = ["min", "max"].iter().any(|name| words.ends_with(name));
    let is_tuple = between_commas(enclosed(tuple)?).len() > 1 && between_commas(words).len() == 1;
    (is_tuple && !is_call).then_some((words, tuple))
}
