//! A signalling tree as a table of messages and replies for each type, and back.
//!
//! The tables are made from the outline's words and not from the tree, so a faulty payoff keeps its cell.

use std::borrow::Cow;

use itertools::Itertools;
use maximin_games::game::{Form, Game};
use maximin_games::parameters::Parameters;

use super::letters::Letters;
use super::outline;
use super::sketch::SketchNode;
use super::words::{is_chance, player_word, quoted_if, set_name, split_chance_move, split_suffix, word};
use crate::states_form::draft::{MOST_STATES, StateDraft, StatesDraft, TreeWords, Unshown};
use crate::table::Draft;
use crate::text::{heading, parameter, quote, quoted_length};

/// A larger tree is no game for a form, and is spared a second reading.
const MOST_BYTES: usize = 20_000;

/// `game` is what the text reads as, if it is valid. `None` unless every type has the same messages and replies.
pub fn read(text: &str, game: Option<&Game>) -> Option<StatesDraft> {
    let text = Some(text).filter(|text| text.len() <= MOST_BYTES)?;
    let Some(Game { about, form: Form::Tree(tree) }) = game else { return from_outline(text) };
    (tree.has_chance() && tree.depths().into_iter().max() == Some(3)).then_some(())?;
    // Other spellings of a leaf, and other notations, become those of a table by being written anew.
    let is_pair = |cell: &Cow<str>| {
        let parts = Draft::parts(cell);
        let letters = Letters::of(&tree.parameters().cloned().unwrap_or_default());
        parts.len() == 2 && parts.iter().all(|part| letters.amount(part).is_ok())
    };
    let is_as_read = |draft: &StatesDraft| {
        draft.players() == tree.players && draft.states.iter().all(|state| state.table.cells.iter().all(is_pair))
    };
    from_outline(text).filter(is_as_read).or_else(|| from_outline(&outline::write(about, tree)?))
}

fn from_outline(text: &str) -> Option<StatesDraft> {
    let sketch = outline::sketch(text).ok()?;
    let below = |node: &SketchNode| node.children.iter().map(|&child| &sketch.nodes[child]).collect_vec();
    let root = sketch.nodes.first().filter(|root| root.mover().is_some_and(is_chance))?;
    let types = Some(below(root)).filter(|types| types.len() <= MOST_STATES)?;
    let messages = below(types[0]);
    let (movers, replies) = ([types[0].mover()?, messages.first()?.mover()?], labels(&below(messages[0])));
    let players = sketch.heading.players.clone().unwrap_or_else(|| movers.map(|name| word(name).into()).into());
    let is_player = |at: usize| word(movers[at]) == players[at] || movers[at] == format!("@{}", at + 1);
    let sets: Vec<&str> = messages.iter().map(|node| set_of(node)).collect();
    let is_receiver = |node: &SketchNode, set: &str| {
        let has_replies = labels(&below(node)).iter().map(|it| stem(it)).eq(replies.iter().map(|it| stem(it)));
        let is_last = below(node).iter().all(|leaf| leaf.children.is_empty());
        node.mover() == Some(movers[1]) && set_name(set_of(node)) == set_name(set) && has_replies && is_last
    };
    let is_sender = |node: &&SketchNode| {
        let has_messages =
            node.children.len() == sets.len() && below(node).iter().zip(&sets).all(|(n, set)| is_receiver(n, set));
        node.mover() == Some(movers[0]) && has_messages
    };
    let is_seen = types.len() == 1 || (sets.iter().all_unique() && !sets.contains(&""));
    let knows_type = types.iter().map(|node| set_of(node)).filter(|set| !set.is_empty()).all_unique();
    if players.len() != 2 || !knows_type || !(0..2).all(is_player) || !types.iter().all(is_sender) || !is_seen {
        return None;
    }

    let letters = Letters::of(&sketch.heading.parameters);
    let branches = |node: &SketchNode, unshown: &dyn Fn(&SketchNode) -> Unshown| {
        labels(&below(node)).into_iter().zip(below(node).into_iter().map(unshown)).collect()
    };
    let leaf =
        |node: &SketchNode| Unshown { words: node.node.text[payoffs_of(node).len()..].into(), below: Vec::new() };
    let receiver = |node: &SketchNode| Unshown {
        words: node.node.text[node.parts().0.len()..].into(),
        below: branches(node, &leaf),
    };
    let state = |node: &SketchNode| {
        let (name, probability) = split_type(&node.move_into.text, &letters);
        let mut table = Draft {
            about: sketch.heading.about.clone(),
            parameters: parameter::lines_in(text).map(|line| line.text.trim().into()).collect(),
            players: players.clone(),
            strategies: vec![labels(&below(node)), replies.clone()],
            cells: below(node)
                .into_iter()
                .flat_map(below)
                .map(|leaf| word(payoffs_of(leaf)).into_owned().into())
                .collect(),
            losses: false,
            symmetric: false,
        };
        table.settle_pairs();
        let unshown = Unshown { words: node.node.text[movers[0].len()..].into(), below: branches(node, &receiver) };
        StateDraft {
            name: String::new(),
            probability,
            types: vec![name, String::new()],
            table,
            line: node.node.line,
            unshown,
        }
    };
    let sets = labels(&messages).into_iter().zip(sets.iter().map(|&set| set.into())).collect();
    let tree = Some(TreeWords { root: root.node.text.to_string(), sets });
    Some(StatesDraft { states: types.into_iter().map(state).collect(), tree })
}

fn labels(nodes: &[&SketchNode]) -> Vec<String> {
    nodes.iter().map(|node| word(&node.move_into.text).into()).collect()
}

fn set_of<'a>(node: &'a SketchNode) -> &'a str {
    split_suffix(node.parts().0, *b"[]").1.unwrap_or_default()
}

fn payoffs_of<'a>(leaf: &'a SketchNode) -> &'a str {
    leaf.leaf_parts(true).0
}

/// A reply without the marks that tell it from the same reply to another message, as in `e: hire` and `u′`.
fn stem(label: &str) -> String {
    label.split_once(": ").map_or(label, |(_, stem)| stem).trim_end_matches(['\'', '′']).to_lowercase()
}

/// The label and the probability of chance's move.
fn split_type(text: &str, letters: &Letters) -> (String, String) {
    let quoted = quoted_length(text).map(|length| text.split_at(length));
    let split = quoted.or_else(|| letters.chance_move(text)).or_else(|| split_chance_move(text));
    let (label, probability) = split.unwrap_or((text, ""));
    (word(label).into(), word(probability.trim_start_matches([' ', ':'])).into())
}

/// The label is quoted if the probability, which may be half typed, would otherwise run into it.
fn join_type(state: &StateDraft, letters: &Letters) -> String {
    let (name, probability) = (&state.types[0], quoted_if(&state.probability, false));
    let plain = format!("{} {probability}", quoted_if(name, false));
    let reads_back = split_type(plain.trim(), letters) == (name.clone(), state.probability.clone());
    if reads_back { plain } else { format!("{} {probability}", quote(name)) }.trim().into()
}

fn move_word(label: &str) -> Cow<'_, str> {
    quoted_if(label, label.is_empty())
}

/// What stood with the move that is now at `at` among `labels`. One edit renames or adds moves, or else removes one.
fn earlier<'a, T>(before: &'a [(String, T)], labels: &[String], at: usize) -> Option<&'a (String, T)> {
    let kept = before.iter().zip(labels).take_while(|((old, _), new)| old == *new).count();
    before.get(at + usize::from(labels.len() < before.len() && at >= kept))
}

/// The name of the information set after each message. A name that ends in its message follows that when it is renamed.
fn set_names(words: &TreeWords, messages: &[String]) -> Vec<String> {
    let mut names = Vec::<String>::new();
    for (at, message) in messages.iter().enumerate() {
        let label = match earlier(&words.sets, messages, at).map(|(old, set)| (old, set_name(set).0)) {
            None => message.clone(),
            Some((old, label)) => match label.strip_suffix(old.as_str()) {
                Some(start) if start.is_empty() || start.ends_with(' ') => format!("{start}{message}"),
                _ => label.into(),
            },
        };
        let name = quoted_if(&label, label.contains('#')).into_owned();
        let needs_tag = name.is_empty() || names.contains(&name);
        names.push(if needs_tag { format!("{name} #{}", at + 1).trim().into() } else { name });
    }
    names
}

pub fn write(draft: &StatesDraft, words: &TreeWords) -> String {
    let first = &draft.states[0].table;
    let list = parameter::declared(&first.parameters.join("\n"));
    let letters = Letters::of(&Parameters { list, ..Parameters::default() });
    let [sender, receiver] = [0, 1].map(|player| player_word(&first.players, player));
    let sets = set_names(words, &first.strategies[0]);
    let mut lines = first.parameters.clone();
    lines.extend([String::new(), words.root.clone()]);
    for state in &draft.states {
        lines.push(format!("  {} -> {sender}{}", join_type(state, &letters), state.unshown.words));
        let (messages, replies) = (&state.table.strategies[0], &state.table.strategies[1]);
        let shown_replies = state.unshown.below.first().map_or(&[][..], |(_, first)| &first.below);
        for (at, cells) in state.table.cells.chunks(replies.len()).enumerate() {
            let node = earlier(&state.unshown.below, messages, at).map(|(_, node)| node.clone()).unwrap_or_default();
            lines.push(format!("    {} -> {receiver} [{}]{}", move_word(&messages[at]), sets[at], node.words));
            let places = shown_replies.iter().enumerate().map(|(at, (label, _))| (label.clone(), at)).collect_vec();
            for (at, cell) in cells.iter().enumerate() {
                let (shown, own) =
                    earlier(&places, replies, at).map(|(label, at)| (label, node.below.get(*at))).unzip();
                let label =
                    own.flatten().filter(|_| shown == Some(&replies[at])).map_or(&replies[at], |(label, _)| label);
                let suffix = own.flatten().map_or("", |(_, leaf)| &leaf.words);
                lines.push(format!("      {} -> {}{suffix}", move_word(label), quoted_if(cell.trim(), false)));
            }
        }
    }
    heading::write(&first.about, Some(&first.players)) + &lines.join("\n") + "\n"
}
