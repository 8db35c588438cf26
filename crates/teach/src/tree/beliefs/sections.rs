//! The sections that classify a tree's equilibria, and give their beliefs.

use itertools::Itertools;
use maximin_document::{Block, Prose, Role, Step, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::Analysis;
use maximin_games::tree::backward_induction::PureProfile;
use maximin_games::tree::beliefs::Verdict;
use num_bigint::BigUint;

use super::class::{self, Class};
use super::{found, objections, support, tables, trembles, words};
use crate::author::{Author, Topic, further};
use crate::tree::names::{Names, large_count};

pub const PURE: Topic = further("beliefs", "Perfect Bayesian and sequential equilibria", Analysis::Refinements);
pub const MIXED: Topic = further("behaviour", "Mixed equilibria with beliefs", Analysis::BehaviourEquilibria);

/// The most pure and the most mixed equilibria that are worked, and the most of them whose beliefs are not folded.
const MOST_WORKED: usize = 8;
const MOST_MIXED: usize = 4;
const MOST_OPEN: usize = 2;
/// The most profiles of a game in which those that are no equilibrium are classified too.
const MOST_PROFILES: usize = 9;
/// The largest game of simultaneous moves that is searched unasked for a weak perfect Bayesian equilibrium that is not
/// subgame perfect.
const MOST_NODES: usize = 12;

/// The sections are folded where beliefs add nothing to the answer, or `is_told` says that other sections give them.
pub fn explain(names: &Names, is_told: bool, author: &mut Author) {
    let is_asked = names.structure.perfect_recall && author.asked_by_name(PURE.analysis);
    if !found::apply(names) && !is_asked {
        return;
    }
    let matter = found::matter(names) && !is_told;
    let [wants_pure, wants_mixed] =
        [PURE, MIXED].map(|topic| author.wants(topic.analysis) && !author.leaves_out(topic));
    let is_telling = || {
        let is_small = names.tree.nodes().len() <= MOST_NODES && names.structure.subgames.len() > 1;
        let has_gap = |all: &[Verdict]| all.iter().any(|one| Class::of(one) == Class::OnlyWeak);
        is_small && !names.analyses.has_value() && names.analyses.refinements().ok().flatten().is_some_and(has_gap)
    };
    let mut write = |topic: Topic, is_open, work: &dyn Fn(&mut Budget) -> Budgeted<Vec<Block>>| match is_open {
        true => author.attempt(Topic { role: Role::Work, ..topic }, work),
        false => author.on_request(topic, work),
    };
    if wants_pure {
        write(PURE, matter || is_telling(), &|budget| pure_blocks(names, budget));
    }
    if wants_mixed && names.analyses.has_behaviour_equilibria() {
        let is_open = matter && found::mixing_is_quick(names) && mixed(names).is_ok_and(|all| !all.is_empty());
        write(MIXED, is_open, &|budget| mixed_blocks(names, budget));
    }
}

/// The equilibria that the section with this `id` works, in the order of its steps.
pub fn worked<'a>(names: &Names<'a>, id: &str) -> Budgeted<Vec<&'a Verdict>> {
    if id == MIXED.id {
        return Ok(picked(&ends(&mixed(names)?), MOST_MIXED));
    }
    Ok(picked(&pure(names)?.0.unwrap_or_default().iter().collect_vec(), MOST_WORKED))
}

/// The pure equilibria, and whether they are all the Nash equilibria or only the weak perfect Bayesian ones.
fn pure<'a>(names: &Names<'a>) -> Budgeted<(Option<&'a [Verdict]>, bool)> {
    match found::within_budget(names.analyses.refinements())? {
        None => Ok((names.analyses.pure_perfect_bayesian()?, false)),
        all => Ok((all, true)),
    }
}

fn mixed<'a>(names: &Names<'a>) -> Budgeted<Vec<&'a Verdict>> {
    let all = names.analyses.behaviour_equilibria()?.into_iter().flatten().map(|one| &one.verdict);
    Ok(all.filter(|one| one.moves(names.tree).is_none()).collect())
}

/// Of the equilibria with one class and the same payoffs, the first and the last in the order of their probabilities.
/// Others may lie between these, since a corner among the mixtures of plans need not be one in behaviour.
fn ends<'a>(all: &[&'a Verdict]) -> Vec<&'a Verdict> {
    let mut ends = Vec::new();
    for first in all.iter().unique_by(|one| (Class::of(one), &one.payoffs)) {
        let alike = all.iter().filter(|one| Class::of(one) == Class::of(first) && one.payoffs == first.payoffs);
        let [least, most] = [alike.clone().min_by_key(|one| one.behaviour()), alike.max_by_key(|one| one.behaviour())];
        ends.extend(most.into_iter().chain(least).dedup_by(|one, other| one.behaviour() == other.behaviour()).copied());
    }
    ends
}

/// The finest first. Of many, one stands for all that have its class and its payoffs, and every class is shown.
fn picked<'a>(all: &[&'a Verdict], most: usize) -> Vec<&'a Verdict> {
    let mut picked = all.to_vec();
    if all.len() > most {
        let firsts = all.iter().unique_by(|one| Class::of(one)).chain(all);
        picked = firsts.copied().unique_by(|one| (Class::of(one), &one.payoffs)).take(most).collect();
    }
    picked.sort_by_key(|one| Class::of(one));
    picked
}

fn definitions() -> [Block; 2] {
    [
        say!(
            "A *belief* $μ$ gives each node of an information set a probability. A profile is *weak perfect Bayesian* if \
             some beliefs follow Bayes’ rule at the sets on the path, and make the mover’s plan best at every set."
        ),
        say!(
            "It is *sequential* if such beliefs are also consistent: they are the limit of Bayes’ rule as trembles, small \
             chances of every other move, go to 0. A sequential equilibrium is subgame perfect too."
        ),
    ]
    .map(Block::Paragraph)
}

fn pure_blocks(names: &Names, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (Some(all), has_all_nash) = pure(names)? else {
        return Ok(vec![Block::Paragraph(say!(
            "The pure equilibria are past the limit on how many can be classified."
        ))]);
    };
    let mut blocks = Vec::from(definitions());
    blocks.push(Block::Paragraph(totals(names, all, has_all_nash)));
    let (shown, failing) = (picked(&all.iter().collect_vec(), MOST_WORKED), not_nash(names, budget)?);
    let named = named(names, shown.iter().copied().chain(&failing));
    if words::has_short_names(names) {
        blocks.extend((!named.is_empty()).then(|| tables::by_name(names, &named)));
    } else {
        blocks.extend(tables::classified(names, &named));
    }
    blocks.extend(steps(names, &named[..shown.len()], all.len(), budget)?);
    if !failing.is_empty() {
        let reason =
            |(name, one): &(Prose, &Verdict)| say!("{name}: {why}", why = objections::not_sequential(names, one));
        let reasons = vec![Block::List(named[shown.len()..].iter().map(reason).collect())];
        blocks.push(Block::Folded { summary: "The profiles that are no Nash equilibrium".into(), blocks: reasons });
    }
    Ok(blocks)
}

fn totals(names: &Names, all: &[Verdict], has_all_nash: bool) -> Prose {
    let count = |at: usize| all.iter().filter(|one| Class::of(one).meets()[at]).count();
    let [nash, perfect, weak, sequential] = [0, 1, 2, 3].map(count);
    let profiles = large_count(&names.analyses.strategy_counts().iter().product());
    let undecided = all.iter().filter(|one| Class::of(one) == Class::Undecided).count();
    let counts = match (has_all_nash, nash) {
        (true, 0) => say!("No pure profile is a Nash equilibrium, so none meets a finer concept."),
        (true, _) => say!(
            "The counts of pure profiles are: {profiles} in all, {nash} Nash, {perfect} subgame perfect, {weak} weak \
             perfect Bayesian and {sequential} sequential."
        ),
        (false, _) => say!(
            "The pure Nash equilibria are too many to classify. The counts of pure profiles are: {profiles} in all, \
             {weak} weak perfect Bayesian and {sequential} sequential."
        ),
    };
    sentences([counts].into_iter().chain((undecided > 0).then(|| say!("Another {undecided} may be sequential."))))
}

/// In a small game, the pure profiles that are no Nash equilibrium.
fn not_nash(names: &Names, budget: &mut Budget) -> Budgeted<Vec<Verdict>> {
    let (tree, mut failing) = (names.tree, Vec::new());
    if words::has_short_names(names)
        && names.analyses.strategy_counts().iter().product::<BigUint>() <= MOST_PROFILES.into()
    {
        let choices = tree.sets().iter().map(|set| 0..if set.probabilities.is_empty() { set.moves.len() } else { 1 });
        for moves in choices.multi_cartesian_product() {
            let verdict = names.analyses.verdict(&PureProfile::of(tree, &moves, budget)?.behaviour(tree), budget)?;
            failing.extend((!verdict.is_nash()).then_some(verdict));
        }
    }
    Ok(failing)
}

fn named<'v>(names: &Names, profiles: impl Iterator<Item = &'v Verdict>) -> Vec<(Prose, &'v Verdict)> {
    let name = |one, number: usize| words::short_name(names, one).unwrap_or_else(|| say!("No. {number}"));
    profiles.zip(1..).map(|(one, number)| (name(one, number), one)).collect()
}

fn mixed_blocks(names: &Names, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(listed) = names.analyses.behaviour_equilibria()? else {
        return Ok(vec![Block::Paragraph(say!(
            "The reduced normal form is past the limit, so its equilibria are not listed."
        ))]);
    };
    let all = mixed(names)?;
    if all.is_empty() {
        let pure = named(names, listed.iter().map(|one| &one.verdict).take(MOST_WORKED));
        let lead = Block::Paragraph(say!("Every extreme equilibrium is pure."));
        return Ok([vec![lead], tables::classified(names, &pure)].concat());
    }
    let named = named(names, worked(names, MIXED.id)?.into_iter());
    let lead = say!(
        "A mixture of plans comes to the same as a *behaviour strategy*, which mixes at each information set. Here are \
         equilibria that mix, written so: extreme ones, and any further sequential ones that were found."
    );
    let mut blocks = [vec![Block::Paragraph(lead)], tables::classified(names, &named)].concat();
    blocks.extend(steps(names, &named, all.len(), budget)?);
    if listed.iter().any(|one| !one.filled_in.is_empty() && !one.verdict.is_sequential()) {
        blocks.push(Block::Aside(say!(
            "Where a player’s own moves rule a set out, the best moves that were found are filled in. Other play there \
             may meet a finer concept."
        )));
    }
    Ok(blocks)
}

/// A step for each of the `shown` equilibria, of `total` in all.
fn steps(names: &Names, shown: &[(Prose, &Verdict)], total: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let mut steps = Vec::new();
    for (at, (name, verdict)) in shown.iter().enumerate() {
        let has_plans = names.structure.sets_of.iter().any(|sets| sets.len() > 1);
        let moves = (has_plans && words::has_short_names(names) || found::sets(names).count() > tables::MOST_SETS)
            .then(|| words::strategies(names, verdict.behaviour(), &|_| true));
        let mut blocks = vec![Block::Paragraph(sentences([class::sentence(name, verdict)].into_iter().chain(moves)))];
        let faults = [objections::not_perfect(names, verdict), objections::not_sequential(names, verdict)];
        blocks.extend(faults.into_iter().filter(|fault| !fault.is_empty()).map(Block::Paragraph));
        if verdict.is_weak_perfect_bayesian() {
            let (mut sets, rest) = support::steps(names, verdict, budget)?;
            sets.extend(trembles::step(names, verdict));
            let proof = [Block::Steps(sets)].into_iter().chain(rest).collect();
            let summary = "The beliefs, and the check at each set".into();
            blocks.extend(if at < MOST_OPEN { proof } else { vec![Block::Folded { summary, blocks: proof }] });
        }
        let faulty = objections::sets(verdict).into_iter().flat_map(|set| words::parts(names, set));
        steps.push(Step { parts: faulty.chain(tables::path(names, verdict)).collect(), blocks });
    }
    let rest = (total > shown.len()).then(|| {
        say!(count = shown.len() => "This is one of {total} equilibria with the same payoffs and concepts."
            | "These are {count} of the {total} equilibria. Those that differ in payoffs or concepts were chosen first.")
    });
    let proof = shown.iter().any(|(_, one)| one.is_weak_perfect_bayesian()).then(|| {
        say!("The supporting beliefs have also passed a separate check, in which a mover may change all later moves at once.")
    });
    let remark = Some(sentences(rest.into_iter().chain(proof))).filter(|remark| !remark.is_empty());
    Ok((!steps.is_empty()).then_some(Block::Steps(steps)).into_iter().chain(remark.map(Block::Aside)).collect())
}
