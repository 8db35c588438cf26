//! From the lines of a text to an auction.

use itertools::Itertools;
use maximin_exact::formula::names;
use maximin_exact::{Rational, ReadError};
use maximin_games::auction::{Auction, Distribution, Ties, Values};
use maximin_games::game::{About, Form, Game};
use maximin_games::limits;

use super::numbers::Numbers;
use super::values::Stated;
use super::words::{Key, keyed, rule_named, ties_named};
use super::{grid, values};
use crate::Reading;
use crate::text::parameter::unused_notes;
use crate::text::wrapper::is_fence;
use crate::text::{Heading, Part, Separator, bail, content_lines, counted, excerpt, looks_numeric, pieces, unquoted};

const EXAMPLES: &str = "“values: 6, 5”, “values: {1, 2, 3}” or “values: uniform on [0, 1]”";

/// The lines that are no part of the heading and say something, each with its key.
struct Lines<'a>(Vec<(Key<'a>, Part<'a>)>);

impl<'a> Lines<'a> {
    fn get(&self, key: Key) -> Option<Part<'a>> {
        self.0.iter().find(|(own, _)| *own == key).map(|&(_, part)| part)
    }

    /// Each `values of` line: the name, and the values.
    fn own_values(&self) -> impl Iterator<Item = [Part<'a>; 2]> {
        self.0
            .iter()
            .filter_map(|&(key, part)| if let Key::ValuesOf(name) = key { Some([part.with(name), part]) } else { None })
    }
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    let (mut heading, mut story, mut lines, mut written) =
        (Heading::default(), Vec::new(), Lines(Vec::new()), Vec::new());
    for line in content_lines(text).filter(|line| !is_fence(line.text)) {
        let Some((key, text)) = keyed(line.text) else {
            if !heading.take(line, &mut story)? || heading.losses || heading.symmetric {
                let keys = "auction, bidders, values, bids, ties and reserve";
                bail!(quoting line => "{text} is not a line of an auction. Remove it, or start it with a key: {keys}.");
            }
            continue;
        };
        if let Some(earlier) = lines.get(key).map(|part| part.line.number) {
            bail!(quoting line => "{text} gives again what line {earlier} gives. Remove one of the two lines.");
        } else if written.len() > 2 * limits::PLAYERS {
            return Err(Part { line, text }.over_limit(limits::PLAYERS, "bidders"));
        }
        lines.0.extend((!text.is_empty() || key == Key::Auction).then_some((key, Part { line, text })));
        written.push(line.text.trim().to_owned());
    }
    let Heading { about, parameters, mut notes, .. } = heading;
    let Some(named) = lines.get(Key::Auction) else {
        bail!("An auction needs a line such as “auction: first price”.")
    };
    let rule = rule_named(named.text)
        .ok_or_else(|| named.fault("is not a rule of an auction here. Write first price, second price or all-pay."))?;
    let ties = lines.get(Key::Ties).map_or(Ok(Ties::default()), |part| {
        ties_named(part.text).ok_or_else(|| part.fault("is not a rule for ties. Write “lottery” or “first listed”."))
    })?;
    let numbers = &mut Numbers { parameters: &parameters, mentioned: Vec::new() };
    let (bidders, values) = bidders_and_values(&lines, numbers, &mut notes)?;
    let bids = grid::read(lines.get(Key::Bids), &values, numbers, &mut notes)?;
    let reserve = lines.get(Key::Reserve).filter(|part| !part.text.eq_ignore_ascii_case("none"));
    let reserve = reserve.map_or(Ok(Rational::ZERO), |part| numbers.amount(part))?;
    notes.extend(unused_notes(&parameters, &|at| numbers.mentioned.contains(&at)));
    let auction = Auction { bidders, rule, values, bids, ties, reserve, parameters, written };
    Ok(Reading::new(Game { about: About { story: story.join("\n"), ..about }, form: Form::Auction(auction) }, notes))
}

fn bidders_and_values(
    lines: &Lines,
    numbers: &mut Numbers,
    notes: &mut Vec<String>,
) -> Result<(Vec<String>, Values), ReadError> {
    let common = match (lines.get(Key::Values), lines.get(Key::Probabilities)) {
        (Some(part), odds) => Some((part, values::read(part, odds, numbers, notes)?)),
        (None, Some(odds)) => return Err(odds.fault("has no “values:” line to belong to. Add one, or remove this.")),
        (None, None) => None,
    };
    let owners = || lines.own_values().map(|[name, _]| unquoted(name.text)).collect_vec();
    let bidders = match (lines.get(Key::Bidders), &common) {
        (Some(part), _) => named_bidders(part, numbers)?,
        (None, Some((part, Stated::Known(values)))) if values.len() > 1 => numbered(*part, values.len())?,
        (None, None) if (2..=limits::PLAYERS).contains(&owners().len()) => owners(),
        (None, _) => vec![default_bidder(0), default_bidder(1)],
    };
    let mut all = match common {
        None => vec![None; bidders.len()],
        Some((_, Stated::Private(types))) => vec![Some(types); bidders.len()],
        Some((_, Stated::Known(one))) if one.len() == 1 => {
            vec![Some(Distribution::known(one[0].clone())); bidders.len()]
        }
        Some((part, Stated::Known(_) | Stated::Uniform(_))) if !owners().is_empty() => {
            return Err(
                part.fault("is for all the bidders, so it cannot go with a “values of” line. Remove one of them.")
            );
        }
        Some((_, Stated::Uniform([low, high]))) => return Ok((bidders, Values::Uniform { low, high })),
        Some((part, Stated::Known(each))) if each.len() != bidders.len() => {
            let (found, needed) = (counted(each.len(), "value"), counted(bidders.len(), "bidder"));
            let advice = "Give each bidder one known value, or put private values in braces, as in {1, 2, 3}.";
            return Err(part.fault(&format!("has {found} for {needed}. {advice}")));
        }
        Some((_, Stated::Known(each))) => each.into_iter().map(|value| Some(Distribution::known(value))).collect(),
    };
    let mut seen = Vec::new();
    for [name, part] in lines.own_values() {
        let bidder = bidder_named(name, &bidders)?;
        if seen.contains(&bidder) {
            return Err(name.fault("has a line of values already. Remove one of the two."));
        }
        seen.push(bidder);
        all[bidder] = Some(own_distribution(part, numbers, notes)?);
    }
    match all.iter().position(Option::is_none).map(|bidder| excerpt(&bidders[bidder])) {
        Some(_) if seen.is_empty() => bail!("The auction has no values. Add a line such as {EXAMPLES}."),
        Some(name) => {
            bail!("{name} has no values. Add a “values of” line for this bidder, or a “values:” line for the rest.")
        }
        None => Ok((bidders, Values::Finite(all.into_iter().flatten().collect()))),
    }
}

fn own_distribution(part: Part, numbers: &mut Numbers, notes: &mut Vec<String>) -> Result<Distribution, ReadError> {
    match values::read(part, None, numbers, notes)? {
        Stated::Private(types) => Ok(types),
        Stated::Known(one) if one.len() == 1 => Ok(Distribution::known(one[0].clone())),
        Stated::Known(_) => Err(part.fault("has several values for one bidder. Put them in braces, as in {1, 2, 3}.")),
        Stated::Uniform(_) => Err(part.fault(
            "cannot be one bidder’s own: an interval is solved only if all share it. List the values, as in 0..4.",
        )),
    }
}

/// The name of a bidder who has none.
pub fn default_bidder(bidder: usize) -> String {
    format!("Bidder {}", bidder + 1)
}

fn numbered(part: Part, count: usize) -> Result<Vec<String>, ReadError> {
    match count {
        0 | 1 => Err(part.fault("gives too few bidders. Give a count of at least 2, or as many names.")),
        2..=limits::PLAYERS => Ok((0..count).map(default_bidder).collect()),
        _ => Err(part.over_limit(limits::PLAYERS, "bidders")),
    }
}

/// The names in `Ann, Bo and Cy`, or the count in `3 bidders`.
pub fn listed_bidders(text: &str) -> Vec<&str> {
    let separator = if text.contains(',') { Separator::COMMA } else { Separator::Spaces };
    let mut listed = pieces(text, separator).take(2 * limits::PLAYERS).collect_vec();
    match listed[..] {
        [count, "bidders" | "buyers" | "players"] if looks_numeric(count) => listed.truncate(1),
        _ if separator == Separator::Spaces => listed.retain(|name| *name != "and"),
        [.., last] if !last.starts_with('"') => {
            let last = last.strip_prefix("and ").unwrap_or(last);
            listed.pop();
            listed.extend(last.splitn(2, " and ").map(str::trim));
        }
        _ => {}
    }
    listed
}

/// A count, or names.
fn named_bidders(part: Part, numbers: &mut Numbers) -> Result<Vec<String>, ReadError> {
    let listed = listed_bidders(part.text);
    let is_count = |one: &str| looks_numeric(one) || names::position(one, &numbers.parameters.names()).is_some();
    if matches!(listed[..], [one] if is_count(one)) {
        let count = numbers.amount(part.with(listed[0]))?;
        if !count.is_integer() {
            return Err(part.fault("is not a whole number. Give a count of bidders, or their names."));
        }
        let count = count.small_parts().and_then(|(count, _)| usize::try_from(count).ok());
        return numbered(part, count.unwrap_or(usize::MAX));
    }
    let names = listed.into_iter().map(unquoted).collect_vec();
    numbered(part, names.len())?;
    match names.iter().duplicates().next() {
        _ if names.iter().any(String::is_empty) => {
            Err(part.fault("has an empty name. Remove a comma, or add the name."))
        }
        Some(name) => Err(part.fault(&format!("has {} twice. Give each bidder a name of their own.", excerpt(name)))),
        None => Ok(names),
    }
}

/// A bidder is meant by name, or else by number.
fn bidder_named(name: Part, bidders: &[String]) -> Result<usize, ReadError> {
    let wanted = unquoted(name.text);
    let is_wanted = |name: &str| name.to_lowercase() == wanted.to_lowercase();
    let by_name = bidders.iter().position(|bidder| *bidder == wanted).or(bidders.iter().position(|it| is_wanted(it)));
    let by_number = (0..bidders.len()).find(|&at| is_wanted(&default_bidder(at)) || is_wanted(&(at + 1).to_string()));
    by_name.or(by_number).ok_or_else(|| name.fault("is not one of the bidders. List them all after “bidders:”."))
}
