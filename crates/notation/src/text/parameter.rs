//! One `parameter:` line, such as `parameter: c = 3 in [0, 6]`. Commas may part several declarations.

use maximin_exact::formula::names;
use maximin_exact::{Range, Rational, ReadError};
use maximin_games::limits;
use maximin_games::parameters::{Parameter, Parameters};

use super::cells::{Separator, pieces};
use super::error::{brief, error, excerpt};
use super::interval::{self, IN, constant, placed, split_at_word};
use super::lines::{Line, plain_lines};
use super::number::{looks_numeric, payoff, spelled};
use super::typed::typed_number;

/// The slices of a line that declare one parameter.
pub struct Declaration<'a> {
    pub whole: &'a str,
    pub name: &'a str,
    pub value: Option<&'a str>,
    pub range: Option<&'a str>,
}

/// The declarations of a `parameter:` line, valid or not. In Mermaid, such a line is a comment.
pub fn declarations(line: &str) -> Option<Vec<Declaration<'_>>> {
    let (key, rest) = line.trim_start_matches([' ', '\t', '%']).split_once(':')?;
    let is_key = |word: &str| key.trim_end().eq_ignore_ascii_case(word);
    // Figures after the key are the payoffs of a row with that label.
    let has_name = rest.trim_start().chars().next().is_none_or(|c| c.is_alphabetic() || c == '\\');
    if !has_name || !(is_key("parameter") || (is_key("parameters") && rest.contains('='))) {
        return None;
    }
    // A spreadsheet pads the line with empty cells.
    let rest = rest.trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    let several = pieces(rest, Separator::COMMA);
    let is_list = several.clone().all(|part| part.contains('='));
    let parts = if is_list { several.take(limits::PARAMETERS + 1).collect() } else { vec![rest.trim()] };
    Some(parts.into_iter().map(Declaration::of).collect())
}

/// The `parameter:` lines of a text, wherever they stand.
pub fn lines_in(text: &str) -> impl Iterator<Item = Line<'_>> {
    let may_have = text.contains("arameter") || text.contains("ARAMETER");
    plain_lines(if may_have { text } else { "" }).filter(|line| declarations(line.text).is_some())
}

/// The parameter of every declaration that can be read, whether or not the game can.
pub fn declared(text: &str) -> Vec<Parameter> {
    let mut parameters = Parameters::default();
    for line in lines_in(text) {
        // A faulty line declares nothing.
        let _ = declare(line, &mut parameters);
    }
    parameters.list
}

/// Adds the parameters of a line, and tells whether it is a `parameter:` line.
pub fn declare(line: Line, parameters: &mut Parameters) -> Result<bool, ReadError> {
    let Some(declarations) = declarations(line.text) else { return Ok(false) };
    for declaration in declarations {
        let parameter = declaration.read(line)?;
        if names::position(&parameter.name, &parameters.names()).is_some() {
            let name = excerpt(&parameter.name);
            return Err(placed(error!("{name} is declared twice. Remove one of its lines."), line, declaration.name));
        }
        if parameters.len() == limits::PARAMETERS {
            return Err(ReadError::over_limit(limits::PARAMETERS, "parameters").with_line(line.number));
        }
        parameters.list.push(parameter);
    }
    Ok(true)
}

impl<'a> Declaration<'a> {
    fn of(whole: &'a str) -> Self {
        let (start, range) = split_at_word(whole, &IN).map_or((whole, None), |(start, range)| (start, Some(range)));
        let (name, value) = start.split_once('=').map_or((start, None), |(name, value)| (name, Some(value.trim())));
        Self { whole, name: name.trim(), value, range }
    }

    pub fn is_named(&self, name: &str) -> bool {
        names::canonical(&names::unescaped(self.name)) == names::canonical(&names::unescaped(name))
    }

    pub fn range(&self, line: Line) -> Result<Range, ReadError> {
        self.range.map_or(Ok(Range::ALL), |part| interval::read(line, part, &mut |_, end| number(line, end)))
    }

    fn read(&self, line: Line) -> Result<Parameter, ReadError> {
        let (name, text) = (names::unescaped(self.name), excerpt(line.text));
        let Some(written) = self.value.filter(|value| !value.is_empty()) else {
            let name = if names::is_name(&name) { &name } else { "c" };
            let advice = format!("Write it as in “parameter: {name} = 1”, or “parameter: {name} = 1 in [0, 6]”.");
            return Err(placed(error!("{text} gives no value. {advice}"), line, self.whole));
        };
        if !names::is_name(&name) {
            return Err(placed(error!("{text} needs a name. {NAME_ADVICE}"), line, self.name));
        }
        let (value, range) = (number(line, written)?, self.range(line)?);
        if !range.contains(&value) {
            let (value, range) = (brief(&value), brief(&range));
            let error = error!("{name} = {value} is outside its range {range}. Change the value or the range.");
            return Err(placed(error, line, written));
        }
        Ok(Parameter { name, value, range })
    }
}

pub const NAME_ADVICE: &str = "A name is one word that starts with a letter, such as c, q1 or δ, and is not a word of \
                               formulas, such as min or if.";

/// A value or an end, which may be arithmetic such as `2^10`, but has no names.
fn number(line: Line, part: &str) -> Result<Rational, ReadError> {
    if let Ok((value, _)) = payoff(part, None) {
        return Ok(value);
    }
    if part.contains(',') && looks_numeric(part) {
        return typed_number(part).map_err(|fault| placed(ReadError::new(fault), line, part));
    }
    constant(line, part, &Parameters::default()).map(|(_, value)| value).map_err(|error| match error.undeclared() {
        [] => error,
        _ => {
            let advice = "A parameter’s value and its ends are numbers, such as 3 or 1/2.";
            placed(error!("{text} is not a number. {advice}", text = excerpt(part)), line, part)
        }
    })
}

/// A note on each parameter that no formula mentions.
pub fn unused_notes(parameters: &Parameters, is_used: &dyn Fn(usize) -> bool) -> Vec<String> {
    let unused = parameters.list.iter().enumerate().filter(|&(at, _)| !is_used(at));
    let note = |name| format!("The parameter {name} is in no formula, so its value changes nothing.");
    unused.map(|(_, parameter)| note(excerpt(&parameter.name))).collect()
}

/// The line of a parameter, without its end.
pub fn write(parameter: &Parameter) -> String {
    let Parameter { name, value, range } = parameter;
    format!("parameter: {name} = {value}{range}", value = spelled(value), range = written_range(range))
}

/// What follows the value.
pub fn written_range(range: &Range) -> String {
    if *range == Range::ALL { String::new() } else { format!(" in {range}") }
}
