//! Writing a draft as text that reads back the same.

use std::borrow::Cow;

use itertools::Itertools;
use maximin_games::table::default_player;
use unicode_width::UnicodeWidthStr;

use super::draft::Draft;
use super::{caption, margins, markup};
use crate::text::{heading, quote, quoted_if};

/// One long cell does not widen its whole column beyond this.
const WIDEST_ALIGNED: usize = 40;

impl Draft<'_> {
    pub fn to_text(&self) -> String {
        self.below(self.heading())
    }

    /// The text with the table's cells and labels added.
    pub(crate) fn below(&self, mut text: String) -> String {
        match self.players.len() {
            _ if self.is_bare_matrix() => align(&mut text, &self.cells, self.strategies[1].len(), ["", "  ", ""]),
            ..=2 => self.write_layer(&mut text, 0),
            _ => self.write_stack(&mut text),
        }
        text
    }

    fn write_stack(&self, text: &mut String) {
        let labels: Vec<_> = self.strategies[2..].iter().map(|texts| caption::labels(texts)).collect();
        for (layer, chosen) in labels.iter().multi_cartesian_product().enumerate() {
            let caption = caption::write(self.players[2..].iter().zip(chosen));
            text.extend([if layer == 0 { "\n" } else { "\n\n" }, &caption, "\n"]);
            self.write_layer(text, layer);
        }
    }

    fn write_layer(&self, text: &mut String, layer: usize) {
        let [_, columns, layers] = self.shape();
        let mut cells = vec![Cow::Borrowed("")];
        match self.strategies.get(1) {
            Some(labels) => cells.extend(labels.iter().map(|label| label_cell(label))),
            None => cells.push("Payoff".into()),
        }
        for (label, row) in self.strategies[0].iter().zip(self.cells.chunks(columns * layers)) {
            cells.push(label_cell(label));
            cells.extend(row[layer..].iter().step_by(layers).map(|cell| table_cell(cell)));
        }
        align(text, &cells, columns + 1, ["| ", " | ", " |"]);
    }

    /// Whether the table is only plain numbers, with no labels of its own.
    pub(crate) fn is_bare_matrix(&self) -> bool {
        let is_plain = |cell: &Cow<str>| {
            cell.bytes().all(|byte| b"0123456789+-./".contains(&byte)) && cell.bytes().any(|byte| byte.is_ascii_digit())
        };
        self.players.len() == 2
            && (0..2).all(|player| self.has_default_labels(player))
            && self.cells.iter().all(is_plain)
    }

    fn heading(&self) -> String {
        let count = self.players.len();
        let has_names =
            count != 2 || self.players.iter().enumerate().any(|(at, name)| *name != default_player(at, count));
        heading::write(&self.about, has_names.then_some(&self.players))
            + &self.parameters.iter().flat_map(|line| [line, "\n"]).collect::<String>()
            + if self.losses { "entries: losses\n" } else { "" }
            + if self.symmetric { "entries: symmetric\n" } else { "" }
    }
}

fn table_cell(text: &str) -> Cow<'_, str> {
    // The page writes a large table after every edit, and nearly all of its cells are plain payoffs.
    if text.trim_ascii().len() == text.len()
        && text.bytes().all(|byte| matches!(byte, b' ' | b'(' | b')' | b'+'..=b'9'))
    {
        return text.into();
    }
    if (text.starts_with('$') && text.ends_with('$')) || markup::unmarked(text).is_some() {
        quote(text).into()
    } else {
        // Markdown's stars stand at both ends, and those of a product at neither.
        quoted_if(text, if text.starts_with('*') || text.ends_with('*') { &['*'] } else { &['"', '|'] })
    }
}

/// Unquoted, an empty label would get a default one, dashes could be taken for a rule, and `min` for a margin.
fn label_cell(label: &str) -> Cow<'_, str> {
    let is_special =
        label.chars().all(|c| "-=+: \t".contains(c)) || label.contains('*') || margins::extreme(label).is_some();
    if is_special { quote(label).into() } else { table_cell(label) }
}

fn align(text: &mut String, cells: &[Cow<str>], columns: usize, [start, between, end]: [&str; 3]) {
    let width = |cell: &str| if cell.is_ascii() { cell.len() } else { cell.width() };
    let mut widths = vec![0; columns];
    for (at, cell) in cells.iter().enumerate() {
        widths[at % columns] = widths[at % columns].max(width(cell).min(WIDEST_ALIGNED));
    }
    for (at, row) in cells.chunks(columns).enumerate() {
        text.push_str(if at == 0 { "" } else { "\n" });
        for (column, cell) in row.iter().enumerate() {
            text.push_str(if column == 0 { start } else { between });
            text.extend(std::iter::repeat_n(' ', widths[column].saturating_sub(width(cell))));
            text.push_str(cell);
        }
        text.push_str(end);
    }
}
