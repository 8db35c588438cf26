//! Writing a draft as text that reads back the same.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::Draft;
use super::scan::quote;
use crate::table::default_player;

/// One long cell does not widen its whole column beyond this.
const WIDEST_ALIGNED: usize = 40;

impl Draft<'_> {
    pub fn to_text(&self) -> String {
        let columns = self.strategies[1].len();
        let mut text = self.heading();
        if self.is_bare_matrix() {
            align(&mut text, &self.cells, columns, ["", "  ", ""]);
            return text;
        }
        let mut cells = vec![Cow::Borrowed("")];
        cells.extend(self.strategies[1].iter().map(|label| label_cell(label)));
        for (label, row) in self.strategies[0].iter().zip(self.cells.chunks(columns)) {
            cells.push(label_cell(label));
            cells.extend(row.iter().map(|cell| table_cell(cell)));
        }
        align(&mut text, &cells, columns + 1, ["| ", " | ", " |"]);
        text
    }

    /// Whether the table is only plain numbers, with no labels of its own.
    pub(crate) fn is_bare_matrix(&self) -> bool {
        let is_plain = |cell: &Cow<str>| {
            cell.bytes().all(|byte| b"0123456789+-./".contains(&byte)) && cell.bytes().any(|byte| byte.is_ascii_digit())
        };
        self.has_default_labels(0) && self.has_default_labels(1) && self.cells.iter().all(is_plain)
    }

    fn heading(&self) -> String {
        let mut lines = Vec::new();
        if !self.about.title.is_empty() {
            lines.push(format!("title: {}", quoted_if(&self.about.title, &['"'])));
        }
        if !self.about.story.is_empty() {
            lines.extend(self.about.story.split('\n').map(|line| format!("about: {}", quoted_if(line, &['"']))));
        }
        if self.players.iter().enumerate().any(|(at, name)| *name != default_player(at, self.players.len())) {
            let names: Vec<_> = self.players.iter().map(|name| quoted_if(name, &['"', ',', '(', '[', '{'])).collect();
            lines.push(format!("players: {}", names.join(", ")));
        }
        if self.losses {
            lines.push("entries: losses".into());
        }
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

fn quoted_if<'a>(text: &'a str, special: &[char]) -> Cow<'a, str> {
    let is_safe = text.trim() == text && !text.contains(special) && !text.contains(['\n', '\r']);
    if is_safe { text.into() } else { quote(text).into() }
}

fn table_cell(text: &str) -> Cow<'_, str> {
    quoted_if(text, &['"', '|', '*'])
}

/// Unquoted, an empty label would get a default one, and dashes could be taken for a rule.
fn label_cell(label: &str) -> Cow<'_, str> {
    if label.chars().all(|c| "-=+: \t".contains(c)) { quote(label).into() } else { table_cell(label) }
}

fn align(text: &mut String, cells: &[Cow<str>], columns: usize, [start, between, end]: [&str; 3]) {
    let mut widths = vec![0; columns];
    for (at, cell) in cells.iter().enumerate() {
        widths[at % columns] = widths[at % columns].max(cell.width().min(WIDEST_ALIGNED));
    }
    for (at, row) in cells.chunks(columns).enumerate() {
        text.push_str(if at == 0 { "" } else { "\n" });
        for (column, cell) in row.iter().enumerate() {
            text.push_str(if column == 0 { start } else { between });
            text.extend(std::iter::repeat_n(' ', widths[column].saturating_sub(cell.width())));
            text.push_str(cell);
        }
        text.push_str(end);
    }
}
