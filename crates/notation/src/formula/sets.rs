//! What a player picks from: `0..6`, `0..1 step 1/4`, `{0, 1/2, 5}`, `{0, 5, …, 100}` or an interval.

use itertools::Itertools;
use maximin_exact::{Formula, Range, Rational, ReadError};
use maximin_games::choice::Domain;
use maximin_games::limits;
use maximin_games::parameters::Parameters;

use crate::text::interval::{self, constant, placed, split_at_word};
use crate::text::{Line, Separator, brief, error, excerpt, pieces, too_many_payoffs};

const DOTS: [&str; 6] = ["...", "..", "…", "\\ldots", "\\dots", " to "];

/// A set whose members are not yet listed, as there may be too many.
pub enum Set {
    Interval(Range),
    Listed(Vec<Rational>),
    Steps { first: Rational, step: Rational, count: usize },
}

impl Set {
    /// An interval counts as one.
    pub fn count(&self) -> usize {
        match self {
            Self::Interval(_) => 1,
            Self::Listed(values) => values.len(),
            Self::Steps { count, .. } => *count,
        }
    }

    /// No member is longer than this many machine words, or not by much.
    pub fn words(&self) -> usize {
        if let Self::Steps { first, step, .. } = self { first.words() + step.words() - 1 } else { 1 }
    }

    pub fn into_domain(self) -> Domain {
        match self {
            Self::Interval(range) => Domain::Interval(range),
            Self::Listed(values) => Domain::Finite(values),
            Self::Steps { first, step, count } => {
                Domain::Finite(std::iter::successors(Some(first), |last| Some(last + &step)).take(count).collect())
            }
        }
    }
}

/// Reads the slice `part` of a line.
pub struct SetReader<'a> {
    pub line: Line<'a>,
    pub part: &'a str,
    pub parameters: &'a Parameters,
    /// The parameters that a finite set mentions.
    pub mentioned: Vec<usize>,
    /// The ends of an interval that mention one.
    pub moving_ends: [Option<Formula>; 2],
}

impl SetReader<'_> {
    pub fn read(&mut self) -> Result<Set, ReadError> {
        let braced = self.part.trim_start_matches('\\').strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        if let Some(inner) = braced.map(|inner| inner.trim_end_matches('\\')) {
            return if inner.contains(',') || !has_dots(inner) { self.list(inner) } else { self.span(inner) };
        }
        if has_dots(self.part) {
            return self.span(self.part.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(self.part));
        }
        if !self.part.starts_with(['[', '(', ']', 'R', 'ℝ', '\\']) {
            return Err(self.fault(
                "is not a set. Write whole numbers as 0..6, a list as {0, 1/2, 5}, or an interval as [0, 12].",
            ));
        }
        let mut end = |side: usize, text| {
            let (formula, value) = constant(self.line, text, self.parameters)?;
            self.moving_ends[side] = Some(formula).filter(|formula| !formula.variables().is_empty());
            Ok(value)
        };
        interval::read(self.line, self.part, &mut end).map(Set::Interval)
    }

    fn fault(&self, why: &str) -> ReadError {
        placed(error!("{text} {why}", text = excerpt(self.part)), self.line, self.part)
    }

    fn number(&mut self, text: &str) -> Result<Rational, ReadError> {
        let (formula, value) = constant(self.line, text.trim(), self.parameters)?;
        self.mentioned.extend(formula.variables());
        Ok(value)
    }

    /// `0..6`, perhaps with a step.
    fn span(&mut self, text: &str) -> Result<Set, ReadError> {
        let (ends, step) = split_at_word(text, &["step", "by"]).map_or((text, None), |(ends, step)| (ends, Some(step)));
        let (first, last) = DOTS.iter().find_map(|dots| ends.split_once(dots)).unwrap_or((ends, &ends[..0]));
        let (first, last) = (self.number(first)?, self.number(last)?);
        if step.is_none() && !(first.is_integer() && last.is_integer()) {
            let (first, last) = (brief(&first), brief(&last));
            return Err(self.fault(&format!(
                "runs from {first} to {last}, not between whole numbers. Add a step, as in 0..1 step 1/4."
            )));
        }
        let step = step.map_or(Ok(Rational::ONE), |step| self.number(step))?;
        self.steps(first, step, &last)
    }

    fn steps(&self, first: Rational, step: Rational, last: &Rational) -> Result<Set, ReadError> {
        let steps = (!step.is_zero()).then(|| (last - &first) / &step);
        let Some(steps) = steps.filter(|steps| steps.is_integer() && !steps.is_negative()) else {
            let (first, last, step) = (brief(&first), brief(last), brief(&step));
            return Err(self.fault(&format!(
                "does not get from {first} to {last} in steps of {step}. Change an end or the step."
            )));
        };
        match steps.small_parts().and_then(|(steps, _)| usize::try_from(steps).ok()) {
            Some(steps) if steps < limits::PAYOFFS => Ok(Set::Steps { first, step, count: steps + 1 }),
            _ => Err(placed(too_many_payoffs(), self.line, self.part)),
        }
    }

    pub fn list(&mut self, text: &str) -> Result<Set, ReadError> {
        let items = pieces(text, Separator::COMMA).collect_vec();
        match items[..] {
            [""] => return Err(self.fault("is empty. Give the player a number to choose.")),
            [first, dots, last] if DOTS.contains(&dots) => {
                let (first, last) = (self.number(first)?, self.number(last)?);
                return self.steps(first, Rational::ONE, &last);
            }
            [ref shown @ .., dots, last] if shown.len() > 1 && DOTS.contains(&dots) => {
                let (shown, last): (Vec<_>, _) =
                    (shown.iter().map(|item| self.number(item)).try_collect()?, self.number(last)?);
                let step = shown.windows(2).map(|pair| &pair[1] - &pair[0]).all_equal_value();
                let step = step.map_err(|_| self.fault("does not start in equal steps. List all of its numbers."))?;
                return self.steps(shown[0].clone(), step, &last);
            }
            _ => {}
        }
        let values: Vec<_> = items.iter().map(|item| self.number(item)).try_collect()?;
        match values.iter().duplicates().next().map(|value| brief(value)) {
            Some(value) => Err(self.fault(&format!("has {value} twice. List each number once."))),
            None => Ok(Set::Listed(values)),
        }
    }
}

pub fn has_dots(text: &str) -> bool {
    DOTS.iter().any(|dots| text.contains(dots))
}
