//! Reading the formulas among a table's payoffs.

use std::ops::Range;

use itertools::Itertools;
use maximin_exact::formula::{Problem, lines_to_add};
use maximin_exact::{Formula, FormulaFault, Rational, ReadError};
use maximin_games::parameters::Parameters;
use maximin_games::table::formulas::Entry;
use rustc_hash::FxHashMap;

use super::formula_cell::is_formula;
use super::letters::is_in_letters;
use crate::text::interval::{assignments, bytes_of, placed};
use crate::text::parameter::unused_notes;
use crate::text::{Effort, Line, is_date, is_word, looks_numeric};

/// Reading a faulty formula is slow, and so many faults are enough to show.
const MOST_FAULTS: usize = 1_000;

pub struct FormulaReader<'a> {
    parameters: &'a Parameters,
    names: Vec<String>,
    values: Vec<Rational>,
    /// A large table repeats few formulas.
    known: FxHashMap<&'a str, (Formula, Rational)>,
    /// Each formula, with its place among the payoffs.
    found: Vec<(usize, Formula)>,
    effort: Option<Effort>,
    undeclared: Vec<String>,
    /// The profile of each faulty formula, and the bytes at fault in its cell.
    pub spans: Vec<(usize, Range<usize>)>,
}

impl<'a> FormulaReader<'a> {
    pub fn new(parameters: &'a Parameters) -> Self {
        let (known, found, effort, undeclared, spans) = Default::default();
        let (names, values) = (parameters.names(), parameters.values());
        Self { parameters, names, values, known, found, effort, undeclared, spans }
    }

    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    /// Whether a text that reads as a number is a formula all the same, as `2e-1` is where `e` is declared.
    pub fn overrides(&self, text: &str) -> bool {
        self.names.iter().any(|name| name.starts_with(['e', 'E']) && text.contains(name.as_str()))
    }

    /// Whether a text is meant as a payoff, though its letters may lack their lines.
    pub fn may_read(&self, text: &str) -> bool {
        self.spans.len() < MOST_FAULTS && (is_in_letters(text) || looks_numeric(text) || is_formula(text, &self.names))
    }

    /// The value of the slice `part` of a profile's cell, which is payoff number `place` of the table.
    /// `None` if it is no attempt at a formula, so that its fault is best told as that of a number.
    pub fn read(
        &mut self,
        profile: usize,
        cell: &str,
        part: &'a str,
        place: usize,
    ) -> Option<Result<Rational, ReadError>> {
        let is_figures = looks_numeric(part) && !self.overrides(part);
        if self.spans.len() == MOST_FAULTS || (is_figures && (self.names.is_empty() || is_date(part))) {
            return None;
        }
        let (formula, value) = match self.formula(part)? {
            Ok(read) => read,
            Err(error) => {
                let error = placed(error, Line { number: 0, text: cell }, part);
                self.spans.extend(error.mark().map(|(_, characters)| (profile, bytes_of(cell, characters))));
                let more =
                    error.undeclared().iter().filter(|name| !self.undeclared.contains(name)).cloned().collect_vec();
                self.undeclared.extend(more);
                return Some(Err(error));
            }
        };
        self.found.extend(formula.as_number().is_none().then_some((place, formula)));
        Some(self.effort.get_or_insert_with(Effort::new).add(&value).map(|()| value))
    }

    fn formula(&mut self, text: &'a str) -> Option<Result<(Formula, Rational), ReadError>> {
        if let Some(known) = self.known.get(text) {
            return Some(Ok(known.clone()));
        }
        let formula = match Formula::read(text, &self.names) {
            Ok(formula) => Some(formula).filter(|_| !self.names.is_empty())?,
            Err(fault) => return self.is_attempt(text, &fault).then(|| Err(fault.error(text))),
        };
        Some(match formula.value_at(&self.values) {
            Ok(value) => Ok(self.known.entry(text).or_insert((formula, value)).clone()),
            Err(why) => Err(why.error(text, &assignments(&formula, &self.names, &self.values))),
        })
    }

    /// `NaN` and `2-Jan` stand for numbers that went wrong, and a phrase is no formula.
    fn is_attempt(&self, text: &str, fault: &FormulaFault) -> bool {
        let has_signs = text.contains(['+', '*', '^', '(', '{']);
        match fault.problem {
            _ if is_date(text) || !(is_word(text) || looks_numeric(text) || has_signs) => false,
            Problem::UnknownNames(_) => has_signs || text.contains(['-', '/']) || text.split(' ').count() < 3,
            _ => has_signs || !self.names.is_empty(),
        }
    }

    /// The error with the undeclared names of the other cells too, which come after its own.
    pub fn with_all_names(&self, error: ReadError) -> ReadError {
        let own = error.undeclared().len();
        let Some(others) = self.undeclared.get(own..).filter(|others| own > 0 && !others.is_empty()) else {
            return error;
        };
        let lines = lines_to_add(others);
        error.with_advice(Some(format!("Other payoffs need {lines}."))).with_undeclared(self.undeclared.clone())
    }

    /// An entry for each of the `written` values, if the game has parameters.
    pub fn entries(&self, written: &[Rational]) -> Option<Vec<Entry>> {
        let mut entries = (!self.names.is_empty()).then(|| written.iter().cloned().map(Entry::Number).collect_vec())?;
        for (place, formula) in &self.found {
            entries[*place] = Entry::Formula(formula.clone());
        }
        Some(entries)
    }

    pub fn notes(&self) -> Vec<String> {
        let mut is_used = vec![false; self.names.len()];
        self.known.values().flat_map(|(formula, _)| formula.variables()).for_each(|at| is_used[at] = true);
        let doubt = self.found.iter().find_map(|(_, formula)| formula.doubt());
        doubt.into_iter().chain(unused_notes(self.parameters, &|at| is_used[at])).collect()
    }
}
