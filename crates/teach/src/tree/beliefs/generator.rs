//! Entry games in which a belief off the path keeps the entrant out.

use itertools::Itertools;
use maximin_document::say;
use maximin_exact::{Budget, Rational};
use maximin_games::game::Form;
use maximin_games::tree::Analyses;
use maximin_notation::read_text;

use super::{objections, words};
use crate::dice::Dice;
use crate::generator::Drawn;
use crate::tree::names::Names;

/// One pure sequential equilibrium enters, and another stays out under the beliefs up to a threshold inside (0, 1).
pub fn entry(dice: &mut Dice) -> Option<Drawn> {
    let [out, first, second, third, fourth] = [(); 5].map(|()| [(); 2].map(|()| dice.between(0, 6)).iter().join(", "));
    let text = format!(
        "Entrant\n Out -> {out}\n L -> Incumbent [in]\n  Yield -> {first}\n  Fight -> {second}\n \
         M -> Incumbent [in]\n  Yield -> {third}\n  Fight -> {fourth}"
    );
    let form = read_text(&text, None).ok()?.game.form;
    let Form::Tree(tree) = &form else { return None };
    let analyses = Analyses::of(tree, Default::default());
    let (names, budget) = (Names::new(&analyses), &mut Budget::unlimited());
    let [stays_out, enters] = analyses.refinements().ok()?? else { return None };
    let range = analyses.belief_ranges(stays_out, budget).ok()?.pop()?;
    let has_threshold = !range.bounds[0].iter().all(Rational::is_integer);
    if !has_threshold || !enters.on_path[range.set] || stays_out.moves(tree)?[1] != 1 || analyses.has_value() {
        return None;
    }
    let key = say!(
        "In {profile}, Fight must pay at least as much as {other}, which it does when {bounds}.",
        profile = words::short_name(&names, stays_out)?,
        other = objections::alternative(&names, range.set, range.alternatives.first()?),
        bounds = words::bounds(&names, range.set, &range.bounds)
    );
    Some(Drawn { key: vec![key], form: form.clone() })
}
