//! Stage 4: reading the cells as numbers.

use std::ops::Range;

use itertools::Itertools;
use maximin_exact::rational::parse::NumberFault;
use maximin_exact::{Matrix, Rational, ReadError, ReadErrorKind};
use maximin_games::limits;
use maximin_games::table::Payoffs;
use maximin_games::table::formulas::{Entry, Formulas, Source};

use super::commas::{Evidence, Verdict, inside_brackets};
use super::formula_cell::Tuple;
use super::formula_reader::FormulaReader;
use super::layout::Layout;
use super::symmetric::{self, mirrored};
use crate::text::{
    Comma, Counted, Fault, check_digits, error, excerpt, has_leading_zero, looks_numeric, payoff, too_many_digits,
    too_many_payoffs,
};

/// The payoffs of a table, and what an editor shows about its cells.
pub struct ParsedCells {
    pub payoffs: Result<Payoffs, ReadError>,
    pub formulas: Option<Box<Formulas>>,
    pub faulty_cells: Vec<usize>,
    /// The profile of each faulty formula, and the bytes at fault in its cell.
    pub spans: Vec<(usize, Range<usize>)>,
    /// There are faulty cells, and `parameter:` lines would mend them all.
    pub only_lacks_names: bool,
    /// The cells were read as a payoff for each player.
    pub has_tuples: bool,
    pub comma_choices: Vec<Comma>,
    pub notes: Vec<String>,
}

impl ParsedCells {
    fn new(payoffs: Result<Payoffs, ReadError>) -> Self {
        let (formulas, faulty_cells, spans, only_lacks_names, has_tuples, comma_choices, notes) = Default::default();
        Self { payoffs, formulas, faulty_cells, spans, only_lacks_names, has_tuples, comma_choices, notes }
    }
}

pub fn read(layout: &Layout, chosen: Option<Comma>) -> ParsedCells {
    let inner_comma = chosen.filter(|&comma| comma != Comma::Pair);
    if layout.draft.players.len() > 2 {
        return read_cells(layout, Some(Comma::Pair), inner_comma);
    }
    let evidence = Evidence::of(&layout.draft.cells);
    let pairs_are_usual = layout.separator.suggests_pairs() && !layout.draft.symmetric;
    let example = evidence.example.unwrap_or(0);
    let (mut comma_choices, mut note) = (evidence.possible(), None);
    let comma = match (evidence.verdict(pairs_are_usual), chosen) {
        (Verdict::NoCommas, _) => None,
        (Verdict::Settled(Comma::Pair), _) => Some(Comma::Pair),
        (_, Some(comma)) | (Verdict::Settled(comma), None) => Some(comma),
        (Verdict::Guessed(comma), None) => {
            let cell = excerpt(&layout.draft.cells[example]);
            note = Some(format!("Cells such as {cell} were read as pairs of payoffs, not as decimals."));
            Some(comma)
        }
        (Verdict::Ambiguous, None) => {
            let payoffs = Err(ambiguity(layout, example, &comma_choices));
            return ParsedCells { comma_choices, ..ParsedCells::new(payoffs) };
        }
    };
    comma_choices.retain(|&choice| Some(choice) != comma);
    let cells = read_cells(layout, comma, inner_comma);
    ParsedCells { comma_choices, notes: note.into_iter().chain(cells.notes).collect(), ..cells }
}

fn read_cells(layout: &Layout, comma: Option<Comma>, inner_comma: Option<Comma>) -> ParsedCells {
    let (players, [_, columns, _]) = (layout.draft.players.len(), layout.draft.shape());
    let (formulas, (values, digits, faulty_cells, lacking_names, profile)) =
        (FormulaReader::new(&layout.parameters), Default::default());
    let mut reader = CellReader {
        comma,
        inner_comma,
        players,
        columns,
        values,
        digits,
        faulty_cells,
        lacking_names,
        profile,
        formulas,
    };
    let (read, has_tuples) = (reader.table(layout), comma == Some(Comma::Pair));
    let is_general = has_tuples || players == 1;
    let formulas = read.as_ref().ok().and_then(|()| reader.formulas.entries(&reader.values)).map(|entries| {
        let owner = usize::from(layout.draft.losses);
        let gain = |entry: Entry| match entry {
            Entry::Number(loss) if owner == 1 => Entry::Number(-loss),
            Entry::Formula(loss) if owner == 1 => Entry::Formula(loss.negated()),
            gain => gain,
        };
        let source = if is_general {
            Source::Tuples { entries, players }
        } else if layout.draft.symmetric {
            Source::Tuples { entries: mirrored(&entries.into_iter().map(gain).collect_vec()), players }
        } else {
            Source::Matrix { entries, owner }
        };
        Box::new(Formulas { parameters: layout.parameters.clone(), source })
    });
    let payoffs = read.and_then(|()| payoffs(std::mem::take(&mut reader.values), layout, is_general));
    let only_lacks_names = reader.lacking_names > 0 && reader.lacking_names == reader.faulty_cells.len();
    let (notes, spans) = (reader.formulas.notes(), reader.formulas.spans);
    ParsedCells {
        formulas,
        faulty_cells: reader.faulty_cells,
        spans,
        only_lacks_names,
        has_tuples,
        notes,
        ..ParsedCells::new(payoffs)
    }
}

fn payoffs(values: Vec<Rational>, Layout { draft, .. }: &Layout, is_general: bool) -> Result<Payoffs, ReadError> {
    if draft.symmetric {
        symmetric::check(&draft.strategies, is_general)?;
        let pairs = Matrix::from_rows(2, mirrored(&values));
        return Ok(Payoffs::General(if draft.losses { pairs.map(|loss| -loss) } else { pairs }));
    }
    let matrix = Matrix::from_rows(if is_general { draft.players.len() } else { draft.shape()[1] }, values);
    match (is_general, draft.losses) {
        (true, true) => Err(ReadError::new(
            "“entries: losses” is for two players and one number in each cell, not for pairs or other tuples. \
             Remove that line, and write losses with a minus.",
        )),
        (true, false) => Ok(Payoffs::General(matrix)),
        (false, true) => Ok(Payoffs::ZeroSum { gains: matrix.map(|loss| -loss), written_as_losses: true }),
        (false, false) => Ok(Payoffs::ZeroSum { gains: matrix, written_as_losses: false }),
    }
}

fn ambiguity(layout: &Layout, cell: usize, choices: &[Comma]) -> ReadError {
    let list = |name: fn(Comma) -> &'static str| choices.iter().copied().map(name).join(" or ");
    let (text, meanings, keys) = (excerpt(&layout.draft.cells[cell]), list(Comma::description), list(Comma::key));
    let error = error!("{text} could be {meanings}. Choose what the comma means: {keys}.");
    in_cell(error.with_kind(ReadErrorKind::AmbiguousComma), layout, cell)
}

fn in_cell(error: ReadError, layout: &Layout, cell: usize) -> ReadError {
    let [_, columns, layers] = layout.draft.shape();
    let (row, column) = (cell / layers / columns, cell / layers % columns);
    error.with_line(layout.lines[row * layers + cell % layers]).with_cell(row, column)
}

enum CellFault {
    Number(Fault),
    Formula(Box<ReadError>),
}

impl From<Fault> for CellFault {
    fn from(fault: Fault) -> Self {
        Self::Number(fault)
    }
}

struct CellReader<'a> {
    comma: Option<Comma>,
    /// The meaning of commas in a pair that `;` divides, as in `(1,5; 2)`.
    inner_comma: Option<Comma>,
    players: usize,
    columns: usize,
    values: Vec<Rational>,
    digits: usize,
    faulty_cells: Vec<usize>,
    /// How many of them have an undeclared name.
    lacking_names: usize,
    /// The cell that is being read.
    profile: usize,
    formulas: FormulaReader<'a>,
}

impl<'a> CellReader<'a> {
    fn table(&mut self, layout: &'a Layout) -> Result<(), ReadError> {
        let (cells, pairs) = (&layout.draft.cells, self.comma == Some(Comma::Pair));
        let count = cells.len() * if pairs { self.players } else { 1 };
        if count > limits::PAYOFFS {
            return Err(too_many_payoffs());
        }
        check_digits(cells.iter().map(|cell| &**cell))?;
        self.values.reserve_exact(count);
        let mut first = None;
        for (at, cell) in cells.iter().enumerate() {
            self.profile = at;
            if let Err(fault) = if pairs { self.tuple(cell) } else { self.number(cell, cell, self.comma) } {
                self.faulty_cells.push(at);
                self.lacking_names +=
                    usize::from(matches!(&fault, CellFault::Formula(error) if !error.undeclared().is_empty()));
                first.get_or_insert((at, fault));
            }
            if self.digits > limits::DIGITS_IN_ALL {
                return Err(too_many_digits());
            }
        }
        match first {
            None => Ok(()),
            Some((at, CellFault::Number(fault))) => Err(in_cell(fault.error(&cells[at]), layout, at)),
            Some((at, CellFault::Formula(error))) => Err(in_cell(self.formulas.with_all_names(*error), layout, at)),
        }
    }

    /// Reads the slice `text` of a cell.
    fn number(&mut self, cell: &str, text: &'a str, comma: Option<Comma>) -> Result<(), CellFault> {
        let (value, digits) = match payoff(text, comma) {
            Ok(_) if self.formulas.overrides(text) => self.formula(cell, text)?,
            Err(Fault::Number(NumberFault::NotANumber)) => self.formula(cell, text)?,
            Err(Fault::Number(NumberFault::ZeroDenominator)) if self.formulas.has_names() => {
                self.formula(cell, text)?
            }
            result => result?,
        };
        self.values.push(value);
        self.digits += digits;
        Ok(())
    }

    fn formula(&mut self, cell: &str, text: &'a str) -> Result<Counted, CellFault> {
        match self.formulas.read(self.profile, cell, text, self.values.len()) {
            Some(Ok(value)) => Ok((value.clone(), value.digits())),
            Some(Err(error)) => Err(CellFault::Formula(Box::new(error))),
            None if inside_brackets(text).is_some_and(looks_numeric) => Err(Fault::Bracketed.into()),
            None => Err(Fault::Number(NumberFault::NotANumber).into()),
        }
    }

    fn tuple(&mut self, whole: &'a str) -> Result<(), CellFault> {
        let (cell, players) = (whole.trim(), self.players);
        // A lone `[3, 1]` on each line is more likely a row of a matrix than a pair.
        if players == 2 && self.columns == 1 && cell.starts_with('[') {
            return Err(Fault::Bracketed.into());
        }
        let Tuple { parts, has_semicolons, .. } = Tuple::of(cell);
        let comma = self.inner_comma.filter(|_| has_semicolons);
        if players > 2 && cell.split(if has_semicolons { ';' } else { ',' }).skip(1).any(has_leading_zero) {
            return Err(Fault::SplitNumber.into());
        }
        let written = || parts.clone().filter(|part| !part.is_empty()).count();
        match parts.clone().count() {
            // Every payoff is read, so that all undeclared names are found.
            found if found == players => {
                let faults = parts.clone().filter_map(|part| self.number(whole, part, comma).err());
                match faults.reduce(|first, _| first) {
                    None => Ok(()),
                    Some(CellFault::Number(Fault::Empty)) => Err(Fault::Count { found: written(), players }.into()),
                    Some(fault) => Err(fault),
                }
            }
            _ if cell.is_empty() => Err(Fault::Empty.into()),
            found if looks_numeric(cell) || parts.clone().all(|part| self.formulas.may_read(part)) => {
                Err(Fault::Count { found, players }.into())
            }
            _ => self.formula(whole, cell).and(Err(Fault::Number(NumberFault::NotANumber).into())),
        }
    }
}
