//! Reading the states' tables, so that their commas mean the same in all.

use maximin_exact::ReadError;
use maximin_games::game::Form;
use maximin_games::limits;
use maximin_games::table::Table;

use super::prior::in_state;
use super::sections::{Section, Sections};
use crate::table::commas::{Evidence, Verdict};
use crate::table::stages;
use crate::text::parameter::unused_notes;
use crate::text::{Comma, DigitCount, bail, has_content, too_many_payoffs};

const MOST_NOTES: usize = 10;

/// A table for each state, or the first fault.
pub struct Tables {
    pub tables: Result<Vec<Table>, ReadError>,
    pub notes: Vec<String>,
    /// The meanings of the commas that could have been chosen instead.
    pub comma_choices: Vec<Comma>,
}

pub fn read(sections: &Sections, comma: Option<Comma>) -> Tables {
    let mut evidence = Evidence::default();
    let first = read_with(sections, comma, &mut evidence);
    match evidence.verdict(false) {
        Verdict::Settled(settled) if comma.is_none() && !first.comma_choices.is_empty() => {
            let note = "Some cells have no comma, so the commas of every state were read as decimal commas.";
            let note = evidence.may_be_unfinished_pairs().then(|| note.into());
            let mut second = read_with(sections, Some(settled), &mut evidence);
            second.notes.extend(note);
            second
        }
        _ => first,
    }
}

/// Goes on past a table whose commas are in doubt, since a later one may settle them.
fn read_with(sections: &Sections, comma: Option<Comma>, evidence: &mut Evidence) -> Tables {
    let (notes, comma_choices, digits, fault) = Default::default();
    let mut reader = Reader { sections, comma, evidence, notes, comma_choices, digits, fault };
    let mut tables = Vec::new();
    for state in &sections.states {
        match reader.table(state) {
            Ok(table) => tables.push(table),
            Err(error) => {
                reader.fault.get_or_insert(error);
                if reader.comma_choices.is_empty() || comma.is_some() {
                    break;
                }
            }
        }
    }
    Tables { tables: reader.fault.map_or(Ok(tables), Err), notes: reader.notes, comma_choices: reader.comma_choices }
}

struct Reader<'a> {
    sections: &'a Sections<'a>,
    comma: Option<Comma>,
    evidence: &'a mut Evidence,
    notes: Vec<String>,
    comma_choices: Vec<Comma>,
    digits: DigitCount,
    fault: Option<ReadError>,
}

impl Reader<'_> {
    fn table(&mut self, state: &Section) -> Result<Table, ReadError> {
        if !state.body.lines().any(has_content) {
            bail!(quoting state.line => "{text} has no table. Write its payoffs below it, as in “(2, 1) (0, 0)”.");
        }
        // Keeping the lines' numbers is slow, and matters only to a message that has one.
        let mut read = self.attempt(state, false);
        let has_lines = |notes: &[String]| notes.iter().any(|note| note.contains("line ") || note.contains("Line "));
        let has_room = self.notes.len() < MOST_NOTES;
        if self.fault.is_none() && read.as_ref().map_or(true, |(_, notes)| has_room && has_lines(notes)) {
            read = self.attempt(state, true);
        }
        let (table, notes) = read.map_err(|error| in_state(error, state.line))?;
        for note in notes {
            if self.notes.len() < MOST_NOTES && !self.notes.iter().any(|earlier| kind_of(earlier) == kind_of(&note)) {
                self.notes.push(note);
            }
        }
        // Every state has a table of this size, with a copy of the names.
        let (states, names) = (self.sections.states.len(), table.strategies.iter().flatten().chain(&table.players));
        if table.numbers().entries().len().saturating_mul(states) > limits::PAYOFFS {
            return Err(too_many_payoffs());
        } else if names.map(String::len).sum::<usize>().saturating_mul(states) > limits::TEXT_BYTES {
            return Err(ReadError::over_limit(limits::TEXT_BYTES, "bytes in the labels of all its states"));
        }
        self.digits.add(table.numbers().entries().iter().map(|number| number.digits()).sum())?;
        Ok(table)
    }

    fn attempt(&mut self, state: &Section, keeps_numbers: bool) -> Result<(Table, Vec<String>), ReadError> {
        let text = self.sections.table_text(state, keeps_numbers);
        let attempt = stages::read(&text, self.comma, None)?;
        attempt.layout.draft.cells.iter().for_each(|cell| self.evidence.add(0, cell));
        if self.comma_choices.is_empty() {
            self.comma_choices.clone_from(&attempt.cells.comma_choices);
        }
        let reading = attempt.into_reading().0?;
        let Form::Table(table) = reading.game.form else { unreachable!("the stages read tables") };
        // A parameter that this table lacks may be in another, or in the prior.
        let unused = unused_notes(&self.sections.heading.parameters, &|_| false);
        Ok((table, reading.notes.into_iter().filter(|note| !unused.contains(note)).collect()))
    }
}

/// A note without the text that it quotes, so that a guess about all the tables is told once.
fn kind_of(note: &str) -> Vec<&str> {
    note.split(['“', '”']).step_by(2).collect()
}
