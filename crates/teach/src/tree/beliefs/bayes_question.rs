//! The question for a belief by Bayes' rule.

use itertools::Itertools;
use maximin_document::{Block, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::tree::Behaviour;
use maximin_notation::typed_number;

use super::{found, support, words};
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic, typed};
use crate::tree::names::Names;

/// The most sets whose behaviour the question states.
const MOST_STATED: usize = 4;

/// A set whose first node is asked about, under behaviour that makes every move.
pub struct BayesQuestion<'a> {
    names: &'a Names<'a>,
    set: usize,
    behaviour: Behaviour,
    belief: Vec<Rational>,
}

/// Unequal probabilities that differ from set to set, so that there is something to compute.
fn weights(set: usize, moves: usize) -> Vec<Rational> {
    let shares = (0..moves).map(|index| Rational::from(((index + set) % (moves + 1) + 1) as i64)).collect_vec();
    let total: Rational = shares.iter().sum();
    shares.iter().map(|share| share / &total).collect()
}

/// The sets at which a move is made on the way to `set`.
fn sets_before(names: &Names, set: usize) -> Vec<usize> {
    let moves = names.structure.members[set].iter().flat_map(|&node| words::moves_to(names, node));
    moves.map(|(earlier, _)| earlier).unique().collect()
}

impl<'a> BayesQuestion<'a> {
    pub fn of(names: &'a Names<'a>, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let mut behaviour = names.tree.sets().iter().map(|set| set.probabilities.clone()).collect_vec();
        found::sets(names).for_each(|set| behaviour[set] = weights(set, names.tree.sets()[set].moves.len()));
        let mut beliefs = names.analyses.beliefs_of_equal_trembles(&behaviour, budget)?;
        let is_fit = |&set: &usize| {
            let nodes = &names.structure.members[set];
            nodes.len() <= words::TERMS_SHOWN
                && !names.is_simultaneous(set)
                && sets_before(names, set).len() <= MOST_STATED
                && nodes.iter().all(|&node| support::reach(names, &behaviour, node).0.is_positive())
        };
        let set = found::shared_sets(names).find(is_fit);
        Ok(set.map(|set| Self { names, set, belief: beliefs.swap_remove(set), behaviour }))
    }

    fn node(&self) -> usize {
        self.names.structure.members[self.set][0]
    }

    pub fn question(&self) -> Question {
        let (names, before) = (self.names, sets_before(self.names, self.set));
        let prompt = sentences([
            words::strategies(names, &self.behaviour, &|set| before.contains(&set)),
            say!(
                "By *Bayes’ rule*, what probability does {mover} give to the node {place}?",
                mover = names.set(self.set),
                place = names.place(self.node())
            ),
        ]);
        Question { topic: Topic::NodeBelief, player: 0, prompt, input: Input::Formulas(vec!["Probability".into()]) }
    }

    pub fn key(&self) -> Key {
        let mover = words::mover(self.names, self.set);
        let hints = vec![
            say!("{mover} knows that play has come to the information set, but not to which of its nodes."),
            say!("Multiply the probabilities of the moves on the way to each node of the set."),
            say!("Divide the product for this node by the sum of the products for all nodes of the set."),
        ];
        let answer = vec![Block::Paragraph(support::bayes(self.names, &self.behaviour, self.set, &self.belief))];
        Key { hints, answer, attempt: Attempt::of_formulas(vec![self.belief[0].to_string()]) }
    }

    pub fn mark(&self, text: &str) -> Marking {
        let (right, place) = (&self.belief[0], self.names.place(self.node()));
        let claimed = match typed_number(typed::right_side(text)) {
            _ if text.is_empty() => return Marking::unusable(say!("The probability is missing.")),
            Err(fault) => return Marking::unusable(say!("The probability: {fault}")),
            Ok(claimed) => claimed,
        };
        if claimed == *right {
            return Marking::right(say!("That is the node’s share of the probability of reaching the set."));
        }
        Marking::wrong(match typed::rounded_value(&claimed, right) {
            Some(rounded) => rounded,
            None if claimed.is_negative() || claimed > Rational::ONE => say!("A probability lies between 0 and 1."),
            None if claimed == support::reach(self.names, &self.behaviour, self.node()).0 => {
                say!("That is the probability of reaching the node. The belief is conditional on reaching the set.")
            }
            None if self.belief.contains(&claimed) => say!("That is the belief in another node than the one {place}."),
            None if claimed > *right => {
                say!("Of all the times that play comes to the set, it is {place} less often than that.")
            }
            None => say!("Of all the times that play comes to the set, it is {place} more often than that."),
        })
    }
}
