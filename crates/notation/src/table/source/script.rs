//! The statements of a script in Python, R, MATLAB, Julia or Mathematica, or a JSON text.

use maximin_exact::ReadError;

use super::lists::{Atom, Parser, Variable};
use super::text::{Rows, Source, check_count, first_line, negated};
use super::unwrapped::Unwrapped;
use crate::table::formula_cell::is_formula;
use crate::table::grid::Grid;
use crate::text::{Separator, bail, check_digits, left_out, looks_numeric};

const MOST_VARIABLES: usize = 200;

/// Whether a matrix starts on the line, as opposed to a row of cells with brackets in them.
pub fn has_matrix(line: &str) -> bool {
    let line = first_line(line, 200).trim();
    let Some(open) = line.find(['[', '{', '(']) else { return false };
    let tail = line.rsplit([']', '}', ')']).next().unwrap_or_default();
    let has_cells_after = tail.starts_with(['\t', ',', '"']) && tail.contains(char::is_alphanumeric);
    if line[..open].contains([',', '\t', '|', '&', '"']) || (has_cells_after && is_closed(line) && !line.contains('#'))
    {
        return false;
    }
    let tight = line.replace([' ', '\t'], "");
    let opens = ["[[", "{{", "([", "[(", "(c(", "=c(", "=[", "={", "((", "{\""].iter().any(|mark| tight.contains(mark));
    let is_operand = line[..open].contains('=') && line[open..].starts_with('[');
    // A long row of pairs can be cut just after a bracket too, but it has closed others before.
    let opens_call = tight.ends_with('(') && tight.len() > 2 && !tight.contains(')');
    opens || is_operand || opens_call || ["[", "{"].contains(&&*tight)
}

fn is_closed(line: &str) -> bool {
    line.matches(['[', '{', '(']).count() == line.matches([']', '}', ')']).count()
}

/// `[1 2; 3 4]`, with no name. `[3, 1]` alone is a cell.
pub fn is_lone_list(text: &str) -> bool {
    let inner = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    inner.is_some_and(|(inner, after)| {
        !after.contains('[')
            && !after.contains(char::is_numeric)
            && inner.split([',', ';', ' ', '\n']).filter(|part| !part.is_empty()).nth(2).is_some()
    })
}

pub(super) fn unwrap<'a>(
    source: Source<'a>,
    as_two_matrices: bool,
    names: &[String],
) -> Result<Unwrapped<'a>, ReadError> {
    let numbers =
        || source.text.split([',', ' ', ';', '\n', '\t', '[', ']']).filter(|word| word.contains(char::is_numeric));
    check_count(numbers().count())?;
    check_digits(numbers())?;
    let mut script =
        Script { parser: Parser::new(source, names), game: None, built_in: vec![], unused: vec![], has_derived: false };
    while script.statement()? {}
    let mut unwrapped = Unwrapped::default();
    let matrices = script.matrices(&mut unwrapped.notes)?;
    let (is_alone, mut tables) = (matrices.len() == 1, Vec::new());
    for Variable { name, at, value, mut atoms, .. } in matrices {
        let (columns, parts) = match value.shape[..] {
            [columns] if is_alone => (columns, 1),
            // Without names, two lists of tuples may as well be two rows of pairs.
            [_, columns] if is_alone || !name.is_empty() || !value.inner_tuple => (columns, 1),
            [2, _, columns]
                if is_alone && !value.inner_tuple && (columns != 2 || value.outer_tuple || as_two_matrices) =>
            {
                let second = atoms.split_off(atoms.len() / 2);
                tables.push((std::mem::replace(&mut atoms, second), columns, 1));
                (columns, 1)
            }
            [rows, columns, 2] if is_alone => {
                unwrapped.may_be_two_matrices = rows == 2 && !value.inner_tuple;
                (columns, 2)
            }
            _ => bail!(quoting source.line(at) =>
                "{text} is not a matrix. Write rows of numbers or of pairs, as in [[3, 1], [2, 0]]."),
        };
        tables.push((atoms, columns, parts));
    }
    // `B = -A` only says that the game is zero-sum.
    if let [(first, columns, _), (second, width, _)] = &tables[..]
        && script.has_derived
        && columns == width
        && first.iter().map(|(text, _)| negated(text)).eq(second.iter().map(|(text, _)| text.to_string()))
    {
        tables.pop();
    }
    for (atoms, columns, parts) in tables {
        unwrapped.grids.push(Grid { players: script.parser.players.clone(), ..grid(source, atoms, columns, parts)? });
    }
    Ok(Unwrapped { labels: script.parser.labels, ..unwrapped })
}

fn grid<'a>(source: Source<'a>, mut atoms: Vec<Atom<'a>>, columns: usize, parts: usize) -> Result<Grid<'a>, ReadError> {
    let (mut rows, mut row) = (Rows::new(source, Separator::AMPERSAND), vec![]);
    for atoms in atoms.chunks_mut(columns * parts) {
        row.extend(atoms.chunks_mut(parts).map(|cell| match cell {
            [(first, _), (second, _)] => format!("{first}, {second}").into(),
            _ => std::mem::take(&mut cell[0].0),
        }));
        rows.push(atoms[0].1, &mut row)?;
    }
    Ok(rows.grid)
}

struct Script<'a> {
    parser: Parser<'a>,
    /// What a call such as `nash.Game(A, B)` was given.
    game: Option<Variable<'a>>,
    /// The variables that went into another one, as rows or as its data.
    built_in: Vec<&'a str>,
    /// Where each statement that has no bearing on the payoffs starts.
    unused: Vec<usize>,
    has_derived: bool,
}

impl<'a> Script<'a> {
    /// Reads the next statement, and tells whether there was one.
    fn statement(&mut self) -> Result<bool, ReadError> {
        let (source, parser) = (self.parser.source, &mut self.parser);
        parser.skip_blanks();
        if ["\n", "\r", ";", ",", ">>>", ">>", ">", "julia>"].iter().any(|mark| parser.eat(mark))
            || parser.rest.is_empty()
        {
            return Ok(!parser.rest.is_empty());
        }
        let (at, line) = (parser.at(), first_line(parser.rest, 200));
        let (name, expression) = assignment(line);
        let code = expression.split('#').next().unwrap_or_default().trim_end().trim_end_matches(';');
        let is_known = |word: &str| !word.is_empty() && parser.variables.iter().any(|known| known.name == word);
        let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
        let (mentions, is_again) = (words.clone().any(is_known), is_known(name));
        let shown = ["print(", "disp("].iter().find_map(|call| code.strip_prefix(call)?.strip_suffix(')'));
        let only_shows = name.is_empty() && is_known(shown.unwrap_or(code));
        let is_word_list = is_wordy(code) && ["[", "c("].iter().any(|start| code.starts_with(start));
        let start = parser.rest;
        parser.rest = &start[line.len() - expression.len()..];
        // `rownames(A) <- …` and `A.index = …`
        let key = name.split_once('(').map_or_else(|| name.rsplit('.').next().unwrap_or(name), |(call, _)| call);
        if key != name && parser.read_labels(key, at)? {
            return self.end_statement();
        }
        if code.starts_with("import") || code.starts_with("from") || only_shows {
            parser.skip_line();
        } else if name.contains('(') || (mentions && name.is_empty() && !code.contains("Game")) {
            return Err(source.unevaluated(at));
        } else if mentions || is_word_list || code.starts_with(['[', '{']) || (has_matrix(line) && !is_wordy(code)) {
            return self.assign(name, code, is_again, at);
        } else if is_again || parser.skip_line().split('#').next().is_some_and(may_compute) {
            return Err(source.unevaluated(at));
        } else {
            self.unused.push(at);
        }
        Ok(true)
    }

    fn assign(&mut self, name: &'a str, code: &str, is_again: bool, at: usize) -> Result<bool, ReadError> {
        let (source, parser) = (self.parser.source, &mut self.parser);
        let uses: Vec<_> = parser.variables.iter().map(|known| known.uses).collect();
        let value = parser.value()?;
        let variable = Variable { name, at, value, atoms: std::mem::take(&mut parser.atoms), uses: 0 };
        let has_derived = std::mem::take(&mut parser.has_derived);
        self.has_derived |= has_derived;
        let used =
            parser.variables.iter().zip(uses).filter(|(known, uses)| known.uses > *uses).map(|(known, _)| known.name);
        let is_built = code.contains(['(', '[']) && !has_derived;
        self.built_in.extend(used.filter(|_| is_built));
        if code.contains("Game") {
            if self.game.replace(variable).is_some() {
                bail!(quoting source.line(at) => "{text} is a second game. Keep one of them.");
            }
            // What is then asked of the game does not change it.
            if parser.rest.starts_with('.') {
                parser.skip_line();
            }
        } else if is_again && !self.built_in.contains(&name) {
            return Err(source.unevaluated(at));
        } else if parser.variables.len() == MOST_VARIABLES {
            return Err(source.third_table(at));
        } else {
            parser.variables.retain(|known| known.name != name || !is_again);
            self.built_in.retain(|&known| known != name);
            parser.variables.push(variable);
        }
        self.end_statement()
    }

    fn end_statement(&mut self) -> Result<bool, ReadError> {
        let parser = &mut self.parser;
        parser.skip_blanks();
        let has_ended = parser.rest.is_empty() || parser.rest.starts_with(['\n', '\r', ';', ',']);
        if has_ended { Ok(true) } else { Err(parser.source.unevaluated(parser.at())) }
    }

    /// The one or two values that hold the payoffs. All else is named in `notes`.
    fn matrices(&mut self, notes: &mut Vec<String>) -> Result<Vec<Variable<'a>>, ReadError> {
        let source = self.parser.source;
        let holds_payoffs = |variable: &Variable| {
            self.game.is_none()
                && !self.built_in.contains(&variable.name)
                && variable
                    .atoms
                    .iter()
                    .any(|(text, _)| looks_numeric(text) || is_formula(text, &self.parser.parameters))
        };
        let (mut matrices, others): (Vec<_>, Vec<_>) = self.parser.variables.drain(..).partition(holds_payoffs);
        if let Some(third) = matrices.get(2) {
            return Err(source.third_table(third.at));
        }
        if matrices.iter().map(|matrix| matrix.name.to_ascii_lowercase()).eq(["b", "a"]) {
            matrices.swap(0, 1);
            notes.push("A was taken as the first matrix, and B as the second.".into());
        }
        self.unused.extend(others.iter().filter(|variable| variable.uses == 0).map(|variable| variable.at));
        self.unused.sort_unstable();
        notes.extend(left_out(source.numbered(self.unused.iter().map(|&at| (at, source.sample(at))))));
        Ok(self.game.take().into_iter().chain(matrices).collect())
    }
}

/// Whether the code has words in quotes, and no numbers.
fn is_wordy(code: &str) -> bool {
    code.contains(['"', '\'']) && !code.contains(char::is_numeric) && is_closed(code)
}

fn may_compute(code: &str) -> bool {
    code.contains(char::is_numeric) || code.starts_with(['.', '*', '/', '+', '-'])
}

/// The name that a line assigns to, if any, and the rest of the line.
fn assignment(line: &str) -> (&str, &str) {
    let line = ["const ", "let ", "var "].iter().find_map(|word| line.strip_prefix(word)).unwrap_or(line);
    let (name, rest) = line.split_at(line.find(|c: char| !c.is_alphanumeric() && !"_.()".contains(c)).unwrap_or(0));
    if name.contains(['(', ')']) && !rest.trim_start().starts_with("<-") {
        return ("", line);
    }
    let value = ["=", "<-", ":=", ":"].iter().find_map(|mark| rest.trim_start().strip_prefix(mark));
    value.map_or(("", line), |value| (name, value.trim_start()))
}
