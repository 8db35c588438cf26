//! The worked solution of a table of any number of players.

mod answer;
mod wording;

use super::{ANSWER, Author, Topic, View, zero_sum};
use crate::Analysis;
use crate::strategic::replies::{marks, pure_equilibria};
use crate::table::Table;

const PURE_ANSWER: Topic = Topic { analysis: Analysis::PureEquilibria, ..ANSWER };

pub(super) fn explain(table: &Table, view: &View, author: &mut Author) {
    if let Some(subject) = zero_sum::Subject::of(table) {
        return zero_sum::explain(&subject, view, author);
    }
    author.attempt(PURE_ANSWER, |budget| Ok(answer::blocks(table, &pure_equilibria(table, &marks(table, budget)?))));
}
