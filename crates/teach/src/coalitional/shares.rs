//! Several numbers for each player, side by side.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Cell, GamePart, Prose, say};
use maximin_exact::Rational;

use super::figure::{Bars, Sharing};
use super::words::{Words, rest, row, table};

const MOST_BARS: usize = 12;

pub struct Shares<'a> {
    words: Words<'a>,
    columns: Vec<(&'static str, Vec<Rational>)>,
    /// Up to this many players each have a row, even if their numbers are the same.
    row_each: usize,
}

impl<'a> Shares<'a> {
    pub fn new(words: Words<'a>) -> Self {
        Self { words, columns: Vec::new(), row_each: 8 }
    }

    /// For the answer, which has little room.
    pub fn compact(words: Words<'a>) -> Self {
        Self { row_each: 4, ..Self::new(words) }
    }

    pub fn with<'n>(mut self, title: &'static str, numbers: impl Into<Option<&'n Vec<Rational>>>) -> Self {
        self.columns.extend(numbers.into().map(|numbers| (title, numbers.clone())));
        self
    }

    /// The players of each row. Among many, those with the same numbers share one, and the largest come first.
    fn groups(&self) -> Vec<Vec<usize>> {
        let numbers = |player: usize| self.columns.iter().map(|(_, column)| &column[player]).collect_vec();
        match self.words.count() {
            players if players <= self.row_each => (0..players).map(|player| vec![player]).collect(),
            players => {
                let groups = (0..players).into_group_map_by(|&player| numbers(player));
                groups.into_iter().sorted().rev().map(|(_, group)| group).collect()
            }
        }
    }

    fn label(&self, group: &[usize]) -> Prose {
        match group {
            [_] => self.words.players(group),
            [_, _] | [_, _, _] => say!("{all}, each", all = self.words.players(group)),
            _ => say!("{first} and {others} more, each", first = self.words.player(group[0]), others = group.len() - 1),
        }
    }

    /// At most this many `rows`, whose cells are written by `write` from their column's place and their number.
    pub fn table_by(&self, rows: usize, write: &dyn Fn(usize, &Rational) -> Prose) -> Vec<Block> {
        let groups = self.groups();
        let row = |group: &Vec<usize>| {
            let cells =
                self.columns.iter().enumerate().map(|(at, (_, column))| Cell::new(write(at, &column[group[0]])));
            [Cell::new(self.label(group)).at(GamePart::Element(group[0]))].into_iter().chain(cells).collect()
        };
        let head = [""].into_iter().chain(self.columns.iter().map(|(title, _)| *title)).map(Prose::from);
        [table(head, groups.iter().take(rows).map(row).collect(), (0, 0))]
            .into_iter()
            .chain(rest(rows, groups.len()))
            .collect()
    }

    pub fn table(&self, rows: usize) -> Vec<Block> {
        self.table_by(rows, &|_, number| number.into())
    }

    /// A column for each of a few players, and a row for each solution.
    pub fn across(&self, rows: usize) -> Vec<Block> {
        if self.words.count() > self.row_each {
            return self.table(rows);
        }
        let head =
            [Prose::default()].into_iter().chain((0..self.words.count()).map(|player| self.words.player(player)));
        vec![table(head, self.columns.iter().map(|(title, numbers)| row(Cell::new(*title), numbers)).collect(), (0, 0))]
    }

    pub fn bars(&self, in_percent: bool) -> Vec<Block> {
        let groups = self.groups();
        let shown = &groups[..groups.len().min(MOST_BARS)];
        let label = |group: &Vec<usize>| match group.len() {
            1 => plain(&self.label(group)),
            size => format!("{} (×{size})", plain(&self.words.player(group[0]))),
        };
        let series = |(title, column): &(&str, Vec<Rational>)| {
            ((*title).into(), shown.iter().map(|group| column[group[0]].clone()).collect())
        };
        let players = shown.iter().map(|group| (group[0], label(group))).collect();
        let bars = Bars { players, series: self.columns.iter().map(series).collect(), in_percent };
        [Sharing::Bars(bars).into()].into_iter().chain(rest(MOST_BARS, groups.len())).collect()
    }
}
