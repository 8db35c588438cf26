//! The boxes of a tree's editor: what each shows, and what its text makes of the tree.
//!
//! A text always applies to the tree as it was before the first key, so the keys on the way to it leave no trace.

use maximin_exact::{Formula, Range, Rational, ReadError, fraction};
use maximin_games::limits;
use maximin_games::parameters::{Parameter, Parameters};
use maximin_games::tree::{Edit, Formulas, Mover, NodeId, Tree, apply};

use super::letters::Letters;
use super::words::number;

/// A text is half typed if one of these would make it a value, as with `1/`, `-` and `30`.
const ENDINGS: [&str; 3] = ["999", "9%", "/999"];

/// The values that are tried for new parameters, by their places, until the text has a meaning.
const PAYOFFS: [fn(i64) -> Rational; 3] = [|at| (at + 1).into(), |at| (at * at + 7).into(), |at| fraction(1, at + 3)];
const PROBABILITIES: [fn(i64) -> Rational; 3] =
    [|at| fraction(1, at + 2), |at| fraction(1, 10 * at + 10), |at| (at + 10).into()];

/// A box for one part of a node, or for a player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The label of the move into the node.
    Move,
    /// The probability of that move.
    Probability,
    /// The name of the node's information set.
    Set,
    Payoff(usize),
    Player(usize),
}

impl Entry {
    /// What the box shows; `None` if the node has no such part.
    pub fn text(self, tree: &Tree, node: NodeId) -> Option<String> {
        match self {
            Self::Move => tree.parent(node).map(|_| tree.move_into(node).into()),
            Self::Probability | Self::Payoff(_) => {
                self.amount(tree, node).map(|(number, formula)| formula.map_or(number.to_string(), Formula::to_string))
            }
            Self::Set => tree.choice(node).filter(|set| set.mover != Mover::Chance).map(|set| set.label.clone()),
            Self::Player(player) => tree.players.get(player).cloned(),
        }
    }

    fn amount(self, tree: &Tree, node: NodeId) -> Option<(&Rational, Option<&Formula>)> {
        match self {
            Self::Probability => tree.probability_into(node),
            Self::Payoff(player) => Some((tree.payoffs(node)?.get(player)?, tree.payoff_formula(node, player))),
            _ => None,
        }
    }

    /// The tree once the user has finished typing `text`.
    pub fn finished(self, tree: &Tree, node: NodeId, text: &str) -> Result<Tree, ReadError> {
        let text = text.trim();
        let edit = match self {
            Self::Move => Edit::RenameMove(node, text.into()),
            Self::Probability => Edit::SetProbabilityFormula(node, formula(tree, text)?),
            Self::Set => Edit::RenameSet(node, text.into()),
            Self::Payoff(player) => Edit::SetPayoffFormula(node, player, formula(tree, text)?),
            Self::Player(player) => Edit::RenamePlayer(player, text.into()),
        };
        apply(tree, &edit).map_err(|error| ReadError::new(error.to_string()))
    }

    /// The tree while more keys may follow; `None` for a half-typed text, which changes nothing.
    pub fn so_far(self, tree: &Tree, node: NodeId, text: &str) -> Result<Option<Tree>, ReadError> {
        // Most probabilities start with a 0 or a 1, and a 1 would leave nothing for the other moves.
        let is_whole = number(text.trim()).is_ok_and(|(value, _)| value.is_integer());
        if self == Self::Probability && is_whole && !text.contains('%') {
            return Ok(None);
        }
        let stops_too_soon = || {
            let names = tree.parameters().map(Parameters::names).unwrap_or_default();
            Formula::read(text, &names).is_err_and(|fault| fault.at.is_empty())
        };
        match self.finished(tree, node, text) {
            Err(error) if !error.undeclared().is_empty() => Err(error),
            Err(_) if stops_too_soon() => Ok(None),
            Err(_) if ENDINGS.iter().any(|end| self.finished(tree, node, &format!("{text}{end}")).is_ok()) => Ok(None),
            result => result.map(Some),
        }
    }

    /// As [`finished`](Self::finished), with a new parameter for each name in `text` that the tree lacks.
    pub fn declaring(self, tree: &Tree, node: NodeId, text: &str) -> Result<Tree, ReadError> {
        let error = match self.finished(tree, node, text) {
            Err(error) if !error.undeclared().is_empty() => error,
            result => return result,
        };
        let names = error.undeclared();
        if tree.parameters().map_or(0, Parameters::len) + names.len() > limits::PARAMETERS {
            return Err(ReadError::over_limit(limits::PARAMETERS, "parameters"));
        }
        // A letter alone takes the value that it replaces, so the game does not jump.
        let present = self.amount(tree, node).map(|(number, _)| number.clone()).filter(|_| names == [text.trim()]);
        let usual = if self == Self::Probability { PROBABILITIES } else { PAYOFFS };
        let attempt = |value: &dyn Fn(i64) -> Rational| {
            let mut tree = tree.clone();
            let formulas = tree.formulas.get_or_insert_with(|| Box::new(Formulas::new(Parameters::default())));
            for (at, name) in (0..).zip(names) {
                let (value, unit) = (value(at), Range::closed(Rational::ZERO, Rational::ONE));
                let range = if self == Self::Probability && unit.contains(&value) { unit } else { Range::ALL };
                formulas.parameters.list.push(Parameter { name: name.clone(), value, range });
            }
            self.finished(&tree, node, text)
        };
        let first = present.map_or_else(|| attempt(&usual[0]), |value| attempt(&|_| value.clone()));
        usual[1..].iter().fold(first, |result, value| result.or_else(|error| attempt(value).or(Err(error))))
    }
}

/// A number or a formula, as the tree's text would read it. A tree without parameters keeps only the value.
fn formula(tree: &Tree, text: &str) -> Result<Formula, ReadError> {
    if text.is_empty() {
        return Err(ReadError::new("The box needs a number, such as 0, 0.5 or 1/3."));
    }
    match Letters::of(&tree.parameters().cloned().unwrap_or_default()).amount(text) {
        Ok((value, formula)) => {
            Ok(formula.filter(|_| tree.formulas.is_some()).unwrap_or_else(|| Formula::number(value)))
        }
        Err(error) if text.contains(char::is_alphabetic) => Err(error),
        Err(error) => Err(number(text).err().unwrap_or(error)),
    }
}
