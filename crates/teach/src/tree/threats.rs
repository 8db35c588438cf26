//! Whether a Nash equilibrium is subgame perfect, and if not, which plan is not credible.

use maximin_document::{GamePart, Prose, say, tuple};
use maximin_exact::{Budget, Budgeted};
use maximin_games::tree::credibility::{Deviation, Verdict, judge};
use maximin_games::tree::subgame::SubgameTop;
use maximin_games::tree::{Behaviour, NodeId};

use super::names::Names;

/// Tests a Nash equilibrium in every subgame. Where its plans are silent it follows a subgame-perfect one if it can.
pub fn judged(names: &Names, behaviour: Behaviour, budget: &mut Budget) -> Budgeted<Verdict> {
    let perfect = if behaviour.iter().any(Vec::is_empty) { names.analyses.generalised_induction()? } else { None };
    let completed = perfect.and_then(|induction| induction.completing(&behaviour)).cloned();
    judge(names.tree, names.structure, completed.unwrap_or(behaviour), budget)
}

/// What the equilibrium called `profile` pays, and whether it is subgame perfect.
pub fn verdict(names: &Names, profile: Prose, verdict: &Verdict) -> Prose {
    let payoffs = tuple(verdict.payoffs());
    match &verdict.deviation {
        None => say!("{profile} pays ${payoffs}$ and is *subgame perfect*."),
        Some(deviation) => say!(
            "{profile} pays ${payoffs}$ but is *not subgame perfect*. {why}",
            why = not_credible(names, say!("The plan"), deviation)
        ),
    }
}

/// The nodes at which an equilibrium's plan is not credible, and the moves that it threatens there.
pub fn parts(names: &Names, verdict: &Verdict) -> Vec<GamePart> {
    let mut parts = Vec::new();
    for &(node, _) in verdict.deviation.iter().flat_map(|deviation| &deviation.best_response.changes) {
        let weights = names.tree.set_of(node).into_iter().flat_map(|set| &verdict.behaviour[set]);
        let planned = names.tree.children(node).zip(weights).filter(|(_, weight)| weight.is_positive());
        parts.push(GamePart::Node(node));
        parts.extend(planned.map(|(child, _)| GamePart::Unreached(child)));
    }
    parts
}

/// Where `plan` fails, and who gains by leaving it there.
pub fn not_credible(names: &Names, plan: Prose, deviation: &Deviation) -> Prose {
    let Deviation { subgame, player, planned_payoff, best_response } = deviation;
    say!(
        "{plan} is not credible {place}: there {player} would get ${better}$ instead of ${planned_payoff}$ by {change}.",
        place = names.place(*subgame),
        player = names.player(*player),
        change = change(names, deviation),
        better = best_response.payoff
    )
}

/// `playing share`, or a count when the moves would make a long list.
pub fn change(names: &Names, deviation: &Deviation) -> Prose {
    let sets = SubgameTop::of(names.tree, names.structure, deviation.subgame).sets(names.tree, names.structure);
    // The subgame has just been named, which is enough if the player moves once in its top.
    let is_placed =
        deviation.subgame != 0 && sets.iter().filter(|(player, _)| *player == deviation.player).count() == 1;
    let told = |&(node, chosen): &(NodeId, usize)| {
        let (choice, set) = (names.move_from(node, chosen), names.tree.set_of(node).unwrap_or(0));
        if is_placed { choice } else { say!("{choice} {place}", place = names.set_place(set)) }
    };
    match &deviation.best_response.changes[..] {
        [only] => say!("playing {only}", only = told(only)),
        [first, second] => say!("playing {first}, and {second}", first = told(first), second = told(second)),
        changes => {
            let first = changes.first().map(told).unwrap_or_default();
            say!("changing {count} moves, the first of them to {first}", count = changes.len())
        }
    }
}
