//! Writing a topic in which the reader can set things. To read a setting is to put its control in the section.

use std::ops::RangeInclusive;

use itertools::Itertools;
use maximin_document::control::{Control, ON, Widget, items};
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, say};
use maximin_exact::input::excerpt;
use maximin_exact::{Budgeted, Range, Rational, Stopped};
use maximin_games::analysis::{Found, Unavailable};
use maximin_notation::typed_number;

use crate::settings::{Setting, Settings};

/// The longest text of a number, in characters. Numbers are raised to high powers, which nobody could read otherwise.
const LONGEST_NUMBER: usize = 40;

pub(crate) struct TopicWriter<'a> {
    settings: &'a Settings,
    pub blocks: Vec<Block>,
}

impl<'a> TopicWriter<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self { settings, blocks: Vec::new() }
    }

    pub fn say(&mut self, words: Prose) {
        self.add(Block::Paragraph(words));
    }

    pub fn heading(&mut self, words: impl Into<Prose>) {
        self.add(Block::Heading(words.into()));
    }

    pub fn add(&mut self, block: impl Into<Block>) {
        self.blocks.push(block.into());
    }

    pub fn extend(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.blocks.extend(blocks);
    }

    /// What the reader has set, for a control whose options depend on it.
    pub fn typed(&self, setting: Setting) -> Option<&'a str> {
        self.settings.get(&setting).map(String::as_str)
    }

    pub fn switch(&mut self, setting: Setting, label: &str) -> bool {
        let read = |text: &str| match text {
            ON => Ok(true),
            "0" => Ok(false),
            _ => Err(say!("{text} is neither 1 nor 0.", text = excerpt(text))),
        };
        self.control(setting, label, Widget::Switch, String::new(), read).unwrap_or_default()
    }

    /// The place of the chosen one among `options`, which are keys with their labels. The first is the default.
    pub fn choice(&mut self, setting: Setting, label: &str, options: &[(impl ToString, impl ToString)]) -> usize {
        self.choice_from(setting, label, options, 0)
    }

    pub fn choice_from(
        &mut self,
        setting: Setting,
        label: &str,
        options: &[(impl ToString, impl ToString)],
        default: usize,
    ) -> usize {
        let options = options.iter().map(|(key, name)| (key.to_string(), name.to_string())).collect_vec();
        let read = |text: &str| {
            options.iter().position(|(key, _)| key.trim() == text).ok_or_else(|| {
                let keys = options.iter().map(|(key, _)| key).join(", ");
                say!("{text} is none of {keys}, so {key} is used.", text = excerpt(text), key = &options[default].0)
            })
        };
        let widget = Widget::Choice(options.clone());
        self.control(setting, label, widget, options[default].0.clone(), read).unwrap_or(default)
    }

    pub fn whole(&mut self, setting: Setting, label: &str, default: usize, range: RangeInclusive<usize>) -> usize {
        let read = |text: &str| {
            text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (text, least, most) = (excerpt(text), *range.start(), *range.end());
                say!("{text} is not a whole number from {least} to the limit of {most}, so {default} is used.")
            })
        };
        self.control(setting, label, Widget::Number(Range::ALL), default.to_string(), read).unwrap_or(default)
    }

    pub fn number(&mut self, setting: Setting, label: &str, default: Rational, range: &Range) -> Rational {
        let read = |text: &str| match short_number(text, &default) {
            Ok(number) if range.contains(&number) => Ok(number),
            Ok(number) => Err(say!("{number} is not in {range}, so {default} is used.", range = range.to_string())),
            Err(fault) => Err(say!("{fault} Meanwhile {default} is used.")),
        };
        self.control(setting, label, Widget::Number(range.clone()), default.to_string(), read).unwrap_or(default)
    }

    /// A box whose text `read` makes sense of. It gives `None` while it is empty or at fault.
    pub fn line<T>(
        &mut self,
        setting: Setting,
        label: &str,
        default: &str,
        read: impl FnOnce(&str) -> Result<T, Prose>,
    ) -> Option<T> {
        self.control(setting, label, Widget::Line, default.into(), read)
    }

    /// As [`line`](Self::line), for a text of several lines.
    pub fn lines<T>(
        &mut self,
        setting: Setting,
        label: &str,
        default: &str,
        placeholder: &str,
        read: impl FnOnce(&str) -> Result<T, Prose>,
    ) -> Option<T> {
        self.control(setting, label, Widget::Lines { placeholder: placeholder.into() }, default.into(), read)
    }

    /// As many numbers as `default` has, in one box. It gives `None` while it is empty or at fault.
    pub fn numbers(
        &mut self,
        setting: Setting,
        label: &str,
        default: &[Rational],
        check: impl FnOnce(&[Rational]) -> Result<(), Prose>,
    ) -> Option<Vec<Rational>> {
        let read = |text: &str| list(text, default).and_then(|numbers| check(&numbers).map(|()| numbers));
        self.control(setting, label, Widget::Line, default.iter().join(", "), read)
    }

    /// As [`numbers`](Self::numbers), with a box for each cell of a table, row by row.
    pub fn grid(
        &mut self,
        setting: Setting,
        label: &str,
        rows: Vec<String>,
        columns: Vec<String>,
        default: &[Rational],
        check: impl FnOnce(&[Rational]) -> Result<(), Prose>,
    ) -> Option<Vec<Rational>> {
        let read = |text: &str| list(text, default).and_then(|numbers| check(&numbers).map(|()| numbers));
        self.control(setting, label, Widget::Grid { rows, columns }, default.iter().join(", "), read)
    }

    fn control<T>(
        &mut self,
        setting: Setting,
        label: &str,
        widget: Widget,
        default: String,
        read: impl FnOnce(&str) -> Result<T, Prose>,
    ) -> Option<T> {
        let typed = self.settings.get(&setting).cloned();
        let mut control =
            Control { key: setting.to_string(), label: label.into(), widget, typed, default, fault: None };
        // Blank lines at the top count, so that a fault can name its line.
        let outcome = Some(control.text().trim_matches(' ')).filter(|text| !text.trim().is_empty()).map(read);
        control.fault = outcome.as_ref().and_then(|outcome| outcome.as_ref().err()).map(plain);
        match self.blocks.last_mut() {
            Some(Block::Controls(controls)) => controls.push(control),
            _ => self.add(Block::Controls(vec![control])),
        }
        outcome?.ok()
    }
}

/// A result that a section can do without. Only an interrupt ends the section, which would otherwise depend on the clock.
pub(crate) fn optional<T>(found: Found<T>) -> Budgeted<Option<T>> {
    match found {
        Err(Unavailable::Stopped(Stopped::Interrupted)) => Err(Stopped::Interrupted),
        found => Ok(found.ok()),
    }
}

fn short_number(text: &str, default: &Rational) -> Result<Rational, Prose> {
    let number = typed_number(text)?;
    if number != *default && number.to_string().len() > LONGEST_NUMBER {
        let (text, limit) = (excerpt(text), LONGEST_NUMBER);
        return Err(say!("{text} is over the limit of {limit} digits."));
    }
    Ok(number)
}

/// As many numbers as `defaults`, of which an empty one is 0.
fn list(text: &str, defaults: &[Rational]) -> Result<Vec<Rational>, Prose> {
    let (items, count) = (items(text), defaults.len());
    if items.len() != count {
        let found = items.len();
        return Err(
            say!(found => "There is 1 number, and this game needs {count}." | "There are {found} numbers, and this game needs {count}."),
        );
    }
    let read = |(item, default): (&str, _)| {
        if item.trim().is_empty() { Ok(Rational::ZERO) } else { short_number(item, default) }
    };
    items.into_iter().zip(defaults).map(read).collect()
}
