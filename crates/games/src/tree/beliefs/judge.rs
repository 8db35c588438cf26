//! The verdict on one profile, from the weakest concept to the finest.

use maximin_exact::{Budget, Budgeted};

use super::assessment::{Assessment, Belief, Trembles};
use super::consistency::{Odds, limit};
use super::profile::Profile;
use super::verdict::{Objection, Standing, Verdict};
use super::{check, rationality, sequential};
use crate::tree::credibility;

pub(super) fn verdict(profile: &Profile, budget: &mut Budget) -> Budgeted<Verdict> {
    let (tree, odds) = (profile.tree, Odds::of_every_set(profile, budget)?);
    let (standing, beliefs) = match supporting_beliefs(profile, budget)? {
        Err(objection) => {
            let standing = if profile.on_path[objection.set] { Standing::NotNash } else { Standing::Nash };
            (standing(objection), limit(&odds, &Trembles::default(), budget)?)
        }
        Ok(beliefs) => match sequential::standing(profile, &odds, budget)? {
            Standing::Sequential(trembles) => {
                let consistent = limit(&odds, &trembles, budget)?;
                (Standing::Sequential(trembles), consistent)
            }
            weaker => (weaker, beliefs),
        },
    };
    let subgame_deviation = match standing {
        Standing::Sequential(_) => None,
        _ => credibility::judge(tree, profile.structure, profile.behaviour.clone(), budget)?.deviation,
    };
    budget.hold(40 * (tree.nodes().len() + tree.sets().len()))?;
    let verdict = Verdict {
        assessment: Assessment { behaviour: profile.behaviour.clone(), beliefs },
        payoffs: profile.values[0].clone(),
        on_path: profile.on_path.clone(),
        subgame_deviation,
        standing,
    };
    if verdict.is_weak_perfect_bayesian() {
        assert!(check::is_weak_perfect_bayesian(tree, &verdict.assessment, budget)?, "the beliefs support the profile");
    }
    if let Standing::Sequential(trembles) = &verdict.standing {
        assert!(check::is_limit(tree, &verdict.assessment, trembles, budget)?, "the trembles lead to the beliefs");
    }
    Ok(verdict)
}

/// The sets on the path come first, since a gain there denies even a Nash equilibrium. Later sets come before earlier
/// ones, so that the objection is the one with the fewest changes.
fn supporting_beliefs(profile: &Profile, budget: &mut Budget) -> Budgeted<Result<Vec<Belief>, Objection>> {
    let mut beliefs = vec![Vec::new(); profile.behaviour.len()];
    for set in profile.sets().rev().filter(|&set| profile.on_path[set]) {
        beliefs[set] = profile.bayes(set, budget)?;
        if let Some(objection) = rationality::objection_under(profile, set, &beliefs[set], budget)? {
            return Ok(Err(objection));
        }
    }
    for set in profile.sets().rev().filter(|&set| !profile.on_path[set]) {
        match rationality::support(profile, set, budget)? {
            Ok(belief) => beliefs[set] = belief,
            Err(objection) => return Ok(Err(objection)),
        }
    }
    Ok(Ok(beliefs))
}
