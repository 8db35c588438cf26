//! Backward induction by cases: at each node, the inequalities that decide the choice.

use itertools::Itertools;
use maximin_document::algebra::{comparison, function_factor};
use maximin_document::{Block, GamePart, Prose, Span, Step, listed, math, say, sentences};
use maximin_exact::algebra::{Interval, Relation};
use maximin_exact::{Budget, Budgeted};
use maximin_games::cases::{range, united};
use maximin_games::tree::NodeId;
use maximin_games::tree::cases::NodeCase;
use maximin_games::tree::structure::decision;

use super::subject::Subject;
use crate::cases::held;
use crate::tree::backward_induction::{TERMS_SHOWN, abridged, order};

/// The most cases that one step works through.
const MOST_CASES: usize = 9;
/// Among more moves than this, the best is compared only with those that take over from it.
const MOVES_COMPARED: usize = 4;

type Case = (Interval, NodeCase);

pub fn blocks(subject: &Subject, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (nodes, parameters) = (order(subject.names), subject.varied.parameters);
    if nodes.is_empty() {
        return Ok(Vec::new());
    }
    let method = say!(
        "Work back from the last decisions, and keep {name} as a letter. Where the best move depends on it, solve the \
         inequality, and carry each case up to the node above.",
        name = subject.varied.name()
    );
    let steps = abridged(nodes.len(), &mut |at| {
        Ok(Step { parts: vec![GamePart::Node(nodes[at])], blocks: Node { subject, node: nodes[at] }.blocks(budget)? })
    })?;
    Ok(vec![Block::Paragraph(sentences([method, held(parameters, &[parameters.varied])])), Block::Steps(steps)])
}

struct Node<'a> {
    subject: &'a Subject<'a>,
    node: NodeId,
}

impl Node<'_> {
    fn blocks(&self, budget: &mut Budget) -> Budgeted<Vec<Block>> {
        let Subject { names, varied, found } = self.subject;
        let all = found.at_node(names.tree, self.node);
        let shown = &all[self.subject.nearest(&all, MOST_CASES)];
        let (node, is_chance) = (names.node(self.node), decision(names.tree, self.node).is_none());
        // Within a run, the moves pay the same formulas, and only their order changes.
        let runs = shown.chunk_by(|a, b| !is_chance && a.1.options == b.1.options).collect_vec();
        let mut blocks = Vec::from_iter((runs.len() > 1).then(|| Block::Paragraph(say!("{node}:"))));
        for run in &runs {
            let (lead, list) =
                if is_chance { (self.expectation(&run[0], budget)?, None) } else { self.choices(run, budget)? };
            let values = united(run.iter().map(|(interval, _)| interval.clone()).collect());
            blocks.push(Block::Paragraph(match runs.len() == 1 && shown.len() == all.len() {
                true => say!("{node}: {lead}"),
                false if runs.len() == 1 => say!(
                    "{node}: for {values}, {lead}",
                    values = listed(values.iter().map(|it| varied.interval(it)), "or")
                ),
                false => say!("For {values}, {lead}", values = varied.some_values(&values, &range(varied.parameters))),
            }));
            blocks.extend(list);
        }
        let more = all.len() - shown.len();
        let rest =
            say!(more => "1 more case is found in the same way." | "{more} more cases are found in the same way.");
        Ok(blocks.into_iter().chain((more > 0).then_some(Block::Aside(rest))).collect())
    }

    fn expectation(&self, (interval, case): &Case, budget: &mut Budget) -> Budgeted<Prose> {
        let (varied, values) = (&self.subject.varied, self.subject.values(&case.values, interval, budget)?);
        if case.draws.iter().any(|(_, paid)| paid.len() > 1) {
            return Ok(say!("the node is worth the expectation {values}, depending on how the ties below are broken."));
        }
        if case.draws.len() > TERMS_SHOWN {
            return Ok(say!(
                "the node is worth the expectation over its {count} moves, {values}.",
                count = case.draws.len()
            ));
        }
        let mut terms = Vec::new();
        for (probability, paid) in &case.draws {
            let probability = match interval.as_point() {
                Some(_) => varied.number(probability, interval, budget)?,
                None => function_factor(probability, &varied.letters),
            };
            terms.push(math!("{probability} · {paid}", paid = varied.vector(&paid[0], interval, budget)?));
        }
        Ok(say!("the node is worth the expectation ${sum} = {values}$.", sum = Prose::join(terms, Span::Operator('+'))))
    }

    /// What the moves pay, and then a line for each case if there are several.
    fn choices(&self, run: &[Case], budget: &mut Budget) -> Budgeted<(Prose, Option<Block>)> {
        if let [(interval, case)] = run {
            let options = self.subject.options(self.node, &case.options, interval, budget)?;
            let choice = self.choice(&run[0], budget)?;
            let reason = self.inequalities(run, 0).filter(|_| interval.as_point().is_none());
            return Ok(match reason {
                Some(reason) => (say!("{options}. As {reason} all through, {choice}"), None),
                None => (say!("{options}, so {choice}"), None),
            });
        }
        let mut lines = Vec::new();
        for (at, case) in run.iter().enumerate() {
            let (values, choice) = (self.subject.varied.interval(&case.0), self.choice(case, budget)?);
            lines.push(match self.inequalities(run, at) {
                Some(reason) => say!("{reason} when {values}. Then {choice}"),
                None => say!("For {values}, {choice}"),
            });
        }
        let options = self.subject.options(self.node, &run[0].1.options, &Interval::all(), budget)?;
        let rule = run[0].1.options.iter().any(|paid| paid.len() > 1).then(|| {
            say!("A move can be chosen when the most that it may pay is at least the least that each other move may.")
        });
        Ok((sentences([say!("{options}.")].into_iter().chain(rule)), Some(Block::List(lines))))
    }

    fn choice(&self, (interval, case): &Case, budget: &mut Budget) -> Budgeted<Prose> {
        let (names, values) = (self.subject.names, self.subject.values(&case.values, interval, budget)?);
        let (player, moves) =
            (names.mover(self.node), listed(case.best.iter().map(|&at| names.move_from(self.node, at)), "or"));
        Ok(match (case.best.len(), case.options.iter().all(|paid| paid.len() == 1)) {
            (1, _) => say!("{player} chooses *{moves}*, and the node is worth {values}."),
            (_, true) => say!("{player} may choose *{moves}*, and the node is worth {values}."),
            (_, false) => say!(
                "{player} may choose *{moves}*, depending on how the ties below are broken. The node is worth {values}."
            ),
        })
    }

    /// `3 − c > 1`, for the best move against its rivals. `None` if only numbers are compared, or ties below leave
    /// several payoffs.
    fn inequalities(&self, run: &[Case], at: usize) -> Option<Prose> {
        let NodeCase { options, best, .. } = &run[at].1;
        let paid: Vec<_> = options.iter().map(|paid| paid.iter().exactly_one().ok()).collect::<Option<_>>()?;
        let beside = &run[at.saturating_sub(1)..run.len().min(at + 2)];
        let is_rival =
            |&other: &usize| paid.len() <= MOVES_COMPARED || beside.iter().any(|(_, case)| case.best.contains(&other));
        let (most, varied) = (paid[best[0]], &self.subject.varied);
        let rivals = (0..paid.len()).filter(is_rival).unique_by(|&other| paid[other]).filter(|&other| {
            paid[other] != most && (most.as_constant().is_none() || paid[other].as_constant().is_none())
        });
        let inequality = |other: usize| {
            let relation = if best.contains(&other) { Relation::Equal } else { Relation::Greater };
            Span::Math(comparison(varied.function(most), relation, varied.function(paid[other])))
        };
        Some(listed(rivals.map(inequality), "and")).filter(|all| !all.is_empty())
    }
}
