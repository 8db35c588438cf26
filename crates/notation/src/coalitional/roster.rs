//! The games that have a number for each player: a weighted vote, an estate and an airport.

use itertools::Itertools;
use maximin_exact::lp::{Int, over_common_denominator};
use maximin_exact::{Budget, Rational, ReadError, fraction};
use maximin_games::coalitional::Rule;
use maximin_games::coalitional::bankruptcy::Estate;
use maximin_games::coalitional::voting::Voting;

use super::entries::{Entry, Roster};
use super::lines::{Kind, Lines};
use super::names::usual_name;
use super::numbers::Numbers;
use crate::text::{Part, brief, counted, excerpt, has_leading_zero, left_out, unquoted};

/// The quota that is the least amount over half of all the weight.
pub const MAJORITY: &str = "majority";

/// What a kind calls its head and its entries, and a line of it.
fn words(kind: Kind) -> [&'static str; 3] {
    match kind {
        Kind::Voting => ["quota", "weight", "“voting: 51; 49, 48, 3”"],
        Kind::Estate => ["estate", "claim", "“estate: 200; 100, 200, 300”"],
        _ => ["", "cost", "“airport: 8, 11, 13”"],
    }
}

pub fn of<'a>(lines: &Lines<'a>, letters: &[String]) -> Roster<'a> {
    let parts = lines.parts().collect_vec();
    Roster::of(parts[0], &parts[1..], lines.kind() != Some(Kind::Airport), letters)
}

pub fn read(
    lines: &Lines,
    kind: Kind,
    (declared, most): (Option<Vec<String>>, usize),
    numbers: &mut Numbers,
) -> Result<(Vec<String>, Rule), ReadError> {
    let (Roster { head, entries, header, total, .. }, [head_noun, noun, example]) =
        (of(lines, &numbers.parameters.names()), words(kind));
    let line = head.with(head.line.text);
    if let Some((_, again)) = lines.rule.iter().skip(1).find(|(key, _)| key.is_some()) {
        return Err(again.with(again.line.text).fault("starts a second game. Remove one of the two."));
    } else if let Some(extra) = entries.get(most) {
        return Err(extra.whole.over_limit(most, "players"));
    } else if entries.is_empty() {
        return Err(line.fault(&format!("gives no {noun}s. Write it as in {example}.")));
    }
    let players = names(&entries, declared, line, noun)?;
    let amount = |(place, entry): (usize, &Entry)| match entry.amount.text {
        _ if entry.is_crowded => Err(entry.whole.fault(&format!(
            "has more than a name and one {noun}. Keep only those two, and put a name with a number in double quotes."
        ))),
        text if has_leading_zero(text) => Err(line.fault("seems to have a comma inside a number. Remove it.")),
        _ => numbers.size(place, entry.amount, if entry.whole.text.is_empty() { line } else { entry.whole }, noun),
    };
    let amounts: Vec<Rational> = entries.iter().enumerate().map(amount).collect::<Result<_, _>>()?;
    let sum: Rational = amounts.iter().sum();
    numbers.notes.extend(left_out(header.iter().chain(&total).map(|it| (it.whole.line.number, it.whole.text))));
    if total.is_some_and(|total| total.amount.text.parse().is_ok_and(|stated: Rational| stated != sum)) {
        numbers.notes.push(format!("The {noun}s sum to {}, which is not the stated total.", brief(&sum)));
    }
    if let Some(at) = entries.iter().position(|entry| entry.amount.text.contains('×')) {
        let (text, product) = (excerpt(entries[at].amount.text), brief(&amounts[at]));
        numbers
            .notes
            .push(format!("{text} was read as one {noun} of {product}. For several players, repeat the number."));
    }
    let rule = match kind {
        Kind::Voting => Rule::Voting(Voting { quota: quota(head, &entries, &amounts, numbers)?, weights: amounts }),
        Kind::Estate => match numbers.size(amounts.len(), head, line, head_noun)? {
            amount if amount > sum => {
                let why = format!(
                    "is more than the claims, which sum to {}. Nobody is bankrupt: each is paid in full.",
                    brief(&sum)
                );
                return Err(head.fault(&why));
            }
            amount => Rule::Estate(Estate { amount, claims: amounts }),
        },
        _ => Rule::Airport(amounts),
    };
    Ok((players, rule))
}

fn names(entries: &[Entry], declared: Option<Vec<String>>, line: Part, noun: &str) -> Result<Vec<String>, ReadError> {
    let own = entries.iter().map(|entry| unquoted(entry.name.text)).collect_vec();
    if own.iter().all(String::is_empty) {
        let names = declared.unwrap_or_else(|| (0..own.len()).map(|player| usual_name(player, own.len())).collect());
        let (found, needed) = (counted(own.len(), noun), counted(names.len(), "player"));
        return if names.len() == own.len() {
            Ok(names)
        } else {
            Err(line.fault(&format!("has {found} for {needed}. Give each player one.")))
        };
    }
    if let Some(entry) = own.iter().position(String::is_empty).map(|at| entries[at].whole) {
        let entry = if entry.text.is_empty() { line } else { entry };
        return Err(entry
            .fault(&format!("lacks a name or a {noun}. Give all the players a name and a {noun}, or none a name.")));
    } else if let Some(name) = own.iter().duplicates().next() {
        let again = own.iter().rposition(|other| other == name).unwrap_or_default();
        return Err(entries[again].name.fault("is listed twice. Give each player a name of their own."));
    } else if declared.is_some_and(|declared| declared != own) {
        return Err(line.fault("names other players than the “players:” line, or in another order. Remove that line."));
    }
    Ok(own)
}

/// A number or a percentage of all the weight, which `>` may stand before, or a majority.
fn quota(head: Part, entries: &[Entry], weights: &[Rational], numbers: &mut Numbers) -> Result<Rational, ReadError> {
    let (line, total) = (head.with(head.line.text), weights.iter().sum::<Rational>());
    let is_majority = head.text.eq_ignore_ascii_case(MAJORITY);
    let is_strict = is_majority || head.text.starts_with('>') && !head.text.starts_with(">=");
    let is_share = is_majority || head.text.ends_with('%') && !entries.iter().any(|it| it.amount.text.ends_with('%'));
    let number = head.with(head.text.trim_start_matches(['>', '=', '≥']));
    let stated = if is_majority { fraction(1, 2) } else { numbers.size(weights.len(), number, line, "quota")? };
    if (is_strict || is_share) && !numbers.formulas.is_empty() {
        return Err(head.fault("cannot go with a parameter. Write the quota as the weight that must be reached."));
    }
    let bound = if is_share { stated * &total } else { stated };
    let quota = if is_strict { least_above(&bound, weights) } else { bound };
    let (shown, all) = (brief(&quota), brief(&total));
    if quota.is_zero() {
        return Err(line.fault("has a quota of 0, which even the empty coalition would reach. Use a positive one."));
    } else if is_strict || is_share {
        numbers.notes.push(format!("{} was read as a quota of {shown} out of {all}.", excerpt(head.text)));
    } else if quota > total {
        numbers.notes.push(format!("The weights sum to {all}, which is less than the quota. So no coalition wins."));
    } else if quota < Rational::ONE && weights.iter().all(Rational::is_integer) {
        numbers.notes.push(format!(
            "Any one vote reaches a quota of {shown}. For a share of all the votes, write a percentage."
        ));
    }
    Ok(quota)
}

/// Every coalition's weight is a whole number of the weights' common fraction.
fn least_above(bound: &Rational, weights: &[Rational]) -> Rational {
    let (_, denominator) = Budget::without_limit(|budget| over_common_denominator(weights.iter(), budget));
    let (units, parts) = (bound * denominator.over(&Int::ONE)).big_parts();
    Int::from(units / parts + 1).over(&denominator)
}
