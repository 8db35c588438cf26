//! The `parameter:` lines that a text lacks.

use maximin_exact::formula::names::without_products;
use maximin_exact::{Range, Rational, ReadError, fraction};
use maximin_games::limits;
use maximin_games::parameters::Parameter;

use crate::families::Family;
use crate::parameters::with_parameter;
use crate::reading::Offer;
use crate::text::Comma;

/// A longer text gets no offer, as finding one means reading the text several times.
const MOST_BYTES: usize = 100_000;

/// The values to try for the names, by their places from the last. They differ, so that a game of letters has no needless ties.
const VALUES: [fn(i64) -> Rational; 4] =
    [|at| (at + 1).into(), |at| fraction(1, at + 2), |at| (at * at + 7).into(), |at| fraction(1, 10 * at + 11)];

/// Letters that nearly always stand for a probability or a discount.
const FRACTIONS: [&str; 6] = ["p", "q", "δ", "delta", "θ", "theta"];

pub struct Missing {
    pub names: Vec<String>,
    pub offer: Offer,
}

impl Missing {
    /// `error` is what reading `text` gave. The values that are offered make the game valid, if any that are tried do.
    pub fn of(text: &str, comma: Option<Comma>, error: &ReadError) -> Option<Self> {
        let mut names =
            Some(without_products(error.undeclared())).filter(|names| !names.is_empty() && text.len() <= MOST_BYTES)?;
        let mut tried = 0;
        while tried < VALUES.len() && names.len() <= limits::PARAMETERS {
            let new = with_lines(text, &names, tried);
            let Err(error) = Family::of(&new).read(&new, comma) else { break };
            match error.undeclared() {
                [more, ..] if !names.contains(more) => names.extend_from_slice(error.undeclared()),
                // With the lines, the cells no longer make a table.
                _ if Family::of(&new) == Family::Table && error.cell().is_none() => return None,
                _ => tried += 1,
            }
        }
        let label = match &names[..] {
            [name] => format!("Make {name} a parameter"),
            [others @ .., last] if names.len() <= 6 => format!("Make {} and {last} parameters", others.join(", ")),
            _ => format!("Make the {count} names parameters", count = names.len()),
        };
        let offer = (names.len() <= limits::PARAMETERS).then(|| with_lines(text, &names, tried % VALUES.len()))?;
        Some(Self { names, offer: Offer { label, text: offer } })
    }
}

fn with_lines(text: &str, names: &[String], values: usize) -> String {
    (0..names.len() as i64).rev().zip(names).fold(text.into(), |text, (at, name)| {
        let value = VALUES[if values == 0 && FRACTIONS.contains(&name.as_str()) { 1 } else { values }](at);
        with_parameter(&text, &Parameter { name: name.clone(), value, range: Range::ALL })
    })
}
