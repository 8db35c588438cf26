//! The table of cases.

use std::ops::Range;

use itertools::Itertools;
use maximin_document::algebra::definition;
use maximin_document::render::text::plain;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, Span, listed, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted};
use maximin_games::table::cases::Equilibrium;

use super::subject::Subject;

/// The most equilibria that one case shows.
const IN_CASE: usize = 10;
/// The most probabilities that are listed as a vector.
const LONGEST_VECTOR: usize = 4;
/// A wider table, in characters, has the supports alone, and its formulas follow it.
const WIDEST: usize = 120;

fn present(subject: &Subject) -> usize {
    let now = subject.present();
    subject.found.fullest().cases.iter().position(|(interval, _)| interval.contains(&now)).unwrap_or(0)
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
    let (all, has_value) = (&subject.found.fullest().cases, subject.found.value.is_some());
    let cases = &all[window(subject, rows)];
    let mut rows = Vec::new();
    for (interval, equilibria) in cases {
        rows.push(match equilibria.as_deref() {
            None => vec![vec![Cell::new("division by zero")]],
            Some([]) => vec![vec![Cell::new("none")]],
            Some(all) if has_value => vec![Writer { subject, interval }.optimal_strategies(all, budget)?],
            Some(all) => Writer { subject, interval }.equilibria(all, budget)?,
        });
    }
    let width = |column| {
        rows.iter()
            .flatten()
            .filter_map(|row| row.get(column))
            .map(|cell: &Cell| plain(&cell.content).chars().count())
            .max()
    };
    let last = if has_value { say!("value") } else { say!("payoffs") };
    let mut blocks = if subject.found.is_pure_only() {
        vec![table(subject, cases, vec![say!("pure equilibrium"), last], rows)]
    } else if (0..3).filter_map(width).sum::<usize>() <= WIDEST {
        vec![table(subject, cases, [&subject.names.both_players()[..], &[last]].concat(), rows)]
    } else {
        in_lines(subject, cases, &rows)
    };
    let part = (cases.len() < all.len()).then(|| {
        say!(
            "These are the {shown} cases nearest to the present one, of {count}.",
            shown = cases.len(),
            count = all.len()
        )
    });
    let reading = (!subject.found.is_pure_only()).then(|| match has_value {
        true => say!("A vector has a probability for each strategy. Where a player has several optimal strategies, every mixture of them is optimal too."),
        false => say!("A vector has a probability for each strategy. These are the extreme equilibria: where two share one player’s strategy, all between them are equilibria too."),
    });
    let points = cases.iter().filter_map(|(interval, _)| interval.high()).dedup();
    let notes =
        part.into_iter().chain(reading).chain(points.filter_map(|point| definition(point, &subject.varied().name)));
    blocks.extend(Some(sentences(notes)).filter(|notes| !notes.is_empty()).map(Block::Aside));
    Ok(blocks)
}

type Case = (Interval, Option<Vec<Equilibrium>>);

/// Each case heads its `rows`.
fn table(subject: &Subject, cases: &[Case], head: Vec<Prose>, rows: Vec<Vec<Vec<Cell>>>) -> Block {
    let head = [say!("case")].into_iter().chain(head).map(Cell::new).collect();
    let mut table = MarkedTable { head, ..Default::default() };
    for ((interval, equilibria), rows) in cases.iter().zip(rows) {
        let (is_present, case) = (interval.contains(&subject.present()), subject.interval(interval));
        let mut heading = Cell::new(if is_present { say!("{case} (now)") } else { case });
        heading.parts = equilibria.iter().flatten().take(IN_CASE).flat_map(|one| subject.cells(one)).unique().collect();
        for mut row in rows {
            row.insert(0, std::mem::take(&mut heading));
            row.resize(table.head.len(), Cell::default());
            table.rows.push(row.into_iter().map(|cell| cell.marked(Mark::Shaded, is_present)).collect());
        }
    }
    Block::Table(table)
}

/// A table of the supports, and then the `rows` as sentences, which can break where a table cannot.
fn in_lines(subject: &Subject, cases: &[Case], rows: &[Vec<Vec<Cell>>]) -> Vec<Block> {
    let supports = |((_, all), rows): (&Case, &Vec<Vec<Cell>>)| match all {
        Some(all) => vec![vec![Cell::new(listed(all.iter().map(|one| subject.supports(one)).dedup(), "and"))]],
        None => rows.clone(),
    };
    let mut blocks =
        vec![table(subject, cases, vec![say!("strategies played")], cases.iter().zip(rows).map(supports).collect())];
    let [row, column] = subject.names.both_players();
    let line = |cells: &Vec<Cell>| match &cells.iter().map(|cell| cell.content.clone()).collect_vec()[..] {
        [p, q, value] if subject.found.value.is_some() => {
            say!("{row} plays {p}, and {column} plays {q}. The value is {value}.")
        }
        [p, q, payoffs] => say!("{row} plays {p}, and {column} plays {q}. The payoffs are {payoffs}."),
        remark => Prose::join(remark, ""),
    };
    for ((interval, _), rows) in cases.iter().zip(rows) {
        blocks.push(Block::Paragraph(say!("For {case}:", case = subject.interval(interval))));
        blocks.push(Block::List(rows.iter().map(line).collect()));
    }
    blocks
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
