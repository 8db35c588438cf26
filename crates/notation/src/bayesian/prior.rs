//! The probabilities of the states.

use maximin_exact::{Formula, Rational, ReadError, ReadErrorKind};
use maximin_games::parameters::Parameters;

use super::line::is_words;
use crate::text::interval::{assignments, constant, placed};
use crate::text::{Line, bail, brief, error, excerpt, typed_number};
use crate::tree::checks::{digits_of, rounding_advice};

/// The value of the probability `text` on a `state:` line, with its formula unless it is a plain number.
pub fn probability(line: Line, text: &str, parameters: &Parameters) -> Result<(Rational, Option<Formula>), ReadError> {
    // In quotes, the text may be no slice of its line.
    let after_key = line.text.split_once(':').map_or(line.text, |(_, rest)| rest);
    let found = after_key.matches(text).next();
    let (holder, part) = found.map_or((Line { text, ..line }, text), |part| (line, part));
    let has_letters = text.contains(char::is_alphabetic);
    let (value, formula) = match (typed_number(text), constant(holder, part, parameters)) {
        (Ok(_), Ok((formula, value))) if has_letters && !text.contains('=') => (value, Some(formula)),
        (Ok(value), _) => (value, None),
        (_, Ok((formula, value))) => (value, Some(formula)),
        _ if text.is_empty() || (is_words(text) && !parameters.names().iter().any(|name| text.contains(name))) => {
            let error =
                error!(quoting line => "{text} gives no probability. Write it first, as in “state: 1/2, Bo is keen”.");
            return Err(error.with_kind(ReadErrorKind::BadNumber));
        }
        (_, Err(error)) if has_letters || error.kind() == ReadErrorKind::OverLimit => {
            return Err(in_state(error, line));
        }
        (Err(fault), _) => {
            let kind = if fault.contains("limit") { ReadErrorKind::OverLimit } else { ReadErrorKind::BadNumber };
            return Err(in_state(placed(ReadError::new(fault).with_kind(kind), holder, part), line));
        }
    };
    let formula = formula.filter(|formula| !formula.variables().is_empty());
    if value.is_negative() {
        let value = match &formula {
            Some(formula) => {
                format!("{} at {}", brief(&value), assignments(formula, &parameters.names(), &parameters.values()))
            }
            None => brief(&value),
        };
        bail!(quoting line => "{text} has the probability {value}, which is negative. Use numbers from 0 to 1.");
    }
    Ok((value, formula))
}

/// Takes each state's line and probability.
pub fn check_sum(states: &[(Line, Rational)]) -> Result<(), ReadError> {
    let mut sum = Rational::ZERO;
    for (at, (line, probability)) in states.iter().enumerate() {
        sum += probability;
        if at % 64 == 63 {
            digits_of(&sum).map_err(|error| error.with_line(line.number))?;
        }
    }
    let Some((line, last)) = states.last().filter(|_| sum != Rational::ONE) else { return Ok(()) };
    let fitting = Rational::ONE - (&sum - last);
    let prior: Vec<Rational> = states.iter().map(|(_, probability)| probability.clone()).collect();
    let is_close = (sum.to_f64() - 1.0).abs() < 0.025;
    let advice = rounding_advice(&prior).filter(|_| is_close).unwrap_or_else(|| match fitting.is_positive() {
        true => format!("Give this state {}, or change another.", brief(&fitting)),
        false => "Lower some of them.".into(),
    });
    let sum = brief(&sum);
    bail!(quoting *line => "with the last state, {text}, the probabilities sum to {sum}, but they must sum to 1. {advice}")
}

/// Says which state a fault belongs to, and gives it that state's line if it has none.
pub fn in_state(error: ReadError, state: Line) -> ReadError {
    let (text, number) = (excerpt(state.text), state.number);
    let line = error.line().unwrap_or(number);
    let place =
        if line == number { format!("This is in {text}.") } else { format!("This is under {text} on line {number}.") };
    error.with_line(line).with_advice(Some(place))
}
