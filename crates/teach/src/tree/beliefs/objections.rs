//! Why a profile fails: the information set, and the better move.

use itertools::Itertools;
use maximin_document::{Prose, listed, say, sentences};
use maximin_exact::Rational;
use maximin_games::tree::Behaviour;
use maximin_games::tree::beliefs::{Alternative, Objection, Obstacle, Standing, Verdict};

use super::words;
use crate::tree::names::Names;
use crate::tree::{plans, threats};

/// `Yield`, or `in at the start with fight after in` if later moves change too.
pub fn alternative(names: &Names, set: usize, alternative: &Alternative) -> Prose {
    let placed = |&(set, index): &(usize, usize)| {
        say!("{choice} {place}", choice = names.move_of(set, index), place = names.set_place(set))
    };
    match &alternative.changes[..] {
        &[(only, index)] if only == set => names.move_of(set, index),
        changes => say!("a change to {moves}", moves = listed(changes.iter().map(placed), "and")),
    }
}

fn better(names: &Names, Objection { set, better, .. }: &Objection) -> Prose {
    let weights = better.iter().map(|(weight, _)| weight.clone()).collect_vec();
    let term = |at: usize| {
        let (other, name) = (&better[at].1, alternative(names, *set, &better[at].1));
        let is_one_move = matches!(other.changes[..], [(only, _)] if only == *set);
        if is_one_move || better.len() == 1 { name } else { say!("({name})") }
    };
    let blend = plans::blend(&weights, &term);
    if better.len() == 1 { blend } else { say!("the mixture {blend}") }
}

/// Whether the objection holds under every belief at a set of several nodes.
fn is_for_any_belief(objection: &Objection) -> bool {
    let is_certain = |belief: &Vec<Rational>| belief.contains(&Rational::ONE);
    objection.beliefs.len() > 1
        && objection.beliefs.len() == objection.payoffs.len()
        && objection.beliefs.iter().all(is_certain)
}

/// The objection with its arithmetic.
pub fn in_full(names: &Names, behaviour: &Behaviour, objection: &Objection) -> Prose {
    let (set, gains) = (objection.set, objection.better_payoffs());
    let (mover, planned, better) = (names.set(set), words::played(names, behaviour, set), better(names, objection));
    if is_for_any_belief(objection) {
        let at_node = |((&node, gain), kept)| say!("${gain} > {kept}$ {place}", place = names.place(node));
        let nodes = names.structure.members[set].iter().zip(&gains).zip(&objection.payoffs);
        return say!(
            "No belief supports {planned} for {mover}, since {better} pays more at every node: {comparisons}.",
            comparisons = listed(nodes.map(at_node), "and")
        );
    }
    let under = |belief: &Vec<Rational>| {
        let [gain, kept] = [&gains, &objection.payoffs].map(|payoffs| words::expectation(belief, payoffs));
        match belief.len() {
            1 => say!("{mover} gets ${kept}$ by {planned}, but would get ${gain}$ by {better}."),
            _ => say!(
                "Believing {belief}, {mover} gets ${kept}$ by {planned}, but would get ${gain}$ by {better}.",
                belief = words::belief(names, set, belief)
            ),
        }
    };
    let rest = match objection.beliefs.len() {
        ..=1 => Prose::default(),
        2..=words::TERMS_SHOWN => say!("Every belief that is allowed there is an average of these."),
        _ => say!("The same holds for every other belief that is allowed there."),
    };
    sentences(objection.beliefs.iter().take(words::TERMS_SHOWN).map(under).chain([rest]))
}

/// The sets at which the profile fails.
pub fn sets(verdict: &Verdict) -> Vec<usize> {
    match &verdict.standing {
        Standing::NotNash(objection)
        | Standing::Nash(objection)
        | Standing::WeakPerfectBayesian(Obstacle::Forced(objection)) => vec![objection.set],
        Standing::WeakPerfectBayesian(Obstacle::Shared { sets, .. }) => sets.to_vec(),
        Standing::WeakPerfectBayesian(Obstacle::Together(sets)) => sets.clone(),
        Standing::Undecided | Standing::Sequential(_) => Vec::new(),
    }
}

/// Why the profile is not subgame perfect. Empty if it is, or is no Nash equilibrium at all.
pub fn not_perfect(names: &Names, verdict: &Verdict) -> Prose {
    let deviation = verdict.subgame_deviation.as_ref().filter(|_| verdict.is_nash());
    deviation.map(|deviation| threats::not_credible(names, say!("The plan"), deviation)).unwrap_or_default()
}

/// Why the profile is not sequential. Empty if it is, or may be.
pub fn not_sequential(names: &Names, verdict: &Verdict) -> Prose {
    let behaviour = verdict.behaviour();
    match &verdict.standing {
        Standing::NotNash(objection) | Standing::Nash(objection) => in_full(names, behaviour, objection),
        Standing::WeakPerfectBayesian(Obstacle::Forced(objection)) => sentences([
            say!(
                "No trembles lead to a belief that supports {planned} for {mover}.",
                planned = words::played(names, behaviour, objection.set),
                mover = names.set(objection.set)
            ),
            match &objection.beliefs[..] {
                [only] if only.len() > 1 => say!("They all lead to one belief."),
                _ => Prose::default(),
            },
            in_full(names, behaviour, objection),
        ]),
        Standing::WeakPerfectBayesian(Obstacle::Shared { sets: [first, second], needs, implied }) => say!(
            "The same trembles lead to two information sets. {one} needs {first_need}, which gives {other} {implied}. \
             But there {choice} needs {second_need}.",
            one = names.set(*first),
            other = names.set(*second),
            choice = words::played(names, behaviour, *second),
            first_need = words::bounds(names, *first, &needs[0]),
            second_need = words::bounds(names, *second, &needs[1]),
            implied = words::bounds(names, *second, implied)
        ),
        Standing::WeakPerfectBayesian(Obstacle::Together(sets)) => say!(
            "No trembles lead to beliefs that support {movers} together.",
            movers = listed(sets.iter().map(|&set| names.set(set)), "and")
        ),
        Standing::Undecided | Standing::Sequential(_) => Prose::default(),
    }
}

/// One sentence on a profile called `name` that meets a coarser concept, and is not sequential.
pub fn in_a_line(names: &Names, name: &Prose, verdict: &Verdict) -> Prose {
    let (Standing::Nash(objection) | Standing::WeakPerfectBayesian(Obstacle::Forced(objection))) = &verdict.standing
    else {
        return say!("{name} is weak perfect Bayesian, but the beliefs that it needs are not consistent.");
    };
    let set = objection.set;
    let (mover, place, better) = (words::mover(names, set), names.set_place(set), better(names, objection));
    let planned = words::played(names, verdict.behaviour(), set);
    match (verdict.is_weak_perfect_bayesian(), objection.payoffs.len()) {
        (true, _) => say!(
            "{name} is weak perfect Bayesian, but {mover} {place} does better by {better} under any consistent belief."
        ),
        (false, 1) => say!("{name} is subgame perfect, but {mover} {place} does better by {better} than by {planned}."),
        (false, _) if names.structure.sets_of.iter().any(|own| *own == [set]) => {
            say!("{name} is subgame perfect, but {better} is better than {planned} whatever {mover} believes.")
        }
        (false, _) => {
            say!("{name} is subgame perfect, but {better} is better than {planned} {place}, whatever {mover} believes.")
        }
    }
}
