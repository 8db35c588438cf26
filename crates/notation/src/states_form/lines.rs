//! A draft of states as `state:` lines, each over its table.

use itertools::Itertools;

use super::draft::{MOST_STATES, StateDraft, StatesDraft};
use crate::bayesian::line::StateLine;
use crate::bayesian::sections::{Section, Sections};
use crate::bayesian::types::{find, folded, guess_players};
use crate::comments::Comment;
use crate::families::Family;
use crate::table::Draft;
use crate::text::wrapper::is_fence;
use crate::text::{Comma, content_lines, has_content, heading, is_heading};

/// `None` unless rows and columns can be made out in every state that has any, and all who are named are players.
/// `comments` gains the words around the tables.
pub fn read(text: &str, comma: Option<Comma>, comments: &mut Vec<Comment>) -> Option<StatesDraft> {
    let sections = Sections::of(text).ok().filter(|sections| sections.states.len() <= MOST_STATES)?;
    let above = content_lines(text).take_while(|line| line.number < sections.states[0].line.number);
    let above = above.filter(|line| !is_heading(line.text) && !is_fence(line.text));
    comments.extend(above.map(|line| Comment::saying(line.number, line.text)));
    let mut tables = Vec::new();
    for state in &sections.states {
        let remark = state.line.text.rsplit_once(" # ").filter(|(before, _)| before.matches('"').count() % 2 == 0);
        comments.extend(remark.map(|(_, words)| Comment::saying(state.line.number, words)));
        tables.push(if state.body.lines().any(has_content) {
            Some(table(&sections, state, comma, comments)?)
        } else {
            None
        });
    }
    *comments = comments.drain(..).sorted_by_key(|comment| comment.line).dedup_by(|a, b| a.line == b.line).collect();

    let first = tables.iter().flatten().next()?;
    let empty = first.with_cells(vec![String::new(); first.cells.len()]);
    let mut tables = tables.into_iter().map(|table| table.unwrap_or_else(|| empty.clone())).collect_vec();
    let count = tables.iter().map(|table| table.players.len()).all_equal_value().ok()?;
    let mut players = (0..count).map(|player| share_names(&mut tables, player)).collect_vec();
    if sections.heading.players.is_none() {
        guess_players(&sections.states.iter().map(|state| (state.line, &state.parts)).collect_vec(), &mut players);
    }
    let state = |(Section { line, parts, .. }, table): (&Section, Draft<'static>)| {
        let mut types = vec![String::new(); count];
        for (who, name) in &parts.types {
            Some(&mut types[find(who, &players)?]).filter(|own| own.is_empty())?.clone_from(name);
        }
        Some(StateDraft {
            name: parts.others.join(", "),
            probability: parts.probability.clone(),
            types,
            table: Draft { about: sections.heading.about.clone(), players: players.clone(), ..table },
            line: line.number,
            unshown: Default::default(),
        })
    };
    Some(StatesDraft { states: sections.states.iter().zip(tables).map(state).collect::<Option<_>>()?, tree: None })
}

fn table(
    sections: &Sections,
    state: &Section,
    comma: Option<Comma>,
    comments: &mut Vec<Comment>,
) -> Option<Draft<'static>> {
    let found = Family::Table.inspect(&sections.table_text(state, true), comma);
    comments.extend(found.comments);
    found.draft.map(Draft::unmirrored)
}

/// Gives every table the labels that one of them has for a player's actions, in their order. Returns the player's name.
fn share_names(tables: &mut [Draft<'static>], player: usize) -> String {
    let labelled = tables.iter().find(|table| !table.has_default_labels(player)).unwrap_or(&tables[0]);
    let labels = labelled.strategies[player].clone();
    for table in tables.iter_mut().filter(|table| table.strategies[player].len() == labels.len()) {
        let own = &table.strategies[player];
        let place = |label: &String| {
            own.iter().position(|it| it == label).or_else(|| own.iter().position(|it| folded(it) == folded(label)))
        };
        let sources = (*own != labels).then(|| labels.iter().map(place).collect::<Option<Vec<_>>>()).flatten();
        match sources.filter(|sources| sources.iter().all_unique()) {
            Some(sources) => table.reorder(player, &sources),
            None if !table.has_default_labels(player) => continue,
            None => {}
        }
        table.strategies[player].clone_from(&labels);
    }
    let default = maximin_games::table::default_player(player, tables[0].players.len());
    tables.iter().map(|table| &table.players[player]).find(|name| **name != default).cloned().unwrap_or(default)
}

pub fn write(draft: &StatesDraft) -> String {
    let first = &draft.states[0].table;
    let mut text = heading::write(&first.about, Some(&first.players));
    text.extend(first.parameters.iter().flat_map(|line| [line, "\n"]));
    for StateDraft { name, probability, types, table, .. } in &draft.states {
        let types = first.players.iter().cloned().zip(types.iter().cloned()).filter(|(_, own)| !own.is_empty());
        let others = Vec::from_iter(Some(name.clone()).filter(|name| !name.is_empty()));
        let line = StateLine { probability: probability.clone(), types: types.collect(), others }.to_text();
        let losses = if table.losses { "entries: losses\n" } else { "" };
        let symmetric = if table.symmetric { "entries: symmetric\n" } else { "" };
        text.extend(["\n", &line, "\n", losses, symmetric, table.below(String::new()).trim_start_matches('\n'), "\n"]);
    }
    text
}
