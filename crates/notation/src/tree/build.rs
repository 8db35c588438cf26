//! From a sketch to a checked tree.

use itertools::Itertools;
use maximin_exact::{ReadError, ReadErrorKind};
use maximin_games::limits;
use maximin_games::tree::{Mover, NodeId, Tree};

use super::chance;
use super::checks::{check_size, with_default_names};
use super::leaf::Leaf;
use super::letters::Letters;
use super::nodes::TreeReader;
use super::sketch::{Sketch, SketchNode};
use super::words::{find_unquoted, is_chance, is_tuple, word};
use crate::text::{bail, excerpt, too_many_players};

/// The tree, and a note on each guess.
pub fn build(sketch: &Sketch) -> Result<(Tree, Vec<String>), ReadError> {
    let letters = Letters::of(&sketch.heading.parameters);
    if !letters.names.is_empty() {
        return build_finding_chance(sketch, Some(&letters));
    }
    // Without parameters nothing is a formula, but what is meant as one gets the advice to declare its letters.
    let with_advice = |error: ReadError| {
        if error.kind() == ReadErrorKind::OverLimit {
            return error;
        }
        let draws = (0..sketch.nodes.len()).filter(|&node| chance::has_complement(sketch, node)).collect_vec();
        let other = build_with(sketch, Some(&letters), &draws).err();
        other.filter(|other| !other.undeclared().is_empty()).unwrap_or(error)
    };
    build_finding_chance(sketch, None).map_err(with_advice)
}

/// A mover whose moves are probabilities is a player like any other, unless the text is a game only with it as chance.
fn build_finding_chance(sketch: &Sketch, letters: Option<&Letters>) -> Result<(Tree, Vec<String>), ReadError> {
    let error = match build_with(sketch, letters, &[]) {
        Err(error) if error.kind() != ReadErrorKind::OverLimit => error,
        result => return result,
    };
    let name = |node: &NodeId| sketch.nodes[*node].mover().unwrap_or_default();
    let mut nodes = chance::suspects(sketch);
    let is_named =
        sketch.nodes.iter().filter_map(SketchNode::mover).any(|name| !is_chance(name) && chance::has_chance_name(name));
    nodes.retain(|node| !is_named || chance::has_chance_name(name(node)));
    let Some(first) = nodes.first() else { return Err(error) };
    let (tree, mut notes) =
        build_with(sketch, letters, &nodes).map_err(|other| if is_named { other } else { error })?;
    let (line, names) = (sketch.nodes[*first].node.line, excerpt(&nodes.iter().map(name).unique().join(", ")));
    notes.push(format!(
        "From line {line} on, {names} is read as chance where its moves are probabilities, as no payoff is left for it."
    ));
    Ok((tree, notes))
}

/// `as_chance` lists, in order, the nodes that are chance's whatever their words say.
fn build_with(
    sketch: &Sketch,
    letters: Option<&Letters>,
    as_chance: &[NodeId],
) -> Result<(Tree, Vec<String>), ReadError> {
    let Sketch { heading, nodes: items, .. } = sketch;
    let is_declared = heading.players.is_some();
    let mut players = with_default_names(heading.players.clone().unwrap_or_default());
    let mut movers = Vec::with_capacity(items.len());
    for (node, item) in items.iter().enumerate() {
        let name = if as_chance.binary_search(&node).is_ok() { Some("chance") } else { item.mover() };
        let mover = name.map(|name| mover(name, &mut players, is_declared)).transpose();
        movers.push(mover.map_err(|error| error.with_line(item.node.line))?);
    }
    let leaves = || items.iter().filter(|item| item.children.is_empty());
    let count = |item: &SketchNode| match letters.and_then(|letters| letters.leaf(item.leaf_parts(true).0)) {
        Some((_, texts)) => Some(texts.len()),
        None => Leaf::of(item.parts().0).count(),
    };
    if !is_declared {
        // Players who never move show only in the payoffs.
        let paid = leaves().find_map(count).unwrap_or(1);
        players.resize(paid.max(players.len()).min(limits::PLAYERS + 1), String::new());
    }
    if players.len() > limits::PLAYERS {
        return Err(too_many_players());
    }
    check_size(items.len(), leaves().count(), players.len())?;
    let is_zero_sum = players.len() == 2 && leaves().all(|item| count(item).unwrap_or(1) == 1);
    let mut reader = TreeReader::new(sketch, with_default_names(players), letters);
    for (item, mover) in items.iter().zip(movers) {
        match mover {
            Some(mover) => reader.choice(item, mover)?,
            None => reader.leaf(item, is_zero_sum, heading.losses).map_err(|error| error.with_line(item.node.line))?,
        }
    }
    let (tree, notes) = reader.finish();
    let note = |player| format!("Each leaf has one number, read as {player}'s in a zero-sum game.");
    let notes = is_zero_sum.then(|| note(excerpt(&tree.players[0]))).into_iter().chain(notes).collect();
    Ok((tree, notes))
}

fn mover(text: &str, players: &mut Vec<String>, is_declared: bool) -> Result<Mover, ReadError> {
    let place = text.strip_prefix('@').and_then(|place| place.parse::<usize>().ok());
    if let Some(place) = place.filter(|place| is_declared && (1..=players.len()).contains(place)) {
        return Ok(Mover::Player(place - 1));
    }
    let name = word(text);
    let mut matches = (0..players.len()).filter(|&player| players[player] == name);
    let is_called_so = || is_declared && players.iter().any(|name| name == text && name != "chance");
    let namesake = match (matches.next(), matches.next()) {
        _ if is_chance(text) && !is_called_so() => return Ok(Mover::Chance),
        (Some(player), None) => return Ok(Mover::Player(player)),
        (player, _) => player,
    };
    let shown = excerpt(text);
    match namesake.map(|player| player + 1) {
        Some(number) => bail!("{shown} is the name of several players. Write @{number} for the first of them."),
        _ if name.trim().is_empty() => bail!("this node has moves but no mover. Name a player, or chance."),
        _ if is_tuple(text) => {
            bail!("{shown} is payoffs, but has moves below it. Name a player here, or move them elsewhere.")
        }
        _ if find_unquoted(text, |rest| rest.starts_with(['[', ']', '{', '}'])).is_some() => {
            bail!("{shown} has a stray bracket. Write a mover as in “Bob [set] {{label}}”, or put the name in quotes.")
        }
        _ if is_declared => {
            bail!("{shown} is not among the players. Check the spelling, or add the name to “players:”.")
        }
        _ if players.len() == limits::PLAYERS => return Err(too_many_players()),
        _ => players.push(name.into_owned()),
    }
    Ok(Mover::Player(players.len() - 1))
}
