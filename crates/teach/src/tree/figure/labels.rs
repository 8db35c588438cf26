//! The texts that stand on a tree.

use itertools::Itertools;
use maximin_document::algebra;
use maximin_document::labels::{clipped, short, wrapped};
use maximin_document::render::text::plain;
use maximin_document::scene::{LINE_HEIGHT, text_width};
use maximin_exact::{Formula, Rational};
use maximin_games::parameters::Parameters;
use maximin_games::tree::{Behaviour, Mover, NodeId, Tree};
use rustc_hash::FxHashSet;

use super::style::Style;

/// A wider name is broken into lines.
const LINE_WIDTH: f64 = 170.0;
/// Only a name of more lines than this is cut short.
const MOST_LINES: usize = 6;
/// The size of an information set's name, beside that of other text.
pub const SET_NAME_SCALE: f64 = 0.85;

/// The same for the values under a leaf's formulas, and for the expected payoffs of moves.
pub const VALUES_SCALE: f64 = 0.85;
/// The value of a formula gets at least the room of this one, so that a slider seldom moves the nodes.
const USUAL_VALUE: &str = "−0/00";

/// The width and height of some lines of text.
pub fn size_of(lines: &[String]) -> (f64, f64) {
    (lines.iter().map(|line| text_width(line)).fold(0.0, f64::max), lines.len() as f64 * LINE_HEIGHT)
}

pub fn mover_name(tree: &Tree, mover: Mover) -> &str {
    match mover {
        Mover::Chance => "Chance",
        Mover::Player(player) => &tree.players[player],
    }
}

pub fn mover_lines(tree: &Tree, mover: Mover) -> Vec<String> {
    wrapped(mover_name(tree, mover), LINE_WIDTH, MOST_LINES)
}

/// For each information set of several nodes, its label if that fits a line and tells it from its mover's other sets.
/// A tagged set without such a label gets a number.
pub fn set_names(tree: &Tree, is_tagged: &[bool]) -> Vec<String> {
    let mut counts = vec![0_usize; tree.sets().len()];
    tree.nodes().filter_map(|node| tree.set_of(node)).for_each(|set| counts[set] += 1);
    let (mut names, mut taken) = (vec![String::new(); counts.len()], FxHashSet::default());
    for (set, choice) in tree.sets().iter().enumerate().filter(|&(set, _)| counts[set] > 1) {
        let label = choice.label.trim();
        if text_width(label) * SET_NAME_SCALE <= LINE_WIDTH && taken.insert((choice.mover, label.to_owned())) {
            names[set] = label.into();
        }
    }
    let mut numbered = (1_usize..).map(|number| format!("set {number}"));
    for (set, name) in names.iter_mut().enumerate().filter(|(set, name)| is_tagged[*set] && name.is_empty()) {
        *name = numbered.find(|name| taken.insert((tree.sets()[set].mover, name.clone()))).unwrap_or_default();
    }
    names
}

fn number_text(number: &Rational) -> String {
    short(number, 9)
}

fn formula_text(tree: &Tree, formula: &Formula) -> String {
    let names = tree.parameters().map(Parameters::names).unwrap_or_default();
    plain(&algebra::formula(formula, &names)).replace('-', "−")
}

/// What a leaf pays each player, as a formula where it has one.
pub fn payoff_texts(tree: &Tree, leaf: NodeId) -> impl Iterator<Item = String> {
    let payoffs = tree.payoffs(leaf).unwrap_or_default().iter().enumerate();
    payoffs.map(move |(player, number)| match tree.payoff_formula(leaf, player) {
        Some(formula) => clipped(&formula_text(tree, formula), 2.0 * LINE_WIDTH),
        None => number_text(number),
    })
}

pub fn tuple_text(mut payoffs: impl Iterator<Item = String>) -> String {
    format!("({})", payoffs.join(", "))
}

/// For a leaf with a formula, its payoffs at the stated values, and the width to leave for them.
pub fn values_text(tree: &Tree, leaf: NodeId) -> Option<(String, f64)> {
    let (payoffs, has_formula) = (tree.payoffs(leaf)?, |player| tree.payoff_formula(leaf, player).is_some());
    (0..payoffs.len()).any(has_formula).then(|| {
        let spare =
            payoffs.iter().enumerate().filter(|(player, _)| has_formula(*player)).map(|(_, it)| spare_width(it));
        let text = format!("= {}", tuple_text(payoffs.iter().map(number_text)));
        let width = (text_width(&text) + spare.sum::<f64>()) * VALUES_SCALE;
        (text, width)
    })
}

fn spare_width(value: &Rational) -> f64 {
    (text_width(USUAL_VALUE) - text_width(&number_text(value))).max(0.0)
}

/// `1/3`, or `1 − p = 1/3`.
fn probability_text(tree: &Tree, number: &Rational, formula: Option<&Formula>) -> String {
    let formula = formula.map(|formula| clipped(&formula_text(tree, formula), LINE_WIDTH));
    formula.into_iter().chain([number_text(number)]).join(" = ")
}

/// The probability of a move, under chance or under `behaviour`.
pub fn probability<'a>(
    tree: &'a Tree,
    behaviour: Option<&'a Behaviour>,
    set: usize,
    index: usize,
) -> Option<&'a Rational> {
    tree.sets()[set].probabilities.get(index).or_else(|| behaviour?.get(set)?.get(index))
}

/// `[1/3]`
pub fn belief_text(style: &Style, node: NodeId) -> Option<String> {
    Some(format!("[{}]", number_text(style.expectations.as_ref()?.beliefs.get(node)?.as_ref()?)))
}

/// `E = 3/2`
pub fn expected_text(style: &Style, set: usize, index: usize) -> Option<String> {
    Some(format!("E = {}", number_text(style.expectations.as_ref()?.payoffs.get(set)?.get(index)?)))
}

/// A move's label, and its probability unless it is a player's certain choice.
pub fn move_lines(tree: &Tree, style: &Style, set: usize, index: usize) -> Vec<String> {
    let choice = &tree.sets()[set];
    let mut lines = wrapped(&choice.moves[index], LINE_WIDTH, MOST_LINES);
    let probability = probability(tree, style.behaviour.as_ref(), set, index)
        .filter(|probability| choice.mover == Mover::Chance || !probability.is_integer());
    let probability = probability.map(|number| probability_text(tree, number, tree.probability_formula(set, index)));
    match (probability, lines.last_mut()) {
        (Some(probability), Some(last)) if style.across => *last += &format!("  {probability}"),
        (probability, _) => lines.extend(probability),
    }
    lines
}

/// The width and height to leave for [`move_lines`], and for [`expected_text`] under them.
pub fn move_size(tree: &Tree, style: &Style, set: usize, index: usize) -> (f64, f64) {
    let lines = move_lines(tree, style, set, index);
    let (width, height) = size_of(&lines);
    let value = tree.probability_formula(set, index).map(|_| &tree.sets()[set].probabilities[index]);
    let last = value.zip(lines.last()).map_or(0.0, |(value, line)| text_width(line) + spare_width(value));
    match expected_text(style, set, index) {
        Some(text) => (width.max(last).max(text_width(&text) * VALUES_SCALE), height + LINE_HEIGHT),
        None => (width.max(last), height),
    }
}

/// A node in words, for the outline and for screen readers.
pub fn describe(tree: &Tree, node: NodeId) -> String {
    let arrival = tree.parent(node).map_or("Start".into(), |(_, index)| {
        let probability = tree.probability_into(node).map(|(number, formula)| match formula {
            Some(formula) => format!("{} = {number}", formula_text(tree, formula)),
            None => number.to_string(),
        });
        let label = Some(tree.move_into(node)).filter(|label| !label.is_empty());
        label.map_or(format!("move {number}", number = index + 1), Into::into)
            + &probability.map_or(String::new(), |probability| format!(" ({probability})"))
    });
    match (tree.choice(node), tree.payoffs(node)) {
        (Some(choice), _) => match (mover_name(tree, choice.mover), choice.moves.len()) {
            (mover, 1) => format!("{arrival} → {mover} has 1 move"),
            (mover, count) => format!("{arrival} → {mover} has {count} moves"),
        },
        (None, payoffs) => {
            let values = payoffs.into_iter().flatten().join(", ").replace('-', "−");
            let formulas = || tree.payoffs_as_formulas(node).iter().map(|one| formula_text(tree, one)).join(", ");
            match values_text(tree, node) {
                Some(_) => format!("{arrival} → payoffs ({}) = ({values})", formulas()),
                None => format!("{arrival} → payoffs ({values})"),
            }
        }
    }
}
