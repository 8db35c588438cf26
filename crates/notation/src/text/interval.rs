//! Intervals such as `[0, 12]`, `(0, a]` and `[0, inf)`, and the other parts of a line that hold a formula.

use itertools::Itertools;
use maximin_exact::rational::parse::without_sign;
use maximin_exact::{End, Formula, Range, Rational, ReadError};
use maximin_games::parameters::Parameters;

use super::cells::{Separator, pieces};
use super::error::{brief, error, excerpt};
use super::lines::Line;
use super::wrapper::offset;

/// Puts an error on `part`, which is a slice of the line. A mark that the error has within `part` is kept.
pub fn placed(error: ReadError, line: Line, part: &str) -> ReadError {
    let start = line.text[..offset(line.text, part)].chars().count();
    let within = error.mark().map_or(0..part.chars().count(), |(_, characters)| characters);
    error.with_line(line.number).with_mark(line.text, start + within.start..start + within.end)
}

/// The bytes of these characters of a text.
pub fn bytes_of(text: &str, characters: std::ops::Range<usize>) -> std::ops::Range<usize> {
    let byte = |character: usize| text.char_indices().nth(character).map_or(text.len(), |(at, _)| at);
    byte(characters.start)..byte(characters.end)
}

/// Each variable of the formula that has a value, as in `c = 2, x = 0`.
pub fn assignments(formula: &Formula, names: &[String], values: &[Rational]) -> String {
    let assignment = |at: usize| Some(format!("{} = {}", names[at], values.get(at)?));
    brief(&formula.variables().into_iter().filter_map(assignment).join(", "))
}

/// Reads the slice `part` of a line as a formula in the parameters, and finds its value.
pub fn constant(line: Line, part: &str, parameters: &Parameters) -> Result<(Formula, Rational), ReadError> {
    let (names, values) = (parameters.names(), parameters.values());
    let formula = Formula::read(part, &names).map_err(|fault| placed(fault.error(part), line, part))?;
    let undefined = |why: maximin_exact::Undefined| why.error(part, &assignments(&formula, &names, &values));
    let value = formula.value_at(&values).map_err(|why| placed(undefined(why), line, part))?;
    Ok((formula, value))
}

/// Splits a text at the first of the `words` that stands alone in it, in any letter case. Both parts are trimmed.
pub fn split_at_word<'a>(text: &'a str, words: &[&str]) -> Option<(&'a str, &'a str)> {
    let mut runs = text.split(|c: char| !c.is_alphanumeric() && !"_\\∈".contains(c));
    let found = runs.find(|run| words.iter().any(|word| word.eq_ignore_ascii_case(run)));
    let found = found.or_else(|| text.matches('∈').next().filter(|sign| words.contains(sign)))?;
    let at = offset(text, found);
    Some((text[..at].trim(), text[at + found.len()..].trim()))
}

/// The words for “is one of”.
pub const IN: [&str; 4] = ["in", "from", "∈", "\\in"];

fn is_infinity(text: &str) -> bool {
    ["inf", "infinity", "∞", "\\infty", "oo"].iter().any(|word| without_sign(text).1.trim().eq_ignore_ascii_case(word))
}

/// Reads the slice `part` of a line as an interval. `end` gives the value of the lower or upper end from its text.
pub fn read<'a>(
    line: Line,
    part: &'a str,
    end: &mut dyn FnMut(usize, &'a str) -> Result<Rational, ReadError>,
) -> Result<Range, ReadError> {
    match part {
        "R" | "ℝ" | "\\mathbb{R}" => return Ok(Range::ALL),
        "R+" | "ℝ+" | "ℝ₊" => return Ok(Range { lower: Some(End::closed(Rational::ZERO)), upper: None }),
        _ => {}
    }
    let fault = |why: &str| placed(error!("{text} {why}", text = excerpt(part)), line, part);
    let inner = part.strip_prefix(['[', '(', ']']).and_then(|rest| rest.strip_suffix([']', ')', '[']));
    let two = |separator| pieces(inner?, separator).collect_tuple::<(_, _)>();
    let (lower, upper) = (two(Separator::SEMICOLON).or_else(|| two(Separator::COMMA)))
        .ok_or_else(|| fault("is not an interval. Write one such as [0, 6], (0, 1) or [0, inf)."))?;
    let mut read = |side: usize, text: &'a str, is_closed: bool| match is_infinity(text) {
        true if without_sign(text).0 == (side == 0) => Ok(None),
        true => Err(fault("is empty. Write the lower end first.")),
        false => end(side, text).map(|value| Some(End { value, is_closed })),
    };
    let range = Range { lower: read(0, lower, part.starts_with('['))?, upper: read(1, upper, part.ends_with(']'))? };
    match (&range.lower, &range.upper) {
        (Some(lower), Some(upper)) if lower.value >= upper.value => {
            let (lower, upper) = (brief(&lower.value), brief(&upper.value));
            Err(fault(&format!("runs from {lower} to {upper}. Give it a lower end that is less than its upper end.")))
        }
        _ => Ok(range),
    }
}
