//! Cutting lists of numbers, named or not, into slices: the weights of a vote, claims, runways and links.

use itertools::{Either, Itertools};
use maximin_exact::Formula;
use maximin_games::limits;

use crate::text::wrapper::offset;
use crate::text::{Part, Separator, looks_numeric, pieces, quoted_length, typed_number};

const DASHES: [char; 4] = ['-', '–', '—', '−'];
const OPERATORS: [char; 7] = ['+', '-', '−', '*', '/', '^', '('];

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub whole: Part<'a>,
    /// It is empty if there is none.
    pub name: Part<'a>,
    pub amount: Part<'a>,
    /// It has a second number, or a third cell.
    pub is_crowded: bool,
}

fn is_amount(text: &str, letters: &[String]) -> bool {
    let goes_on = text.starts_with(',') || text.strip_prefix(OPERATORS).is_some_and(|rest| rest.starts_with(' '));
    let is_figures = looks_numeric(text) && !text.contains(char::is_whitespace);
    !goes_on && (is_figures || typed_number(text).is_ok() || Formula::read(text, letters).is_ok())
}

/// `weights: 1, 2` or `quota = 3` without its word.
fn without_label(text: &str) -> &str {
    let (word, rest) = text.trim().split_once([' ', ':', '=']).unwrap_or_default();
    let is_label = ["quota", "weights", "claims", "costs"].iter().any(|label| label.eq_ignore_ascii_case(word));
    if is_label { rest.trim_start_matches([' ', ':', '=']) } else { text }
}

impl<'a> Entry<'a> {
    /// `Labour 49`, `Labour: 49`, `49, Labour` or `49`. The `letters` are the names of the parameters.
    pub fn of(whole: Part<'a>, letters: &[String]) -> Self {
        let text = whole.text;
        let entry = |name: &'a str, amount: &'a str, is_crowded| {
            let amount = amount.trim_start_matches([',', ' ']).trim_matches('"');
            Self { whole, name: whole.with(name), amount: whole.with(amount), is_crowded }
        };
        if !text.contains(['\t', '=', '"']) && is_amount(text, letters) {
            return entry(&text[..0], text, false);
        }
        let is_name =
            |rest: &str| rest.chars().filter(|c| c.is_alphabetic()).count() > 2 && !rest.contains(char::is_numeric);
        let cut = text.split_once(['\t', ',', ';', ' ']).filter(|(first, _)| typed_number(first).is_ok());
        if let Some((amount, name)) =
            cut.filter(|(_, rest)| is_name(rest) && !rest.contains(OPERATORS) && !rest.contains('='))
        {
            return entry(name, amount, false);
        }
        for mark in *b"\t|=;:" {
            let cells = pieces(text, Separator::Mark(mark)).collect_vec();
            match cells.iter().copied().filter(|cell| !cell.is_empty()).collect_vec()[..] {
                _ if cells.len() < 2 => {}
                [name, ..] if mark == b'=' => return entry(name, &text[offset(text, cells[1])..], false),
                [name, amount, ref more @ ..] => return entry(name, amount, !more.is_empty()),
                [name] => return entry(name, &text[text.len()..], false),
                [] => {}
            }
        }
        let (name, amount) = match text.split_once(" - ").or(text.split_once(" – ")) {
            Some((name, amount)) if is_name(name) => (name, amount),
            _ => split_name(text, letters),
        };
        let after_quote = &name[quoted_length(name).unwrap_or(0)..];
        let is_quoted = after_quote.len() < name.len();
        entry(name, amount, after_quote.split_whitespace().skip(usize::from(!is_quoted)).any(looks_numeric))
    }

    /// Whether it is words over the columns of a list, such as `Party  Seats`.
    fn is_header(&self, letters: &[String]) -> bool {
        let word = self.amount.text;
        word.chars().count() > 3 && !word.contains(char::is_numeric) && !is_amount(word, letters)
    }

    fn is_total(&self) -> bool {
        ["total", "sum"].iter().any(|word| word.eq_ignore_ascii_case(self.name.text))
    }
}

/// The amount is the longest end of the text that is one, or else its last word.
fn split_name<'a>(text: &'a str, letters: &[String]) -> (&'a str, &'a str) {
    let quoted = quoted_length(text).unwrap_or(0);
    let gaps = text[quoted..].match_indices([' ', ',', '\u{a0}']).take(30);
    let splits = gaps
        .map(|(at, gap)| (text[..quoted + at].trim_end_matches([' ', ',']), text[quoted + at + gap.len()..].trim()));
    match splits.clone().find(|(_, amount)| is_amount(amount, letters)).or(splits.last()) {
        Some((name, _)) if name.ends_with(OPERATORS) => (&text[..0], text),
        Some(split) => split,
        // A lone word is a name, and a lone letter a parameter to declare.
        None if text.chars().filter(|c| c.is_alphabetic()).count() > 2 => (text, &text[text.len()..]),
        None => (&text[..0], text),
    }
}

/// The items of a list on one line. Where some commas have a space after them, only those part it.
fn items(list: Part<'_>) -> Vec<Part<'_>> {
    let mut items: Vec<Part> = Vec::new();
    let has_spaced_commas = list.text.contains(", ");
    let is_cut_by_commas = list.text.contains('"') && pieces(list.text, Separator::SEMICOLON).nth(1).is_none();
    let by_commas = pieces(list.text, Separator::COMMA).map(|item| list.with(item));
    let all = if is_cut_by_commas { Either::Left(by_commas) } else { Either::Right(list.items()) };
    for item in all.take(4 * limits::VOTERS).filter(|_| !list.text.is_empty()) {
        let start = offset(list.text, item.text);
        let is_inside_number =
            has_spaced_commas && list.text[..start].ends_with(',') && item.text.starts_with(char::is_numeric);
        match items.last_mut().filter(|last| is_inside_number && last.text.ends_with(char::is_numeric)) {
            Some(last) => *last = list.with(&list.text[offset(list.text, last.text)..start + item.text.len()]),
            None => items.push(item),
        }
    }
    items
}

/// A number for each player, on the line of the key or in rows under it.
pub struct Roster<'a> {
    /// The quota or the estate.
    pub head: Part<'a>,
    pub entries: Vec<Entry<'a>>,
    pub is_in_rows: bool,
    /// A header over the rows, and a total under them.
    pub header: Option<Entry<'a>>,
    pub total: Option<Entry<'a>>,
}

impl<'a> Roster<'a> {
    pub fn of(first: Part<'a>, rows: &[Part<'a>], has_head: bool, letters: &[String]) -> Self {
        let is_enclosed = |(open, close): (char, char)| {
            first.text.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains(close))
        };
        let text = [('[', ']'), ('(', ')'), ('{', '}')].into_iter().find_map(is_enclosed).unwrap_or(first.text);
        let (head, list) = if has_head {
            text.split_once([';', ':']).unwrap_or((text, &text[text.len()..]))
        } else {
            (&text[..0], text)
        };
        let mut listed = items(first.with(without_label(list)));
        let is_list = |row: &str| without_label(row) != row || (looks_numeric(row) && !row.contains('='));
        match rows {
            [only] if listed.is_empty() && is_list(only.text) => listed = items(only.with(without_label(only.text))),
            _ => listed.extend(rows.iter().take(limits::VOTERS + 3)),
        }
        Self {
            head: first.with(without_label(head)),
            is_in_rows: !rows.is_empty(),
            ..Self::of_items(first, listed, letters)
        }
    }

    /// A pasted list, which has no head.
    pub fn of_items(head: Part<'a>, items: Vec<Part<'a>>, letters: &[String]) -> Self {
        let mut entries = items.into_iter().map(|item| Entry::of(item, letters)).collect_vec();
        let header = (entries.len() > 1 && entries[0].is_header(letters)).then(|| entries.remove(0));
        let total = if entries.len() > 2 { entries.pop_if(|last| last.is_total()) } else { None };
        Self { head, entries, is_in_rows: true, header, total }
    }
}

/// A link of a network, such as `a-b 2`.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub whole: Part<'a>,
    /// `None` without the dash between them.
    pub ends: Option<[Part<'a>; 2]>,
    pub cost: Part<'a>,
}

pub fn links<'a>(lines: impl Iterator<Item = Part<'a>>, letters: &[String]) -> Vec<Link<'a>> {
    let link = |whole: Part<'a>| {
        let quoted = quoted_length(whole.text).unwrap_or(0);
        let Some(dash) = whole.text[quoted..].find(DASHES) else { return Link { whole, ends: None, cost: whole } };
        let (from, rest) = whole.text.split_at(quoted + dash);
        let rest = whole.with(rest.trim_start_matches(DASHES));
        let (to, cost) = match Entry::of(rest, letters) {
            Entry { name, amount, .. } if !name.text.is_empty() => (name, amount),
            _ => rest
                .text
                .split_once(' ')
                .map_or((rest, rest.with(&rest.text[..0])), |(to, cost)| (rest.with(to), rest.with(cost))),
        };
        Link {
            whole,
            ends: Some([whole.with(from), to]).filter(|ends| ends.iter().all(|end| !end.text.is_empty())),
            cost,
        }
    };
    // A line with one dash before its cost is one link, whatever commas that cost has.
    let of_line = |line: Part<'a>| if line.text.matches(DASHES).count() == 1 { vec![line] } else { items(line) };
    lines.flat_map(of_line).take(limits::VOTERS).map(link).collect()
}
