//! Best responses as functions of the other players' choices.

use maximin_exact::cells::{Extent, Probe, Region, Set};
use maximin_exact::{Budget, Budgeted};

use super::mover::{Mover, all_play_best, probe, profiles};

/// The best responses to some of the others' choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub when: Region,
    /// In ascending order. It is empty if no choice is best.
    pub responses: Vec<Extent>,
}

/// The reactions of `player` to all of the others' choices, in ascending order of those.
pub(super) fn reactions(movers: &[Mover], player: usize, budget: &mut Budget) -> Budgeted<Vec<Reaction>> {
    let own = &movers[player..=player];
    let space = profiles(movers[..player].iter().chain(&movers[player + 1..]).chain(own));
    let graph = chosen(&space, player, &mut probe(movers, budget), &mut |probe, choices| {
        probe.filter(choices, &mut |probe| all_play_best(own, probe))
    });
    Ok(Reaction::list(&graph?, player))
}

pub(super) type Choose<'c, 'p, 'b> = &'c mut dyn FnMut(&mut Probe<'p, 'b>, &Set) -> Budgeted<Set>;

/// The set in which, after any values of the variables before `variable`, `choose` has replaced all that may follow.
/// Values after which nothing is left stay in it, as branches that end early.
pub(super) fn chosen<'p, 'b>(
    set: &Set,
    variable: usize,
    probe: &mut Probe<'p, 'b>,
    choose: Choose<'_, 'p, 'b>,
) -> Budgeted<Set> {
    match set.first() {
        None => Ok(Set::default()),
        Some(first) if first.variable == variable => choose(probe, set),
        Some(_) => probe.map_first(set, &mut |probe, then| chosen(then, variable, probe, choose).map(Some)),
    }
}

impl Reaction {
    /// From a set that [`chosen`] made, whose last variable is `variable`.
    pub(super) fn list(graph: &Set, variable: usize) -> Vec<Self> {
        if graph.first().is_none_or(|first| first.variable == variable) {
            return vec![Self {
                when: Region::default(),
                responses: graph.iter().map(|branch| branch.extent.clone()).collect(),
            }];
        }
        let mut reactions = Vec::new();
        for branch in graph.iter() {
            for mut reaction in Self::list(&branch.then, variable) {
                reaction.when.extents.insert(0, (branch.variable, branch.extent.clone()));
                reactions.push(reaction);
            }
        }
        reactions
    }
}
