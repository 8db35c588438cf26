//! The cases, as a result: the present one, the thresholds, the value and the table of them all.

use std::ops::Range;

use itertools::Itertools;
use maximin_document::algebra::definition;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, Span, listed, say, sentences};
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted};
use maximin_games::cases::case_of;
use maximin_games::table::cases::Equilibrium;

use super::subject::Subject;
use crate::cases::held;

/// The most equilibria that one case shows.
const IN_CASE: usize = 10;
/// The most probabilities that are listed as a vector.
const LONGEST_VECTOR: usize = 4;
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

fn present(subject: &Subject) -> usize {
    let now = subject.present();
    subject.found.fullest().cases.iter().position(|(interval, _)| interval.contains(&now)).unwrap_or(0)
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

/// The cases round the present one that fit into so many `rows`.
fn window(subject: &Subject, rows: usize) -> Range<usize> {
    let cases = &subject.found.fullest().cases;
    let height = |at: usize| match &cases[at].1 {
        Some(all) if subject.found.value.is_none() => all.len().clamp(1, IN_CASE + 1),
        _ => 1,
    };
    let now = present(subject);
    let (mut shown, mut used) = (now..now + 1, height(now));
    for at in (now + 1..cases.len()).interleave((0..now).rev()) {
        used += height(at);
        if used > rows {
            break;
        }
        shown = shown.start.min(at)..shown.end.max(at + 1);
    }
    shown
}

pub fn fits(subject: &Subject, rows: usize) -> bool {
    window(subject, rows).len() == subject.found.fullest().cases.len()
}

pub fn table_of_cases(subject: &Subject, rows: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (cases, shown, [has_value, is_pure]) = (
        &subject.found.fullest().cases,
        window(subject, rows),
        [subject.found.value.is_some(), subject.found.is_pure_only()],
    );
    let head = match () {
        () if is_pure => vec![say!("pure equilibrium"), say!("payoffs")],
        () => {
            let [row, column] = subject.names.both_players();
            vec![row, column, if has_value { say!("value") } else { say!("payoffs") }]
        }
    };
    let mut table =
        MarkedTable { head: [say!("case")].into_iter().chain(head).map(Cell::new).collect(), ..Default::default() };
    for (interval, equilibria) in &cases[shown.clone()] {
        let mut rows = match equilibria.as_deref() {
            None => vec![vec![Cell::new("division by zero")]],
            Some([]) => vec![vec![Cell::new("none")]],
            Some(all) if has_value => vec![Writer { subject, interval }.optimal_strategies(all, budget)?],
            Some(all) => Writer { subject, interval }.equilibria(all, budget)?,
        };
        let (is_present, case) = (interval.contains(&subject.present()), subject.interval(interval));
        let mut heading = Cell::new(if is_present { say!("{case} (now)") } else { case });
        heading.parts = equilibria.iter().flatten().take(IN_CASE).flat_map(|one| subject.cells(one)).unique().collect();
        for row in &mut rows {
            row.insert(0, std::mem::take(&mut heading));
            row.resize(table.head.len(), Cell::default());
            table.rows.push(row.drain(..).map(|cell| cell.marked(Mark::Shaded, is_present)).collect());
        }
    }
    let points = cases[shown.clone()].iter().filter_map(|(interval, _)| interval.high()).dedup();
    let defined = points.filter_map(|point| definition(point, &subject.varied().name)).collect_vec();
    let part = (shown.len() < cases.len()).then(|| {
        say!(
            "These are the {shown} cases nearest to the present one, of {count}.",
            shown = shown.len(),
            count = cases.len()
        )
    });
    let reading = match () {
        () if is_pure => None,
        () if has_value => Some(say!(
            "A vector has a probability for each strategy. Where a player has several optimal strategies, every mixture of them is optimal too."
        )),
        () => Some(say!(
            "A vector has a probability for each strategy. These are the extreme equilibria: where two share one player’s strategy, all between them are equilibria too."
        )),
    };
    let notes =
        Some(sentences(part.into_iter().chain(reading))).into_iter().chain(defined).filter(|note| !note.is_empty());
    Ok([Block::Table(table)].into_iter().chain(notes.map(Block::Aside)).collect())
}

/// Writes the cells of one case.
pub struct Writer<'a> {
    pub subject: &'a Subject<'a>,
    pub interval: &'a Interval,
}

impl Writer<'_> {
    pub fn strategy(&self, one: &Equilibrium, player: usize, budget: &mut Budget) -> Budgeted<Prose> {
        let (names, count) = (self.subject.names, self.subject.table.count(player));
        match &one.supports[player][..] {
            &[only] => Ok(names.strategy(player, only)),
            _ if count <= LONGEST_VECTOR => self.subject.vector(&one.mixture(player, count), self.interval, budget),
            played => {
                let (vector, played) = (
                    self.subject.vector(&one.probabilities[player], self.interval, budget)?,
                    names.strategies(player, played, "and"),
                );
                Ok(say!("{vector} on {played}"))
            }
        }
    }

    fn equilibria(&self, all: &[Equilibrium], budget: &mut Budget) -> Budgeted<Vec<Vec<Cell>>> {
        let mut rows = Vec::new();
        for one in all.iter().take(IN_CASE) {
            let mut row = match self.subject.found.is_pure_only() {
                true => vec![self.subject.supports(one)],
                false => vec![self.strategy(one, 0, budget)?, self.strategy(one, 1, budget)?],
            };
            row.push(self.subject.vector(&one.payoffs, self.interval, budget)?);
            rows.push(row.into_iter().map(|text| Cell { parts: self.subject.cells(one), ..Cell::new(text) }).collect());
        }
        rows.extend(
            (all.len() > IN_CASE).then(|| vec![Cell::new(say!("and {more} more", more = all.len() - IN_CASE))]),
        );
        Ok(rows)
    }

    fn optimal_strategies(&self, all: &[Equilibrium], budget: &mut Budget) -> Budgeted<Vec<Cell>> {
        let mut row = Vec::new();
        for player in 0..2 {
            let distinct = all.iter().unique_by(|one| (&one.supports[player], &one.probabilities[player]));
            let strategies = distinct.map(|one| self.strategy(one, player, budget)).collect::<Budgeted<Vec<_>>>()?;
            row.push(listed(strategies, "or"));
        }
        row.push(Span::Math(self.subject.number(&all[0].payoffs[0], self.interval, budget)?).into());
        let parts = all.iter().take(IN_CASE).flat_map(|one| self.subject.cells(one)).unique().collect_vec();
        Ok(row.into_iter().map(|text| Cell { parts: parts.clone(), ..Cell::new(text) }).collect())
    }
}
