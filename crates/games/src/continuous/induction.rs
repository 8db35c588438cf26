//! Backward induction when the players move in turn.
//!
//! Later movers may break a tie either way, and differently after each choice. So a mover can *secure* only what a choice
//! pays in its worst continuation, and a play is subgame perfect if each mover gets at least all that they could secure.

use std::cmp::Ordering;

use maximin_exact::cells::{Extent, Probe, Region, Set, Supremum};
use maximin_exact::{Budget, Budgeted};

use super::calculus::{Calculus, composed};
use super::mover::{Mover, all_play_best, level, probe, profiles};
use super::plays::{Plays, member_of};
use super::reactions::{Reaction, chosen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Induction {
    /// The last mover's comes first. They stop at a mover who somewhere has no best choice, as then no equilibrium is
    /// subgame perfect.
    pub stages: Vec<Stage>,
    pub plays: Plays,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub player: usize,
    pub anticipated: Vec<Anticipated>,
    /// To the earlier movers' choices.
    pub reactions: Vec<Reaction>,
}

/// What follows some choices of a mover and of those before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Anticipated {
    pub when: Region,
    pub later: Region,
    /// The mover's payoff with the later choices put in, if those that it depends on are formulas.
    pub calculus: Option<Calculus>,
}

/// The subgame-perfect continuations after every history: first from the last move on, and then from each earlier one.
pub(super) struct Continuations {
    sets: Vec<Set>,
    exist: bool,
}

impl Continuations {
    pub fn of(movers: &[Mover], probe: &mut Probe) -> Budgeted<Self> {
        let (mut sets, mut later) = (Vec::new(), profiles(movers));
        for mover in movers.iter().rev() {
            later = chosen(&later, mover.variable, probe, &mut |probe, options| match sets.is_empty() {
                true => probe.filter(options, &mut |probe| all_play_best(std::slice::from_ref(mover), probe)),
                false => best_with_foresight(mover, options, probe),
            })?;
            sets.push(later.clone());
            if ends_before(&later, mover.variable) {
                return Ok(Self { sets, exist: false });
            }
        }
        Ok(Self { sets, exist: true })
    }

    pub fn plays(&self) -> Set {
        self.sets.last().filter(|_| self.exist).cloned().unwrap_or_default()
    }

    pub fn stages(&self, movers: &[Mover], budget: &mut Budget) -> Budgeted<Vec<Stage>> {
        let (mut stages, mut later) = (Vec::new(), &profiles(movers));
        for (set, mover) in self.sets.iter().zip(movers.iter().rev()) {
            let (player, probe) = (mover.variable, &mut probe(movers, budget));
            let own = chosen(set, player, probe, &mut |probe, set| {
                probe.map_first(set, &mut |_, _| Ok(Some(Set::default())))
            })?;
            let anticipated = anticipated(mover, later, probe)?;
            stages.push(Stage { player, anticipated, reactions: Reaction::list(&own, player) });
            later = set;
        }
        Ok(stages)
    }
}

fn ends_before(set: &Set, variable: usize) -> bool {
    set.is_empty() || set.iter().any(|branch| branch.variable != variable && ends_before(&branch.then, variable))
}

/// Those of the `options`, a choice with a continuation, that pay the mover all that they could secure.
fn best_with_foresight(mover: &Mover, options: &Set, probe: &mut Probe) -> Budgeted<Set> {
    let mut secures_more = |probe: &mut Probe| {
        probe
            .any_first(options, &mut |probe, later| Ok(!probe.any(later, &mut |probe| Ok(!mover.beats_level(probe)?))?))
    };
    let level = level(probe);
    let most = match probe.supremum(level, &mut secures_more)? {
        Supremum::Infinite => return Ok(Set::default()),
        Supremum::None => return probe.filter(options, &mut |probe| mover.has_payoff(probe)),
        Supremum::At(most) => most,
    };
    // Among infinitely many continuations none need be the worst, and then all of them may pay more than the supremum.
    let has_infinite_ties = options.iter().any(|option| option.then.dimension() > 0);
    let is_too_little = has_infinite_ties && probe.with(level, most.clone(), &mut secures_more)?;
    let least = if is_too_little { Ordering::Greater } else { Ordering::Equal };
    probe.filter(options, &mut |probe| {
        probe.with(level, most.clone(), &mut |probe| Ok(mover.against_level(probe)? >= Some(least)))
    })
}

fn anticipated(mover: &Mover, continuations: &Set, probe: &mut Probe) -> Budgeted<Vec<Anticipated>> {
    let mut found = Vec::new();
    for piece in &mover.payoff.pieces {
        let Some(payoff) = &piece.value else { continue };
        let within = probe.filter(continuations, &mut |probe| probe.holds(&piece.conditions))?;
        for mut when in probe.regions(&within)? {
            let member = member_of(&when, when.extents.len(), probe.budget)?;
            let later = Region { extents: when.extents.split_off(mover.variable + 1) };
            let formulas = later.extents.iter().rev().filter_map(|(variable, extent)| match extent {
                Extent::At(curve) => Some((*variable, curve.formula()?)),
                Extent::Between(..) => None,
            });
            let reduced = composed(payoff, &formulas.collect::<Vec<_>>(), probe.budget)?;
            let reduced =
                reduced.filter(|reduced| later.extents.iter().all(|(variable, _)| !reduced.mentions(*variable)));
            let calculus = reduced.map(|reduced| Calculus::of(reduced, mover.variable, probe.budget)).transpose()?;
            found.insert(
                found.partition_point(|(other, _)| *other <= member),
                (member, Anticipated { when, later, calculus }),
            );
        }
    }
    Ok(found.into_iter().map(|(_, anticipated)| anticipated).collect())
}
