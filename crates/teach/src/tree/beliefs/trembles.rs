//! The trembles that show beliefs to be consistent.

use itertools::Itertools;
use maximin_document::{Block, Math, Span, Step, linear, listed, math, say, sentences};
use maximin_exact::Rational;
use maximin_games::tree::beliefs::{Standing, Tremble, Trembles, Verdict};

use super::{found, words};
use crate::tree::names::Names;

/// The most sets, and the most nodes of a set, whose limits are worked.
const MOST_WORKED: usize = 4;

/// `2ε²`
fn term(coefficient: Rational, order: u32) -> Math {
    let power = match order {
        0 => Math::default(),
        1 => math!("ε"),
        _ => math!("ε{power}", power = Span::Power(order.into())),
    };
    Span::Math(linear([(coefficient, power)])).into()
}

/// The leading term of the probability that play comes to `node`. A move that chance never makes leaves 0.
fn leading_term(names: &Names, verdict: &Verdict, trembles: &Trembles, node: usize) -> (Rational, u32) {
    let factor = |(set, index): (usize, usize)| match &verdict.behaviour()[set][index] {
        weight if weight.is_zero() && names.tree.sets()[set].probabilities.is_empty() => trembles.of(set, index),
        weight => (weight.clone(), 0),
    };
    let factors = words::moves_to(names, node).into_iter().map(factor);
    factors.fold((Rational::ONE, 0), |(product, order), (factor, more)| (&product * &factor, order + more))
}

/// `None` unless the profile is sequential.
pub fn step(names: &Names, verdict: &Verdict) -> Option<Step> {
    let Standing::Sequential(trembles) = &verdict.standing else { return None };
    let off_path = found::shared_sets(names).filter(|&set| !verdict.on_path[set]).collect_vec();
    if off_path.is_empty() {
        let said = say!("Bayes’ rule settles every belief, so the beliefs are *consistent*.");
        return Some(Step { parts: Vec::new(), blocks: vec![Block::Paragraph(said)] });
    }
    let tremble = |tremble: &Tremble| {
        say!(
            "{choice} {place} with probability {size}",
            choice = names.move_of(tremble.set, tremble.index),
            place = names.set_place(tremble.set),
            size = term(tremble.coefficient.clone(), tremble.order)
        )
    };
    let unusual = trembles.moves.iter().filter(|one| one.order != 1 || one.coefficient != Rational::ONE);
    let mistakes = match listed(unusual.map(tremble), "and") {
        all if all.is_empty() => say!("Let each unused move be made by mistake with probability $ε$."),
        all => say!("Let the players tremble: they play {all}, and any other unused move with probability $ε$."),
    };
    let limit = |&set: &usize| {
        let (mover, nodes) = (names.set(set), &names.structure.members[set]);
        let belief = words::belief(names, set, &verdict.assessment.beliefs[set]);
        let odds =
            nodes.iter().take(MOST_WORKED).map(|&node| leading_term(names, verdict, trembles, node)).collect_vec();
        if nodes.len() > MOST_WORKED || odds.iter().all(|(coefficient, _)| coefficient.is_zero()) {
            return say!("For {mover}, Bayes’ rule tends to {belief}.");
        }
        let odds = listed(odds.into_iter().map(|(coefficient, order)| term(coefficient, order)), "and");
        say!("For {mover} the nodes have probabilities of about {odds}, so Bayes’ rule tends to {belief}.")
    };
    let lead = sentences([say!("The beliefs are *consistent*."), mistakes, say!("Now let $ε$ go to 0.")]);
    let worked = off_path.iter().take(MOST_WORKED);
    let rest = (off_path.len() > MOST_WORKED).then(|| say!("The other beliefs off the path are such limits too."));
    let blocks = vec![Block::Paragraph(lead), Block::List(worked.clone().map(limit).chain(rest).collect())];
    Some(Step { parts: worked.flat_map(|&set| words::parts(names, set)).collect(), blocks })
}
