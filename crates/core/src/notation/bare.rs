//! A large matrix of plain integers, read in one pass. The usual stages would give the same, several times slower,
//! and a page reads its game between two frames.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::{Draft, Reading};
use crate::game::{About, Form, Game};
use crate::matrix::Matrix;
use crate::table::Table;
use crate::{Rational, limits};

/// With fewer rows or columns, the first might be labels or the table might be two, which the usual stages weigh.
const LEAST_SIDE: usize = 30;
const MOST_DIGITS: usize = 7;

pub struct Bare {
    entries: Vec<i32>,
    columns: usize,
}

impl Bare {
    /// `None` unless the text is only rows of integers, spelled in the usual way, between spaces, tabs or commas.
    pub fn of(text: &str) -> Option<Self> {
        let (text, mut entries, mut columns) = (text.trim_end(), Vec::new(), None);
        let separator = text.trim_start().bytes().find(|byte| !matches!(byte, b'-' | b'0'..=b'9'))?;
        for line in text.lines().filter(|_| b" \t,".contains(&separator)) {
            let before = entries.len();
            read_row(line.as_bytes(), separator, &mut entries)?;
            if *columns.get_or_insert(entries.len()) != entries.len() - before || entries.len() > limits::PAYOFFS {
                return None;
            }
        }
        let bare = Self { columns: columns.filter(|&columns| columns >= LEAST_SIDE)?, entries };
        (bare.entries.len() >= LEAST_SIDE * bare.columns && !bare.may_have_margins()).then_some(bare)
    }

    /// Whether the first row or column counts upwards, as labels would.
    fn may_have_margins(&self) -> bool {
        let rises =
            |step: usize| self.entries.iter().step_by(step).skip(1).take(LEAST_SIDE - 1).is_sorted_by(|a, b| a < b);
        rises(1) || rises(self.columns)
    }

    pub fn reading(&self) -> Reading {
        let entries = self.entries.iter().map(|&entry| Rational::from(i64::from(entry))).collect();
        let table = Table::zero_sum(Matrix::from_rows(self.columns, entries));
        Reading::new(Game { about: About::default(), form: Form::Table(table) }, Vec::new())
    }

    pub fn draft(&self, reading: &Reading) -> Draft<'static> {
        // Most cells borrow their text, which spares an allocation each.
        static SMALL: LazyLock<Vec<String>> =
            LazyLock::new(|| (-999..=999).map(|number: i32| number.to_string()).collect());
        let (table, small) = (reading.game.table(), &*SMALL);
        let cell = |&entry: &i32| {
            small
                .get((entry + 999) as usize)
                .map_or_else(|| entry.to_string().into(), |text| Cow::Borrowed(text.as_str()))
        };
        let (players, strategies) = (table.players.clone(), table.strategies.clone());
        Draft {
            about: About::default(),
            players,
            strategies,
            cells: self.entries.iter().map(cell).collect(),
            losses: false,
        }
    }
}

#[inline(never)]
fn read_row(mut rest: &[u8], separator: u8, entries: &mut Vec<i32>) -> Option<()> {
    loop {
        while let ([b' ', after @ ..], b' ') = (rest, separator) {
            rest = after;
        }
        let (is_negative, mut size, mut digits) = (rest.first() == Some(&b'-'), 0, 0);
        rest = &rest[usize::from(is_negative)..];
        while let ([digit @ b'0'..=b'9', after @ ..], ..MOST_DIGITS) = (rest, digits) {
            (rest, size, digits) = (after, 10 * size + i32::from(digit - b'0'), digits + 1);
            if size == 0 {
                break;
            }
        }
        if digits == 0 || is_negative && size == 0 {
            return None;
        }
        entries.push(if is_negative { -size } else { size });
        match rest {
            [] => return Some(()),
            [next, after @ ..] if *next == separator => rest = after,
            _ => return None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{inspect_in_stages, inspect_table};
    use super::Bare;

    #[test]
    fn reads_as_the_usual_stages_do() {
        let mut taken = 0;
        for seed in 0..120 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (rows, columns, range) =
                (random.usize(29..33), random.usize(29..33), [1, 9, 999, 99_999][random.usize(..4)]);
            let (separator, least) = ([" ", "  ", "\t", ","][random.usize(..4)], [0, -range][random.usize(..2)]);
            let mut cells: Vec<String> = (0..rows * columns).map(|_| random.i32(least..=range).to_string()).collect();
            match seed % 6 {
                0 => {
                    cells[random.usize(..rows * columns)] =
                        ["", "007", "-0", "1.5", "12345678", "1 2"][random.usize(..6)].into()
                }
                1 => (0..columns).for_each(|at| cells[at] = at.to_string()),
                2 => (0..rows).for_each(|at| cells[at * columns] = at.to_string()),
                _ => {}
            }
            let text = cells
                .chunks(columns)
                .map(|row| row.join(separator))
                .collect::<Vec<_>>()
                .join(["\n", "\r\n"][random.usize(..2)]);
            taken += usize::from(Bare::of(&text).is_some());
            assert_eq!(inspect_table(&text, None), inspect_in_stages(&text, None), "seed {seed}");
        }
        assert!(taken > 20);
    }
}
