//! Trees with a letter among the payoffs.

use maximin_document::{listed, say};
use maximin_exact::Budget;
use maximin_exact::algebra::Interval;
use maximin_games::game::Form;
use maximin_games::tree::Analyses;
use maximin_games::tree::cases::{Case, Excluded};
use maximin_notation::read_text;

use super::subject::Subject;
use super::summary::{Row, rows};
use crate::dice::Dice;
use crate::generator::Drawn;
use crate::tree::names::Names;

/// Each player's choice turns at a whole value of `c`, and between these the equilibrium is unique.
pub fn two_thresholds(dice: &mut Dice) -> Option<Drawn> {
    let mut payoffs = [(); 8].map(|()| dice.between(0, 7).to_string());
    for player in 0..2 {
        let payoff = &mut payoffs[2 * dice.below(4) + player];
        *payoff = if dice.below(2) == 0 || payoff == "0" { "c".into() } else { format!("{payoff} - c") };
    }
    let [first, second, third, fourth] = [0, 2, 4, 6].map(|at| payoffs[at..at + 2].join(", "));
    let text = format!(
        "parameter: c = 0 in [0, 8]\nAlice\n L -> Bob\n  w -> {first}\n  x -> {second}\n R -> Bob\n  y -> {third}\n  z -> {fourth}"
    );
    let form = read_text(&text, None).ok()?.game.form;
    let Form::Tree(tree) = &form else { return None };
    let analyses = Analyses::of(tree, Default::default());
    let names = Names::new(&analyses);
    let subject = Subject::of(&names)?.ok()?;
    let is_plain = |(interval, case): &(Interval, Result<Case, Excluded>)| {
        interval.as_point().is_some() || case.as_ref().is_ok_and(|case| case.equilibria.len() == 1)
    };
    let (thresholds, cases) = (&subject.found.thresholds, &subject.found.cases);
    let are_whole = thresholds.iter().all(|value| value.as_rational().is_some_and(|value| value.is_integer()));
    if thresholds.len() != 2 || !are_whole || cases.len() != 5 || !cases.iter().all(is_plain) {
        return None;
    }
    let case = |(interval, (rows, _)): &(Interval, (Vec<Row>, _))| {
        let row = |Row { name, payoffs, .. }: &Row| {
            let payoffs = Budget::without_limit(|budget| subject.varied.vector(payoffs, interval, budget));
            say!("{name} with payoffs {payoffs}")
        };
        say!("For {case}: {all}.", case = subject.varied.interval(interval), all = listed(rows.iter().map(row), "and"))
    };
    Some(Drawn { key: rows(&subject).iter().map(case).collect(), form: form.clone() })
}
