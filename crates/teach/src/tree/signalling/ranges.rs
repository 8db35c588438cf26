//! For which values of a parameter each pure strategy of the sender is in an equilibrium.

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, say, sentences};
use maximin_exact::Budgeted;
use maximin_exact::algebra::Interval;
use maximin_games::tree::signalling::Separation;
use maximin_games::tree::signalling::candidates::Candidate;
use maximin_games::tree::signalling::ranges::Ranges;

use super::candidates::{caption, name};
use super::subject::{Subject, separation};
use crate::cases::{Varied, held};

/// `p ≥ 1/2`, without the ends of the domain.
pub fn in_words(varied: &Varied, ranges: &Ranges, values: &[Interval]) -> Prose {
    match (ranges.domain.first(), ranges.domain.last()) {
        (Some(first), Some(last)) if !values.is_empty() => {
            varied.some_values(values, &Interval { lower: first.lower.clone(), upper: last.upper.clone() })
        }
        _ => say!("no {name}", name = varied.name()),
    }
}

pub fn blocks(subject: &Subject) -> Budgeted<Vec<Block>> {
    let (Some(parameters), Some(ranges)) =
        (subject.names.tree.parameters(), subject.names.analyses.signalling_ranges()?)
    else {
        return Ok(Vec::new());
    };
    let varied = &Varied::of(parameters);
    let lead = say!(
        "Each pure strategy of the sender is tested as in the working below. Its verdict can change only at a value \
         of {name} where some comparison is a tie, so one test at each such value, and one between, give this table. \
         It covers {domain}, where \
         every type has a positive probability.",
        name = varied.name(),
        domain = varied.some_values(&ranges.domain, &Interval::all())
    );
    let row = |(candidate, values): &(Candidate, Option<Vec<Interval>>)| {
        let text = values.as_ref().map_or_else(|| say!("beyond the method"), |all| in_words(varied, ranges, all));
        let holds_now = values.iter().flatten().any(|part| part.contains(&varied.present()));
        let kind = separation(Separation::of(&candidate.sender));
        vec![name(subject, candidate), Cell::new(kind), Cell::new(text).marked(Mark::Shaded, holds_now)]
    };
    let head = ["Messages", "Kind", "An equilibrium for"].map(Cell::new).into();
    let rows = ranges.candidates.iter().map(row).collect_vec();
    Ok(vec![
        Block::Paragraph(sentences([lead, held(parameters, &[parameters.varied])])),
        Block::Table(MarkedTable { caption: caption(subject), head, rows, ..MarkedTable::default() }),
    ])
}
