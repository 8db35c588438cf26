//! The cases, as a result: the present one, the thresholds and the value. Games with states share this.

use maximin_document::{Block, Prose, listed, say, sentences};
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_games::cases::case_of;
use maximin_games::table::cases::ByCases;

use crate::cases::{Varied, held};

/// The most pieces of the value that are listed.
const MOST_VALUES: usize = 12;

/// The line that the answer gains.
pub fn present_case(varied: &Varied, found: &ByCases) -> Block {
    let (solution, now) = (found.fullest(), varied.present());
    let interval = &case_of(&solution.cases, &now).unwrap_or(&solution.cases[0]).0;
    let (at, case, is_all) = (varied.at(&now), varied.interval(interval), solution.cases.len() == 1);
    let value = found.value.as_ref().and_then(|value| case_of(value, &now)?.1.as_ref());
    Block::Aside(match value.map(|value| varied.function(value)) {
        _ if solution.thresholds.contains(&now) => say!("Here {at}, a *threshold* at which the equilibria change."),
        _ if interval.as_point().is_some() => say!("Here {at}, which is a case of its own."),
        _ if found.is_pure_only() => say!("Here {at}, and the pure equilibria are the same for {case}."),
        Some(value) if is_all => say!("Here {at}, and for {case} the value is ${value}$."),
        Some(value) => say!("Here {at}, in the case {case}, where the value is ${value}$."),
        None if is_all => say!("Here {at}, and there is just one case: {case}."),
        None => say!("Here {at}, which lies in the case {case}."),
    })
}

/// The value to the `first` player, if the game has one in few pieces.
pub fn value(varied: &Varied, found: &ByCases, first: Prose) -> Vec<Block> {
    let Some(value) = found.value.as_ref().filter(|value| value.len() <= MOST_VALUES) else { return Vec::new() };
    let line = |(interval, value): &(Interval, Option<RationalFunction>)| {
        let value = value.as_ref().map_or_else(|| "undefined".into(), |value| varied.function(value));
        (value, say!("for {case}", case = varied.interval(interval)))
    };
    vec![
        Block::Paragraph(say!("The *value of the game* to {first} is")),
        Block::Formulas(value.iter().map(line).collect()),
    ]
}

pub fn pure_thresholds(varied: &Varied, found: &ByCases) -> Prose {
    let (pure, name) = (&found.pure.thresholds, varied.name());
    match (pure.len(), listed(pure.iter().map(|value| varied.at(value)), "and")) {
        (0, _) => say!("The set of pure equilibria is the same for every {name} inside its range."),
        (count, values) => say!(count =>
            "The pure equilibria change at one *threshold*, {values}." |
            "The pure equilibria change at {count} *thresholds*: {values}."),
    }
}

pub fn thresholds(varied: &Varied, found: &ByCases) -> Prose {
    let (pure, all) = (&found.pure.thresholds, &found.fullest().thresholds);
    let further = listed(all.iter().filter(|value| !pure.contains(value)).map(|value| varied.at(value)), "and");
    let of_mixed = match (&found.mixed, further) {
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
    sentences([pure_thresholds(varied, found), of_mixed, held(varied.parameters, &[varied.parameters.varied])])
}
