//! The checker of equilibria: one profile against every deviation. It shares no code with the searches.

use maximin_exact::algebra::{Interval, Polynomial, RationalFunction, Real};
use maximin_exact::formula::Piecewise;
use maximin_exact::{Budget, Budgeted};

use super::response::{Response, parts, places};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Equilibrium,
    /// The player's choice is not in their range.
    Outside {
        player: usize,
    },
    /// The player's payoff divides by zero.
    Undefined {
        player: usize,
    },
    /// From a rational profile it is to a best response, if there is one. Otherwise it is to a simple choice that pays more.
    Deviation {
        player: usize,
        to: Real,
        from_payoff: Real,
        to_payoff: Real,
    },
}

/// The first player whose choice is not in their range.
pub(super) fn outsider(domains: &[Vec<Interval>], profile: &[Real]) -> Option<usize> {
    domains.iter().zip(profile).position(|(domain, choice)| !domain.iter().any(|part| part.contains(choice)))
}

pub(super) fn value_at(payoff: &Piecewise, profile: &[Real], budget: &mut Budget) -> Budgeted<Option<Real>> {
    payoff.at(profile, budget)?.value.as_ref().map_or(Ok(None), |value| value.real_at(profile, budget))
}

pub(super) fn verdict(
    payoffs: &[Piecewise],
    domains: &[Vec<Interval>],
    profile: &[Real],
    budget: &mut Budget,
) -> Budgeted<Verdict> {
    if let Some(player) = outsider(domains, profile) {
        return Ok(Verdict::Outside { player });
    }
    for (player, (payoff, domain)) in payoffs.iter().zip(domains).enumerate() {
        let Some(current) = &payoff.at(profile, budget)?.value else { return Ok(Verdict::Undefined { player }) };
        let Some(mut to) = better_choice(payoff, current, player, domain, profile, budget)? else { continue };
        if profile.iter().all(|choice| choice.as_rational().is_some())
            && let Response::Best { choices, .. } = Response::among(&places(payoff, player, domain, profile, budget)?)
        {
            to = choices[0].sample();
        }
        let mut deviation = profile.to_vec();
        deviation[player] = to.clone();
        let payoffs = value_at(payoff, profile, budget)?.zip(value_at(payoff, &deviation, budget)?);
        let (from_payoff, to_payoff) = payoffs.expect("both are in pieces that are defined");
        return Ok(Verdict::Deviation { player, to, from_payoff, to_payoff });
    }
    Ok(Verdict::Equilibrium)
}

/// A choice that pays more than the `current` piece does at `profile`. The gain keeps its sign between its zeros, so one
/// fraction settles each stretch, and no irrational payoff has to be worked out.
pub(super) fn better_choice(
    payoff: &Piecewise,
    current: &RationalFunction,
    player: usize,
    domain: &[Interval],
    profile: &[Real],
    budget: &mut Budget,
) -> Budgeted<Option<Real>> {
    // One more variable holds the present choice, while the player's own runs over the range.
    let current = current.renamed(&|variable| if variable == player { profile.len() } else { variable });
    let mut point = [profile, &profile[player..=player]].concat();
    for (part, _, value) in parts(payoff, player, domain, profile, budget)? {
        let (gain, is_point) = (value.minus(&current, budget)?, part.as_point().is_some());
        let zeros = if is_point { Vec::new() } else { zeros(gain.numerator(), player, &point, budget)? };
        let stretches = part.cut_at(zeros);
        for stretch in stretches.iter().filter(|stretch| is_point || stretch.as_point().is_none()) {
            point[player] = stretch.sample();
            if gain.sign_at(&point, budget)?.is_some_and(|sign| sign.is_gt()) {
                return Ok(Some(point.swap_remove(player)));
            }
        }
    }
    Ok(None)
}

/// The zeros of `gain` in the player's variable, and the present choice, which is the last coordinate of `point`.
/// That is often a double zero, and dividing it out leaves a lower degree.
fn zeros(gain: &Polynomial, player: usize, point: &[Real], budget: &mut Budget) -> Budgeted<Vec<Real>> {
    let present = Polynomial::variable(point.len() - 1);
    let (mut rest, step) = (gain.clone(), Polynomial::variable(player) - &present);
    while rest.degree(player) > 1 {
        let remainder = rest.composed(player, &present, budget)?;
        if remainder.sign_at(point, budget)?.is_ne() {
            break;
        }
        rest = (rest - remainder).divided(&step, budget)?.expect("the remainder has been taken away");
    }
    let others = rest.roots_at(player, point, budget)?.unwrap_or_default();
    Ok([&others[..], &point[point.len() - 1..]].concat())
}
