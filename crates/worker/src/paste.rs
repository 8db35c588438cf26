//! What a paste does to the game's text. The clipboard goes through the same reader as any other text.

use maximin_exact::input::excerpt;
use maximin_notation::{Block, Copied, Draft, Family, Names, inspect, keep_comments};
use serde::{Deserialize, Serialize};

use crate::Inspection;

/// What the reader makes of the clipboard.
type Found = maximin_notation::Inspection;

/// Longer tab-separated text is read without its HTML, which may be a hundred times as long.
const LONGEST_WITH_HTML: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paste {
    pub plain: String,
    /// The clipboard's HTML, if it has a table.
    pub html: String,
    pub target: Target,
    /// In a game with states, the one whose table the target is in.
    pub state: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// Outside any box, where a paste may be a slip.
    Page,
    /// Over all of the game's text.
    Text,
    /// A box of a table's grid. Row 0 and column 0 are the headings.
    Grid { layer: usize, row: usize, column: usize },
    /// The name of a strategy of a player who chooses between the grids.
    Label { player: usize, strategy: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// The present game has this new text.
    Edit(String),
    /// As [`Self::Edit`], and every cell is new, so a choice about commas no longer holds.
    Refill(String),
    /// Another game takes its place.
    Replace(String),
    /// Nothing changes, for this reason.
    Refuse(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub change: Change,
    /// What the reader said of the clipboard, where the new text does not show it.
    pub notes: Vec<String>,
    /// What else the paste may have meant, each with the text of a button.
    pub others: Vec<(String, Change)>,
}

impl Target {
    /// The player and the strategy, if this is the box of a strategy's name.
    fn heading(self) -> Option<(usize, usize)> {
        match self {
            Self::Label { player, strategy } => Some((player, strategy)),
            Self::Grid { row: 0, column: column @ 1.., .. } => Some((1, column - 1)),
            Self::Grid { row: row @ 1.., column: 0, .. } => Some((0, row - 1)),
            _ => None,
        }
    }
}

impl Pasted {
    fn new(change: Change) -> Self {
        Self { change, notes: Vec::new(), others: Vec::new() }
    }

    fn or(mut self, label: &str, other: Option<Change>) -> Self {
        self.others.extend(other.map(|other| (label.into(), other)));
        self
    }
}

impl Paste {
    /// `None` if the clipboard is empty.
    pub fn new(plain: String, html: impl FnOnce() -> String, target: Target) -> Option<Self> {
        let is_large_sheet = plain.len() > LONGEST_WITH_HTML && plain.trim().lines().all(|line| line.contains('\t'));
        let html = (!is_large_sheet).then(html).filter(|html| html.to_ascii_lowercase().contains("<table"));
        (!plain.is_empty() || html.is_some()).then(|| Self {
            plain,
            html: html.unwrap_or_default(),
            target,
            state: None,
        })
    }

    /// Whether the plain text becomes the game's text as it stands, if it is a game.
    pub fn is_whole_text(&self) -> bool {
        matches!(self.target, Target::Page | Target::Text) && self.html.is_empty() && !is_markup(&self.plain)
    }

    /// Whether this is a single line for a box of the table, judged without reading it.
    pub fn is_for_one_box(&self) -> bool {
        !matches!(self.target, Target::Page | Target::Text) && !self.plain.trim().contains(['\n', '\t'])
    }

    /// The outcome for the game that has this `text`, or `None` if the paste is for the box that it was made in.
    pub fn onto(&self, text: &str, present: &Inspection) -> Option<Pasted> {
        let Some(copied) = self.copied() else { return self.place(&self.plain, &self.plain, text, present) };
        let changed_cell = copied.only_cell.as_ref().filter(|cell| *cell != self.plain.trim());
        let mut pasted = match changed_cell.and_then(|cell| self.fill_box(cell, text, present)) {
            Some(change) => Pasted::new(change),
            None => self.place(&copied.text(), &copied.lines, text, present)?,
        };
        if !matches!(pasted.change, Change::Refuse(_)) {
            pasted.notes.splice(..0, copied.notes);
        }
        Some(pasted)
    }

    /// The table that the plain text and the HTML show together.
    pub fn copied(&self) -> Option<Copied> {
        Copied::read(&self.plain, &self.html)
    }

    fn table<'a>(&self, text: &'a str, present: &'a Inspection) -> Option<Table<'a>> {
        Some(Table { text, present, state: self.state, draft: present.table(self.state)?.draft_for_new_cells()? })
    }

    /// Writes one cell in the box that the paste was made in, if that is a box of the table.
    fn fill_box(&self, cell: &str, text: &str, present: &Inspection) -> Option<Change> {
        let table = self.table(text, present)?;
        let [_, columns, layers] = table.draft.shape();
        match (self.target.heading(), self.target) {
            (Some((player, at)), _) => Some(table.edited(|draft| draft.name_strategies(player, at, &[cell.into()]))),
            (_, Target::Grid { layer, row: row @ 1.., column }) => {
                let profile = ((row - 1) * columns + column - 1) * layers + layer;
                Some(table.edited(|draft| draft.cells.get_mut(profile).map(|old| *old = cell.to_owned().into())))
            }
            _ => None,
        }
    }

    /// Pastes `source` as a game or a block, or its `lines` as names.
    fn place(&self, source: &str, lines: &str, text: &str, present: &Inspection) -> Option<Pasted> {
        let found = inspect(source, None);
        let (layer, row, column) = match self.target {
            Target::Text => return Some(whole_game(source, found)),
            Target::Page => {
                return Some(if is_game(source, &found) { whole_game(source, found) } else { refusal(source, found) });
            }
            Target::Grid { layer, row, column } => (layer, row, column),
            Target::Label { .. } => (0, 0, 0),
        };
        let table = self.table(text, present)?;
        if let Some((player, first)) = self.target.heading() {
            if let Some(Names { names, .. }) = Names::read(lines).filter(|names| are_names(names, player, &found)) {
                return Some(Pasted::new(table.edited(|draft| draft.name_strategies(player, first, &names))));
            }
            if self.is_for_one_box() || player > 1 {
                return None;
            }
        }
        let cell = Cell { layer, corner: [row, column].map(|number| number.saturating_sub(1)) };
        match found.draft.as_ref().and_then(|draft| Block::new(draft, source)) {
            Some(block) if block.is_one_cell(lines, table.draft.players.len()) => None,
            Some(block) => Some(table.take_block(cell, &block, source, &found)),
            None if is_game(source, &found) => Some(whole_game(source, found)),
            None => (!self.is_for_one_box()).then(|| refusal(source, found)),
        }
    }
}

/// Whether a list that was pasted at a player's heading names strategies, and is no row or column of payoffs.
fn are_names(list: &Names, player: usize, found: &Found) -> bool {
    let has_columns = |draft: &Draft| draft.shape()[1] > 1 && 3 * found.faulty_cells.len() < draft.cells.len();
    let is_game = found.family != Family::Table || found.draft.as_ref().is_some_and(has_columns);
    let runs_along_headings = player > 1 || list.is_row == (player == 1);
    (list.is_row || !is_game) && (runs_along_headings || !list.has_figures())
}

/// Whether the text is meant as a game, though it may have faults. A lone number is not.
fn is_game(source: &str, found: &Found) -> bool {
    match &found.draft {
        Some(draft) if draft.players.len() == 2 => draft.cells.len() > 1 && Block::new(draft, source).is_some(),
        Some(_) => true,
        None => found.result.is_ok() || found.family != Family::Table,
    }
}

fn is_markup(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

/// Nobody wants to edit a clipboard's HTML, so a table that reads from it is kept as plain text.
fn whole_game(source: &str, found: Found) -> Pasted {
    let Some(draft) = found.draft.filter(|_| is_markup(source)) else {
        return Pasted::new(Change::Replace(source.into()));
    };
    Pasted {
        change: Change::Replace(keep_comments(&found.comments, "", draft.to_text())),
        notes: found.result.map(|reading| reading.notes).unwrap_or_default(),
        others: found.offers.into_iter().map(|offer| (offer.label, Change::Edit(offer.text))).collect(),
    }
}

fn refusal(source: &str, found: Found) -> Pasted {
    let reason = match &found.result {
        Ok(_) => format!("{text} is not a game, so nothing was pasted.", text = excerpt(source)),
        Err(error) => format!("The clipboard could not be read, so nothing was pasted.\n{error}"),
    };
    Pasted::new(Change::Refuse(reason)).or("Paste it as the game’s text", Some(whole_game(source, found).change))
}

/// The table that is pasted into.
struct Table<'a> {
    text: &'a str,
    present: &'a Inspection,
    state: Option<usize>,
    draft: Draft<'static>,
}

/// Where the first cell of a block goes.
#[derive(Clone, Copy)]
struct Cell {
    layer: usize,
    corner: [usize; 2],
}

impl Table<'_> {
    fn edited(&self, change: impl FnOnce(&mut Draft<'static>) -> Option<()>) -> Change {
        let mut draft = self.draft.clone();
        match change(&mut draft).and_then(|()| self.present.text_with(self.state, draft)) {
            Some(text) => Change::Edit(keep_comments(&self.present.comments, self.text, text)),
            None => Change::Refuse("Nothing was pasted, as the table would pass the limit on payoffs.".into()),
        }
    }

    fn filled(&self, cell: Cell, block: &Block) -> Change {
        match self.edited(|draft| draft.paste(cell.layer, cell.corner, block)) {
            Change::Edit(text) if self.state.is_none() && self.is_covered_by(cell, block) => Change::Refill(text),
            change => change,
        }
    }

    /// Whichever of filling cells and replacing the game is not done is offered.
    fn take_block(&self, cell: Cell, block: &Block, source: &str, found: &Found) -> Pasted {
        let has_cells = found.result.is_ok() || !found.faulty_cells.is_empty() || !found.comma_choices.is_empty();
        if self.is_replaced_by(cell, block, found) {
            let label = "Keep the cells around the pasted block";
            let label = if self.is_covered_by(cell, block) { "Paste it into the earlier game" } else { label };
            return whole_game(source, found.clone()).or(label, has_cells.then(|| self.filled(cell, block)));
        }
        if !has_cells {
            return refusal(source, found.clone());
        }
        let reread = |text: &str| {
            let found = inspect(text, None);
            let block = Block::new(found.draft.as_ref()?, source)?;
            Some(if self.is_replaced_by(cell, &block, &found) {
                Change::Replace(text.into())
            } else {
                self.filled(cell, &block)
            })
        };
        let pasted = Pasted {
            change: self.filled(cell, block),
            notes: found.result.as_ref().map(|reading| reading.notes.clone()).unwrap_or_default(),
            others: found.offers.iter().filter_map(|offer| Some((offer.label.clone(), reread(&offer.text)?))).collect(),
        };
        let has_grown = self.is_covered_by(cell, block) && block.size() != self.draft.shape()[..2];
        let own_game = (block.has_heading() || (has_grown && !self.draft.is_blank()))
            .then(|| whole_game(source, found.clone()).change);
        pasted.or("Open it as a new game", own_game)
    }

    fn is_covered_by(&self, cell: Cell, block: &Block) -> bool {
        let ([rows, columns], [height, width, layers]) = (block.size(), self.draft.shape());
        cell.corner == [0, 0] && layers == 1 && rows >= height && columns >= width
    }

    /// Whether the block is a game of its own, which would be silently misread among what is left of this one.
    fn is_replaced_by(&self, cell: Cell, block: &Block, found: &Found) -> bool {
        let is_whole_table = cell.layer == 0 && cell.corner == [0, 0] && !block.size().contains(&1);
        let is_described = block.has_labels() || !found.comments.is_empty();
        // The text view asks what such commas mean, or says what is wrong with the rows.
        let needs_help = found.result.is_err() && found.faulty_cells.is_empty() && self.present.is_matrix;
        match () {
            // A whole table is just what a state is filled with.
            () if self.state.is_some() => false,
            () if block.has_heading() => true,
            () if !is_whole_table => false,
            () if self.draft.players.len() > 2 => found.result.is_ok(),
            () => !self.is_covered_by(cell, block) || needs_help || (is_described && !self.draft.is_blank()),
        }
    }
}
