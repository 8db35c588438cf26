//! The signs that a mover is meant as chance, though not called so.

use maximin_games::tree::NodeId;

use super::letters::Letters;
use super::sketch::Sketch;
use super::words::{is_chance, number, split_chance_move, word};

const NAMES: [&str; 14] = [
    "chance",
    "nature",
    "coin",
    "luck",
    "dice",
    "die",
    "random",
    "lottery",
    "natur",
    "zufall",
    "hasard",
    "azar",
    "naturaleza",
    "природа",
];

pub fn has_chance_name(name: &str) -> bool {
    let name = name.to_lowercase();
    name == "n" || name.split(|c: char| !c.is_alphabetic()).any(|word| NAMES.contains(&word))
}

/// The nodes that are not chance's, nor those of a name in `players:`, and yet have probabilities for moves.
pub fn suspects(sketch: &Sketch) -> Vec<NodeId> {
    let declared = sketch.heading.players.as_deref().unwrap_or_default();
    let is_free = |name: &str| !is_chance(name) && !name.starts_with('@') && !declared.contains(&word(name).into());
    let letters = Some(Letters::of(&sketch.heading.parameters)).filter(|letters| !letters.names.is_empty());
    let is_suspect = |&node: &NodeId| {
        has_probabilities(sketch, letters.as_ref(), node) && sketch.nodes[node].mover().is_some_and(is_free)
    };
    (0..sketch.nodes.len()).filter(is_suspect).collect()
}

/// Rounded decimals count too. Moves called `0` and `1` do not.
fn has_probabilities(sketch: &Sketch, letters: Option<&Letters>, node: NodeId) -> bool {
    let (mut sum, mut is_split) = (0.0, false);
    for &child in &sketch.nodes[node].children {
        let text = &sketch.nodes[child].move_into.text;
        let (value, formula) = match letters.and_then(|letters| Some((letters, letters.chance_move(text)?.1))) {
            Some((letters, text)) => letters.amount(text).ok().unzip(),
            None => (split_chance_move(text).and_then(|(_, text)| Some(number(text).ok()?.0)), None),
        };
        let Some(value) = value.map(|value| value.to_f64()).filter(|value| (0.0..=1.0).contains(value)) else {
            return false;
        };
        sum += value;
        // A slider must not turn chance into a player at the ends of its range.
        is_split |= value.fract() > 0.0 || formula.flatten().is_some_and(|formula| formula.term().size() > 1);
    }
    is_split && (sum - 1.0_f64).abs() < 0.025
}

/// Whether one of the node's moves is a probability in letters, as `1 - p` is.
pub fn has_complement(sketch: &Sketch, node: NodeId) -> bool {
    let is_complement = |text: &str| {
        text.split_once(['-', '−', '–']).is_some_and(|(before, after)| {
            let mut letters = after.trim_start().chars().map(char::is_alphabetic);
            before.trim_end().ends_with('1') && letters.next() == Some(true) && letters.next() != Some(true)
        })
    };
    sketch.nodes[node].children.iter().any(|&child| is_complement(&sketch.nodes[child].move_into.text))
}
