//! Edits of one parameter, which leave the rest of a text as it was written.

use maximin_exact::{Rational, ReadError};
use maximin_games::parameters::{Parameter, Parameters};

pub use crate::text::parameter::declared;
use crate::text::parameter::{Declaration, declarations, declare, lines_in, write, written_range};
use crate::text::wrapper::offset;
use crate::text::{Line, bail, error, excerpt, has_content, is_heading, payoff, plain_lines, spelled};
use crate::tree::flowchart;

fn find<'a>(text: &'a str, name: &str) -> Option<(Line<'a>, Declaration<'a>)> {
    lines_in(text).find_map(|line| Some((line, declarations(line.text)?.into_iter().find(|it| it.is_named(name))?)))
}

/// The text with `new` in the place of its slice `old`.
fn replaced(text: &str, old: &str, new: &str) -> String {
    let at = offset(text, old);
    [&text[..at], new, &text[at + old.len()..]].concat()
}

/// Rewrites the declaration of a parameter, or adds one. A value or a range that stays the same keeps its spelling.
pub fn with_parameter(text: &str, parameter: &Parameter) -> String {
    let Some((line, old)) = find(text, &parameter.name) else { return with_line(text, &write(parameter)) };
    let is_same = |value: &&str| payoff(value, None).is_ok_and(|(value, _)| value == parameter.value);
    let value = old.value.filter(is_same).map_or_else(|| spelled(&parameter.value), String::from);
    let range = match old.range {
        Some(range) if old.range(line).as_ref() == Ok(&parameter.range) => format!(" in {range}"),
        _ => written_range(&parameter.range),
    };
    replaced(text, old.whole, &format!("{name} = {value}{range}", name = old.name))
}

/// Adds a line below the last `parameter:` line, or else below the heading.
fn with_line(text: &str, new: &str) -> String {
    let first_content = plain_lines(text).find(|line| has_content(line.text) && !is_heading(line.text));
    let heading = plain_lines(text).take_while(|line| first_content.is_none_or(|first| line.number < first.number));
    let opening = flowchart::opening(text).and_then(|first| plain_lines(text).nth(first.number - 1));
    let above = lines_in(text).last().or(opening).or_else(|| heading.filter(|line| is_heading(line.text)).last());
    let (comment, end) =
        (if opening.is_some() { "%% " } else { "" }, if text.contains("\r\n") { "\r\n" } else { "\n" });
    match above {
        Some(line) => replaced(text, line.text, &[line.text, end, comment, new].concat()),
        None => [new, end, text.trim_start_matches('\u{feff}')].concat(),
    }
}

/// Removes the declaration of a parameter, and its line if it has no other.
pub fn without_parameter(text: &str, name: &str) -> String {
    let Some((line, old)) = find(text, name) else { return text.into() };
    let gone = if declarations(line.text).is_some_and(|all| all.len() > 1) { old.whole } else { line.text };
    let (before, after) = (&text[..offset(text, gone)], &text[offset(text, gone) + gone.len()..]);
    if gone.len() == line.text.len() {
        let after = after.strip_prefix('\r').unwrap_or(after);
        return [before, after.strip_prefix('\n').unwrap_or(after)].concat();
    }
    match before.trim_end().strip_suffix(',') {
        Some(before) => [before, after].concat(),
        None => [before, after.trim_start_matches([',', ' '])].concat(),
    }
}

/// Gives a parameter another value within its range.
pub fn with_value(text: &str, name: &str, value: &Rational) -> Result<String, ReadError> {
    let mut all = Parameters::default();
    lines_in(text).try_for_each(|line| declare(line, &mut all).map(drop))?;
    let (line, old) = find(text, name).ok_or_else(|| unknown(name, &all.list))?;
    let (name, range) = (old.name.to_owned(), old.range(line)?);
    if !range.contains(value) {
        bail!(on line.number => "{name} cannot be set to {value}, outside its range {range}. Change the value or the range.");
    }
    Ok(with_parameter(text, &Parameter { name, value: value.clone(), range }))
}

/// The error for an option that names no parameter of the game.
pub(crate) fn unknown(name: &str, parameters: &[Parameter]) -> ReadError {
    let (name, known) = (excerpt(name), Vec::from_iter(parameters.iter().map(|parameter| parameter.name.as_str())));
    match known[..] {
        [] => {
            error!("{name} is not a parameter: the game has none. Declare one with a line such as “parameter: c = 1”.")
        }
        _ => error!("{name} is not a parameter of the game. Choose from {known}.", known = known.join(", ")),
    }
}
