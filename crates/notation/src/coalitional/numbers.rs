//! The numbers of a rule. Each may be a formula in the parameters.

use maximin_exact::{Formula, Rational, ReadError, ReadErrorKind};
use maximin_games::parameters::Parameters;

use crate::text::interval::{constant, placed};
use crate::text::{Comma, Effort, Part, brief, looks_numeric, payoff, typed_number};

pub struct Numbers<'a> {
    pub parameters: &'a Parameters,
    comma: Option<Comma>,
    pub effort: Effort,
    /// Those that mention a parameter, with their places in the rule.
    pub formulas: Vec<(usize, Formula)>,
    pub notes: Vec<String>,
}

impl<'a> Numbers<'a> {
    pub fn new(parameters: &'a Parameters, comma: Option<Comma>) -> Self {
        let comma = comma.filter(|&comma| comma != Comma::Pair);
        Self { parameters, comma, effort: Effort::new(), formulas: Vec::new(), notes: Vec::new() }
    }

    pub fn read(&mut self, place: usize, part: Part) -> Result<Rational, ReadError> {
        let value = match payoff(part.text, self.comma).map(|(value, _)| value).or_else(|_| typed_number(part.text)) {
            Ok(value) if !part.text.contains('=') => value,
            Err(fault) if part.text.contains(',') && looks_numeric(part.text) => {
                return Err(placed(ReadError::new(fault).with_kind(ReadErrorKind::BadNumber), part.line, part.text));
            }
            _ => {
                let (formula, value) = constant(part.line, part.text, self.parameters)?;
                self.notes.extend(formula.doubt().filter(|_| self.notes.len() < 3));
                self.formulas.extend((!formula.variables().is_empty()).then_some((place, formula)));
                value
            }
        };
        self.effort.add(&value).map(|()| value)
    }

    /// A weight, a claim or a cost, which a message calls by this `noun`. `whole` is quoted if the number is missing.
    pub fn size(&mut self, place: usize, part: Part, whole: Part, noun: &str) -> Result<Rational, ReadError> {
        if part.text.is_empty() {
            return Err(whole.fault(&format!("gives no {noun}. Add the number.")));
        }
        match self.read(place, part)? {
            value if value.is_negative() => {
                Err(whole.fault(&format!("gives {}, but no {noun} can be negative. Use 0 or more.", brief(&value))))
            }
            value => Ok(value),
        }
    }
}
