//! The rest points in a few sentences, and as a table.

use maximin_document::phrase::shown;
use maximin_document::{Block, Cell, MarkedTable, Prose, listed, say, sentences};
use maximin_games::table::evolution::replicator::{RestPoint, RestPoints, Stability};

use super::subject::{Subject, in_words};
use crate::table::wording::left_out;

const ROWS_SHOWN: usize = 16;

pub fn summary(subject: &Subject, RestPoints { isolated, continua, .. }: &RestPoints) -> Prose {
    let those = |stability: Stability| Vec::from_iter(isolated.iter().filter(|point| point.stability == stability));
    let named = |points: &[&RestPoint]| listed(points.iter().map(|point| subject.state(&point.shares)), "and");
    let (stable, neutral) = (those(Stability::AsymptoticallyStable), those(Stability::NeutrallyStable));
    let (undecided, unstable) = (those(Stability::Undecided), those(Stability::Unstable));
    let when = |count: usize, sentence: Prose| if count == 0 { Prose::default() } else { sentence };
    let first = match stable.len() {
        0 if undecided.is_empty() => say!("*No* rest point is asymptotically stable."),
        0 => Prose::default(),
        count => say!(count =>
            "One rest point is *asymptotically stable*: {points}." |
            "{count} rest points are *asymptotically stable*: {points}.", points = named(&stable)),
    };
    let has_stable_part =
        continua.iter().flat_map(|set| &set.parts).any(|part| part.stability == Stability::NeutrallyStable);
    let sets = match has_stable_part {
        true => say!(count = continua.len() =>
            "There is a *continuum* of rest points, with neutrally stable points in it." |
            "There are {count} *continua* of rest points, with neutrally stable points in some."),
        false => say!(count = continua.len() =>
            "There is a *continuum* of rest points." | "There are {count} *continua* of rest points."),
    };
    let rest = match continua.is_empty() && unstable.len() < isolated.len() {
        true => say!(count = unstable.len() => "The other one is unstable." | "The other {count} are unstable."),
        false => say!(count = unstable.len() =>
            "Of the isolated rest points, one is unstable." | "Of the isolated rest points, {count} are unstable."),
    };
    sentences([
        first,
        when(
            neutral.len(),
            say!(count = neutral.len() =>
            "One is *neutrally stable*, so that paths near it stay near without all tending to it: {points}." |
            "{count} are *neutrally stable*, so that paths near them stay near without all tending to them: {points}.",
            points = named(&neutral)),
        ),
        when(
            undecided.len(),
            say!("The tests here leave the stability of {points} *undecided*.", points = named(&undecided)),
        ),
        when(unstable.len(), rest),
        when(continua.len(), sets),
    ])
}

pub fn table(subject: &Subject, points: &[RestPoint]) -> Vec<Block> {
    let shown = shown(points.len(), ROWS_SHOWN);
    let row = |point: &RestPoint| vec![Cell::new(subject.state(&point.shares)), Cell::new(in_words(point.stability))];
    let table = MarkedTable {
        head: ["Rest point", "Stability"].map(Cell::new).into(),
        rows: points.iter().take(shown).map(row).collect(),
        ..MarkedTable::default()
    };
    let rest = left_out(points.len(), shown, "rest point", "rest points");
    (shown > 0).then_some(Block::Table(table)).into_iter().chain(rest).collect()
}
