//! The cases, as a result: the present one, the thresholds and the value.

use maximin_document::{Block, Prose, listed, say, sentences};
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted};
use maximin_games::cases::case_of;

use super::listing::{present, table_of_cases};
use super::subject::Subject;
use crate::cases::held;

/// The most pieces of the value that are listed.
const MOST_VALUES: usize = 12;

/// The line that the answer gains.
pub fn present_case(subject: &Subject) -> Block {
    let (solution, now) = (subject.found.fullest(), subject.present());
    let interval = &solution.cases[present(subject)].0;
    let (at, case, is_all) = (subject.at(&now), subject.interval(interval), solution.cases.len() == 1);
    let value = subject.found.value.as_ref().and_then(|value| case_of(value, &now)?.1.as_ref());
    Block::Aside(match value.map(|value| subject.function(value)) {
        _ if solution.thresholds.contains(&now) => say!("Here {at}, a *threshold* at which the equilibria change."),
        _ if interval.as_point().is_some() => say!("Here {at}, which is a case of its own."),
        _ if subject.found.is_pure_only() => say!("Here {at}, and the pure equilibria are the same for {case}."),
        Some(value) if is_all => say!("Here {at}, and for {case} the value is ${value}$."),
        Some(value) => say!("Here {at}, in the case {case}, where the value is ${value}$."),
        None if is_all => say!("Here {at}, and there is just one case: {case}."),
        None => say!("Here {at}, which lies in the case {case}."),
    })
}

pub fn blocks(subject: &Subject, rows: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let mut blocks = vec![Block::Paragraph(thresholds(subject))];
    if let Some(value) = subject.found.value.as_ref().filter(|value| value.len() <= MOST_VALUES) {
        blocks.push(Block::Paragraph(say!("The *value of the game* to {row} is", row = subject.names.player(0))));
        let line = |(interval, value): &(Interval, Option<RationalFunction>)| {
            let value = value.as_ref().map_or_else(|| "undefined".into(), |value| subject.function(value));
            (value, say!("for {case}", case = subject.interval(interval)))
        };
        blocks.push(Block::Formulas(value.iter().map(line).collect()));
    }
    blocks.extend(table_of_cases(subject, rows, budget)?);
    Ok(blocks)
}

pub fn pure_thresholds(subject: &Subject) -> Prose {
    let (pure, name) = (&subject.found.pure.thresholds, subject.name());
    match (pure.len(), listed(pure.iter().map(|value| subject.at(value)), "and")) {
        (0, _) => say!("The set of pure equilibria is the same for every {name} inside its range."),
        (count, values) => say!(count =>
            "The pure equilibria change at one *threshold*, {values}." |
            "The pure equilibria change at {count} *thresholds*: {values}."),
    }
}

fn thresholds(subject: &Subject) -> Prose {
    let (pure, all) = (&subject.found.pure.thresholds, &subject.found.fullest().thresholds);
    let further = listed(all.iter().filter(|value| !pure.contains(value)).map(|value| subject.at(value)), "and");
    let of_mixed = match (&subject.found.mixed, further) {
        (None, _) => Prose::default(),
        (Some(Err(_)), _) => {
            say!("*The mixed equilibria are not yet known by cases*, so only the pure ones are listed.")
        }
        (_, further) if !further.is_empty() => {
            say!("The strategies that a mixed equilibrium plays change at {further} too.")
        }
        _ if pure.is_empty() => say!("So are the strategies that each mixed equilibrium plays, if there is one."),
        _ => say!("Mixed equilibria add no further threshold."),
    };
    sentences([pure_thresholds(subject), of_mixed, held(subject.parameters, &[subject.parameters.varied])])
}
