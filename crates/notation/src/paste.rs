//! Pasting a block of cells, or a list of names, into a table.

use maximin_exact::formula::names;
use maximin_games::limits;
use maximin_games::table::default_player;

use crate::table::{Draft, is_compound, is_formula, is_in_letters};
use crate::text::{Lines, Separator, looks_numeric, parameter, pieces, unquote_csv};

/// A table of rows and columns from the clipboard.
pub struct Block<'a> {
    draft: &'a Draft<'static>,
    /// Whether the clipboard had labels for the rows, and for the columns.
    is_labelled: [bool; 2],
}

impl<'a> Block<'a> {
    /// `draft` is a reading of `text`. `None` unless it has two players, and most of its cells are payoffs.
    pub fn new(draft: &'a Draft<'static>, text: &str) -> Option<Self> {
        // Letters in a single row or column are more likely names.
        let (names, is_wide) = (draft.parameter_names(), draft.shape()[..2].iter().all(|&count| count > 1));
        let has_letters =
            |cell: &str| is_formula(cell, &names) || is_compound(cell) || (is_wide && is_in_letters(cell));
        let figures =
            draft.cells.iter().filter(|cell| cell.is_empty() || looks_numeric(cell) || has_letters(cell)).count();
        // Labels such as `A1` may have been written, or made up by the reader.
        let is_labelled = |player| !draft.has_default_labels(player) || text.contains(&draft.strategies[player][0]);
        (draft.players.len() == 2 && 2 * figures >= draft.cells.len())
            .then(|| Self { draft, is_labelled: [0, 1].map(is_labelled) })
    }

    pub fn size(&self) -> [usize; 2] {
        [0, 1].map(|player| self.draft.strategies[player].len())
    }

    pub fn has_labels(&self) -> bool {
        self.is_labelled.contains(&true)
    }

    /// Whether it has a title, a story, players' names or a line on its entries.
    pub fn has_heading(&self) -> bool {
        let Draft { about, players, losses, symmetric, .. } = self.draft;
        *losses || *symmetric || *about != Default::default() || (0..2).any(|at| players[at] != default_player(at, 2))
    }

    /// Whether `text`, which this was read from, is more likely for one cell of a game of so many players, as `3, 1` is.
    pub fn is_one_cell(&self, text: &str, players: usize) -> bool {
        let is_cut_at_commas = text.contains(',') && !self.draft.cells.iter().any(|cell| Draft::parts(cell).len() > 1);
        let [rows, columns] = self.size();
        rows == 1 && !text.trim().contains(['\t', '\n']) && (columns == 1 || (columns <= players && is_cut_at_commas))
    }
}

/// Names in one row or one column, as a spreadsheet copies them.
pub struct Names {
    pub names: Vec<String>,
    pub is_row: bool,
}

impl Names {
    pub fn read(text: &str) -> Option<Self> {
        let cells = |line| pieces(line, Separator::TAB).map(unquote_csv).filter(|cell| !cell.is_empty());
        let lines = Lines { rest: text, number: 1 }.map(|line| cells(line.text).map(String::from).collect::<Vec<_>>());
        let lines: Vec<_> = lines.filter(|cells| !cells.is_empty()).collect();
        let is_row = lines.len() == 1;
        let is_list = if is_row { lines[0].len() > 1 } else { lines.len() > 1 && lines.iter().all(|l| l.len() == 1) };
        is_list.then(|| Self { names: lines.concat(), is_row })
    }

    pub fn has_figures(&self) -> bool {
        self.names.iter().any(|name| looks_numeric(name))
    }
}

impl Draft<'_> {
    /// Writes a block, and any labels it has, from the given cell of a layer on, growing the tables to fit.
    /// `None`, with nothing changed, if there is no such layer or the game would pass the limit on payoffs.
    pub fn paste(&mut self, layer: usize, corner: [usize; 2], block: &Block) -> Option<()> {
        let (size, [_, _, layers]) = (block.size(), self.shape());
        if layer >= layers {
            return None;
        }
        self.grow_to(&[0, 1].map(|player| (player, corner[player] + size[player])))?;
        for player in [0, 1].into_iter().filter(|&player| block.is_labelled[player]) {
            self.strategies[player][corner[player]..][..size[player]].clone_from_slice(&block.draft.strategies[player]);
            if !block.is_labelled[1 - player] {
                self.mirror_labels(player, corner[player]..corner[player] + size[player]);
            }
        }
        let names = self.parameter_names();
        let more = parameter::declared(&block.draft.parameters.join("\n")).into_iter();
        self.parameters
            .extend(more.filter(|it| names::position(&it.name, &names).is_none()).map(|it| parameter::write(&it)));
        for (at, cell) in block.draft.cells.iter().enumerate() {
            let place = (corner[0] + at / size[1]) * self.strategies[1].len() + corner[1] + at % size[1];
            self.cells[place * layers + layer] = cell.clone();
        }
        Some(())
    }

    /// Names a player's strategies from `first` on, adding as many as it takes. `None` as for [`Self::paste`].
    pub fn name_strategies(&mut self, player: usize, first: usize, names: &[String]) -> Option<()> {
        self.grow_to(&[(player, first + names.len())])?;
        self.strategies[player][first..][..names.len()].clone_from_slice(names);
        self.mirror_labels(player, first..first + names.len());
        Some(())
    }

    /// Gives each of these players at least so many strategies.
    fn grow_to(&mut self, wanted: &[(usize, usize)]) -> Option<()> {
        let mut counts: Vec<_> = self.strategies.iter().map(Vec::len).collect();
        for &(player, count) in wanted {
            counts[player] = count.max(*counts.get(player)?);
        }
        let before = self.strategies[0].len();
        if self.is_mirrored() {
            counts = vec![counts[0].max(counts[1]); 2];
        }
        let added = self.is_mirrored().then_some(before..counts[0]);
        (counts.iter().copied().fold(1, usize::saturating_mul) <= limits::PAYOFFS).then(|| {
            for (player, count) in counts.into_iter().enumerate() {
                let present = self.strategies[player].len();
                self.insert_strategies(player, present, count - present);
            }
            added.into_iter().for_each(|added| self.mirror_labels(0, added));
        })
    }

    /// Whether every payoff is still a zero, as in a new game.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.chars().all(|c| "0,() ".contains(c)))
    }
}
