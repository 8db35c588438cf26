//! What the reader can set in a section. The page shows a box or a switch, and paper says what is in force.

use itertools::Itertools;
use maximin_exact::Range;
use serde::{Deserialize, Serialize};

use crate::prose::Prose;
use crate::{say, sentences};

/// The text of a switch that is on.
pub const ON: &str = "1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Control {
    /// The name of its option in a link.
    pub key: String,
    pub label: String,
    pub widget: Widget,
    /// What the reader has set, if anything.
    pub typed: Option<String>,
    pub default: String,
    /// Why the typed text cannot be used.
    pub fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Widget {
    Switch,
    /// The key and the label of each option.
    Choice(Vec<(String, String)>),
    /// A short box. It has a slider if the range has two ends.
    Number(Range),
    Line,
    Lines {
        placeholder: String,
    },
    /// A box for each cell. Its text is a list of their [`items`], row by row.
    Grid {
        rows: Vec<String>,
        columns: Vec<String>,
    },
}

impl Control {
    pub fn text(&self) -> &str {
        self.typed.as_deref().unwrap_or(&self.default)
    }

    fn in_words(&self) -> Prose {
        let (label, text) = (&self.label, self.text().trim());
        let value = match &self.widget {
            _ if self.fault.is_some() => return say!("{label}: {fault}", fault = self.fault.as_deref().unwrap_or("")),
            Widget::Switch if text == ON => "yes".into(),
            Widget::Choice(options) => options.iter().filter(|(key, _)| key == text).map(|(_, name)| name).join(""),
            Widget::Number(_) | Widget::Line | Widget::Grid { .. } => text.replace('-', "−"),
            // A section shows what long texts mean in its own way.
            Widget::Switch | Widget::Lines { .. } => String::new(),
        };
        if value.is_empty() { Prose::default() } else { say!("{label}: {value}.") }
    }
}

/// What `controls` say where nothing can be set. It may be empty.
pub fn in_words(controls: &[Control]) -> Prose {
    sentences(controls.iter().map(Control::in_words))
}

/// The items of a list such as `(3, 4)` or `1/3 1/3; 1/3 0`. Spaces separate items only where commas do not.
pub fn items(list: &str) -> Vec<&str> {
    let bare = ["()", "[]"].iter().find_map(|pair| list.trim().strip_prefix(&pair[..1])?.strip_suffix(&pair[1..]));
    let mut items = Vec::new();
    for row in bare.unwrap_or(list).split([';', '\n']) {
        if row.contains(',') {
            items.extend(row.split(',').map(str::trim_start));
        } else {
            items.extend(row.split_whitespace());
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use super::items;

    #[test]
    fn a_list_is_read_as_people_type_it() {
        for list in ["1/3, 2, 0, 5", "(1/3, 2, 0, 5)", "1/3 2; 0 5", "[1/3,2;0,5]", " 1/3  2\n0 5;"] {
            assert_eq!(items(list), ["1/3", "2", "0", "5"], "{list}");
        }
        assert_eq!(items(", 1 1/2, "), ["", "1 1/2", ""]);
    }
}
