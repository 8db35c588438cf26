//! A coalitional game as the boxes of a form, valid or not.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use maximin_games::coalitional::{Coalition, Sense};
use maximin_games::limits;

use super::entries::{self, Entry};
use super::lines::{Kind, Lines, keyed, player_names};
use super::names::{self, Players, usual_name};
use super::statements::{self, Statement};
use super::{network, roster, write};
use crate::boxed::Boxed;
use crate::formula_form::with_lines_where;
use crate::parameters::declared;
use crate::text::{Part, is_heading, quote, unquoted};

/// A longer text is edited as text, since the form is made afresh at each key.
const LONGEST: usize = 100_000;
/// More players than this are written in rows.
const MOST_ON_A_LINE: usize = 20;

/// How a game is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    List,
    Formula,
    Voting,
    Estate,
    Airport,
    Network,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    /// The quota, the estate or the formula.
    Head,
    Name(usize),
    /// The number of a player or of a link.
    Amount(usize),
    Worth(Coalition),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CoalitionForm {
    pub way: Way,
    pub sense: Sense,
    pub players: Vec<String>,
    pub provider: String,
    /// The ends of each link. `None` is the provider.
    pub links: Vec<[Option<usize>; 2]>,
    pub(super) head: Boxed,
    pub(super) amounts: Vec<Boxed>,
    pub(super) worths: BTreeMap<Coalition, Boxed>,
    pub(super) is_in_rows: bool,
    /// The lines for what has no box, which an edit keeps.
    pub(super) others: String,
}

impl CoalitionForm {
    pub(super) fn new(way: Way, sense: Sense, players: Vec<String>) -> Self {
        let (links, head, amounts, worths, is_in_rows, others) = Default::default();
        Self { way, sense, players, provider: "s".into(), links, head, amounts, worths, is_in_rows, others }
    }

    /// `None` if the text is too long, or its players cannot be made out.
    pub fn of(text: &str) -> Option<Self> {
        let lines = (text.len() <= LONGEST).then(|| Lines::of(text))?;
        let (kind, letters) = (lines.kind()?, declared(text).into_iter().map(|it| it.name).collect_vec());
        let most = if kind == Kind::Voting { limits::VOTERS } else { limits::LISTED_PLAYERS };
        let players =
            lines.players.iter().map(|&line| names::declared(line, most)).at_most_one().ok()?.transpose().ok()?;
        if lines.rule.iter().any(|(key, _)| key.is_some_and(|key| key != kind)) {
            return None;
        }
        let way = match kind {
            Kind::Listed(_) => Way::List,
            Kind::Voting => Way::Voting,
            Kind::Estate => Way::Estate,
            Kind::Airport => Way::Airport,
            Kind::Network => Way::Network,
        };
        let mut form = Self::new(way, kind.sense(), players.unwrap_or_default());
        let boxed = |part: Part| Boxed::of(text, part.text);
        match way {
            Way::List => form.take_statements(&statements::all(lines.parts()), &boxed)?,
            Way::Network => form.take_links(&entries::links(lines.parts(), &letters), &boxed)?,
            _ => form.take_roster(roster::of(&lines, &letters), &boxed)?,
        }
        (form.players.len() <= most).then_some(form)
    }

    fn take_statements(&mut self, statements: &[Statement], boxed: &dyn Fn(Part) -> Boxed) -> Option<()> {
        if let Some(formula) = statements::formula(statements, &self.players) {
            (self.way, self.head) = (Way::Formula, boxed(formula));
            return Some(());
        }
        let players = match self.players.is_empty() {
            true => Players::first_named(statements.iter().filter_map(|statement| statement.members)).ok()?.0,
            false => Players::new(self.players.clone()),
        };
        for &Statement { members, amount } in statements {
            match members.and_then(|members| players.coalition(members).ok()) {
                Some(it) if it != Coalition::EMPTY && !self.worths.contains_key(&it) => {
                    _ = self.worths.insert(it, boxed(amount))
                }
                _ => self.others += &write::statement(self.sense, members?.text, amount.text),
            }
        }
        self.players = players.names;
        Some(())
    }

    fn take_roster(&mut self, roster: entries::Roster, boxed: &dyn Fn(Part) -> Boxed) -> Option<()> {
        let (count, declared) = (roster.entries.len(), std::mem::take(&mut self.players));
        if declared.len() > count || roster.entries.iter().any(|entry| entry.is_crowded) {
            return None;
        }
        for (player, Entry { name, amount, .. }) in roster.entries.into_iter().enumerate() {
            let own =
                Some(unquoted(name.text)).filter(|name| !name.is_empty()).or_else(|| declared.get(player).cloned());
            self.players.push(own.unwrap_or_else(|| usual_name(player, count)));
            self.amounts.push(boxed(amount));
        }
        self.others = roster.header.iter().chain(&roster.total).map(|it| format!("# {}\n", it.whole.text)).collect();
        (self.head, self.is_in_rows) = (boxed(roster.head), roster.is_in_rows);
        Some(())
    }

    fn take_links(&mut self, links: &[entries::Link], boxed: &dyn Fn(Part) -> Boxed) -> Option<()> {
        self.provider = network::provider(links)?.into();
        let is_town = |name: &str| !name.eq_ignore_ascii_case(&self.provider);
        let mut towns = Players::new(self.players.iter().filter(|name| is_town(name)).cloned().collect());
        for link in links {
            self.links.push(link.ends?.map(|end| is_town(end.text).then(|| towns.find_or_add(end.text))));
            self.amounts.push(boxed(link.cost));
        }
        self.players = towns.names;
        Some(())
    }

    pub(super) fn boxed(&self, blank: Blank) -> Option<&Boxed> {
        match blank {
            Blank::Head => Some(&self.head),
            Blank::Name(_) => None,
            Blank::Amount(at) => self.amounts.get(at),
            Blank::Worth(coalition) => self.worths.get(&coalition),
        }
    }

    pub fn text(&self, blank: Blank) -> &str {
        match blank {
            Blank::Name(player) => self.players.get(player).map_or("", String::as_str),
            _ => self.boxed(blank).map_or("", |boxed| &boxed.text),
        }
    }

    /// The bytes of a box that a `fault` in the game's text covers, if it does.
    pub fn fault_in(&self, blank: Blank, fault: &Range<usize>) -> Option<Range<usize>> {
        self.boxed(blank)?.covered_by(fault)
    }

    /// The `text` with this form in the place of its players and its rule.
    pub(super) fn written_into(&self, text: &str) -> String {
        let (text, first) = (format!("{}\n", text.trim_end()), Lines::of(text).preamble.first().map(|line| line.text));
        let is_old = |line: &str| {
            let is_title = first.is_some_and(|first| line.starts_with(first) && keyed(line).is_none());
            player_names(line).is_some() || !(is_heading(line) || is_title)
        };
        with_lines_where(&text, &is_old, &(self.rule_lines() + &self.others), text.len()).trim_start().into()
    }

    fn rule_lines(&self) -> String {
        let (players, key) = (write::players_line(&self.players), Kind::Listed(self.sense).key());
        match self.way {
            Way::Formula => format!("{players}{key}: {}\n", self.head.text),
            Way::List => {
                let mut listed = self.worths.iter().map(|(it, boxed)| (*it, boxed.text.as_str())).collect_vec();
                // Some line must say what kind of game this is.
                listed.extend(listed.is_empty().then(|| (Coalition::grand(self.players.len()), "0")));
                listed.sort_by_key(|(coalition, _)| coalition.rank());
                let line = |(it, amount)| write::statement(self.sense, &write::members(it, &self.players), amount);
                players + &listed.into_iter().map(line).join("")
            }
            Way::Network => {
                let name =
                    |end: Option<usize>| end.map_or(self.provider.as_str().into(), |it| write::name(&self.players[it]));
                let link = |([a, b], cost): (&[Option<usize>; 2], &Boxed)| {
                    let sign = if is_plain(cost) { "" } else { "= " };
                    // A quotation opens only after a space.
                    let dash = if name(*b).starts_with('"') { " - " } else { "-" };
                    format!("{}{dash}{} {sign}{}", name(*a), name(*b), cost.text)
                };
                let separator = if self.amounts.iter().all(is_plain) { ", " } else { "\nnetwork: " };
                format!("{players}network: {}\n", self.links.iter().zip(&self.amounts).map(link).join(separator))
            }
            Way::Voting => self.roster_lines(&format!("voting: {};", self.head.text)),
            Way::Estate => self.roster_lines(&format!("estate: {};", self.head.text)),
            Way::Airport => self.roster_lines("airport:"),
        }
    }

    fn roster_lines(&self, start: &str) -> String {
        let count = self.players.len();
        if self.is_in_rows || count > MOST_ON_A_LINE || !self.amounts.iter().all(is_plain) {
            // Bare, these names would make the row a total or a line of another kind.
            let is_special = |name: &str| ["total", "sum"].contains(&&*name.to_lowercase());
            let name = |name: &String| if is_special(name) { quote(name) } else { write::name(name).into() };
            let rows = self
                .players
                .iter()
                .zip(&self.amounts)
                .map(|(who, amount)| format!("{} = {}\n", name(who), amount.text));
            return format!("{}\n{}", start.trim_end_matches(';'), rows.format(""));
        }
        let are_usual = self.players.iter().enumerate().all(|(player, name)| *name == usual_name(player, count));
        let players = if are_usual { String::new() } else { write::players_line(&self.players) };
        format!("{players}{start} {}\n", self.amounts.iter().map(|amount| &amount.text).join(", "))
    }
}

/// Whether a box's text can stand in a list on one line, whatever stands beside it.
pub(super) fn is_plain(boxed: &Boxed) -> bool {
    !boxed.text.is_empty() && boxed.text.chars().all(|c| c.is_ascii_digit() || "./".contains(c))
}
