//! One matrix in a script: nested lists, and the names of earlier ones.

use std::borrow::Cow;

use maximin_exact::ReadError;
use maximin_games::limits;

use super::text::{Source, negated};
use crate::table::formula_cell::leading_formula;
use crate::text::{bail, error, has_leading_zero, looks_numeric, too_many_payoffs};

const DEEPEST: usize = 12;

/// A number or label, and its offset in the source.
pub type Atom<'a> = (Cow<'a, str>, usize);

/// The nesting of the atoms that were read last.
#[derive(Clone, Default)]
pub struct Nesting {
    /// Lengths, the outermost first. A single atom has none.
    pub shape: Vec<usize>,
    /// Whether the innermost and the outermost brackets are round.
    pub inner_tuple: bool,
    pub outer_tuple: bool,
}

/// A value that a statement has named.
pub struct Variable<'a> {
    pub name: &'a str,
    pub at: usize,
    pub value: Nesting,
    pub atoms: Vec<Atom<'a>>,
    /// How often later statements have read it.
    pub uses: usize,
}

/// An open bracket.
#[derive(Default)]
pub struct OpenBracket<'a> {
    pub call: &'a str,
    pub close: char,
    pub at: usize,
    pub first_atom: usize,
    pub item: Nesting,
    pub items: usize,
    /// The names of the items, as in `rbind(Up = c(1, 2))`.
    pub names: Vec<String>,
    /// The items in each finished row, and in all of them.
    pub width: usize,
    pub in_rows: usize,
    /// Whether items have been parted by commas, and by spaces alone.
    parted_by: [bool; 2],
    pub after_comma: bool,
    /// `nrow`, `ncol` and `byrow`, for R's `matrix`.
    pub settings: [Option<usize>; 3],
}

pub struct Parser<'a> {
    pub source: Source<'a>,
    pub rest: &'a str,
    pub parameters: Vec<String>,
    pub atoms: Vec<Atom<'a>>,
    pub variables: Vec<Variable<'a>>,
    /// The labels of the rows and of the columns, with their line. All of a script's matrices share them.
    pub labels: [Option<(usize, Vec<String>)>; 2],
    pub players: [String; 2],
    /// Whether the present statement has negated or transposed a variable.
    pub has_derived: bool,
    pub is_in_labels: bool,
    copied_atoms: usize,
}

impl<'a> Parser<'a> {
    pub fn new(source: Source<'a>, parameters: &[String]) -> Self {
        let (atoms, variables, labels, players) = Default::default();
        Self {
            source,
            rest: source.text,
            parameters: parameters.to_vec(),
            atoms,
            variables,
            labels,
            players,
            has_derived: false,
            is_in_labels: false,
            copied_atoms: 0,
        }
    }

    pub fn at(&self) -> usize {
        self.source.text.len() - self.rest.len()
    }

    pub fn eat(&mut self, mark: &str) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    pub fn skip_line(&mut self) -> &'a str {
        let (line, rest) = self.rest.split_at(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
        self.rest = rest;
        line
    }

    /// Skips spaces and a comment. `% 3` and `// 3` may be arithmetic, so such a comment needs a word or its own line.
    pub fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\n' && c != '\r');
        let remark = self.rest.strip_prefix('%').or_else(|| self.rest.strip_prefix("//"));
        let is_comment = remark.is_some_and(|remark| {
            let before = self.source.text[..self.at()].trim_end_matches([' ', '\t']);
            let letters = remark.trim_start_matches(' ').chars().take_while(|c| c.is_alphabetic());
            before.is_empty() || before.ends_with(['\n', '\r', ';', ',']) || letters.count() > 2
        });
        if is_comment || self.rest.starts_with('#') {
            self.skip_line();
        }
    }

    pub fn word(&mut self) -> &'a str {
        let end = self.rest.find(|c: char| c.is_whitespace() || "[](){},;=#:".contains(c)).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        self.skip_blanks();
        word
    }

    /// Reads one bracketed expression, without recursion.
    pub fn value(&mut self) -> Result<Nesting, ReadError> {
        let mut brackets: Vec<OpenBracket> = vec![];
        loop {
            self.skip_blanks();
            let (at, is_outermost) =
                (self.at(), brackets.iter().filter(|bracket| bracket.call.is_empty()).count() == 1);
            let Some(c) = self.rest.chars().next() else {
                let line = self.source.line(brackets.last().map_or(at, |bracket| bracket.at));
                bail!(quoting line => "{text} is never closed. Add the missing bracket.");
            };
            let (value, start) = match brackets.last_mut() {
                Some(bracket) if ",;\n\r".contains(c) => {
                    self.rest = &self.rest[1..];
                    let has_rows = is_outermost && bracket.close == ']' && bracket.call.is_empty();
                    self.separator(bracket, c, has_rows, at)?;
                    continue;
                }
                Some(bracket) if is_outermost && bracket.item.shape.is_empty() && self.rest.starts_with("...") => {
                    if self.skip_line().trim_end() != "..." {
                        return Err(self.source.not_a_number(at));
                    }
                    self.rest = self.rest.trim_start();
                    continue;
                }
                Some(bracket) if c == bracket.close => {
                    self.rest = &self.rest[1..];
                    let bracket = brackets.pop().unwrap_or_default();
                    let start = bracket.at;
                    let first_atom = bracket.first_atom;
                    let value = self.close(bracket, brackets.last().map_or("", |outer| outer.call), at)?;
                    // Labels would stay on their old sides.
                    let transposes = self.labels == [None, None] && self.eat(".T");
                    (self.derive(value, first_atom, false, transposes, start)?, start)
                }
                _ => match self.item(&mut brackets)? {
                    Some(value) => (value, at),
                    None => continue,
                },
            };
            let Some(bracket) = brackets.last_mut() else { return Ok(value) };
            self.add(bracket, value, start)?;
        }
    }

    fn separator(&self, bracket: &mut OpenBracket, mark: char, has_rows: bool, at: usize) -> Result<(), ReadError> {
        if mark == ',' && (bracket.after_comma || bracket.items == 0) {
            bail!(quoting self.source.line(at) =>
                "{text} follows an empty cell. Write a number in it, 0 if nothing is at stake.");
        }
        bracket.after_comma |= mark == ',';
        let holds_cells = bracket.item.shape.is_empty() || (bracket.item.shape.len() == 1 && bracket.item.inner_tuple);
        let is_pair = bracket.close == ')' && mark == ';';
        if (mark == ';' && !is_pair) || (mark != ',' && has_rows && holds_cells) {
            let length = bracket.items - bracket.in_rows;
            if length > 0 && bracket.width > 0 && length != bracket.width {
                return Err(self.uneven_row(bracket, length));
            }
            (bracket.width, bracket.in_rows) = (bracket.width.max(length), bracket.items);
        }
        Ok(())
    }

    pub fn uneven_row(&self, bracket: &OpenBracket, length: usize) -> ReadError {
        let atoms = length * bracket.item.shape.iter().product::<usize>();
        self.uneven_at(self.atoms[self.atoms.len() - atoms].1)
    }

    fn uneven_at(&self, at: usize) -> ReadError {
        error!(quoting self.source.line(at) =>
            "{text} differs in length from the ones before it. Give every row the same number of cells.")
    }

    fn add(&self, bracket: &mut OpenBracket, value: Nesting, at: usize) -> Result<(), ReadError> {
        if bracket.items > 0 && bracket.item.shape != value.shape {
            return Err(self.uneven_at(at));
        }
        if bracket.items > bracket.in_rows {
            bracket.parted_by[usize::from(!bracket.after_comma)] = true;
        }
        // In `[1, 3 -2]` the space may be part of a subtraction.
        if bracket.parted_by == [true; 2] {
            bail!(quoting self.source.line(at) =>
                "{text} mixes commas and spaces between cells. Put a comma between all of them.");
        }
        (bracket.item, bracket.items, bracket.after_comma) = (value, bracket.items + 1, false);
        Ok(())
    }

    /// Reads an atom or a variable, or else an opening bracket, a key or a setting.
    fn item(&mut self, brackets: &mut Vec<OpenBracket<'a>>) -> Result<Option<Nesting>, ReadError> {
        let at = self.at();
        if let Some(quote) = self.rest.chars().next().filter(|c| "\"'".contains(*c) && !brackets.is_empty()) {
            let (text, rest) = self.rest[1..].split_once(quote).ok_or_else(|| self.source.not_a_number(at))?;
            self.rest = rest.trim_start_matches(' ');
            let is_in_frame = matches!(&brackets[..], [.., frame, _] if frame.call == "DataFrame");
            let Some(bracket) = brackets.last_mut().filter(|_| self.eat(":") || self.eat("=")) else {
                self.atoms.push((text.into(), at));
                return Ok(Some(Nesting::default()));
            };
            // Outside a data frame, keys may name matrices, but those of single lists could name rows or columns.
            let is_matrix = self.rest.chars().filter(|c| !c.is_whitespace()).take(2).eq(['[', '[']);
            match bracket.call {
                "" | "data.frame" if is_in_frame => bracket.call = "data.frame",
                "" | "Game" if is_matrix => bracket.call = "Game",
                "" | "Game" => return Err(self.source.unevaluated(at)),
                _ => {}
            }
            bracket.names.extend((bracket.call != "Game").then(|| text.into()));
            return Ok(None);
        }
        if let Some(formula) =
            brackets.last().and_then(|open| leading_formula(self.rest, open.after_comma, &self.parameters))
        {
            self.rest = &self.rest[formula.len()..];
            self.atoms.push((formula.into(), at));
            return Ok(Some(Nesting::default()));
        }
        let word = self.word();
        if let Some(value) = self.variable(word, at)? {
            return Ok(Some(value));
        }
        let is_call =
            word.starts_with(char::is_alphabetic) && word.chars().all(|c| c.is_alphanumeric() || "._:".contains(c));
        let is_call = is_call || ["-Fraction", "-Rational", "-F", "-t"].contains(&word);
        if let Some(kind) = self.rest.chars().next().and_then(|c| "([{".find(c)).filter(|_| word.is_empty() || is_call)
        {
            if brackets.len() == DEEPEST {
                bail!(quoting self.source.line(at) =>
                    "{text} has brackets nested too deeply. Write a list of rows, as in [[3, 1], [2, 0]].");
            }
            self.rest = &self.rest[1..];
            let (call, close) =
                (word.rsplit('.').next().filter(|_| word != "data.frame").unwrap_or(word), char::from(b")]}"[kind]));
            brackets.push(OpenBracket { call, close, at, first_atom: self.atoms.len(), ..OpenBracket::default() });
            return Ok(None);
        }
        let is_outermost = brackets.len() == 1;
        let bracket = brackets.last_mut().ok_or_else(|| self.source.unevaluated(at))?;
        if self.eat("=") {
            self.skip_blanks();
            return self.setting(bracket, word, at).map(|()| None);
        }
        // Sage's matrices may start with their ring.
        if ["ZZ", "QQ"].contains(&word) && bracket.items == 0 && self.eat(",") {
            return Ok(None);
        }
        if bracket.call == "matrix" && bracket.items == 1 {
            self.rest = &self.source.text[at..];
            let open = bracket.settings.iter().position(Option::is_none).unwrap_or(0);
            return self.setting(bracket, ["nrow", "ncol", "byrow"][open], at).map(|()| None);
        }
        let mut text = Cow::from(word);
        if self.eat("/") {
            self.skip_blanks();
            text = format!("{word}/{}", self.word()).into();
        } else if is_outermost && word.contains("//") {
            // Julia's fractions.
            text = word.replace("//", "/").into();
        }
        if !looks_numeric(&text) {
            return Err(self.source.not_a_number(at));
        }
        if has_leading_zero(&text) {
            bail!(quoting self.source.line(at) => "{text} seems to follow a comma inside a number. Remove that comma.");
        }
        self.atoms.push((text, at));
        Ok(Some(Nesting::default()))
    }

    /// The value of a word such as `A`, `-A`, `A.T` or `A'`, if it names a variable.
    fn variable(&mut self, word: &str, at: usize) -> Result<Option<Nesting>, ReadError> {
        let unsigned = word.strip_prefix('-').unwrap_or(word);
        let transposed = [".T", ".transpose", ".'", "'"].iter().find_map(|mark| unsigned.strip_suffix(mark));
        let name = transposed.unwrap_or(unsigned);
        let Some(index) = self.variables.iter().position(|variable| variable.name == name && !name.is_empty()) else {
            return Ok(None);
        };
        if self.rest.starts_with('=') {
            return Ok(None);
        }
        if self.rest.starts_with(['(', '[']) && !(word.ends_with(".transpose") && self.eat("()")) {
            return Err(self.source.unevaluated(at));
        }
        let (variable, start) = (&mut self.variables[index], self.atoms.len());
        variable.uses += 1;
        self.copied_atoms += variable.atoms.len();
        if self.copied_atoms > 2 * limits::PAYOFFS {
            return Err(too_many_payoffs());
        }
        self.atoms.extend(variable.atoms.iter().map(|(text, _)| (text.clone(), at)));
        let value = variable.value.clone();
        self.derive(value, start, unsigned != word, transposed.is_some(), at).map(Some)
    }

    /// Negates or transposes the value whose atoms come last, from `start` on.
    pub fn derive(
        &mut self,
        mut value: Nesting,
        start: usize,
        negates: bool,
        transposes: bool,
        at: usize,
    ) -> Result<Nesting, ReadError> {
        self.has_derived |= negates || transposes;
        self.atoms[start..].iter_mut().filter(|_| negates).for_each(|(text, _)| *text = negated(text).into());
        match value.shape[..] {
            _ if !transposes => {}
            [rows, columns] => value.shape = self.transpose(start, rows, columns),
            _ => return Err(self.source.unevaluated(at)),
        }
        Ok(value)
    }

    /// Turns `lists` lists of equal `length` into columns, and gives the new shape. Their items may be pairs.
    pub fn transpose(&mut self, start: usize, lists: usize, length: usize) -> Vec<usize> {
        let mut atoms = self.atoms.split_off(start);
        let parts = atoms.len() / (lists * length);
        let source = |at: usize| (at / parts % lists * length + at / parts / lists) * parts + at % parts;
        self.atoms.extend((0..atoms.len()).map(|at| std::mem::take(&mut atoms[source(at)])));
        [length, lists].into_iter().chain((parts > 1).then_some(parts)).collect()
    }
}
