//! Three or more players: a table of tuples for each choice of the players after the second.

use std::collections::BTreeMap;

use itertools::Itertools;
use maximin_exact::{ReadError, grouped};
use maximin_games::limits;
use maximin_games::table::default_player;
use rustc_hash::FxHashMap;

use super::body::Body;
use super::caption::{Choice, Label};
use super::draft::Draft;
use super::grid::Grid;
use super::layout::{Alternative, Layout};
use super::{caption, formula_cell, labels};
use crate::text::{
    Heading, Line, Separator, bail, counted, error, excerpt, is_hashed, left_out, pieces, too_many_payoffs,
    too_many_players,
};

const MOST_NOTES: usize = 10;

/// All the players, if the body is a stack. Those that the heading leaves out are named by the first caption.
pub fn players(heading: &Heading, body: &Body) -> Option<Vec<String>> {
    if let Some(players) = heading.players.as_ref().filter(|players| players.len() != 2) {
        return (players.len() > 2).then(|| players.clone());
    }
    let lines = body.lines.clone().map(|line| line.text).filter(|text| is_content(text));
    let mut lines = lines.skip_while(|text| is_prose(text));
    let first = caption::read(lines.next()?).filter(|choices| !holds_payoffs(choices))?;
    let has_tuples = lines.clone().take(3).any(has_long_tuple);
    let is_repeated = |line| caption::read(line).is_some_and(|choices| choices[0].player == first[0].player);
    let is_stack = has_tuples || (caption::read(lines.next()?).is_none() && lines.any(is_repeated));
    let count = 2 + first.len();
    let leading = heading.players.clone().unwrap_or_else(|| vec![default_player(0, count), default_player(1, count)]);
    is_stack.then(|| leading.into_iter().chain(first.into_iter().map(|choice| choice.player)).collect())
}

fn is_content(line: &str) -> bool {
    !is_hashed(line) && line.contains(|c: char| !c.is_whitespace() && !",;".contains(c))
}

/// A title or a question above the first table.
fn is_prose(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    !line.contains([':', '|', '\t'])
        && 2 * words.iter().filter(|word| word.chars().all(char::is_alphabetic)).count() > words.len()
}

fn has_long_tuple(line: &str) -> bool {
    let is_tuple =
        |cell: &str| formula_cell::inside_brackets(cell).is_some_and(|inner| inner.split([',', ';']).count() > 2);
    [Separator::Spaces, Separator::COMMA, Separator::BAR].into_iter().any(|mark| pieces(line, mark).any(is_tuple))
}

/// `Up: (1, 2, 3)` is a row with a label.
fn holds_payoffs(choices: &[Choice]) -> bool {
    choices[0].label.text.contains([',', ';', '\t', '|'])
}

fn is_same_name(name: &str, other: &str) -> bool {
    let folded = |text: &str| text.chars().flat_map(char::to_lowercase).collect::<String>();
    folded(name) == folded(other)
}

/// The players after the second, and their strategies in the order that the captions bring them up.
struct LaterPlayers<'a> {
    names: &'a [String],
    labels: Vec<Vec<Label>>,
    numbers: FxHashMap<(usize, Label), usize>,
}

impl LaterPlayers<'_> {
    fn example(&self) -> String {
        let label = Label { text: "left".into(), occurrence: 1 };
        excerpt(&caption::write(self.names.iter().map(|name| (name, &label))))
    }

    fn strategies_in(&mut self, line: Line, choices: Vec<Choice>) -> Result<Vec<usize>, ReadError> {
        let mut strategies = vec![None; self.names.len()];
        let advice = |players: &Self| format!("Name each player after the second once, as in {}.", players.example());
        for Choice { player, label } in choices {
            let open = || (0..self.names.len()).filter(|&at| strategies[at].is_none());
            let exact = open().find(|&at| self.names[at] == player);
            let Some(at) = exact.or_else(|| open().find(|&at| is_same_name(&self.names[at], &player))) else {
                let (player, advice) = (excerpt(&player), advice(self));
                bail!(quoting line => "the heading {text} has no place for {player}. {advice}");
            };
            strategies[at] = Some(*self.numbers.entry((at, label.clone())).or_insert_with(|| {
                self.labels[at].push(label);
                self.labels[at].len() - 1
            }));
        }
        if let Some(at) = strategies.iter().position(Option::is_none) {
            let (player, advice) = (excerpt(&self.names[at]), advice(self));
            bail!(quoting line => "the heading {text} leaves out {player}. {advice}");
        }
        Ok(strategies.into_iter().flatten().collect())
    }

    fn check_complete(&self, tables: &BTreeMap<Vec<usize>, Layer>) -> Result<(), ReadError> {
        let needed = self.labels.iter().map(Vec::len).fold(1, usize::saturating_mul);
        let mut layers = self.labels.iter().map(|labels| 0..labels.len()).multi_cartesian_product();
        let Some(missing) = layers.find(|choices| !tables.contains_key(choices)) else { return Ok(()) };
        let labels = self.labels.iter().zip(missing).map(|(labels, at)| &labels[at]);
        let caption = excerpt(&caption::write(self.names.iter().zip(labels)));
        let (tables, needed) = (counted(tables.len(), "table"), grouped(needed));
        let advice = "Add it, or check the headings' spelling.";
        bail!("The table for {caption} is missing: the text has {tables}, but needs {needed}. {advice}")
    }
}

/// One table, and the caption above it.
struct Layer<'a> {
    caption: Line<'a>,
    layout: Layout<'a>,
}

pub fn lay_out<'a>(
    heading: Heading,
    body: &Body<'a>,
    players: Vec<String>,
    grid_of: impl Fn(&Body<'a>, &Heading) -> Result<Grid<'a>, ReadError>,
) -> Result<Layout<'a>, ReadError> {
    if players.len() > limits::PLAYERS {
        return Err(too_many_players());
    }
    let names = &players[2..];
    let mut later_players = LaterPlayers { names, labels: vec![vec![]; names.len()], numbers: FxHashMap::default() };
    let caption_of = |line: &str| {
        let is_known = |choices: &[Choice]| names.iter().any(|name| is_same_name(name, &choices[0].player));
        caption::read(line).filter(|choices| is_known(choices) || (line.contains(": ") && !holds_payoffs(choices)))
    };
    let lines = body.lines.clone().filter(|line| is_content(line.text));
    let above = lines.clone().take_while(|line| is_prose(line.text)).map(|line| (line.number, line.text));
    let mut notes = left_out(above.clone());
    let first = lines.clone().find(|line| !is_prose(line.text));
    if first.is_none_or(|line| caption_of(line.text).is_none()) {
        let (count, example) = (players.len(), later_players.example());
        let error = error!("“players:” gives {count} names, so each table needs a heading such as {example} above it.");
        return Err(if let Some(line) = first { error.with_line(line.number) } else { error });
    }
    let (mut layers, mut cells) = (BTreeMap::<_, Layer>::new(), 0);
    for (caption, choices, table) in body.sections(caption_of) {
        let strategies = later_players.strategies_in(caption, choices)?;
        if let Some(earlier) = layers.get(&strategies) {
            let line = earlier.caption.number;
            bail!(quoting caption =>
                "the table {text} repeats the table on line {line}. Remove one, or change its heading.");
        }
        let grid = grid_of(&table, &heading)?;
        if grid.rows.is_empty() {
            bail!(quoting caption => "the table {text} is empty. Write its rows below the heading.");
        }
        // With the caption for its title, the table reports a stray first line as left out.
        let mut own = Heading { parameters: heading.parameters.clone(), ..Heading::default() };
        own.about.title = caption.text.into();
        let layout = labels::lay_out(own, grid, Some(Alternative::MarginsAsStrategies))?;
        cells += layout.draft.cells.len();
        if cells.saturating_mul(players.len()) > limits::PAYOFFS {
            return Err(too_many_payoffs());
        }
        layers.insert(strategies, Layer { caption, layout });
    }
    later_players.check_complete(&layers)?;
    let later = later_players.labels.into_iter().map(|labels| labels.into_iter().map(|label| label.text).collect());
    let layers: Vec<_> = layers.into_values().collect();
    let strategies = [shared_labels(&layers, 0)?, shared_labels(&layers, 1)?].into_iter().chain(later).collect();
    let mut players = players;
    for (at, name) in layers.iter().flat_map(|layer| layer.layout.draft.players.iter().enumerate()).unique() {
        match () {
            () if *name == default_player(at, 2) || *name == players[at] => {}
            () if players[at] == default_player(at, players.len()) => players[at].clone_from(name),
            () => notes.push(format!("{name} was left out, as that player has another name.", name = excerpt(name))),
        }
    }
    let Heading { about, losses, symmetric, .. } = heading;
    let draft = Draft { about, parameters: vec![], players, strategies, cells: vec![], losses, symmetric };
    let between = layers.iter().flat_map(|layer| layer.layout.prose.clone());
    let prose = above.map(|(line, text)| (line, text.into())).chain(between).collect();
    Ok(Layout { prose, ..interleave(layers, draft, notes) })
}

/// The labels of the rows or of the columns. Every table has as many, and those that name them agree.
fn shared_labels(layers: &[Layer], player: usize) -> Result<Vec<String>, ReadError> {
    let is_labelled = |layer: &Layer| !layer.layout.draft.has_default_labels(player);
    let model = layers.iter().find(|layer| is_labelled(layer)).unwrap_or(&layers[0]);
    let (labels, line) = (&model.layout.draft.strategies[player], model.caption.number);
    let (needed, advice) = (labels.len(), "Use the same labels in the same order.");
    for layer in layers {
        let own = &layer.layout.draft.strategies[player];
        let (table, rows, columns) =
            (excerpt(layer.caption.text), counted(own.len(), "row"), counted(own.len(), "column"));
        let difference = own.iter().zip(labels).find(|(own, label)| own != label).filter(|_| is_labelled(layer));
        let message = match (difference.map(|(own, label)| (excerpt(own), excerpt(label))), player) {
            (_, 0) if own.len() != needed => format!(
                "the table {table} has {rows}, but the one on line {line} has {needed}. Give every table the same rows."
            ),
            _ if own.len() != needed => format!(
                "the table {table} has {columns}, but the one on line {line} has {needed}. \
                 Give every table the same columns."
            ),
            (Some((own, label)), 0) => {
                format!("the table {table} has the row {own} where the one on line {line} has {label}. {advice}")
            }
            (Some((own, label)), _) => {
                format!("the table {table} has the column {own} where the one on line {line} has {label}. {advice}")
            }
            (None, _) => continue,
        };
        let uneven = layer.layout.fault.as_ref().or(model.layout.fault.as_ref());
        return Err(uneven.cloned().unwrap_or_else(|| ReadError::on_line(layer.caption.number, message)));
    }
    Ok(labels.clone())
}

/// Puts the cells of all the tables in profile order.
fn interleave<'a>(mut layers: Vec<Layer<'a>>, mut draft: Draft<'a>, mut notes: Vec<String>) -> Layout<'a> {
    let [rows, columns, _] = draft.shape();
    for at in 0..rows * columns {
        draft.cells.extend(layers.iter_mut().map(|layer| std::mem::take(&mut layer.layout.draft.cells[at])));
    }
    let layouts = || layers.iter().map(|layer| &layer.layout);
    notes.extend(layouts().flat_map(|layout| layout.notes.iter().cloned()).unique().take(MOST_NOTES));
    notes.extend(left_out(layouts().filter_map(|layout| layout.corner.clone()).unique_by(|(_, text)| text.clone())));
    let lines = (0..rows).flat_map(|row| layouts().map(move |layout| layout.lines[row])).collect();
    let fault = layouts().find_map(|layout| layout.fault.clone());
    Layout { draft, lines, fault, notes, alternatives: vec![], corner: None, ..layers.swap_remove(0).layout }
}
