//! What is played in one round, as the reader picks it and as the working names it.

use itertools::Itertools;
use maximin_document::control::items;
use maximin_document::render::text::plain;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, say, tuple};
use maximin_exact::input::excerpt;
use maximin_games::table::Table;
use maximin_games::table::repeated::stage::Profile;

use crate::settings::Setting;
use crate::table::grid::grid;
use crate::table::names::Names;
use crate::table::wording::{self, left_out};
use crate::topic_writer::TopicWriter;

/// Of more cells than this, the reader types one.
const CELLS_OFFERED: usize = 64;
/// The most cells in a list.
const CELLS_LISTED: usize = 10;

/// `(A1, B2)`, or `the mixed equilibrium ((1/2, 1/2), (1/3, 2/3))`
pub fn played(table: &Table, profile: &Profile) -> Prose {
    match profile {
        Profile::Pure(cell) => wording::profile(table, *cell),
        Profile::Mixed([p, q]) => say!("the mixed equilibrium $({p}, {q})$", p = tuple(p), q = tuple(q)),
    }
}

/// A cell in a link: `A1,B2`, or `1,2` if its labels would not read back. If what is `typed` names it, that spelling stays.
pub fn key(table: &Table, cell: usize, typed: Option<&str>) -> String {
    let choices = table.choices(cell);
    let labels = choices.iter().zip(&table.strategies).map(|(&at, labels)| &labels[at]).join(",");
    let spelling = typed.into_iter().chain([labels.as_str()]).find(|text| cell_named(table, text) == Ok(cell));
    spelling.map_or_else(|| choices.iter().map(|at| at + 1).join(","), str::to_owned)
}

/// The control with which the reader picks a cell.
pub fn pick(out: &mut TopicWriter, setting: Setting, label: &str, table: &Table, default: usize) -> usize {
    if table.profile_count() > CELLS_OFFERED {
        return out.line(setting, label, &key(table, default, None), |text| cell_named(table, text)).unwrap_or(default);
    }
    let typed = out.typed(setting);
    let option = |cell| (key(table, cell, typed), plain(&wording::profile(table, cell)));
    out.choice_from(setting, label, &(0..table.profile_count()).map(option).collect_vec(), default)
}

fn cell_named(table: &Table, text: &str) -> Result<usize, Prose> {
    let (labels, players) = (items(text), table.players.len());
    if labels.len() != players {
        return Err(say!("Name one strategy for each of the {players} players, with commas between them."));
    }
    labels.iter().enumerate().try_fold(0, |cell, (player, label)| {
        let at = strategy_named(&table.strategies[player], label.trim());
        let fault =
            || say!("{name} has no strategy {label}.", name = Names(table).player(player), label = excerpt(label));
        Ok(cell * table.count(player) + at.ok_or_else(fault)?)
    })
}

/// By its label, or by its number from 1. Where labels are whole numbers, a number is only a label.
fn strategy_named(labels: &[String], text: &str) -> Option<usize> {
    labels.iter().position(|label| label == text).or_else(|| {
        let at = text.parse::<usize>().ok()?.checked_sub(1)?;
        (at < labels.len() && labels.iter().all(|label| label.parse::<usize>().is_err())).then_some(at)
    })
}

/// The `entries` of some cells, with the `chosen` one circled: in the game's own grid if that fits, with `blank` in the other
/// cells, and otherwise as a list.
pub fn by_cell(table: &Table, heading: &str, entries: &[(usize, Prose)], blank: &Prose, chosen: usize) -> Vec<Block> {
    let marked = |cell: usize, entry: &Prose| Cell::new(entry).marked(Mark::Circled, cell == chosen);
    let in_grid = |row: usize, column: usize| {
        let cell = row * table.count(1) + column;
        marked(cell, entries.iter().find(|(at, _)| *at == cell).map_or(blank, |(_, entry)| entry))
    };
    if let Some(grid) = (table.players.len() == 2).then(|| grid(Names(table), &table.everything(), in_grid)).flatten() {
        return vec![Block::Table(MarkedTable { caption: heading.into(), ..grid })];
    }
    let row = |(cell, entry): &(usize, Prose)| vec![Cell::new(wording::profile(table, *cell)), marked(*cell, entry)];
    let rows = entries.iter().take(CELLS_LISTED).map(row).collect();
    let list = MarkedTable { head: vec![Cell::new("Profile"), Cell::new(heading)], rows, ..MarkedTable::default() };
    [Block::Table(list)].into_iter().chain(left_out(entries.len(), CELLS_LISTED, "profile", "profiles")).collect()
}
