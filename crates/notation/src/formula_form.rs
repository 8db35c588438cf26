//! A game from formulas as the boxes of a form, valid or not. An edit rewrites only the line that it concerns.

use std::ops::Range;

use itertools::Itertools;
use maximin_exact::formula::names;
use maximin_games::game::About;
use maximin_games::limits;

use crate::formula::{after, player_line, write_player};
use crate::formula_states::StatesForm;
use crate::parameters::declared;
use crate::text::wrapper::offset;
use crate::text::{Line, Separator, content_lines, heading, is_heading, pieces, unquoted};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FormulaForm {
    pub about: About,
    pub players: Vec<PlayerForm>,
    pub in_turn: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerForm {
    pub kind: SetKind,
    /// Of an interval: whether its lower and its upper end are left out.
    pub is_open: [bool; 2],
    /// By [`Blank`]: what the box shows, and its bytes in the game's text.
    blanks: [(String, Range<usize>); 5],
    set: String,
}

/// A box of the form. A list, or a set in other words, stands whole in the first box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blank {
    Name,
    Variable,
    First,
    Last,
    Payoff,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SetKind {
    #[default]
    Interval,
    WholeNumbers,
    List,
    Other,
}

#[derive(Clone, Debug)]
pub enum PlayerEdit {
    Type(Blank, String),
    Kind(SetKind),
    /// Takes the lower end, 0, or the upper end into an interval, or out of it.
    Toggle(usize),
    Remove,
}

impl FormulaForm {
    pub fn of(text: &str) -> Self {
        let values = |key| content_lines(text).filter_map(move |line| after(key, line.text));
        let title = values("title").last().map(unquoted).unwrap_or_default();
        let players = player_lines(text).map(|(_, parts)| PlayerForm::of(text, parts));
        Self {
            about: About { title, story: values("about").map(unquoted).join("\n") },
            players: players.take(limits::PLAYERS).collect(),
            in_turn: values("order")
                .any(|order| ["turn", "seq"].iter().any(|word| order.to_lowercase().contains(word))),
        }
    }

    pub fn with_about(text: &str, about: &About) -> String {
        with_lines(text, &["title", "about"], &heading::write(about, None), 0)
    }

    /// The same, for a notation in which the present `title` may stand on a line with no key.
    pub fn with_about_in_place_of(text: &str, title: &str, about: &About) -> String {
        let is_bare = !title.is_empty() && Self::of(text).about.title.is_empty();
        match content_lines(text).find(|line| is_bare && !is_heading(line.text) && line.text.contains(title)) {
            Some(line) => {
                let Range { start, end } = whole_line(text, line);
                Self::with_about(&[&text[..start], "title:\n", &text[end..]].concat(), about)
            }
            None => Self::with_about(text, about),
        }
    }

    pub fn with_order(text: &str, in_turn: bool) -> String {
        let first = player_lines(text).next().map_or(text.len(), |(line, _)| offset(text, line.text));
        with_lines(text, &["order"], if in_turn { "order: in turn\n" } else { "" }, first)
    }

    /// Adds a player who picks from the last one's set, and gets 0.
    pub fn with_player_added(text: &str) -> String {
        let players = Self::of(text).players;
        let typed = |blank| players.iter().map(|player| player.text(blank).to_owned()).collect_vec();
        let (parameters, states) = (declared(text).into_iter().map(|it| it.name).collect(), StatesForm::of(text));
        let letters = if states.state_count() > 0 { states.letters } else { Vec::new() };
        let variables = [typed(Blank::Variable), parameters, letters].concat();
        let fresh = |first: [&str; 4], stem: &str, taken: &[String]| {
            let all = first.into_iter().map(String::from).chain((players.len() + 1..).map(|at| format!("{stem}{at}")));
            all.skip(players.len().min(4)).find(|name| names::position(name, taken).is_none()).unwrap_or_default()
        };
        let name = fresh(["Ann", "Bo", "Cy", "Di"], "Player ", &typed(Blank::Name));
        let set = players.last().map_or("[0, 10]", |last| &last.set);
        let line = write_player(&name, &fresh(["x", "y", "z", "w"], "x", &variables), set, "0");
        let end = player_lines(text).last().map_or(text.len(), |(last, _)| offset(text, last.text) + last.text.len());
        format!("{}\n{line}{}", &text[..end], &text[end..]).trim_start_matches('\n').into()
    }

    /// `None` if there is no such player.
    pub fn edited(text: &str, player: usize, edit: PlayerEdit) -> Option<String> {
        let text = &match &edit {
            PlayerEdit::Type(Blank::Name, name) => StatesForm::with_player_named(text, player, Some(name.trim())),
            PlayerEdit::Remove => StatesForm::with_player_named(text, player, None),
            _ => text.into(),
        };
        let (line, parts) = player_lines(text).nth(player)?;
        let (mut form, start) = (PlayerForm::of(text, parts), offset(text, line.text));
        let set_before = form.written_set();
        match edit {
            PlayerEdit::Type(blank, typed) => form.blanks[blank as usize].0 = typed.trim().into(),
            PlayerEdit::Kind(kind) => form.change_kind(kind),
            PlayerEdit::Toggle(side) => form.is_open[side] ^= true,
            PlayerEdit::Remove => return Some([&text[..start], &text[whole_line(text, line).end..]].concat()),
        }
        let set = Some(form.written_set()).filter(|set| *set != set_before).unwrap_or_else(|| form.set.clone());
        let written = write_player(form.text(Blank::Name), form.text(Blank::Variable), &set, form.text(Blank::Payoff));
        Some([&text[..start], &written, &text[start + line.text.len()..]].concat())
    }
}

impl PlayerForm {
    fn of(text: &str, [name, variable, set, payoff]: [&str; 4]) -> Self {
        let (kind, [first, last]) = split_set(set);
        let mut blanks = [name, variable, first, last, payoff].map(|part| {
            let start = offset(text, part);
            (part.to_owned(), start..start + part.len())
        });
        blanks[Blank::Name as usize].0 = unquoted(name);
        let mut is_open =
            [!set.starts_with('['), !set.ends_with(']')].map(|is_open| is_open && kind == SetKind::Interval);
        for (side, endless) in ["-inf", "inf"].into_iter().enumerate() {
            let end = &mut blanks[Blank::First as usize + side].0;
            if kind == SetKind::Interval && end == endless {
                (*end, is_open[side]) = (String::new(), false);
            }
        }
        Self { kind, is_open, blanks, set: set.into() }
    }

    /// An interval that has no end on a side has an empty box there.
    pub fn text(&self, blank: Blank) -> &str {
        &self.blanks[blank as usize].0
    }

    /// The bytes of a box that a `fault` in the game's text covers, if it does. A fault of a whole set is in both ends.
    pub fn fault_in(&self, blank: Blank, fault: &Range<usize>) -> Option<Range<usize>> {
        let (text, bytes) = &self.blanks[blank as usize];
        covered(text, bytes, fault)
    }

    fn written_set(&self) -> String {
        let (first, last) = (self.text(Blank::First), self.text(Blank::Last));
        match self.kind {
            SetKind::Interval => {
                let (open, first) =
                    if first.is_empty() { ('(', "-inf") } else { (['[', '('][usize::from(self.is_open[0])], first) };
                let (close, last) =
                    if last.is_empty() { (')', "inf") } else { ([']', ')'][usize::from(self.is_open[1])], last) };
                format!("{open}{first}, {last}{close}")
            }
            SetKind::WholeNumbers => format!("{first}..{last}"),
            SetKind::List => format!("{{{first}}}"),
            SetKind::Other => first.into(),
        }
    }

    /// The new set has the ends of the old one.
    fn change_kind(&mut self, kind: SetKind) {
        let items = pieces(self.text(Blank::First), Separator::COMMA).chain([self.text(Blank::Last)]);
        let items = items.filter(|item| !item.is_empty() && self.kind != SetKind::Other).collect_vec();
        let (first, last) = (*items.first().unwrap_or(&"0"), *items.iter().skip(1).last().unwrap_or(&"10"));
        let ends = if kind == SetKind::List {
            [format!("{first}, {last}"), String::new()]
        } else {
            [first.into(), last.into()]
        };
        [self.blanks[Blank::First as usize].0, self.blanks[Blank::Last as usize].0] = ends;
        self.kind = kind;
    }
}

/// The bytes of a box's `text`, which stands at these `bytes` of the game's text, that a `fault` there covers.
pub(crate) fn covered(text: &str, bytes: &Range<usize>, fault: &Range<usize>) -> Option<Range<usize>> {
    let (start, end) = (fault.start.max(bytes.start), fault.end.min(bytes.end));
    let within = || if text.len() == bytes.len() { start - bytes.start..end - bytes.start } else { 0..text.len() };
    (start < end || (start == end && fault.is_empty())).then(within)
}

fn player_lines(text: &str) -> impl Iterator<Item = (Line<'_>, [&str; 4])> {
    content_lines(text).filter_map(|line| Some((line, player_line(after("player", line.text)?)?)))
}

fn split_set(set: &str) -> (SetKind, [&str; 2]) {
    let none = &set[set.len()..];
    if let Some(list) = set.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
        return (SetKind::List, [list.trim(), none]);
    }
    let inner =
        set.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')'])).filter(|_| !set.contains(';'));
    let ends = inner.and_then(split_ends);
    match (ends, set.split_once("..").filter(|_| !set.starts_with('[') && !set.contains("..."))) {
        (Some((first, last)), _) => (SetKind::Interval, [first.trim(), last.trim()]),
        (None, Some((first, last))) => (SetKind::WholeNumbers, [first.trim(), last.trim()]),
        (None, None) => (SetKind::Other, [set, none]),
    }
}

/// Either end may be half typed, with a bracket still open.
pub(crate) fn split_ends(inner: &str) -> Option<(&str, &str)> {
    let is_outside = |&(at, _): &(usize, &str)| inner[..at].matches('(').count() <= inner[..at].matches(')').count();
    let comma = |mark| inner.match_indices(mark).take(100).find(is_outside).map(|(at, _)| at).or(inner.rfind(mark));
    comma(", ").filter(|&at| is_outside(&(at, ""))).or(comma(",")).map(|at| (&inner[..at], &inner[at + 1..]))
}

/// The bytes of a line, with its line end.
fn whole_line(text: &str, line: Line) -> Range<usize> {
    let start = offset(text, line.text);
    let end = start + line.text.len();
    start..text.len().min(end + if text[end..].starts_with("\r\n") { 2 } else { 1 })
}

/// Puts `new` in place of the lines with these keys, or else at the byte `otherwise`.
fn with_lines(text: &str, keys: &[&str], new: &str, otherwise: usize) -> String {
    with_lines_where(text, &|line| keys.iter().any(|key| after(key, line).is_some()), new, otherwise)
}

pub(crate) fn with_lines_where(text: &str, is_old: &dyn Fn(&str) -> bool, new: &str, otherwise: usize) -> String {
    let old = content_lines(text).filter(|line| is_old(line.text)).map(|line| whole_line(text, line)).collect_vec();
    let mut text = text.to_owned();
    old.iter().rev().for_each(|line| text.replace_range(line.clone(), ""));
    text.insert_str(old.first().map_or(otherwise, |first| first.start), new);
    text
}
