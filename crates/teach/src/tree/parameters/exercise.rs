//! The question for which values a player chooses a move.

use itertools::Itertools;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted};
use maximin_games::cases::{Cases, case_of, ends, overlay, range, united};
use maximin_games::tree::NodeId;
use maximin_games::tree::cases::NodeCase;
use maximin_games::tree::structure::decision;

use super::subject::Subject;
use crate::cases::{condition, held};
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic};
use crate::tree::names::Names;

/// The most decisions that are searched for a question.
const MOST_SEARCHED: usize = 30;

/// A move that is the only best one for some values, and is not best for others.
pub struct Choice<'a> {
    subject: Subject<'a>,
    node: NodeId,
    index: usize,
    cases: Cases<NodeCase>,
}

/// The values at which the move is made in some equilibrium.
fn values(cases: &Cases<NodeCase>, index: usize) -> Vec<Interval> {
    united(cases.iter().filter(|(_, case)| case.best.contains(&index)).map(|(interval, _)| interval.clone()).collect())
}

impl<'a> Choice<'a> {
    /// The one nearest to the start whose condition has fractions for its ends.
    pub fn of(names: &'a Names<'a>) -> Option<Self> {
        let (subject, tree) = (Subject::of(names)?.ok()?, names.tree);
        let fit_move = |node: NodeId| {
            let cases = subject.found.at_node(tree, node);
            let spans = cases.iter().filter(|(interval, _)| interval.as_point().is_none()).map(|(_, case)| &case.best);
            let is_fit = |index: &usize| {
                spans.clone().any(|best| !best.contains(index))
                    && values(&cases, *index).iter().flat_map(ends).all(|end| end.as_rational().is_some())
            };
            let index = spans.clone().filter_map(|best| best.iter().copied().exactly_one().ok()).find(is_fit)?;
            Some((node, index, cases))
        };
        let mut decisions = tree.nodes().filter(|&node| decision(tree, node).is_some()).take(MOST_SEARCHED);
        decisions.find_map(fit_move).map(|(node, index, cases)| Self { subject, node, index, cases })
    }

    /// The mover, the move and the place.
    fn words(&self) -> [Prose; 3] {
        let names = self.subject.names;
        [names.mover(self.node), names.move_from(self.node, self.index), names.place(self.node)]
    }

    pub fn question(&self) -> Question {
        let (varied, [player, choice, place]) = (&self.subject.varied, self.words());
        let prompt = say!(
            "By backward induction, for which values of {name} does {player} choose *{choice}* {place}? Write a \
             condition with <, >, “and” and “or”. Ties may count either way.",
            name = varied.name()
        );
        let prompt = sentences([prompt, held(varied.parameters, &[varied.parameters.varied])]);
        Question { topic: Topic::Choice, player: 0, prompt, input: Input::Formulas(vec!["Condition".into()]) }
    }

    pub fn key(&self) -> Key {
        let (varied, [player, choice, place]) = (&self.subject.varied, self.words());
        let (name, values) = (varied.name(), values(&self.cases, self.index));
        let hints = vec![
            say!("What {choice} pays {player} depends on what happens after it, and that may depend on {name} too."),
            say!(
                "Start with the last decisions. At each, write the inequality that makes a move best, and solve it for {name}."
            ),
            say!(
                "In each case that this gives, compare what {choice} pays {player} with what each other move {place} does."
            ),
        ];
        let answer = say!(
            "{player} chooses {choice} {place}, in some subgame-perfect equilibrium, just when {values}.",
            values = varied.some_values(&values, &range(varied.parameters))
        );
        Key {
            hints,
            answer: vec![Block::Paragraph(answer)],
            attempt: Attempt::of_formulas(vec![condition::text(varied, &values)]),
        }
    }

    pub fn mark(&self, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
        let (varied, [player, choice, place]) = (&self.subject.varied, self.words());
        let claimed = match condition::read(varied, text, budget)? {
            Ok(claimed) => claimed,
            Err(marking) => return Ok(marking),
        };
        let parts = self.cases.iter().map(|(interval, _)| interval).chain(&claimed).collect_vec();
        // A value inside an interval is a plainer counterexample than an end.
        let cells = overlay(&range(varied.parameters), &parts, budget)?.into_iter();
        for value in
            cells.sorted_by_key(|(interval, _)| interval.as_point().is_some()).map(|(interval, _)| interval.sample())
        {
            let Some((_, NodeCase { options, best, .. })) = case_of(&self.cases, &value) else { continue };
            let is_claimed = claimed.iter().any(|part| part.contains(&value));
            if if is_claimed { best.contains(&self.index) } else { *best != [self.index] } {
                continue;
            }
            let (at, options) =
                (varied.at(&value), self.subject.options(self.node, options, &Interval::point(value), budget)?);
            return Ok(Marking::wrong(match is_claimed {
                true => say!("Your condition holds at {at}. But for {player} {place}, {options} there."),
                false => say!("Your condition fails at {at}. But for {player} {place}, {options} there."),
            }));
        }
        Ok(Marking::right(say!("At just those values, {choice} pays {player} most, given what follows.")))
    }
}
