//! What the boxes and buttons of the form do to a game's text.

use itertools::Itertools;
use maximin_games::coalitional::{Coalition, Sense};
use maximin_games::limits;

use super::entries::{Entry, Roster};
use super::form::{Blank, CoalitionForm, Way, is_plain};
use super::names::{Players, usual_name};
use super::roster::MAJORITY;
use crate::boxed::Boxed;
use crate::parameters::declared;
use crate::text::{Part, content_lines, looks_numeric, unquoted};

#[derive(Clone, Debug)]
pub enum CoalitionEdit {
    Type(Blank, String),
    /// Several lines or cells, pasted into a box.
    Paste(Blank, String),
    Sense(Sense),
    AddPlayer,
    RemovePlayer(usize),
    /// Adds a link between two places. `None` is the provider.
    Join([Option<usize>; 2]),
    RemoveLink(usize),
}

impl CoalitionForm {
    /// `None` if the edit cannot be made, as when a name would not tell its player apart.
    pub fn edited(text: &str, edit: CoalitionEdit) -> Option<String> {
        let mut form = Self::of(text)?;
        match edit {
            CoalitionEdit::Type(blank, typed) => {
                let typed = Boxed::from(typed.trim());
                // A number that has a place of its own is changed there, so the rest keeps its spelling.
                let is_own = |old: &&Boxed| form.worths.values().filter(|it| it.bytes == old.bytes).count() <= 1;
                if let Some(old) = form.boxed(blank).filter(|old| is_plain(old) && is_plain(&typed)).filter(is_own) {
                    return Some([&text[..old.bytes.start], &typed.text, &text[old.bytes.end..]].concat());
                }
                form.fill(blank, typed)?;
            }
            CoalitionEdit::Paste(blank, pasted) => form.paste(blank, &pasted, text)?,
            CoalitionEdit::Sense(sense) => form.sense = sense,
            CoalitionEdit::AddPlayer => form.add_player()?,
            CoalitionEdit::RemovePlayer(player) => form.remove_player(player)?,
            CoalitionEdit::Join(ends) => form.add_link(ends)?,
            CoalitionEdit::RemoveLink(link) => {
                (link < form.links.len()).then(|| (form.links.remove(link), form.amounts.remove(link)))?;
            }
        }
        Some(form.written_into(text))
    }

    /// A small game to start from.
    pub fn starter(way: Way) -> String {
        let names = if matches!(way, Way::Formula | Way::Network) { ["a", "b", "c"] } else { ["A", "B", "C"] };
        let mut form = Self::new(way, Sense::Worth, names.map(String::from).into());
        let (head, amounts): (&str, &[&str]) = match way {
            Way::List => ("", &[]),
            Way::Formula => ("min(a, b + c)", &[]),
            Way::Voting => (MAJORITY, &["3", "2", "1"]),
            Way::Estate => ("60", &["20", "40", "60"]),
            Way::Airport => ("", &["6", "12", "18"]),
            Way::Network => ("", &["4", "5", "6", "2"]),
        };
        (form.head, form.amounts) = (head.into(), amounts.iter().map(|&amount| amount.into()).collect());
        form.links = vec![[None, Some(0)], [None, Some(1)], [None, Some(2)], [Some(0), Some(1)]];
        form.worths = Coalition::by_size(3).map(|it| (it, ["0", "2", "6"][it.size() - 1].into())).collect();
        form.written_into("")
    }

    fn fill(&mut self, blank: Blank, typed: Boxed) -> Option<()> {
        match blank {
            Blank::Head => self.head = typed,
            Blank::Name(player) => {
                let others = self.players.iter().enumerate().filter(|(at, _)| *at != player).map(|(_, name)| name);
                let mut taken = others.chain((self.way == Way::Network).then_some(&self.provider));
                let is_free =
                    !typed.text.is_empty() && !taken.any(|name| name.to_lowercase() == typed.text.to_lowercase());
                *self.players.get_mut(player).filter(|_| is_free)? = typed.text;
            }
            Blank::Amount(at) => *self.amounts.get_mut(at)? = typed,
            Blank::Worth(coalition) if coalition > Coalition::grand(self.players.len()) => return None,
            Blank::Worth(coalition) if typed.text.is_empty() => _ = self.worths.remove(&coalition),
            Blank::Worth(coalition) => _ = self.worths.insert(coalition, typed),
        }
        Some(())
    }

    fn fresh_name(&self) -> Option<String> {
        let count = self.players.len() + 1;
        let is_lower = self.players.iter().all(|name| name.starts_with(char::is_lowercase));
        let is_numbered = self.players.iter().all(|name| looks_numeric(name));
        let name = |at: usize| usual_name(at, if is_numbered { usize::MAX } else { at + 1 });
        let names = (count - 1..).map(name).map(|name| if is_lower { name.to_lowercase() } else { name });
        names
            .into_iter()
            .find(|name| !self.players.iter().chain([&self.provider]).any(|it| it.eq_ignore_ascii_case(name)))
    }

    pub fn can_add_player(&self) -> bool {
        self.players.len() < if self.way == Way::Voting { limits::VOTERS } else { limits::LISTED_PLAYERS }
    }

    /// In a list, the new player adds nothing to any coalition.
    fn add_player(&mut self) -> Option<()> {
        let player = self.players.len();
        self.players.push(self.fresh_name().filter(|_| self.can_add_player())?);
        match self.way {
            Way::List => {
                let joined = self.worths.iter().map(|(it, boxed)| (it.with(player), boxed.clone())).collect_vec();
                self.worths.extend(joined.into_iter().chain([(Coalition::alone(player), "0".into())]));
            }
            Way::Formula => {}
            Way::Network => self.add_link([None, Some(player)])?,
            _ => self.amounts.push(self.amounts.last().cloned().unwrap_or_else(|| "1".into())),
        }
        Some(())
    }

    fn remove_player(&mut self, player: usize) -> Option<()> {
        (player < self.players.len() && self.players.len() > 1).then(|| self.players.remove(player))?;
        let renumbered = |other: usize| other - usize::from(other > player);
        let kept = std::mem::take(&mut self.worths).into_iter().filter(|(coalition, _)| !coalition.has(player));
        self.worths = kept.map(|(coalition, boxed)| (coalition.members().map(renumbered).collect(), boxed)).collect();
        if self.way == Way::Network {
            let kept =
                self.links.drain(..).zip(self.amounts.drain(..)).filter(|(ends, _)| !ends.contains(&Some(player)));
            (self.links, self.amounts) = kept.map(|(ends, cost)| (ends.map(|end| end.map(renumbered)), cost)).unzip();
        } else if player < self.amounts.len() {
            self.amounts.remove(player);
        }
        Some(())
    }

    pub fn link_between(&self, [a, b]: [Option<usize>; 2]) -> Option<usize> {
        self.links.iter().position(|&ends| ends == [a, b] || ends == [b, a])
    }

    fn add_link(&mut self, ends: [Option<usize>; 2]) -> Option<()> {
        let are_towns = ends.iter().flatten().all(|&town| town < self.players.len());
        (are_towns && ends[0] != ends[1] && self.link_between(ends).is_none()).then(|| self.links.push(ends))?;
        self.amounts.push("1".into());
        Some(())
    }

    /// Named rows make a new list of players. Bare numbers fill the boxes from this one on.
    fn paste(&mut self, blank: Blank, pasted: &str, text: &str) -> Option<()> {
        let mut rows = content_lines(pasted).map(|line| Part { line, text: line.text.trim() }).collect_vec();
        if let [only] = rows[..]
            && looks_numeric(only.text)
        {
            rows = only.items().collect();
        }
        let letters = declared(text).into_iter().map(|parameter| parameter.name).collect_vec();
        let Roster { entries, .. } = Roster::of_items(*rows.first()?, rows, &letters);
        let are_named = entries.iter().all(|entry| !entry.name.text.is_empty());
        match (self.way, blank) {
            _ if entries.iter().any(|entry| entry.is_crowded || entry.name.text.is_empty() == are_named) => None,
            (Way::List, Blank::Worth(first)) => self.paste_worths(first, &entries, are_named),
            (Way::Voting | Way::Estate | Way::Airport, _) => {
                let first = if let Blank::Name(at) | Blank::Amount(at) = blank { at } else { 0 };
                self.paste_roster(first, &entries, are_named)
            }
            _ => None,
        }
    }

    fn paste_worths(&mut self, first: Coalition, entries: &[Entry], are_named: bool) -> Option<()> {
        let players = Players::new(self.players.clone());
        let mut following = Coalition::by_size(self.players.len()).skip_while(|&coalition| coalition != first);
        for entry in entries {
            let coalition = if are_named { players.coalition(entry.name).ok() } else { following.next() };
            self.fill(Blank::Worth(coalition.filter(|&it| it != Coalition::EMPTY)?), entry.amount.text.into())?;
        }
        Some(())
    }

    fn paste_roster(&mut self, first: usize, entries: &[Entry], are_named: bool) -> Option<()> {
        if are_named && entries.len() > 1 {
            self.players.truncate(first);
            self.amounts.truncate(first);
            self.is_in_rows = true;
        }
        for (player, entry) in (first..).zip(entries) {
            if player == self.players.len() {
                self.add_player()?;
            }
            self.fill(Blank::Amount(player), entry.amount.text.into())?;
            if are_named {
                self.players[player] = unquoted(entry.name.text);
            }
        }
        Some(())
    }
}
