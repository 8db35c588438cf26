//! The checks that every reader of trees makes. The reader adds the line to their errors.

use itertools::Itertools;
use maximin_exact::rational::parse::count_digits;
use maximin_exact::rational::{MOST_DIGITS, fraction};
use maximin_exact::{Rational, ReadError, ReadErrorKind, grouped};
use maximin_games::limits;

use crate::text::{bail, error, excerpt, too_many_digits, without_sign_and_units};

/// Refuses too large a tree before room is made for it. Every payoff has at least one digit.
pub fn check_size(nodes: usize, leaves: usize, players: usize) -> Result<(), ReadError> {
    if nodes > limits::NODES {
        return Err(ReadError::over_limit(limits::NODES, "nodes"));
    }
    if leaves * players > limits::DIGITS_IN_ALL { Err(too_many_digits()) } else { Ok(()) }
}

/// Whether a text could hold too many digits. Without an exponent it has no more of them than it has bytes.
pub fn may_pass_digit_limit(text: &str) -> bool {
    let has_exponent = || text.as_bytes().windows(2).any(|pair| pair[1] | 32 == b'e' && matches!(pair[0], b'.'..=b'9'));
    text.len() > limits::DIGITS_IN_ALL || (text.len() > limits::DIGITS_IN_ALL / MOST_DIGITS && has_exponent())
}

/// The digits of a typed number, without building it. A faulty one has none, and is refused when it is read.
pub fn typed_digits(number: &str) -> usize {
    without_sign_and_units(number.trim()).1.split('/').filter_map(|part| count_digits(part).ok()).sum()
}

/// The digits of a computed number. Sums of fractions can grow without end, so they have the limit of typed ones.
pub fn digits_of(sum: &Rational) -> Result<usize, ReadError> {
    let text = sum.to_string();
    let lengths = text.trim_start_matches('-').split('/').map(str::len);
    if lengths.clone().any(|length| length > MOST_DIGITS) {
        let (sum, limit) = (excerpt(&text), grouped(MOST_DIGITS));
        let advice = "Round it or use larger units.";
        let error = error!("the sum {sum} is over the limit of {limit} digits, once written out in full. {advice}");
        return Err(error.with_kind(ReadErrorKind::OverLimit));
    }
    Ok(lengths.sum())
}

/// Blank names become “Player 1”, “Player 2” and so on.
pub fn with_default_names(players: Vec<String>) -> Vec<String> {
    let name = |(at, name): (usize, String)| if name.trim().is_empty() { format!("Player {}", at + 1) } else { name };
    players.into_iter().enumerate().map(name).collect()
}

pub fn check_chance(probabilities: &[Rational]) -> Result<(), ReadError> {
    if let Some(negative) = probabilities.iter().find(|probability| probability.is_negative()) {
        let probability = shortened(negative);
        bail!("the probability {probability} is negative. Use numbers from 0 to 1.");
    }
    let mut sum = Rational::ZERO;
    for (at, probability) in probabilities.iter().enumerate() {
        sum += probability;
        if at % 64 == 63 {
            digits_of(&sum)?;
        }
    }
    if sum == Rational::from(1) {
        return Ok(());
    }
    let advice = rounding_advice(probabilities).unwrap_or_else(|| "Change one of them.".into());
    let (count, sum) = (grouped(probabilities.len()), shortened(&sum));
    bail!("the probabilities of chance's moves ({count} of them) sum to {sum}, not 1. {advice}")
}

fn shortened(value: &Rational) -> String {
    let text = value.to_string();
    if text.len() > 60 { format!("{}…", &text[..60]) } else { text }
}

/// Offers the simple fractions that rounded decimals stand for, if those sum to 1.
pub fn rounding_advice(probabilities: &[Rational]) -> Option<String> {
    let even = fraction(1, probabilities.len() as i64);
    let is_even = probabilities.iter().all(|value| (value.to_f64() / even.to_f64() - 1.0).abs() < 0.11);
    if is_even && probabilities.len() > 1 && probabilities.iter().all_equal() {
        return Some(format!("For even odds, write {even} for each."));
    }
    let fractions: Vec<_> = probabilities.iter().take(13).map(simple_fraction_near).collect::<Option<_>>()?;

    let fits = fractions.len() == probabilities.len() && fractions.iter().sum::<Rational>() == Rational::from(1);
    fits.then(|| format!("If they are rounded, write them as {fractions}.", fractions = fractions.iter().join(", ")))
}

fn simple_fraction_near(value: &Rational) -> Option<Rational> {
    let value = value.to_f64();
    (1..=36).find_map(|denom| {
        let numer = (value * f64::from(denom)).round();
        ((numer / f64::from(denom) - value).abs() < 0.007).then(|| fraction(numer as i64, denom.into()))
    })
}
