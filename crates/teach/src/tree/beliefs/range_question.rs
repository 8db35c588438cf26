//! The question for the beliefs that support a move off the path.

use std::cmp::Ordering;
use std::ops::Bound::Included;

use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, End, Range, Rational, dot};
use maximin_games::parameters::{Parameter, Parameters};
use maximin_games::tree::beliefs::{BeliefRange, Verdict};

use super::{objections, support, words};
use crate::cases::{Varied, condition};
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic};
use crate::tree::names::Names;

/// The most equilibria that are searched for a question.
const MOST_SEARCHED: usize = 30;

/// A set of two nodes at which some beliefs support the move, and others do not.
pub struct RangeQuestion<'a> {
    names: &'a Names<'a>,
    verdict: &'a Verdict,
    range: BeliefRange,
}

/// The belief in the first node, as the one letter of a typed condition.
fn letter() -> Parameters {
    let range = Range { lower: Some(End::closed(Rational::ZERO)), upper: Some(End::closed(Rational::ONE)) };
    Parameters { list: vec![Parameter { name: "μ".into(), value: Rational::ZERO, range }], varied: 0 }
}

impl<'a> RangeQuestion<'a> {
    pub fn of(names: &'a Names<'a>, all: &'a [Verdict], budget: &mut Budget) -> Budgeted<Option<Self>> {
        for verdict in all.iter().filter(|one| one.is_weak_perfect_bayesian()).take(MOST_SEARCHED) {
            // The question is about one move, so no rival may change a later one.
            let is_fit = |BeliefRange { set, bounds, alternatives, .. }: &BeliefRange| {
                let mut changes = alternatives.iter().flat_map(|other| &other.changes);
                bounds.len() == 2 && !alternatives.is_empty() && changes.all(|(changed, _)| changed == set)
            };
            if let Some(range) = names.analyses.belief_ranges(verdict, budget)?.into_iter().find(is_fit) {
                return Ok(Some(Self { names, verdict, range }));
            }
        }
        Ok(None)
    }

    fn planned(&self) -> Prose {
        words::played(self.names, self.verdict.behaviour(), self.range.set)
    }

    fn interval(&self) -> Interval {
        let [lower, upper] = self.range.bounds[0].clone().map(|end| Included(end.into()));
        Interval { lower, upper }
    }

    pub fn question(&self) -> Question {
        let (names, set) = (self.names, self.range.set);
        let nodes = &names.structure.members[set];
        let is_later = |other: usize| {
            other != set
                && names.structure.members[other]
                    .iter()
                    .any(|it| nodes.iter().any(|&node| names.tree.subtree(node).contains(it)))
        };
        let asked = say!(
            "Let $μ$ be the probability that {mover} gives to the node {place}. *For which* $μ$ is {planned} a best \
             move? Write a condition with <= or >=, and type mu for $μ$.",
            mover = names.set(set),
            place = names.place(nodes[0]),
            planned = self.planned()
        );
        let prompt = sentences([words::strategies(names, self.verdict.behaviour(), &is_later), asked]);
        Question { topic: Topic::BeliefRange, player: 0, prompt, input: Input::Formulas(vec!["Condition".into()]) }
    }

    pub fn key(&self) -> Key {
        let (mover, planned) = (words::mover(self.names, self.range.set), self.planned());
        let hints = vec![
            say!("What a move pays {mover} depends on the node, so its expected payoff depends on $μ$."),
            say!("Weigh each move’s payoff at the one node by $μ$, and at the other by $1 - μ$."),
            say!("Ask that {planned} pays at least as much as each other move, and solve for $μ$."),
        ];
        let answer: Vec<Block> = support::conditions(self.names, self.verdict.behaviour(), &self.range);
        let typed = condition::text(&Varied::of(&letter()), &[self.interval()]);
        Key { hints, answer, attempt: Attempt::of_formulas(vec![typed]) }
    }

    pub fn mark(&self, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
        let (parameters, planned) = (letter(), self.planned());
        let varied = Varied::of(&parameters);
        let text = text.to_lowercase().replace("\\mu", "μ").replace("mu", "μ").replace('µ', "μ");
        let claimed = match condition::read(&varied, &text, budget)? {
            Ok(claimed) => claimed,
            Err(marking) => return Ok(marking),
        };
        let Some(differing) = condition::difference(&varied, &claimed, &[self.interval()], budget)? else {
            return Ok(Marking::right(say!("Under just those beliefs, no move pays more than {planned}.")));
        };
        let sample = differing.sample();
        let at = varied.at(&sample);
        let Some(first) = sample.as_rational() else {
            return Ok(Marking::wrong(say!("Your condition is wrong at {at}.")));
        };
        let belief = [first.clone(), Rational::ONE - first];
        let rival = self.range.alternatives.iter().max_by_key(|other| dot(&belief, &other.payoffs));
        let rival = rival.expect("the question has an alternative");
        let other = objections::alternative(self.names, self.range.set, rival);
        let (kept, gain) = (dot(&belief, &self.range.payoffs), dot(&belief, &rival.payoffs));
        Ok(Marking::wrong(match kept.cmp(&gain) {
            Ordering::Less => {
                say!("Your condition holds at {at}. But there {planned} pays {kept}, and {other} pays {gain}.")
            }
            Ordering::Equal => {
                say!("A move that ties with another is still a best one. Look again at the ends of your range.")
            }
            Ordering::Greater => {
                say!("Your condition fails at {at}. But there {planned} pays {kept}, and {other} only {gain}.")
            }
        }))
    }
}
