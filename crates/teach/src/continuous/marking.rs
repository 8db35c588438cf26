//! Marking typed choices and formulas. A wrong one is met with a choice that pays more, though not with the best.

use maximin_document::{Prose, say, sentences};
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::cells::Extent;
use maximin_exact::formula::Piecewise;
use maximin_exact::{Budget, Budgeted, Formula, Real};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Play, Response, Verdict};

use super::deviation::{fault, gain, verdict, worded};
use super::lesson::{Lesson, examples};
use super::sets::first_interval;
use crate::exercise::{Attempt, Marking, typed};

/// What a student types to say that there is no solution.
pub const NONE: &str = "none";

/// Leaves the function with what is wrong with the form of an attempt.
macro_rules! readable {
    ($reading:expr) => {
        match $reading {
            Ok(value) => value,
            Err(fault) => return Ok(Marking::unusable(fault)),
        }
    };
}

/// What is typed for a player's variable, without an `x =` in front.
fn filled_in<'t>(lesson: &Lesson, player: usize, text: &'t str) -> Result<&'t str, Prose> {
    let side = typed::right_side(text);
    if side.is_empty() { Err(say!("The box for ${x}$ is empty.", x = lesson.numbers.choice(player))) } else { Ok(side) }
}

/// A typed number, or a formula in the parameters.
fn choice(lesson: &Lesson, player: usize, text: &str) -> Result<Real, Prose> {
    let (side, parameters) = (filled_in(lesson, player, text)?, &lesson.game.parameters);
    let in_letters = || Formula::read(side, &parameters.names()).ok()?.value_at(&parameters.values()).ok();
    typed::real(side).or_else(|fault| in_letters().map(Real::from).ok_or(fault))
}

fn claims_none(attempt: &Attempt) -> bool {
    attempt.formulas.iter().any(|text| text.trim().eq_ignore_ascii_case(NONE))
}

fn is_rounded(tried: &[Real], exact: &[Real]) -> bool {
    let rationals = |all: &[Real]| all.iter().map(|one| one.as_rational().cloned()).collect::<Option<Vec<_>>>();
    rationals(tried).zip(rationals(exact)).is_some_and(|(tried, exact)| typed::is_rounded(&tried, &exact))
}

fn close() -> Marking {
    Marking::wrong(sentences([say!("That is close."), typed::exactness()]))
}

pub fn reply(
    lesson: &Lesson,
    player: usize,
    mut profile: Vec<Real>,
    attempt: &Attempt,
    budget: &mut Budget,
) -> Found<Marking> {
    profile[player] = readable!(choice(lesson, player, attempt.formula(0)));
    if let Response::Best { choices, .. } = lesson.analyses.best_response(player, &profile, budget)? {
        for best in choices.iter().filter_map(Interval::as_point) {
            if typed::stands_for(&profile[player], best) {
                profile[player] = best.clone();
            } else if is_rounded(&profile[player..=player], std::slice::from_ref(best)) {
                return Ok(close());
            }
        }
    }
    Ok(match fault(lesson, player, &profile, budget)? {
        Some(fault) => Marking::wrong(fault),
        None => Marking::right(say!("No other choice pays {name} more.", name = lesson.numbers.player(player))),
    })
}

/// A formula that is typed for a player's variable, at the stated values and numbered as in letters.
pub fn typed_pieces(
    lesson: &Lesson,
    player: usize,
    attempt: &Attempt,
    budget: &mut Budget,
) -> Budgeted<Result<Piecewise, Prose>> {
    let (names, values) = (&lesson.letters, lesson.game.parameters.values());
    Ok(match filled_in(lesson, player, attempt.formula(0)).and_then(|side| typed::formula(side, &names.all)) {
        Err(fault) => Err(fault),
        Ok(formula) if formula.mentions(names.variable(player)) => {
            let (x, others) = (names.choice(player), names.choices(names.rivals(player)));
            Err(say!("Solve for ${x}$, so that the formula has {others} but not ${x}$."))
        }
        Ok(formula) => {
            let stated = formula.substituted_by(&|variable| values.get(variable).cloned()).pieces(budget)?;
            stated.map_err(|_| say!("The powers in a formula must be small whole numbers."))
        }
    })
}

/// The typed formula is compared with the right one on each part of the `stretch` where their difference keeps its sign.
pub fn reaction(
    lesson: &Lesson,
    player: usize,
    (stretch, right): (Interval, &RationalFunction),
    attempt: &Attempt,
    budget: &mut Budget,
) -> Found<Marking> {
    let (names, game, other) = (&lesson.numbers, lesson.game, 1 - player);
    let (x, y) = (names.choice(player), names.choice(other));
    let stated = readable!(typed_pieces(lesson, player, attempt, budget)?);
    let (lettered, mut borders) = (right.renamed(&|_| game.variable(other)), Vec::new());
    for piece in &stated.pieces {
        borders.extend(piece.conditions.iter().map(|condition| condition.polynomial.clone()));
        borders.extend(
            piece
                .value
                .as_ref()
                .map(|value| value.minus(&lettered, budget))
                .transpose()?
                .map(|gap| gap.numerator().clone()),
        );
    }
    let mut parts = stretch.cut(&borders, budget)?;
    parts.sort_by_key(|part| part.as_point().is_some());
    for given in parts.iter().map(Interval::sample) {
        let point = vec![given.clone(); lesson.letters.all.len()];
        let value = stated.at(&point, budget)?.value.as_ref().map(|value| value.real_at(&point, budget)).transpose()?;
        let Some(value) = value.flatten() else {
            return Ok(Marking::wrong(say!("At ${y} = {given}$ your formula divides by zero.")));
        };
        let mut profile = [given.clone(), given.clone()];
        profile[player] = value.clone();
        if let Some(fault) = fault(lesson, player, &profile, budget)? {
            return Ok(Marking::wrong(sentences([
                say!("At ${y} = {given}$ your formula gives ${x} = {value}$."),
                fault,
            ])));
        }
    }
    Ok(Marking::right(say!("For each such ${y}$, no other choice pays {name} more.", name = names.player(player))))
}

/// The marking of the claim that there is no solution.
fn denial(lesson: &Lesson) -> Found<Marking> {
    Ok(match examples(lesson.analyses.equilibria()?).next() {
        Some(_) => {
            Marking::wrong(say!("There is one. Remember the ends of the sets, and the places where a payoff jumps."))
        }
        None => Marking::right(say!("Whatever is chosen, somebody can do better.")),
    })
}

pub fn equilibrium(lesson: &Lesson, attempt: &Attempt, budget: &mut Budget) -> Found<Marking> {
    if claims_none(attempt) {
        return denial(lesson);
    }
    let profile = lesson.players().map(|player| choice(lesson, player, attempt.formula(player)));
    let profile = readable!(profile.collect::<Result<Vec<_>, _>>());
    let plays = lesson.analyses.equilibria()?;
    let is_meant =
        |play: &Play| profile.iter().zip(&play.strategies).all(|(tried, exact)| typed::stands_for(tried, exact));
    let found =
        if examples(plays).any(is_meant) { Verdict::Equilibrium } else { lesson.analyses.check(&profile, budget)? };
    Ok(match found {
        Verdict::Equilibrium if lesson.players().len() == 1 => Marking::right(say!("No other choice pays more.")),
        Verdict::Equilibrium => Marking::right(say!("Nobody gains by changing alone.")),
        _ if plays.isolated.iter().any(|play| is_rounded(&profile, &play.strategies)) => close(),
        Verdict::Deviation { player, .. } => {
            Marking::wrong(fault(lesson, player, &profile, budget)?.unwrap_or_default())
        }
        _ => Marking::wrong(verdict(lesson, &found)),
    })
}

pub fn leader(lesson: &Lesson, attempt: &Attempt, budget: &mut Budget) -> Found<Marking> {
    if claims_none(attempt) {
        return denial(lesson);
    }
    let (names, plays) = (&lesson.numbers, lesson.analyses.equilibria()?);
    let (name, tried) = (names.player(0), readable!(choice(lesson, 0, attempt.formula(0))));
    let mut stretches = plays.continua.iter().filter_map(|continuum| first_interval(&continuum.region));
    if examples(plays).any(|play| typed::stands_for(&tried, &play.strategies[0]))
        || stretches.any(|one| one.contains(&tried))
    {
        return Ok(Marking::right(say!("With best responses to follow, no other choice pays {name} more.")));
    }
    if plays.isolated.iter().any(|play| is_rounded(std::slice::from_ref(&tried), &play.strategies[..1])) {
        return Ok(close());
    }
    if !lesson.allows(0, &tried) {
        return Ok(Marking::wrong(verdict(lesson, &Verdict::Outside { player: 0 })));
    }
    let (Some(best), Some(play)) = (examples(plays).next(), sequel(lesson, &tried, budget)?) else {
        return Ok(Marking::wrong(say!("No subgame-perfect play starts with that choice.")));
    };
    let later = say!("That is met by {later}.", later = names.assigned(1..lesson.players().len(), &play.strategies));
    let pays = |choice: &Real, budget: &mut Budget| {
        Ok(sequel(lesson, choice, budget)?.map(|mut play| play.payoffs.swap_remove(0)))
    };
    let found = gain(lesson, 0, &tried, Some(&best.strategies[0]), &pays, budget)?;
    Ok(Marking::wrong(sentences([later, worded(lesson, 0, found)])))
}

/// The play after a first choice, if the best responses leave only one.
fn sequel(lesson: &Lesson, first: &Real, budget: &mut Budget) -> Found<Option<Play>> {
    let stages = lesson.analyses.induction()?.stages.iter().filter(|stage| stage.player == 0);
    let cases = stages.flat_map(|stage| &stage.anticipated);
    let cases =
        Vec::from_iter(cases.filter(|case| first_interval(&case.when).is_some_and(|when| when.contains(first))));
    let ([case], mut profile) = (&cases[..], vec![first.clone(); lesson.players().len()]) else { return Ok(None) };
    for (player, extent) in &case.later.extents {
        let Extent::At(curve) = extent else { return Ok(None) };
        let Some(choice) = curve.at(&profile, budget)? else { return Ok(None) };
        profile[*player] = choice;
    }
    lesson.analyses.play(&profile, budget)
}
