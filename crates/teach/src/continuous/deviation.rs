//! A profitable deviation that is easy to check: a simple fraction on the way to the best response.

use maximin_document::{Prose, say};
use maximin_exact::algebra::Polynomial;
use maximin_exact::{Budget, Real, fraction};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Response, Verdict};

use super::lesson::Lesson;
use super::statement;

const TRIES: u32 = 16;

pub fn verdict(lesson: &Lesson, verdict: &Verdict) -> Prose {
    let names = &lesson.numbers;
    match verdict {
        Verdict::Equilibrium => say!("Nobody gains by changing."),
        Verdict::Outside { player } => {
            say!("${x}$ must lie in {set}.", x = names.choice(*player), set = statement::set(lesson.game, *player))
        }
        Verdict::Undefined { player } => say!("{name}’s payoff divides by zero.", name = names.player(*player)),
        Verdict::Deviation { player, to, from_payoff, to_payoff } => {
            let (name, x) = (names.player(*player), names.choice(*player));
            say!("{name} gets ${from_payoff}$, but ${to_payoff}$ with ${x} = {to}$.")
        }
    }
}

/// A verdict on `profile`, with a fraction in place of an irrational deviation.
pub fn simplified(lesson: &Lesson, profile: &[Real], found: &Verdict, budget: &mut Budget) -> Found<Prose> {
    match found {
        Verdict::Deviation { player, to, .. } if to.as_rational().is_none() => {
            let simple =
                gain(lesson, *player, &profile[*player], Some(to), &against(lesson, *player, profile), budget)?;
            Ok(verdict(lesson, simple.as_ref().unwrap_or(found)))
        }
        _ => Ok(verdict(lesson, found)),
    }
}

/// Why a player's choice in `profile` is no best response to the rest, if it is not. It never names the best.
pub fn fault(lesson: &Lesson, player: usize, profile: &[Real], budget: &mut Budget) -> Found<Option<Prose>> {
    if !lesson.allows(player, &profile[player]) {
        return Ok(Some(verdict(lesson, &Verdict::Outside { player })));
    }
    let target = match lesson.analyses.best_response(player, profile, budget)? {
        Response::Best { choices, .. } if choices.iter().any(|best| best.contains(&profile[player])) => {
            return Ok(None);
        }
        Response::Best { choices, .. } => Some(choices[0].sample()),
        Response::Approached { near, .. } => near,
        Response::Unbounded | Response::Undefined => None,
    };
    let found = gain(lesson, player, &profile[player], target.as_ref(), &against(lesson, player, profile), budget)?;
    Ok(Some(worded(lesson, player, found)))
}

pub fn worded(lesson: &Lesson, player: usize, found: Option<Verdict>) -> Prose {
    let name = lesson.numbers.player(player);
    found.map_or_else(|| say!("Another choice pays {name} more."), |found| verdict(lesson, &found))
}

/// What each choice pays a player, if it has a payoff.
pub type Pays<'p> = &'p dyn Fn(&Real, &mut Budget) -> Found<Option<Real>>;

fn against(lesson: &Lesson, player: usize, profile: &[Real]) -> impl Fn(&Real, &mut Budget) -> Found<Option<Real>> {
    move |choice, budget| {
        let mut profile = profile.to_vec();
        profile[player] = choice.clone();
        let value = lesson.analyses.payoffs()?[player].at(&profile, budget)?.value.as_ref();
        Ok(value.map(|value| value.real_at(&profile, budget)).transpose()?.flatten())
    }
}

/// A simple choice that pays more than `tried`. It lies short of the `target`, or if there is none, far out.
pub fn gain(
    lesson: &Lesson,
    player: usize,
    tried: &Real,
    target: Option<&Real>,
    pays: Pays,
    budget: &mut Budget,
) -> Found<Option<Verdict>> {
    let Some(from_payoff) = pays(tried, budget)? else { return Ok(Some(Verdict::Undefined { player })) };
    let (mut from, middle) =
        (tried.clone(), (Polynomial::variable(0) + Polynomial::variable(1)).scaled(&fraction(1, 2)));
    for count in 0..TRIES {
        let to = Real::from(match target {
            Some(target) if *target == from => break,
            Some(target) => Real::between(Some(target.min(&from)), Some(target.max(&from))),
            None => Real::between(Some(tried), None) + fraction((-3_i64).pow(count) - 1, 1),
        });
        if let Some(to_payoff) = pays(&to, budget)?.filter(|more| lesson.allows(player, &to) && *more > from_payoff) {
            return Ok(Some(Verdict::Deviation { player, to, from_payoff, to_payoff }));
        }
        from = middle.real_at(&[to, target.unwrap_or(tried).clone()], budget)?;
    }
    Ok(None)
}
