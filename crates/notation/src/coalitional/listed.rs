//! Worths or costs that are listed coalition by coalition, or given by one formula.

use itertools::Itertools;
use maximin_exact::{Formula, Rational, ReadError, grouped};
use maximin_games::coalitional::{Coalition, Rule, Sense, Worths};
use maximin_games::limits;

use super::lines::{Kind, Lines};
use super::names::{Players, braced};
use super::numbers::Numbers;
use super::statements::{self, Statement};
use super::write::members;
use crate::text::interval::placed;
use crate::text::{Part, bail, brief, excerpt, too_many_steps};

/// The name that counts a coalition's members in a formula.
const SIZE: &str = "size";

pub fn read(
    lines: &Lines,
    sense: Sense,
    declared: Option<Vec<String>>,
    numbers: &mut Numbers,
) -> Result<(Vec<String>, Rule), ReadError> {
    let (statements, noun) = (statements::all(lines.parts()), Kind::Listed(sense).key());
    if let Some(formula) = statements::formula(&statements, declared.as_deref().unwrap_or_default()) {
        let Some(players) = declared else {
            return Err(formula.with(formula.line.text).fault(&format!(
                "needs its players. Add a line such as “players: a, b, c” for a formula, or list a coalition as in \
                 “{noun}: A B = 90”."
            )));
        };
        return by_formula(formula, &players, numbers).map(|rule| (players, rule));
    }
    if let Some(Statement { amount, .. }) = statements.iter().find(|statement| statement.members.is_none()) {
        return Err(amount.with(amount.line.text).fault(&format!("has no “=”. Write it as in “{noun}: A B = 90”.")));
    }
    let (players, are_run) = match declared {
        Some(names) => (Players::new(names), false),
        None => Players::first_named(statements.iter().filter_map(|statement| statement.members))?,
    };
    let grand = Coalition::grand(players.names.len());
    if grand == Coalition::EMPTY {
        return Err(statements[0]
            .amount
            .with(statements[0].amount.line.text)
            .fault("names no player. Add a “players:” line."));
    } else if are_run {
        numbers
            .notes
            .push(format!("Each character names a player, so the players are {}.", braced(grand, &players.names)));
    }
    let worths = by_list(&statements, &players, sense, numbers)?;
    Ok((players.names, Rule::Listed(worths)))
}

fn by_list(
    statements: &[Statement],
    players: &Players,
    sense: Sense,
    numbers: &mut Numbers,
) -> Result<Worths, ReadError> {
    let (names, noun) = (&players.names, Kind::Listed(sense).key());
    // The line that gives each coalition, or 0.
    let (mut given_on, mut worths) = (vec![0; 1 << names.len()], vec![Rational::ZERO; 1 << names.len()]);
    for (part, amount) in statements.iter().filter_map(|statement| Some((statement.members?, statement.amount))) {
        let (coalition, line) = (players.coalition(part)?, part.line);
        let fault =
            |why: String| placed(ReadError::new(format!("{} {why}", braced(coalition, names))), line, part.text);
        match std::mem::replace(&mut given_on[coalition.0], line.number) {
            0 if amount.text.is_empty() => return Err(fault(format!("has no {noun} after its “=”. Add the number."))),
            0 => worths[coalition.0] = numbers.read(coalition.0, amount)?,
            earlier => return Err(fault(format!("has its {noun} on line {earlier} already. Remove one of the two."))),
        }
        if coalition == Coalition::EMPTY
            && (!worths[0].is_zero() || numbers.formulas.last().is_some_and(|it| it.0 == 0))
        {
            return Err(amount.fault(&format!("cannot be the {noun} of the empty coalition, which is always 0.")));
        }
    }
    let missing = given_on[1..].iter().filter(|&&line| line == 0).count();
    let first = Coalition::by_size(names.len()).filter(|coalition| given_on[coalition.0] == 0).take(missing.min(4));
    let (first, last_line) = (first.collect_vec(), statements[statements.len() - 1].amount.line.number);
    let more =
        if missing > first.len() { format!(" and {} more", grouped(missing - first.len())) } else { String::new() };
    let list = first.iter().map(|&coalition| braced(coalition, names)).join(", ") + &more;
    match (sense, missing) {
        (_, 0) => {}
        (Sense::Worth, 1) => numbers.notes.push(format!("{list} is not listed, and so is worth 0.")),
        (Sense::Worth, _) => numbers.notes.push(format!("{list} are not listed, and so are worth 0.")),
        (Sense::Cost, _) => bail!(on last_line =>
            "the list ends with no cost for {list}. Every coalition needs one: add a line such as {example}.",
            example = excerpt(&format!("cost: {} = 1", members(first[0], names)))),
    }
    Ok(Worths(worths))
}

fn by_formula(part: Part, players: &[String], numbers: &mut Numbers) -> Result<Rule, ReadError> {
    let (parameters, text) = (numbers.parameters, part.text.replace("|S|", SIZE));
    let names = [&parameters.names(), players, &[SIZE.into()]].concat();
    if let Some(name) = names.iter().duplicates().next() {
        bail!(on part.line.number => "{} names a player and something else in the formula. Rename the player.", excerpt(name));
    }
    let on_line = |error: ReadError| match text == part.text {
        true => placed(error, part.line, part.text),
        false => error.with_line(part.line.number),
    };
    let formula = Formula::read(&text, &names).map_err(|fault| on_line(fault.error(&text)))?;
    if formula.term().size().saturating_mul(1 << players.len()) > limits::FORMULA_STEPS {
        return Err(too_many_steps().with_line(part.line.number));
    }
    let mut values = parameters.values();
    let mut worth = |coalition: Coalition| {
        values.truncate(parameters.len());
        values.extend(coalition.indicator(players.len()).chain([(coalition.size() as i64).into()]));
        formula.value_at(&values).map_err(|why| on_line(why.error(&text, &braced(coalition, players))))
    };
    if let Some(value) = worth(Coalition::EMPTY).ok().filter(|value| !value.is_zero()) {
        numbers.notes.push(format!("The formula gives the empty coalition {}, but that always has 0.", brief(&value)));
    }
    let mut worths = vec![Rational::ZERO];
    for coalition in Coalition::all(players.len()).skip(1) {
        worths.push(worth(coalition)?);
        numbers.effort.add(&worths[coalition.0])?;
    }
    numbers.notes.extend(formula.doubt());
    Ok(Rule::Formula(formula, Worths(worths)))
}
