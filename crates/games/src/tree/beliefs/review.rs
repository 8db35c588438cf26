//! What breaks in an assessment that the reader gives.

use maximin_exact::{Budget, Budgeted, Rational};

use super::assessment::{Assessment, Belief, Trembles};
use super::consistency::Odds;
use super::profile::Profile;
use super::trembles::Classes;
use super::verdict::{Inconsistency, Review};
use super::{check, rationality};

pub(super) fn review(profile: &Profile, assessment: &Assessment, budget: &mut Budget) -> Budgeted<Review> {
    let (mut against_bayes, mut objections) = (Vec::new(), Vec::new());
    for set in profile.sets() {
        if profile.on_path[set] {
            let bayes = profile.bayes(set, budget)?;
            against_bayes.extend((bayes != assessment.beliefs[set]).then_some((set, bayes)));
        }
        objections.extend(rationality::objection_under(profile, set, &assessment.beliefs[set], budget)?);
    }
    let consistency = consistency(profile, &assessment.beliefs, budget)?;
    if let Ok(trembles) = &consistency {
        assert!(check::is_limit(profile.tree, assessment, trembles, budget)?, "the trembles lead to the beliefs");
    }
    let (payoffs, on_path) = (profile.values[0].clone(), profile.on_path.clone());
    let review = Review { payoffs, on_path, against_bayes, objections, consistency };
    let is_confirmed = check::is_weak_perfect_bayesian(profile.tree, assessment, budget)?;
    assert_eq!(review.is_weak_perfect_bayesian(), is_confirmed, "the checker finds a fault just when the review does");
    Ok(review)
}

fn consistency(
    profile: &Profile,
    beliefs: &[Belief],
    budget: &mut Budget,
) -> Budgeted<Result<Trembles, Inconsistency>> {
    let odds = Odds::of_every_set(profile, budget)?;
    // The sets with several classes, each with the sizes that its belief asks for.
    let mut open: Vec<(usize, Vec<Rational>)> = Vec::new();
    for set in profile.sets() {
        let Some(sizes) = odds[set].sizes(&beliefs[set], budget)? else {
            return Ok(Err(Inconsistency::Forced { set, beliefs: odds[set].corners(budget)? }));
        };
        budget.spend(10 * open.len())?;
        if let Some((first, shared)) = open.iter().find(|(first, _)| odds[*first].slips == odds[set].slips) {
            let implied = odds[set].belief(shared, budget)?;
            if implied != beliefs[set] {
                return Ok(Err(Inconsistency::Shared { sets: [*first, set], implied }));
            }
        } else if sizes.len() > 1 {
            open.push((set, sizes));
        }
    }
    let mut trembles = |open: &[(usize, Vec<Rational>)]| {
        let sizes: Vec<Vec<Rational>> = open.iter().map(|(_, sizes)| sizes.clone()).collect();
        Classes::of(open.iter().map(|(set, _)| &odds[*set].slips[..]).collect()).trembles(&sizes, budget)
    };
    if let Some(trembles) = trembles(&open)? {
        return Ok(Ok(trembles));
    }
    // Leaves out each set that the conflict can do without.
    for at in (0..open.len()).rev() {
        let removed = open.remove(at);
        if trembles(&open)?.is_some() {
            open.insert(at, removed);
        }
    }
    Ok(Err(Inconsistency::Together(open.into_iter().map(|(set, _)| set).collect())))
}
