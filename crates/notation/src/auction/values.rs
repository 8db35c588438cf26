//! What follows `values:`: known values, a finite distribution or an interval.

use itertools::Itertools;
use maximin_exact::{Range, Rational, ReadError, fraction};
use maximin_games::auction::Distribution;
use maximin_games::limits;

use super::numbers::{Amounts, Numbers, check_sign, distinct};
use crate::text::interval::split_at_word;
use crate::text::{Part, brief, counted, typed_number};

const ODDS: [&str; 6] = ["probabilities", "probability", "prob", "chances", "chance", "odds"];
const UNIT: &str = "values for a bidder";

pub enum Stated {
    /// One for each bidder.
    Known(Vec<Rational>),
    Private(Distribution),
    Uniform([Rational; 2]),
}

/// `odds` is a `probabilities:` line, if there is one.
pub fn read(
    part: Part,
    odds: Option<Part>,
    numbers: &mut Numbers,
    notes: &mut Vec<String>,
) -> Result<Stated, ReadError> {
    let pairs = part.items().take(limits::AUCTION_AMOUNTS + 1).map(with_odds).collect_vec();
    let (set, own_odds) = with_odds(part);
    if let Some(odds) = odds.filter(|_| own_odds.is_some()) {
        return Err(odds.fault("gives the probabilities again. Keep them in one place."));
    }
    if pairs.len() > 1 && pairs.iter().all(|(_, odds)| odds.is_some()) {
        let (values, odds): (Vec<_>, Vec<_>) = pairs.into_iter().filter_map(|(one, odds)| Some((one, odds?))).unzip();
        let (values, odds) = (distinct(part, numbers.amounts(&values, UNIT)?)?, numbers.amounts(&odds, UNIT)?);
        return distribution(part, values, odds, notes);
    }
    let (bare, odds) = (without_uniform(set), own_odds.or(odds));
    let is_drawn = odds.is_some() || bare.is_some() || set.is_set() || split_at_word(set.text, &["or"]).is_some();
    if !is_drawn {
        return known(set, numbers).map(Stated::Known);
    }
    if let Some((low, high)) = worded_ends(set).filter(|_| odds.is_none()) {
        let ends = [numbers.amount(set.with(low))?, numbers.amount(set.with(high))?];
        if ends[0] >= ends[1] {
            return Err(set.fault("has no values between its ends. Put the lower end first."));
        }
        return Ok(Stated::Uniform(ends));
    }
    match (numbers.set(bare.unwrap_or(set), UNIT)?, odds) {
        (Amounts::Listed(values), Some(odds)) => {
            let inner = odds.text.strip_prefix(['{', '[']).and_then(|rest| rest.strip_suffix(['}', ']']));
            let probabilities =
                numbers.amounts(&inner.map_or(odds, |inner| odds.with(inner)).items_with("and"), UNIT)?;
            distribution(odds, values, probabilities, notes)
        }
        (Amounts::Listed(values), None) => {
            let equal = vec![fraction(1, values.len() as i64); values.len()];
            distribution(part, values, equal, notes)
        }
        (Amounts::Interval(_), Some(odds)) => {
            Err(odds.fault("cannot be the probabilities of an interval. List the values in braces, as in {0, 1}."))
        }
        (Amounts::Interval(Range { lower: Some(low), upper: Some(high) }), None) => {
            check_sign(set, &low.value).map(|()| Stated::Uniform([low.value, high.value]))
        }
        (Amounts::Interval(_), None) => Err(set.fault("lacks an end. Uniform values need two, as in [0, 1].")),
    }
}

/// One number for each bidder. `Ann 6, Bo 5` and `(6, 5)` are no faulty formulas, so they get advice of their own.
fn known(part: Part, numbers: &mut Numbers) -> Result<Vec<Rational>, ReadError> {
    let items = part.items_with("and");
    let is_named = |item: &Part| {
        let sides = item.text.split_once(['=', ':']).or_else(|| item.text.split_once(' '));
        let is_amount = |text: &str| !text.starts_with(['+', '-', '−']) && typed_number(text).is_ok();
        sides.is_some_and(|(name, value)| name.starts_with(char::is_alphabetic) && is_amount(value.trim()))
    };
    let is_bracketed = items.len() == 1 && part.text.starts_with('(') && part.text.contains(',');
    numbers.amounts(&items, UNIT).map_err(|error| {
        match is_bracketed || (items.len() > 1 && items.iter().all(is_named)) {
        true => part.fault(
            "is not a plain list of values. Write “values: 6, 5”, or a line for each bidder, as in “value of Ann: 6”.",
        ),
        false => error,
    }
    })
}

/// The ends in `uniform from 0 to 1` or `uniformly distributed between 0 and 1`.
pub fn worded_ends(part: Part<'_>) -> Option<(&str, &str)> {
    split_at_word(part.text, &["uniform", "uniformly"])?;
    let rest = without_uniform(part)?.text;
    match split_at_word(rest, &["between"]) {
        Some(("", ends)) => split_at_word(ends, &["and"]),
        _ if rest.contains(['{', ',']) || split_at_word(rest, &["step", "by"]).is_some() => None,
        _ => split_at_word(rest, &["to"]),
    }
}

/// The two sides of “with probabilities”.
pub fn with_odds(part: Part) -> (Part, Option<Part>) {
    let Some((values, odds)) = split_at_word(part.text, &ODDS) else { return (part, None) };
    // Equal odds go without saying, unless the values would then pass for known ones.
    if let Some((drawn, "equal")) = split_at_word(values, &["with"]).filter(|_| odds.is_empty()) {
        let drawn = part.with(drawn.trim_end_matches(','));
        if drawn.is_set() || split_at_word(drawn.text, &["or"]).is_some() {
            return (drawn, None);
        }
    }
    let values =
        split_at_word(values, &["with"]).filter(|(_, rest)| rest.is_empty()).map_or(values, |(values, _)| values);
    (part.with(values.trim_end_matches(',')), Some(part.with(odds.trim_start_matches([':', '.']))))
}

/// The set in `uniform on [0, 1]`, `uniformly distributed over 0..4` or `U(0, 1)`.
pub fn without_uniform(part: Part) -> Option<Part> {
    const WORDS: [&str; 10] =
        ["uniform", "uniformly", "u", "iid", "independent", "distributed", "on", "over", "in", "from"];
    let mut rest = part.text;
    loop {
        let (word, after) = rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
        // A parameter may be called u.
        let is_known = WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
        if !is_known || (word.len() == 1 && !after.trim_start().starts_with(['[', '(', '{'])) {
            return (rest.len() < part.text.len()).then(|| part.with(rest));
        }
        rest = after.trim_start();
    }
}

/// `part` has the probabilities, which are in the order of the values.
fn distribution(
    part: Part,
    values: Vec<Rational>,
    odds: Vec<Rational>,
    notes: &mut Vec<String>,
) -> Result<Stated, ReadError> {
    if odds.len() != values.len() {
        let (found, needed) = (counted(odds.len(), "number"), counted(values.len(), "value"));
        return Err(part.fault(&format!("has {found} for {needed}. Give each value one probability.")));
    }
    let mut sum = Rational::ZERO;
    for probability in &odds {
        sum += probability;
        if sum.digits() > 10_000 {
            return Err(part.over_limit(10_000, "digits in a sum of probabilities"));
        }
    }
    if sum != Rational::ONE {
        let advice = "Probabilities must sum to 1. Fractions such as 1/3 are exact.";
        return Err(part.fault(&format!("sums to {}. {advice}", brief(&sum))));
    }
    let (kept, never): (Vec<_>, Vec<_>) =
        values.into_iter().zip(odds).sorted().partition(|(_, odds)| odds.is_positive());
    if !never.is_empty() {
        let (never, line) = (brief(&never.iter().map(|(value, _)| value).join(", ")), part.line.number);
        notes.push(format!("On line {line}, the values of probability 0 were left out: {never}."));
    }
    let (values, probabilities) = kept.into_iter().unzip();
    Ok(Stated::Private(Distribution { values, probabilities }))
}
