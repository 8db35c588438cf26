//! The beliefs that support an equilibrium, and the check that its moves are best under them, set by set.

use itertools::Itertools;
use maximin_document::{Block, Math, Prose, Span, Step, linear, listed, math, over, say, sentences};
use maximin_exact::{Budget, Budgeted, Rational, dot};
use maximin_games::tree::Behaviour;
use maximin_games::tree::beliefs::{BeliefRange, Verdict};
use maximin_games::tree::credibility::judge;
use maximin_games::tree::structure::decision;

use super::words::{self, TERMS_SHOWN};
use super::{found, objections};
use crate::table::domination::average;
use crate::tree::names::Names;

/// The most information sets that get a step.
const MOST_SETS: usize = 10;
/// The most moves, or inequalities, that get a line each.
const MOST_LINES: usize = 6;
/// The most nodes whose beliefs stand in an inequality.
const MOST_UNKNOWNS: usize = 3;

/// A step for each of the first information sets with a choice, and a remark on the rest.
pub fn steps(names: &Names, verdict: &Verdict, budget: &mut Budget) -> Budgeted<(Vec<Step>, Option<Block>)> {
    let ranges = names.analyses.belief_ranges(verdict, budget)?;
    let values = judge(names.tree, names.structure, verdict.behaviour().clone(), budget)?.values;
    let step = |&set: &usize| {
        let mut blocks = match ranges.iter().find(|range| range.set == set) {
            Some(range) => off_path(names, verdict, range),
            None if names.structure.members[set].len() == 1 => Vec::new(),
            None => vec![Block::Paragraph(bayes(names, verdict.behaviour(), set, &verdict.assessment.beliefs[set]))],
        };
        blocks.extend(comparison(names, verdict, set, &values));
        Step { parts: words::parts(names, set), blocks }
    };
    let sets = found::sets(names).filter(|&set| verdict.behaviour()[set].len() > 1).collect_vec();
    let more = sets.len().saturating_sub(MOST_SETS);
    let rest = say!(more => "1 more information set passes the same check." | "{more} more information sets pass the same check.");
    Ok((sets.iter().take(MOST_SETS).map(step).collect(), (more > 0).then_some(Block::Aside(rest))))
}

/// The probability that play comes to `node`, and the product that gives it.
pub fn reach(names: &Names, behaviour: &Behaviour, node: usize) -> (Rational, Math) {
    let factors = words::moves_to(names, node).into_iter().map(|(set, index)| &behaviour[set][index]).collect_vec();
    let product = factors.iter().fold(Rational::ONE, |product, &factor| &product * factor);
    let is_spelled = (2..TERMS_SHOWN).contains(&factors.len());
    (product.clone(), if is_spelled { Prose::join(factors, Span::Operator('·')) } else { product.into() })
}

/// Bayes' rule at a set on the path, which gives `belief`.
pub fn bayes(names: &Names, behaviour: &Behaviour, set: usize, belief: &[Rational]) -> Prose {
    let (mover, nodes, result) = (names.set(set), &names.structure.members[set], words::belief(names, set, belief));
    let reached = (0..nodes.len()).filter(|&at| belief[at].is_positive()).collect_vec();
    match reached[..] {
        [only] => say!(
            "{mover} is *on the path*. Play comes only to the node {place}, so Bayes’ rule gives {result}.",
            place = names.place(nodes[only])
        ),
        _ if reached.len() > TERMS_SHOWN => say!("{mover} is *on the path*, and Bayes’ rule gives {result}."),
        _ => {
            let (odds, terms): (Vec<_>, Vec<_>) = reached.iter().map(|&at| reach(names, behaviour, nodes[at])).unzip();
            let (total, symbols): (Rational, _) = (odds.iter().sum(), words::symbols(names, set));
            let quotient = |(&at, odds): (&usize, &Rational)| {
                let quotient = (total != Rational::ONE).then(|| over(odds, &total));
                let sides = [symbols[at].clone()].into_iter().chain(quotient).chain([belief[at].clone().into()]);
                Span::Math(Prose::join(sides, Span::Operator('=')))
            };
            say!(
                "{mover} is *on the path*, with probability ${sum} = {total}$. Bayes’ rule gives {quotients}.",
                sum = Prose::join(terms, Span::Operator('+')),
                quotients = listed(reached.iter().zip(&odds).map(quotient), "and")
            )
        }
    }
}

/// The inequalities that describe a range, and for two nodes their solution.
pub fn conditions(names: &Names, behaviour: &Behaviour, range: &BeliefRange) -> Vec<Block> {
    let (set, symbols) = (range.set, words::symbols(names, range.set));
    let planned = words::played(names, behaviour, set);
    let lead = match &symbols[..] {
        _ if range.alternatives.is_empty() => {
            return vec![Block::Paragraph(say!("*Any belief* supports {planned}: nothing pays more at any node."))];
        }
        [first, _] => say!("Write $μ$ for ${first}$. Then {planned} is best when"),
        _ if symbols.len() <= MOST_UNKNOWNS => say!("Playing {planned} is best when"),
        _ => return vec![Block::Paragraph(say!("Only some beliefs support {planned}."))],
    };
    let paid = |payoffs: &[Rational]| match payoffs {
        [first, second] => average([first.clone(), second.clone()], &math!("μ")),
        _ => linear(payoffs.iter().cloned().zip(symbols.iter().cloned())),
    };
    let line = |other| {
        let remark = say!("against {other}", other = objections::alternative(names, set, other));
        (math!("{kept} ≥ {gain}", kept = paid(&range.payoffs), gain = paid(&other.payoffs)), remark)
    };
    let more = range.alternatives.len().saturating_sub(MOST_LINES);
    let rest = (more > 0).then(|| say!(more => "There is 1 more condition." | "There are {more} more conditions."));
    let solution = words::between(&math!("μ"), &range.bounds[0]).filter(|_| symbols.len() == 2);
    let last = sentences(rest.into_iter().chain(solution.map(|solution| say!("That is, *{solution}*."))));
    let lines = Block::Formulas(range.alternatives.iter().take(MOST_LINES).map(line).collect());
    [Block::Paragraph(lead), lines].into_iter().chain((!last.is_empty()).then_some(Block::Paragraph(last))).collect()
}

fn off_path(names: &Names, verdict: &Verdict, range: &BeliefRange) -> Vec<Block> {
    let set = range.set;
    let lead = say!("{mover} is *off the path*, so Bayes’ rule says nothing.", mover = names.set(set));
    let narrowed = range.consistent.as_ref().filter(|&consistent| *consistent != range.bounds);
    let narrowed =
        narrowed.map(|bounds| say!("Consistency allows only {left}.", left = words::bounds(names, set, bounds)));
    let taken = say!("Take {belief}.", belief = words::belief(names, set, &verdict.assessment.beliefs[set]));
    let mut blocks = conditions(names, verdict.behaviour(), range);
    if let Some(Block::Paragraph(first)) = blocks.first_mut() {
        *first = sentences([lead, first.clone()]);
    }
    let end = sentences(narrowed.into_iter().chain([taken]));
    match blocks.last_mut() {
        Some(Block::Paragraph(last)) => *last = sentences([last.clone(), end]),
        _ => blocks.push(Block::Paragraph(end)),
    }
    blocks
}

/// What each move of a set pays under the belief there, given the `values` of all nodes.
fn comparison(names: &Names, verdict: &Verdict, set: usize, values: &[Vec<Rational>]) -> Vec<Block> {
    let (tree, nodes) = (names.tree, &names.structure.members[set]);
    let (belief, weights) = (&verdict.assessment.beliefs[set], &verdict.behaviour()[set]);
    let player = decision(tree, nodes[0]).map_or(0, |(player, _)| player);
    let paid = |index: usize| {
        let children = nodes.iter().filter_map(|&node| tree.children(node).nth(index));
        children.map(|child| values[child][player].clone()).collect_vec()
    };
    let terms = belief.iter().filter(|weight| weight.is_positive()).count();
    if (2..=TERMS_SHOWN).contains(&terms) && weights.len() <= MOST_LINES {
        let line = |(index, weight): (usize, &Rational)| {
            let choice = names.move_of(set, index);
            let remark = if weight.is_positive() { say!("by {choice}, *a best move*") } else { say!("by {choice}") };
            (words::expectation(belief, &paid(index)), remark)
        };
        let lead = say!("Then {mover} expects", mover = words::mover(names, set));
        return vec![Block::Paragraph(lead), Block::Formulas(weights.iter().enumerate().map(line).collect())];
    }
    let told = |(index, weight): (usize, &Rational)| {
        let (choice, expected) = (names.move_of(set, index), dot(belief, &paid(index)));
        if weight.is_positive() { say!("*${expected}$ by {choice}*") } else { say!("${expected}$ by {choice}") }
    };
    let all = listed(weights.iter().enumerate().map(told), "and");
    vec![Block::Paragraph(match nodes.len() {
        1 => say!("{mover} expects {all}.", mover = names.set(set)),
        _ => say!("Then {mover} expects {all}.", mover = words::mover(names, set)),
    })]
}
