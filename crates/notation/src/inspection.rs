//! Reading a text for an editor, which must also show a faulty one.

use std::mem::take;
use std::ops::Range;

use maximin_exact::ReadError;

use crate::comments::{Comment, keep_comments};
use crate::families::{Family, with_doubts};
use crate::missing::Missing;
use crate::reading::{Offer, Reading};
use crate::table::stages::{self, Attempt};
use crate::table::{Draft, comments, nfg, symmetric_line};
use crate::text::interval::bytes_of;
use crate::text::wrapper::offset;
use crate::text::{Comma, plain_lines, spelled};

/// All that an editor needs to know about a text, valid or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    /// What the text looks like, even when it is faulty.
    pub family: Family,
    /// Present whenever rows and columns can be made out, so never for a game of one player.
    pub draft: Option<Draft<'static>>,
    /// The table has one number in each cell, or would have if its faults were mended.
    pub is_matrix: bool,
    pub result: Result<Reading, ReadError>,
    /// The profile number of every cell that cannot be read.
    pub faulty_cells: Vec<usize>,
    /// Readings to offer: all that fit when commas are ambiguous, otherwise those that were not taken.
    pub comma_choices: Vec<Comma>,
    /// Other plausible readings of a table. A faulty text may have them too.
    pub offers: Vec<Offer>,
    /// What an edit keeps through [`keep_comments`].
    pub comments: Vec<Comment>,
    /// The names that lack a `parameter:` line. The first of the offers then adds them all.
    pub undeclared: Vec<String>,
    /// The bytes of the text that are at fault in a formula, a set or a `parameter:` line.
    pub fault_span: Option<Range<usize>>,
    /// For faulty cells that hold a formula, the profile and the bytes at fault in the draft's cell.
    pub cell_spans: Vec<(usize, Range<usize>)>,
}

impl Inspection {
    fn new(family: Family, draft: Option<Draft<'static>>, result: Result<Reading, ReadError>) -> Self {
        let (faulty_cells, comma_choices, offers, comments, undeclared, fault_span, cell_spans, is_matrix) =
            Default::default();
        Self {
            family,
            draft,
            is_matrix,
            result,
            faulty_cells,
            comma_choices,
            offers,
            comments,
            undeclared,
            fault_span,
            cell_spans,
        }
    }
}

/// Inspects a text, recognising its notation from the content.
pub fn inspect(text: &str, comma: Option<Comma>) -> Inspection {
    Family::of(text).inspect(text, comma)
}

impl Family {
    /// Inspects a text as a game of this family, whatever it looks like.
    pub fn inspect(self, text: &str, comma: Option<Comma>) -> Inspection {
        let mut inspection = match self {
            Self::Table if crate::unread::check(text).is_ok() => inspect_table(text, comma),
            Self::Bayesian if crate::text::check_size(text.len()).is_ok() => {
                let (result, comma_choices) = crate::bayesian::read(text, comma);
                Inspection { comma_choices, comments: self.comments(text), ..Inspection::new(self, None, result) }
            }
            _ => Inspection {
                offers: self.offers(text),
                comments: self.comments(text),
                ..Inspection::new(self, None, self.read(text, comma))
            },
        };
        if self == Self::Table {
            inspection.offers.extend(crate::auction::offer(text));
        }
        if let Err(error) = &mut inspection.result {
            if let Some(cause) = crate::colon::missing(text) {
                *error = cause;
            }
            inspection.fault_span = fault_span(text, error);
            if let Some(Missing { names, offer }) = Missing::of(text, comma, error) {
                inspection.undeclared = names;
                inspection.offers.insert(0, offer);
            }
        }
        inspection
    }
}

/// Finds the marked text in its line: where it stands alone if it does, and not inside a label or a longer formula.
fn fault_span(text: &str, error: &ReadError) -> Option<Range<usize>> {
    let ((marked, characters), line) = (error.mark()?, plain_lines(text).nth(error.line()? - 1)?.text);
    let is_apart = |gap: Option<char>| gap.is_none_or(|c| "|&;,\t\"()[]".contains(c));
    let company = |&(at, _): &(usize, &str)| {
        let (before, after) = (&line[..at], &line[at + marked.len()..]);
        let is_in_word = before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
        (
            is_in_word,
            !is_apart(after.trim_start_matches(' ').chars().next()),
            !is_apart(before.trim_end().chars().last()),
        )
    };
    let start = offset(text, line.match_indices(marked).take(100).min_by_key(company)?.1);
    let bytes = bytes_of(marked, characters);
    Some(start + bytes.start..start + bytes.end)
}

fn inspect_table(text: &str, comma: Option<Comma>) -> Inspection {
    let mut inspection = if nfg::is_nfg(text) {
        let result = Family::Table.read(text, comma);
        let draft =
            result.as_ref().ok().map(|Reading { game, .. }| Draft::spelling(&game.about, game.table(), spelled));
        Inspection::new(Family::Table, draft, result)
    } else {
        let mut found = match stages::read(text, comma, None) {
            Ok(attempt) => inspect_cells(text, attempt, comma),
            Err(error) => Inspection::new(Family::Table, None, Err(error)),
        };
        found.offers.extend(symmetric_line::offer(text));
        Inspection { result: symmetric_line::advised(text, found.result), ..found }
    };
    inspection.draft.take_if(|draft| draft.players.len() == 1);
    inspection
}

fn inspect_cells(text: &str, mut attempt: Attempt, comma: Option<Comma>) -> Inspection {
    let comments = comments::find(text, &attempt.layout.prose);
    let with_comments = |offer: Offer| Offer { text: keep_comments(&comments, text, offer.text), ..offer };
    let offers = attempt.offers(text).into_iter().map(with_comments).collect();
    let (faulty_cells, comma_choices) = (take(&mut attempt.cells.faulty_cells), take(&mut attempt.cells.comma_choices));
    let cell_spans = take(&mut attempt.cells.spans);
    let is_matrix = attempt.layout.draft.players.len() == 2 && !attempt.cells.has_tuples;
    let (result, layout) = attempt.into_reading();
    let result = result.map(|reading| with_doubts(text, reading));
    let mut draft = layout.draft.into_owned();
    // The edited text then needs no choice.
    if comma == Some(Comma::Pair) {
        draft.settle_pairs();
    }
    Inspection {
        is_matrix,
        faulty_cells,
        comma_choices,
        offers,
        comments,
        cell_spans,
        ..Inspection::new(Family::Table, Some(draft), result)
    }
}
