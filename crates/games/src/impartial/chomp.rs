//! The value of every bar that fits in a given one.
//!
//! Bars are numbered in the dictionary order of their rows, so a bite leads to a lower number. That number is a sum
//! with one term for each row, and the bites in one column are priced from the bottom up with one addition each.

use itertools::Itertools;
use maximin_exact::{Budget, grouped};

use super::{Impartial, Position, Rules};
use crate::analysis::{Found, Unavailable};
use crate::limits;

/// Whether strategy stealing shows that the mover wins: a lone rectangle, in normal play, with more than the poison.
pub fn can_steal(game: &Impartial, position: &[Position]) -> bool {
    let is_rectangle = |rows: Vec<usize>| rows != [1] && rows.iter().all_equal();
    game.lone_board() == Some(&Rules::Chomp) && !game.is_misere && is_rectangle(position[0].clamped())
}

pub struct Bars {
    /// For a row and its length: how many ways there are to fill it and those below, with that row shorter.
    shorter: Vec<Vec<usize>>,
    values: Vec<u16>,
}

impl Bars {
    /// In misère play the poison alone has the value 1, so that 0 still marks the bars that the mover loses.
    pub fn within(shape: &[usize], is_misere: bool, budget: &mut Budget) -> Found<Self> {
        let shorter = count_shorter(shape);
        let count = shorter[0][shape[0] + 1];
        if count > limits::CHOMP_BARS {
            let limit = grouped(limits::CHOMP_BARS);
            return Err(Unavailable::PastLimit(format!("The game is over the limit of {limit} positions.")));
        }
        budget.has_room(count, size_of::<u16>())?;
        // The first bar lacks even the poison, and no bite leads to it.
        let (mut values, mut rows) = (vec![0, is_misere.into()], vec![0; shape.len()]);
        rows[0] = 1;
        let mut reached = vec![0; shape.iter().sum::<usize>() + 2];
        for bar in 2..count {
            advance(&mut rows, shape);
            let mut height = rows.iter().take_while(|&&length| length > 0).count();
            budget.spend(20 + 2 * rows.iter().sum::<usize>())?;
            for column in 0..rows[0] {
                while rows[height - 1] <= column {
                    height -= 1;
                }
                let mut left = bar;
                for row in (usize::from(column == 0)..height).rev() {
                    left -= shorter[row][rows[row]] - shorter[row][column];
                    reached[usize::from(values[left])] = bar;
                }
            }
            values.push(reached.iter().take_while(|&&last| last == bar).count() as u16);
        }
        Ok(Self { shorter, values })
    }

    pub fn value(&self, rows: &[usize]) -> u16 {
        self.values[rows.iter().zip(&self.shorter).map(|(&length, shorter)| shorter[length]).sum::<usize>()]
    }
}

fn count_shorter(shape: &[usize]) -> Vec<Vec<usize>> {
    let mut shorter: Vec<Vec<usize>> = Vec::new();
    for &longest in shape.iter().rev() {
        let mut counts = vec![0usize];
        for length in 0..=longest {
            let below = shorter.last().map_or(1, |below| below[(length + 1).min(below.len() - 1)]);
            counts.push(counts[length].saturating_add(below));
        }
        shorter.push(counts);
    }
    shorter.reverse();
    shorter
}

/// To the next bar in dictionary order.
fn advance(rows: &mut [usize], shape: &[usize]) {
    let can_grow = |&row: &usize| rows[row] < shape[row].min(rows[row - 1]);
    let row = (1..rows.len()).rfind(can_grow).unwrap_or(0);
    rows[row] += 1;
    rows[row + 1..].fill(0);
}
