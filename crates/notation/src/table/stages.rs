//! The stages that take a text to the payoffs of a table, and the further attempts that a text gets when they fail.

use maximin_exact::{Range, Rational, ReadError, ReadErrorKind};
use maximin_games::parameters::{Parameter, Parameters};

use super::layout::{Alternative, Layout};
use super::payoffs::{self, ParsedCells};
use super::rereading::{self, MOST_CELLS_FOR_OFFERS};
use super::{aligned, body, console, formula_cell, letters, respell, source, split, stack, two_matrices};
use crate::reading::{Offer, Reading};
use crate::text::wrapper::offset;
use crate::text::{Comma, Separator, check_size, parameter};

/// A longer text comes from a program, and gets only one attempt.
const LONGEST_RETRIED: usize = 2_000_000;
const LONGEST_WITH_GUESSES: usize = 100_000;

/// One way to take a text, valid or not.
pub struct Attempt<'a> {
    pub layout: Layout<'a>,
    pub cells: ParsedCells,
    /// Other readings of the same cells.
    others: Vec<rereading::Rereading>,
}

#[derive(Clone, Copy)]
struct Choices<'c> {
    comma: Option<Comma>,
    alternative: Option<Alternative>,
    /// The `parameter:` lines, and what they declare.
    lines: &'c [String],
    parameters: &'c Parameters,
    /// Further names that are no labels, though they are not declared.
    guessed: &'c [String],
}

/// Reads a table with the usual guesses, or with one of them made the other way.
pub fn read(text: &str, comma: Option<Comma>, alternative: Option<Alternative>) -> Result<Attempt<'_>, ReadError> {
    check_size(text.len())?;
    let (mut lines, mut parameters, mut rest, mut done) = (Vec::new(), Parameters::default(), String::new(), 0);
    // A `parameter:` line may stand anywhere, so the stages get the text with those lines left empty.
    for line in parameter::lines_in(text) {
        parameter::declare(line, &mut parameters)?;
        lines.push(line.text.trim().to_owned());
        rest += &text[done..offset(text, line.text)];
        done = offset(text, line.text) + line.text.len();
    }
    let choices = Choices { comma, alternative, lines: &lines, parameters: &parameters, guessed: &[] };
    if lines.is_empty() {
        return read_with_any_letters(text, choices);
    }
    read_with_any_letters(&(rest + &text[done..]), choices).map(Attempt::into_owned)
}

/// Letters are guessed only in a faulty table, which stays faulty: the guess just tells which lines it lacks.
fn read_with_any_letters<'a>(text: &'a str, choices: Choices) -> Result<Attempt<'a>, ReadError> {
    let first = read_in_any_session(text, choices);
    let is_ours =
        first.as_ref().is_ok_and(|first| first.layout.may_be_ours && first.layout.separator == Separator::BAR);
    if is_final(&first) || is_ours || text.len() > LONGEST_WITH_GUESSES {
        return first;
    }
    let with = |guessed: Vec<String>| read_in_any_session(text, Choices { guessed: &guessed, ..choices }).ok();
    match (first, letters::guesses(text).into_iter().filter_map(with).find(Attempt::lacks_names)) {
        // Where both cut the cells alike, the letters that could be labels are.
        (Ok(first), Some(other)) if first.lacks_names() && first.layout.separator == other.layout.separator => {
            Ok(first)
        }
        (first, other) => other.map_or(first, Ok),
    }
}

fn read_in_any_session<'a>(text: &'a str, choices: Choices) -> Result<Attempt<'a>, ReadError> {
    if text.len() > LONGEST_RETRIED {
        return attempt(text, choices, false);
    }
    let Some((kept, notes)) = console::without_prompts(text) else { return read_in_any_spelling(text, choices) };
    match read_in_any_spelling(&kept, choices).map(Attempt::into_owned) {
        Ok(mut found) if found.is_settled() => {
            found.layout.notes.extend(notes);
            Ok(found)
        }
        failure => settled(attempt(text, choices, false)).map_or(failure, Ok),
    }
}

/// A text is respelled only if it makes no sense as it stands, so that labels keep their characters.
fn read_in_any_spelling<'a>(text: &'a str, choices: Choices) -> Result<Attempt<'a>, ReadError> {
    let first = read_in_any_layout(text, choices);
    let Some(respelled) = (!is_final(&first)).then(|| respell::plainly(text)).flatten() else { return first };
    let second = read_in_any_layout(&respelled, choices).map(Attempt::into_owned);
    let is_better = match (&first, &second) {
        (Ok(first), Ok(second)) => {
            second.is_settled() || second.cells.faulty_cells.len() < first.cells.faulty_cells.len()
        }
        _ => first.is_err(),
    };
    if is_better { second } else { first }
}

fn read_in_any_layout<'a>(text: &'a str, choices: Choices) -> Result<Attempt<'a>, ReadError> {
    let first = attempt(text, choices, false);
    if is_final(&first) { first } else { settled(attempt(text, choices, true)).map_or(first, Ok) }
}

fn is_final(result: &Result<Attempt, ReadError>) -> bool {
    result.as_ref().map_or_else(|error| error.kind() == ReadErrorKind::OverLimit, Attempt::is_settled)
}

fn settled(result: Result<Attempt, ReadError>) -> Option<Attempt> {
    result.ok().filter(Attempt::is_settled)
}

fn attempt<'a>(text: &'a str, choices: Choices, by_alignment: bool) -> Result<Attempt<'a>, ReadError> {
    let layout = lay_out(text, choices, by_alignment)?;
    let others = rereading::of(&layout, choices.comma);
    let mut first = Attempt { cells: payoffs::read(&layout, choices.comma), layout, others };
    let is_wanted = !first.is_settled() && !first.layout.may_be_ours;
    let taken = first.others.iter().position(|other| other.is_taken(is_wanted, &first.layout, choices.comma));
    let Some(other) = taken.map(|at| first.others.remove(at)) else { return Ok(first) };
    let layout = other.replace(first.layout);
    Ok(Attempt { cells: payoffs::read(&layout, choices.comma), layout, others: vec![] })
}

fn lay_out<'a>(text: &'a str, choices: Choices, by_alignment: bool) -> Result<Layout<'a>, ReadError> {
    let (mut heading, body, outside) = body::find(text)?;
    let (notes, Choices { comma, alternative, .. }) = (std::mem::take(&mut heading.notes), choices);
    let guessed = |name: &String| Parameter { name: name.clone(), value: Rational::ONE, range: Range::ALL };
    heading.parameters.list =
        choices.parameters.list.iter().cloned().chain(choices.guessed.iter().map(guessed)).collect();
    let names = &heading.parameters.names();
    let grid_of = |body: &_, heading: &_| match by_alignment.then(|| aligned::grid(body, names)).flatten() {
        Some(grid) => Ok(grid),
        None => split::grid(body, heading, comma),
    };
    let mut layout = if let Some(players) = stack::players(&heading, &body) {
        stack::lay_out(heading, &body, players, grid_of)?
    } else if let Some(source) = source::unwrap(&body, alternative == Some(Alternative::TwoMatrices), names)? {
        source.lay_out(heading, alternative)?
    } else {
        let grid = grid_of(&body, &heading)?;
        two_matrices::lay_out(heading, two_matrices::cut(grid, alternative), alternative)?
    };
    layout.notes.extend(notes.into_iter().chain(outside));
    (layout.parameters, layout.draft.parameters) = (choices.parameters.clone(), choices.lines.to_vec());
    Ok(layout)
}

impl<'a> Attempt<'a> {
    /// Whether the layout stands: the table is valid, or only the meaning of its commas or its size is at fault.
    fn is_settled(&self) -> bool {
        let is_no_fault_of_layout =
            |error: &ReadError| matches!(error.kind(), ReadErrorKind::AmbiguousComma | ReadErrorKind::OverLimit);
        self.layout.fault.is_none() && self.cells.payoffs.as_ref().err().is_none_or(is_no_fault_of_layout)
    }

    /// Whether the layout is sensible, and its only faults are letters without their lines.
    fn lacks_names(&self) -> bool {
        self.cells.only_lacks_names && letters::is_plausible(&self.layout)
    }

    fn into_owned(self) -> Attempt<'static> {
        let Self { layout, cells, others } = self;
        Attempt { layout: Layout { draft: layout.draft.into_owned(), ..layout }, cells, others }
    }

    /// The game with its notes, or the fault. Either names the other readings.
    pub fn into_reading(self) -> (Result<Reading, ReadError>, Layout<'a>) {
        let mut doubts = self.others.into_iter().map(|other| other.doubt);
        let reading = match self.layout.reading(self.cells.payoffs, self.cells.formulas) {
            Ok(mut reading) => {
                reading.notes.extend(self.cells.notes.into_iter().chain(doubts));
                Ok(reading)
            }
            Err(error) => {
                let is_spaced = self.layout.separator == Separator::Spaces && !self.layout.parameters.is_empty();
                let on_spaces = is_spaced.then(|| formula_cell::advice_on_spaces(&self.layout.draft.cells)).flatten();
                Err(error.with_advice(on_spaces.or_else(|| doubts.next())))
            }
        };
        (reading, self.layout)
    }

    /// Other readings of the table that `text` holds, which the user may take with one click.
    pub fn offers(&self, text: &str) -> Vec<Offer> {
        let offer = |&alternative: &Alternative| {
            let other = read(text, None, Some(alternative)).ok()?;
            let is_valid = other.layout.fault.is_none() && other.cells.payoffs.is_ok();
            (is_valid || alternative == Alternative::MarginsAsStrategies)
                .then(|| Offer { label: alternative.label().into(), text: other.layout.draft.to_text() })
        };
        if self.layout.draft.cells.len() > MOST_CELLS_FOR_OFFERS {
            return vec![];
        }
        // Taking another layout rewrites the text, which would settle ambiguous commas without asking.
        let has_choice = self.cells.payoffs.is_err() && !self.cells.comma_choices.is_empty();
        let layouts = self.layout.alternatives.iter().filter(|_| !has_choice).filter_map(offer);
        layouts.chain(self.others.iter().map(rereading::Rereading::offer)).collect()
    }
}
