//! One number, as people write it.

use std::borrow::Cow;

use maximin_exact::rational::parse::{NumberFault, count_digits, is_digits, parse, without_sign};
use maximin_exact::{Rational, ReadError, ReadErrorKind, decimal};
use maximin_games::limits::DIGITS_IN_ALL;

use super::comma::Comma;
use super::date::{DATE_ADVICE, is_date};
use super::error::{counted, excerpt, too_many_digits};

pub use maximin_exact::rational::parse::{Counted, is_sign};

pub const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
/// No-break and thin spaces, which spreadsheets put between thousands.
const GROUPING_SPACES: [char; 3] = ['\u{a0}', '\u{202f}', '\u{2009}'];
/// The fractions that word processors make into one character.
const FRACTION_SIGNS: [(char, &str); 9] = [
    ('½', "1/2"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
    ('⅝', "5/8"),
    ('⅞', "7/8"),
];

/// Why a cell holds no payoffs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    Number(NumberFault),
    /// Commas mark thousands, but the groups between them are not of three digits.
    BadGroups,
    /// Commas are decimal, and a point may mark thousands.
    PointAmongCommas,
    /// Brackets stand round something other than a pair.
    Bracketed,
    /// Commas part payoffs, and one seems to be inside a number.
    SplitNumber,
    /// A cell that should hold a payoff for each player has another number of them.
    Count {
        found: usize,
        players: usize,
    },
}

impl Fault {
    pub fn error(self, text: &str) -> ReadError {
        let cell = excerpt(text);
        let message = match self {
            Self::Number(NumberFault::NotANumber) if is_date(text) => {
                format!("{cell} is a date or a time. {DATE_ADVICE}")
            }
            Self::Number(fault) => return fault.error(text),
            Self::Count { found, players } => return ReadError::new(wrong_count(&cell, found, players)),
            Self::Empty => "the cell is empty. Write a number in it, 0 if nothing is at stake.".into(),
            Self::BadGroups => format!(
                "{cell} does not have groups of three digits, but commas in this table mark thousands. \
                 Write decimals with a point."
            ),
            Self::PointAmongCommas => format!(
                "{cell} has a point that may mark thousands, as this table has decimal commas. \
                 Remove the point, or make it a comma."
            ),
            Self::Bracketed => format!(
                "{cell} has brackets, but is not a pair such as (3, 1). Remove them, and write a loss with a minus."
            ),
            Self::SplitNumber => {
                format!("{cell} seems to have a comma inside a number, but here commas part payoffs. Remove it.")
            }
        };
        ReadError::new(message).with_kind(ReadErrorKind::BadNumber)
    }
}

fn wrong_count(cell: &str, found: usize, players: usize) -> String {
    let advice = match players {
        2 if found > 2 => "For more players, put each table under a heading such as “Carol: left”.",
        2 => "Write it as in (3, 1).",
        _ => "Put commas between them and brackets round them.",
    };
    let payoffs = counted(found, "payoff");
    format!("{cell} has {payoffs}, but each cell needs {players}, one for each player. {advice}")
}

/// A number in a cell, where it may have a currency or per cent sign, and commas with the given meaning.
pub fn payoff(text: &str, comma: Option<Comma>) -> Result<Counted, Fault> {
    if let Ok(integer) = text.parse::<i64>() {
        return Ok((integer.into(), text.len() - usize::from(text.starts_with(['-', '+']))));
    }
    let text = text.trim();
    if text.is_empty() {
        return Err(Fault::Empty);
    }
    let (negative, bare) = without_sign_and_units(text);
    let plain: Cow<str> = match comma {
        _ if bare.starts_with(is_sign) => return Err(Fault::Number(NumberFault::NotANumber)),
        Some(Comma::Decimal) if bare.contains('.') && has_groups(bare.split(',').next().unwrap_or(bare), &['.']) => {
            return Err(Fault::PointAmongCommas);
        }
        Some(Comma::Decimal) if bare.contains(',') => bare.replace(',', ".").into(),
        Some(Comma::Thousands) if has_groups(bare, &[',']) => bare.replace(',', "").into(),
        Some(Comma::Thousands) if bare.contains(',') && looks_numeric(bare) => return Err(Fault::BadGroups),
        _ => bare.into(),
    };
    let plain = if has_groups(&plain, &GROUPING_SPACES) { plain.replace(GROUPING_SPACES, "").into() } else { plain };
    let (value, digits) = parse(&plain).or_else(|fault| with_fraction_sign(&plain).ok_or(Fault::Number(fault)))?;
    let value = if text.ends_with('%') { &value / &Rational::from(100) } else { value };
    Ok((if negative { -&value } else { value }, digits))
}

/// `½` or `1½`.
fn with_fraction_sign(text: &str) -> Option<Counted> {
    let (whole, fraction) =
        FRACTION_SIGNS.iter().find_map(|&(sign, fraction)| Some((text.strip_suffix(sign)?, fraction)))?;
    if whole.is_empty() { parse(fraction).ok() } else { mixed_number(whole, fraction) }
}

/// The sum of a positive integer and a proper fraction.
pub fn mixed_number(whole: &str, fraction: &str) -> Option<Counted> {
    let is_plain = is_digits(whole) && fraction.split('/').all(is_digits);
    let ((whole, digits), (fraction, more)) = (parse(whole).ok()?, parse(fraction).ok()?);
    let is_proper = whole.is_positive() && fraction.is_positive() && fraction < Rational::from(1);
    (is_plain && is_proper).then(|| (&whole + &fraction, digits + more))
}

/// Whether the number is negative, and the rest of it: `-$2` and `$-2` give `2`.
pub fn without_sign_and_units(text: &str) -> (bool, &str) {
    if let Some(rest) = text.strip_prefix(CURRENCIES) {
        return without_sign(rest.trim_start());
    }
    let (negative, rest) = without_sign(text);
    let bare =
        rest.strip_suffix('%').or_else(|| rest.strip_prefix(CURRENCIES)).or_else(|| rest.strip_suffix(CURRENCIES));
    (negative, bare.map_or(rest, str::trim))
}

/// Whether one of `marks` parts an unsigned number into thousands, as in `12,000.5`.
pub fn has_groups(text: &str, marks: &[char]) -> bool {
    let (whole, part) = text.split_once('.').filter(|_| marks != ['.']).unwrap_or((text, ""));
    let Some((first, rest)) = whole.split_once(marks) else { return false };
    let starts_well = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
    starts_well && is_digits(part) && rest.split(marks).all(|group| group.len() == 3 && is_digits(group))
}

/// How many digits have been read so far.
#[derive(Default)]
pub struct DigitCount(usize);

impl DigitCount {
    pub fn add(&mut self, digits: usize) -> Result<(), ReadError> {
        self.0 += digits;
        if self.0 > DIGITS_IN_ALL { Err(too_many_digits()) } else { Ok(()) }
    }
}

/// Refuses cells with too many digits in all, without building their numbers.
pub fn check_digits<'a>(cells: impl Iterator<Item = &'a str>) -> Result<(), ReadError> {
    let mut total = DigitCount::default();
    // Short cells without an exponent need no counting: the limit on payoffs keeps them within that on digits.
    for cell in cells.filter(|cell| cell.len() > 8 || cell.bytes().any(|byte| byte | 32 == b'e')) {
        let numbers = cell.split([',', ';', '/', '(', ')', '"', ' ']);
        total.add(numbers.filter_map(|number| count_digits(number).ok()).sum())?;
    }
    Ok(())
}

/// Whether the text is meant as payoffs, valid or not: it has figures and no letters but an exponent's.
pub fn looks_numeric(text: &str) -> bool {
    let (mut has_figure, mut previous) = (false, ' ');
    for c in text.chars() {
        has_figure |= c.is_numeric() && !c.is_alphabetic();
        let is_exponent = matches!(c, 'e' | 'E') && (previous.is_ascii_digit() || previous == '.');
        if (c.is_alphabetic() && !is_exponent) || "#<>≤≥".contains(c) {
            return false;
        }
        previous = c;
    }
    has_figure
}

pub fn is_spreadsheet_error(text: &str) -> bool {
    const CODES: [&str; 4] = ["#N/A", "#NAME?", "#NV", "#DIV/0"];
    let is_error_code = text.ends_with('!') && !text.contains(|c: char| c.is_lowercase() || c.is_whitespace());
    text.starts_with('#') && (is_error_code || CODES.iter().any(|code| text.starts_with(code)))
}

/// Whether the text can be taken for a label without further evidence. Marks of a missing number, such as `NaN`, cannot.
pub fn is_word(text: &str) -> bool {
    const MISSING_NUMBERS: [&str; 10] = ["", "?", "nan", "inf", "infinity", "∞", "na", "n/a", "null", "—"];
    let bare = without_sign(text).1;
    let is_formula = ["\\frac", "\\dfrac", "sqrt("].iter().any(|start| bare.starts_with(start));
    !(looks_numeric(text)
        || is_formula
        || is_spreadsheet_error(text)
        || MISSING_NUMBERS.iter().any(|s| bare.eq_ignore_ascii_case(s)))
}

/// A number as a person would type it: a short decimal where that is exact, and otherwise a fraction.
pub fn spelled(number: &Rational) -> String {
    let (text, is_exact) = decimal(number, 4);
    if is_exact { text } else { number.to_string() }
}

/// Whether the text starts as the `05` of `1,05` does, which suggests that a comma before it is inside a number.
pub fn has_leading_zero(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..])
}
