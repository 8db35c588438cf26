//! Cutting the lines of an auction, valid or not, into the boxes of its form.

use itertools::Itertools;
use maximin_exact::Rational;
use maximin_games::limits;

use super::read::{default_bidder, listed_bidders};
use super::values::{with_odds, without_uniform, worded_ends};
use super::words::{Key, keyed};
use crate::boxed::Boxed;
use crate::formula_form::split_ends;
use crate::parameters::declared;
use crate::text::interval::split_at_word;
use crate::text::{Part, content_lines, unquoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ValueKind {
    #[default]
    Known,
    /// One finite distribution for all.
    Listed,
    ListedForEach,
    Uniform,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bidder {
    pub name: Boxed,
    /// A known value; or values and their probabilities; or the ends of an interval.
    pub values: [Boxed; 2],
}

pub struct Lines<'a> {
    text: &'a str,
    keyed: Vec<(Key<'a>, Part<'a>)>,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        let lines =
            content_lines(text).filter_map(|line| keyed(line.text).map(|(key, text)| (key, Part { line, text })));
        Self { text, keyed: lines.take(3 * limits::PLAYERS).collect() }
    }

    pub fn get(&self, key: Key) -> Option<Part<'a>> {
        self.keyed.iter().find(|(own, part)| *own == key && !part.text.is_empty()).map(|&(_, part)| part)
    }

    fn boxed(&self, slice: &str) -> Boxed {
        Boxed::of(self.text, slice.trim())
    }

    pub fn whole(&self, key: Key) -> Boxed {
        self.get(key).map(|part| self.boxed(part.text)).unwrap_or_default()
    }

    fn inside_braces(&self, slice: &str) -> Boxed {
        self.boxed(slice.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(slice))
    }

    /// Whether the bids are a list, and then that list. Otherwise the least bid, the greatest and the step.
    pub fn bids(&self) -> (bool, [Boxed; 3]) {
        let Some(Part { text, .. }) = self.get(Key::Bids) else { return Default::default() };
        match text.split_once("..").filter(|_| !text.starts_with(['{', '[']) && !text.contains("...")) {
            Some((from, rest)) => {
                let (to, step) = split_at_word(rest, &["step", "by"]).unwrap_or((rest, &rest[rest.len()..]));
                (false, [from, to, step].map(|part| self.boxed(part)))
            }
            None => (true, [self.inside_braces(text), Boxed::default(), Boxed::default()]),
        }
    }

    /// What follows `values:`. Known values are all in the first box.
    fn stated(&self, part: Part, odds: Option<Part>) -> (ValueKind, [Boxed; 2]) {
        let pairs: Option<Vec<_>> =
            part.items().map(with_odds).map(|(one, odds)| Some([one.text, odds?.text])).collect();
        if let Some(pairs) = pairs.filter(|pairs| pairs.len() > 1) {
            let column =
                |at: usize| Boxed { text: pairs.iter().map(|pair| pair[at]).join(", "), ..self.boxed(part.text) };
            return (ValueKind::Listed, [0, 1].map(column));
        }
        let (set, own_odds) = with_odds(part);
        let (bare, odds) = (without_uniform(set), own_odds.or(odds));
        let is_drawn = odds.is_some() || bare.is_some() || set.is_set() || split_at_word(set.text, &["or"]).is_some();
        let (worded, set) = (worded_ends(set), bare.unwrap_or(set).text);
        let interval = set.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')', '[']));
        match interval.and_then(split_ends).or(worded).filter(|_| odds.is_none()) {
            _ if !is_drawn => (ValueKind::Known, [self.boxed(set), Boxed::default()]),
            Some((low, high)) => (ValueKind::Uniform, [low, high].map(|end| self.boxed(end))),
            None => (
                ValueKind::Listed,
                [self.inside_braces(set), odds.map(|it| self.inside_braces(it.text)).unwrap_or_default()],
            ),
        }
    }

    /// The bidders that the `bidders:` line names or counts.
    fn names(&self) -> Option<Vec<Boxed>> {
        let whole = self.get(Key::Bidders)?.text;
        let names = listed_bidders(whole);
        let text = if let [one] = names[..] { one } else { whole };
        let value = || declared(self.text).into_iter().find(|it| it.name == text).map(|it| it.value);
        match text.parse().ok().or_else(|| value().as_ref().map(Rational::to_string)?.parse().ok()) {
            Some(count) => Some(numbered(count)),
            None => {
                let names = names.into_iter().take(limits::PLAYERS);
                Some(names.map(|name| Boxed { text: unquoted(name), ..self.boxed(name) }).collect())
            }
        }
    }

    /// There are at least two.
    pub fn bidders(&self) -> (ValueKind, Vec<Bidder>) {
        let common = self.get(Key::Values).map(|part| (part, self.stated(part, self.get(Key::Probabilities))));
        let own = self.keyed.iter().filter_map(|&(key, part)| match key {
            Key::ValuesOf(name) => Some((unquoted(name), self.stated(part, None))),
            _ => None,
        });
        let own = own.collect_vec();
        let known = common
            .iter()
            .filter(|(_, (kind, _))| *kind == ValueKind::Known)
            .flat_map(|(part, _)| part.items_with("and"));
        let known = known.take(limits::PLAYERS).map(|one| [self.boxed(one.text), Boxed::default()]).collect_vec();
        let owners = || own.iter().filter(|_| common.is_none()).map(|(name, _)| name.as_str().into()).collect();
        let mut names = self.names().unwrap_or_else(owners);
        names.extend(numbered(known.len().max(2)).into_iter().skip(names.len()));
        let values = |at: usize, name: &str| {
            let is_meant = |owner: &str| {
                [name, &default_bidder(at), &(at + 1).to_string()]
                    .iter()
                    .any(|it| it.to_lowercase() == owner.to_lowercase())
            };
            let own =
                own.iter().find(|(owner, _)| owner == name).or_else(|| own.iter().find(|(owner, _)| is_meant(owner)));
            let shared = common.as_ref().filter(|_| known.len() < 2).map(|(_, (_, boxes))| boxes);
            own.map(|(_, (_, boxes))| boxes).or(known.get(at)).or(shared).cloned().unwrap_or_default()
        };
        let kinds = common.iter().map(|(_, (kind, _))| *kind).chain(own.iter().map(|(_, (kind, _))| *kind));
        let kind = match kinds.max_by_key(|kind| *kind as usize).unwrap_or_default() {
            ValueKind::Listed if !own.is_empty() => ValueKind::ListedForEach,
            kind => kind,
        };
        (
            kind,
            names.into_iter().enumerate().map(|(at, name)| Bidder { values: values(at, &name.text), name }).collect(),
        )
    }
}

fn numbered(count: usize) -> Vec<Boxed> {
    (0..count.min(limits::PLAYERS)).map(|at| default_bidder(at).as_str().into()).collect()
}
