//! A table as it is being edited, valid or not.

use std::borrow::Cow;

use maximin_exact::{Formula, Rational};
use maximin_games::game::{About, Game};
use maximin_games::limits;
use maximin_games::table::{Table, default_label, default_player};

use super::commas::{Evidence, Verdict, shows_pair};
use super::formula_cell::Tuple;
use super::spelling::{spelled_cells, spelled_pairs, written_formulas};
use super::symmetric::mirrored;
use crate::text::{Comma, looks_numeric, parameter, payoff, spelled};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Draft<'a> {
    pub about: About,
    /// The `parameter:` lines, as they were typed.
    pub parameters: Vec<String>,
    pub players: Vec<String>,
    pub strategies: Vec<Vec<String>>,
    /// As the user spelled them: one for each profile, the last player's strategy changing fastest.
    pub cells: Vec<Cow<'a, str>>,
    /// The entries are the row player's losses.
    pub losses: bool,
    /// The entries are the row player's alone, and the column player's are their transpose.
    pub symmetric: bool,
}

impl Draft<'_> {
    pub fn of(game: &Game) -> Draft<'static> {
        Self::spelling(&game.about, game.table(), Rational::to_string)
    }

    pub(crate) fn spelling(about: &About, table: &Table, spell: fn(&Rational) -> String) -> Draft<'static> {
        let parameters = written_formulas(table)
            .iter()
            .flat_map(|formulas| &formulas.parameters.list)
            .map(parameter::write)
            .collect();
        Draft {
            about: about.clone(),
            parameters,
            players: table.players.clone(),
            strategies: table.strategies.clone(),
            cells: spelled_cells(table, &|entry| spell(entry), &Formula::to_string),
            losses: table.written_as_losses(),
            symmetric: false,
        }
    }

    /// The payoffs of a cell, without any brackets round them all.
    pub fn parts(cell: &str) -> Vec<&str> {
        Tuple::of(cell.trim()).parts.collect()
    }

    pub(crate) fn parameter_names(&self) -> Vec<String> {
        parameter::declared(&self.parameters.join("\n")).into_iter().map(|parameter| parameter.name).collect()
    }

    /// The rows, the columns, and the layers: one for each choice of the players after the second.
    pub fn shape(&self) -> [usize; 3] {
        let mut counts = self.strategies.iter().map(Vec::len);
        [counts.next().unwrap_or(1), counts.next().unwrap_or(1), counts.product()]
    }

    pub fn into_owned(self) -> Draft<'static> {
        let Self { about, parameters, players, strategies, cells, losses, symmetric } = self;
        let cells = cells.into_iter().map(|cell| cell.into_owned().into()).collect();
        Draft { about, parameters, players, strategies, cells, losses, symmetric }
    }

    /// The same players and strategies, with other cells.
    pub(crate) fn with_cells(&self, cells: Vec<String>) -> Draft<'static> {
        let (about, players, strategies) = (self.about.clone(), self.players.clone(), self.strategies.clone());
        Draft {
            about,
            parameters: self.parameters.clone(),
            players,
            strategies,
            cells: cells.into_iter().map(Cow::Owned).collect(),
            losses: self.losses,
            symmetric: self.symmetric,
        }
    }

    /// Adds a strategy with payoffs of zero before strategy `at`, or at the end.
    pub fn insert_strategy(&mut self, player: usize, at: usize) {
        let (at, is_mirrored) = (at.min(self.strategies[player].len()), self.is_mirrored());
        self.insert_strategies(player, at, 1);
        if is_mirrored {
            self.insert_strategies(1 - player, at, 1);
            self.mirror_labels(player, at..at + 1);
        }
    }

    /// `None` if there is no such strategy.
    pub fn rename_strategy(&mut self, player: usize, at: usize, name: String) -> Option<()> {
        *self.strategies.get_mut(player)?.get_mut(at)? = name;
        self.mirror_labels(player, at..at + 1);
        Some(())
    }

    /// Does nothing to a player's only strategy.
    pub fn remove_strategy(&mut self, player: usize, at: usize) {
        if self.is_mirrored() {
            self.remove_own_strategy(1 - player, at);
        }
        self.remove_own_strategy(player, at);
    }

    fn remove_own_strategy(&mut self, player: usize, at: usize) {
        let (count, stride) = (self.strategies[player].len(), self.stride(player));
        if count == 1 || at >= count {
            return;
        }
        let has_decimal_commas = self.players.len() == 2 && self.verdict() == Verdict::Settled(Comma::Decimal);
        let mut strategies = (0..).map(|profile| profile / stride % count);
        self.cells.retain(|_| strategies.next() != Some(at));
        // The cells that showed what the commas mean may be gone.
        if has_decimal_commas && self.verdict() != Verdict::Settled(Comma::Decimal) {
            self.cells
                .iter_mut()
                .filter(|cell| looks_numeric(cell))
                .for_each(|cell| *cell = cell.replace(',', ".").into());
        }
        let renumber = self.has_default_labels(player);
        self.strategies[player].remove(at);
        if renumber {
            self.strategies[player] = (0..count - 1).map(|at| default_label(player, at)).collect();
        }
    }

    /// Gives each of a player's strategies the cells of the strategy at its place in `sources`.
    pub(crate) fn reorder(&mut self, player: usize, sources: &[usize]) {
        let stride = self.stride(player);
        let blocks = self.cells.chunks(stride * sources.len());
        let cells = blocks.flat_map(|block| sources.iter().flat_map(move |source| &block[source * stride..][..stride]));
        self.cells = cells.cloned().collect();
    }

    /// Multiplies each payoff of `game`, which this draft reads as, by `factor` and adds `shift`.
    pub fn rescale(&mut self, game: &Game, factor: &Rational, shift: &Rational) {
        self.cells = spelled_cells(game.table(), &|entry| spelled(&(entry * factor + shift)), &|formula| {
            formula.rescaled(factor, shift).to_string()
        });
        if self.symmetric {
            self.cells = self.cells.iter().map(|pair| Self::parts(pair)[0].to_owned().into()).collect();
            self.losses = false;
        }
    }

    pub(crate) fn has_default_labels(&self, player: usize) -> bool {
        are_default(player, &self.strategies[player])
    }

    fn stride(&self, player: usize) -> usize {
        self.strategies[player + 1..].iter().map(Vec::len).product()
    }

    pub(crate) fn insert_strategies(&mut self, player: usize, at: usize, added: usize) {
        let (count, stride, zero) = (self.strategies[player].len(), self.stride(player), self.zero());
        let mut cells = Vec::with_capacity(self.cells.len() / count * (count + added));
        for block in self.cells.chunks_mut(count * stride) {
            let (before, after) = block.split_at_mut(at * stride);
            cells.extend(before.iter_mut().map(std::mem::take));
            cells.extend(std::iter::repeat_n(zero.clone(), added * stride));
            cells.extend(after.iter_mut().map(std::mem::take));
        }
        self.cells = cells;
        let renumber = self.has_default_labels(player);
        let labels = &mut self.strategies[player];
        let taken: rustc_hash::FxHashSet<_> = labels.iter().collect();
        let fresh: Vec<_> =
            (count..).map(|at| default_label(player, at)).filter(|label| !taken.contains(label)).take(added).collect();
        let place = if renumber { count } else { at };
        labels.splice(place..place, fresh);
    }

    /// A zero that leaves the meaning of the table's commas as it is.
    pub(crate) fn zero(&self) -> Cow<'static, str> {
        if self.players.len() != 2 {
            return vec!["0"; self.players.len()].join(", ").into();
        }
        match self.verdict() {
            Verdict::Settled(Comma::Pair) => "0, 0".into(),
            Verdict::Guessed(_) => "0,0".into(),
            _ => "0".into(),
        }
    }

    /// Whether there are two players, and one number in each cell.
    pub fn is_matrix(&self) -> bool {
        self.players.len() == 2 && !matches!(self.verdict(), Verdict::Settled(Comma::Pair) | Verdict::Guessed(_))
    }

    /// What the commas mean in the text that [`Self::to_text`] writes.
    fn verdict(&self) -> Verdict {
        Evidence::of(&self.cells).verdict(!self.symmetric)
    }

    /// Writes every player's payoff in each cell. `game` is what this draft reads as.
    pub fn to_pairs(&mut self, game: &Game) {
        (self.cells, self.losses, self.symmetric) = (spelled_pairs(game.table()), false, false);
    }

    /// Adds a last player with two strategies and payoffs of zero, unless that would pass a limit.
    pub fn add_player(&mut self) {
        let count = self.players.len();
        if count == limits::PLAYERS || self.cells.len() * 2 * (count + 1) > limits::PAYOFFS {
            return;
        }
        if self.is_matrix() {
            self.pair_numbers();
        }
        self.change_tuples(|parts| parts.push("0"));
        self.cells = self.cells.iter().flat_map(|cell| [cell.clone(), cell.clone()]).collect();
        self.strategies.push(vec![default_label(count, 0), default_label(count, 1)]);
        self.resize_players(count + 1);
    }

    /// Removes the last of three or more players, keeping the payoffs at their first strategy.
    pub fn remove_player(&mut self) {
        let count = self.players.len();
        let Some(labels) = self.strategies.pop_if(|_| count > 2) else { return };
        self.cells = std::mem::take(&mut self.cells).into_iter().step_by(labels.len()).collect();
        self.change_tuples(|parts| parts.truncate(count - 1));
        self.resize_players(count - 1);
    }

    /// For cells that were read as pairs: puts a space in those like `2,3`, so that no other cell can make them decimals.
    pub fn settle_pairs(&mut self) {
        let is_tight = |cell: &&mut Cow<str>| cell.contains(',') && !shows_pair(cell.trim()) && looks_numeric(cell);
        if self.players.len() == 2 {
            self.cells.iter_mut().filter(is_tight).for_each(|cell| *cell = cell.replace(',', ", ").into());
        }
    }

    /// Respells each tuple with a space after its commas, which leaves no doubt about what they mean.
    fn change_tuples(&mut self, change: impl Fn(&mut Vec<&str>)) {
        for cell in self.cells.iter_mut().filter(|cell| !cell.trim().is_empty()) {
            let Tuple { parts, is_bracketed, has_semicolons } = Tuple::of(cell.trim());
            let mut parts = parts.collect();
            change(&mut parts);
            let tuple = parts.join(if has_semicolons { "; " } else { ", " });
            *cell = if is_bracketed { format!("({tuple})") } else { tuple }.into();
        }
    }

    /// As [`to_pairs`](Self::to_pairs), for a matrix that may have faulty cells. Those stay as they are.
    pub(super) fn pair_numbers(&mut self) {
        let is_mirrored = self.is_mirrored();
        let comma = match self.verdict() {
            Verdict::Settled(comma) => Some(comma),
            _ => None,
        };
        let (mut cells, names) = (std::mem::take(&mut self.cells), self.parameter_names());
        for cell in &mut cells {
            if let Ok((entry, _)) = payoff(cell, comma) {
                *cell = self.zero_sum_pair(&entry).into();
            } else if let Some(formula) = Formula::read(cell, &names).ok().filter(|_| !names.is_empty()) {
                let (own, other) = (formula.clone(), formula.negated());
                *cell = if self.losses { format!("{other}, {own}") } else { format!("{own}, {other}") }.into();
            } else if cell.contains(',') {
                // A number whose comma is in doubt must not turn into two payoffs.
                *cell = format!("{cell}, ?").into();
            }
        }
        if is_mirrored {
            let own = Vec::from_iter(cells.iter().map(|cell| Self::parts(cell).first().copied().unwrap_or_default()));
            cells = mirrored(&own).chunks(2).map(|pair| pair.join(", ").into()).collect();
        }
        (self.cells, self.losses, self.symmetric) = (cells, false, false);
    }

    /// Both players' payoffs for an entry of this matrix.
    pub(crate) fn zero_sum_pair(&self, entry: &Rational) -> String {
        let gain = if self.losses { -entry } else { entry.clone() };
        format!("{}, {}", spelled(&gain), spelled(&-&gain))
    }

    /// Default names follow the number of players.
    fn resize_players(&mut self, count: usize) {
        let name = |at| match self.players.get(at) {
            Some(name) if *name != default_player(at, self.players.len()) => name.clone(),
            _ => default_player(at, count),
        };
        self.players = (0..count).map(name).collect();
    }
}

/// Whether these are the labels that a player's strategies get when the text gives none.
pub fn are_default(player: usize, labels: &[String]) -> bool {
    labels.iter().enumerate().all(|(at, label)| *label == default_label(player, at))
}
