//! The sequential equilibria, in a few lines.

use itertools::Itertools;
use maximin_document::{Block, Prose, listed, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted};
use maximin_games::tree::beliefs::{BeliefRange, Verdict};

use super::class::Class;
use super::found::{self, Found};
use super::tables::{self, MOST_COLUMNS};
use super::{objections, words};
use crate::tree::names::Names;

/// The most beliefs that are told in sentences.
const BELIEFS_TOLD: usize = 2;
/// The most equilibria that mix and stand side by side.
const MIXED_SHOWN: usize = 2;

/// `None` if the search was not finished, and no sequential equilibrium is known.
pub fn blocks(names: &Names, budget: &mut Budget) -> Budgeted<Option<Vec<Block>>> {
    let found = Found::of(names, budget)?;
    let pure = found.pure().filter(|one| one.is_sequential()).collect_vec();
    let others = found.others.iter().filter(|one| one.is_sequential()).collect_vec();
    let is_decided = found.pure().all(|one| Class::of(one) != Class::Undecided);
    let (headline, shown) = match (&pure[..], &others[..]) {
        ([], []) if found.pure.is_none() => return Ok(None),
        ([], []) => return Ok(Some(without_sequential(names, &found, is_decided))),
        ([], [first, ..]) if found.pure.is_none() || !is_decided => (one_of_some(names, first), vec![*first]),
        ([], [first, ..]) => {
            let headline = say!(
                "Every sequential equilibrium *needs mixing*. One has expected payoffs *${payoffs}$*.",
                payoffs = tuple(&first.payoffs)
            );
            (headline, by_outcome(&others, MIXED_SHOWN))
        }
        ([first, ..], _) if !is_decided => (one_of_some(names, first), vec![*first]),
        ([only], _) => (only_one(names, only), vec![*only]),
        _ => (several(&pure), by_outcome(&pure, MOST_COLUMNS)),
    };
    let mut blocks = vec![Block::Headline(headline)];
    let is_named = |only: &Verdict| words::short_name(names, only).is_some();
    match shown[..] {
        [only] if pure.len() <= 1 && is_named(only) && found::shared_sets(names).count() <= BELIEFS_TOLD => {
            blocks.push(Block::Paragraph(beliefs(names, only, budget)?));
        }
        _ if found::sets(names).count() > tables::MOST_SETS => {
            blocks.push(Block::Paragraph(say!("The solved tree shows the moves and the beliefs of one.")));
        }
        _ => {
            let some = say!(count = shown.len() => "Here is one:" | "Here are {count} with different payoffs:");
            blocks.extend((shown.len() < pure.len()).then_some(Block::Paragraph(some)));
            blocks.push(tables::with_beliefs(names, &shown, budget)?);
        }
    }
    let unfinished = found.pure.is_none().then(|| say!("The pure profiles are too many to classify unasked."));
    let is_same = !pure.is_empty() && found.pure().filter(|one| one.is_weak_perfect_bayesian()).count() == pure.len();
    let weak = say!(count = pure.len() => "It is also the only pure weak perfect Bayesian one."
        | "The pure weak perfect Bayesian equilibria are the same {count}.");
    let weak = is_same.then_some(weak).into_iter();
    let remarks = sentences(weak.chain([mixing(&pure, &others), ruled_out(names, &found)]).chain(unfinished));
    blocks.extend((!remarks.is_empty()).then_some(Block::Paragraph(remarks)));
    Ok(Some(blocks))
}

/// All of a few equilibria, and otherwise the first for each of the first payoffs.
fn by_outcome<'a>(all: &[&'a Verdict], most: usize) -> Vec<&'a Verdict> {
    if all.len() <= most {
        all.to_vec()
    } else {
        all.iter().copied().unique_by(|one| &one.payoffs).take(most).collect()
    }
}

fn payoffs(names: &Names, verdict: &Verdict) -> Prose {
    let payoffs = tuple(&verdict.payoffs);
    let is_certain = !names.tree.has_chance() && verdict.moves(names.tree).is_some();
    if is_certain { say!("payoffs ${payoffs}$") } else { say!("expected payoffs ${payoffs}$") }
}

fn only_one(names: &Names, only: &Verdict) -> Prose {
    let payoffs = payoffs(names, only);
    match words::short_name(names, only) {
        Some(name) => say!("The only pure sequential equilibrium is *{name}*, with {payoffs}."),
        None => say!("There is *one pure sequential equilibrium*, with {payoffs}."),
    }
}

fn one_of_some(names: &Names, first: &Verdict) -> Prose {
    let payoffs = payoffs(names, first);
    match words::short_name(names, first) {
        Some(name) => say!("One sequential equilibrium is *{name}*, with {payoffs}."),
        None => say!("One *sequential equilibrium* has {payoffs}."),
    }
}

fn several(pure: &[&Verdict]) -> Prose {
    let (count, outcomes) = (pure.len(), pure.iter().map(|one| &one.payoffs).unique().collect_vec());
    let payoffs = listed(outcomes.iter().map(|&payoffs| say!("${payoffs}$", payoffs = tuple(payoffs))), "and");
    match outcomes.len() {
        1 => say!("There are *{count} pure sequential equilibria*, each with payoffs {payoffs}."),
        2..=MOST_COLUMNS => say!("There are *{count} pure sequential equilibria*, with payoffs {payoffs}."),
        different => say!("There are *{count} pure sequential equilibria*, with {different} different payoffs."),
    }
}

/// A sentence on the belief at each of the first sets that have several nodes.
pub fn beliefs(names: &Names, verdict: &Verdict, budget: &mut Budget) -> Budgeted<Prose> {
    let ranges = names.analyses.belief_ranges(verdict, budget)?;
    let told = |set: usize| {
        let (mover, belief) = (names.set(set), words::belief(names, set, &verdict.assessment.beliefs[set]));
        let is_whole = |range: &&BeliefRange| range.set == set && range.bounds.len() == 2;
        let weak = ranges.iter().find(is_whole).filter(|_| !verdict.is_sequential());
        let free = weak.map(|range| words::bounds(names, set, &range.bounds));
        match free.or_else(|| tables::free_belief(names, &ranges, set)) {
            Some(range) => say!("{mover} is off the path, and {range} supports the move there."),
            None if verdict.on_path[set] => say!("{mover} believes {belief}, by Bayes’ rule."),
            None => say!("{mover} is off the path, and believes {belief}."),
        }
    };
    Ok(sentences(found::shared_sets(names).take(BELIEFS_TOLD).map(told)))
}

/// What is known of sequential equilibria that mix, beside the `pure` ones.
fn mixing(pure: &[&Verdict], mixed: &[&Verdict]) -> Prose {
    match mixed.iter().find(|one| pure.iter().all(|other| other.payoffs != one.payoffs)) {
        _ if pure.is_empty() || mixed.is_empty() => Prose::default(),
        Some(new) => say!("Another mixes, and pays ${payoffs}$.", payoffs = tuple(&new.payoffs)),
        None => say!("There are others in which somebody mixes."),
    }
}

/// The pure profiles that are subgame perfect or weak perfect Bayesian, and not sequential.
fn ruled_out(names: &Names, found: &Found) -> Prose {
    let is_coarser = |one: &&Verdict| matches!(Class::of(one), Class::Both | Class::OnlyWeak | Class::OnlyPerfect);
    let coarser = found.pure().filter(is_coarser).collect_vec();
    let is_new = |one: &&&Verdict| !found.all().any(|other| other.is_sequential() && other.payoffs == one.payoffs);
    let Some(first) = coarser.iter().find(is_new).or(coarser.first()) else { return Prose::default() };
    let payoffs = tuple(&first.payoffs);
    let name = match words::short_name(names, first) {
        Some(name) => name,
        None if is_new(&first) => say!("A profile that pays ${payoffs}$"),
        None => say!("Another profile that pays ${payoffs}$"),
    };
    let rest = (coarser.len() > 1).then(|| say!("The working rules out others too."));
    sentences([objections::in_a_line(names, &name, first)].into_iter().chain(rest))
}

fn without_sequential(names: &Names, found: &Found, is_decided: bool) -> Vec<Block> {
    let (headline, existence) = match is_decided {
        true => (
            say!("There is *no sequential equilibrium in pure strategies*."),
            say!("One exists in which somebody mixes, but finding it is beyond the method."),
        ),
        false => (
            say!("Some pure profiles are *subgame perfect and weak perfect Bayesian*."),
            say!("Whether they are sequential is beyond the method."),
        ),
    };
    vec![Block::Headline(headline), Block::Paragraph(sentences([existence, ruled_out(names, found)]))]
}

/// Ends an answer that stops at subgame perfection.
pub fn unfinished() -> Block {
    Block::Aside(say!("Beliefs may rule some equilibria out. The search for the sequential ones was not finished."))
}
