//! 2×2 games with a letter among the payoffs.

use itertools::Itertools;
use maximin_document::{Prose, say};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Rational};
use maximin_games::game::Form;
use maximin_games::table::Analyses;
use maximin_games::table::cases::Equilibrium;
use maximin_notation::read_text;

use super::listing::Writer;
use super::subject::Subject;
use super::summary::pure_thresholds;
use crate::dice::Dice;
use crate::generator::Drawn;

/// One with two whole thresholds, and no ties between them.
pub fn two_thresholds(dice: &mut Dice) -> Option<Drawn> {
    let mut payoffs = (0..8).map(|_| dice.between(0, 7).to_string()).collect_vec();
    for player in 0..2 {
        let payoff = &mut payoffs[2 * dice.below(4) + player];
        *payoff = match (dice.below(2), payoff.as_str()) {
            (0, _) | (_, "0") => "c".into(),
            _ => format!("{payoff} - c"),
        };
    }
    let rows = payoffs.chunks(4).map(|row| format!("| {}, {} | {}, {} |", row[0], row[1], row[2], row[3])).join("\n");
    let form = read_text(&format!("parameter: c = 0 in [0, 8]\n{rows}"), None).ok()?.game.form;
    let Form::Table(table) = &form else { return None };
    let analyses = Analyses::of(table, Default::default());
    let subject = Subject::of(&analyses).ok()?;
    let solution = subject.found.fullest();
    let has_formula = |one: &Equilibrium| one.probabilities.iter().flatten().any(|it| it.as_constant().is_none());
    let is_plain = |(interval, all): &(Interval, Option<Vec<Equilibrium>>)| {
        interval.as_point().is_some() || all.iter().flatten().all(|one| one.supports[0].len() == one.supports[1].len())
    };
    let fits = solution.cases.len() == 5
        && solution.thresholds == subject.found.pure.thresholds
        && solution
            .thresholds
            .iter()
            .filter_map(|value| value.as_rational())
            .filter(|value| Rational::is_integer(value))
            .count()
            == 2
        && solution.cases.iter().all(is_plain)
        && solution.cases.iter().flat_map(|(_, all)| all.iter().flatten()).any(has_formula);
    let cases =
        solution.cases.iter().map(|(interval, all)| case(&subject, interval, all.as_deref().unwrap_or_default()));
    let key = fits.then(|| [pure_thresholds(&subject, subject.found)].into_iter().chain(cases).collect())?;
    Some(Drawn { form: form.clone(), key })
}

fn case(subject: &Subject, interval: &Interval, equilibria: &[Equilibrium]) -> Prose {
    let writer = Writer { subject, interval };
    let one = |one: &Equilibrium| {
        let [p, q] = [0, 1].map(|player| Budget::without_limit(|budget| writer.strategy(one, player, budget)));
        say!("{p} against {q}")
    };
    let (case, all) = (subject.interval(interval), Prose::join(equilibria.iter().map(one), "; "));
    match interval.as_point() {
        Some(_) => say!("For {case}, the extreme equilibria: {all}."),
        None => say!("For {case}: {all}."),
    }
}
