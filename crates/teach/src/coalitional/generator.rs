//! Variants whose numbers suit a pencil.

use itertools::Itertools;
use maximin_document::{Prose, listed, say};
use maximin_exact::{Budget, Rational};
use maximin_games::analysis::Allowance;
use maximin_games::coalitional::{Analyses, Rule};
use maximin_games::game::Form;

use super::objections::loudest;
use super::words::{Words, allocation};
use crate::dice::Dice;
use crate::generator::Drawn;

/// The game of a `text`, if `key` finds that it has the property.
fn drawn(text: &str, key: impl FnOnce(&Analyses) -> Option<Prose>) -> Option<Drawn> {
    let Form::Coalitional(game) = maximin_notation::read(text).ok()?.form else { return None };
    let key = key(&Analyses::of(&game, Allowance::default()))?;
    Some(Drawn { form: Form::Coalitional(game), key: vec![key] })
}

pub fn core_without_shapley(dice: &mut Dice) -> Option<Drawn> {
    let [ab, ac, bc] = [(); 3].map(|()| 6 * dice.between(1, 12));
    let all = ab.max(ac).max(bc) + 6 * dice.between(1, 3);
    let singles = "worth: A = 0\nworth: B = 0\nworth: C = 0";
    let text = format!("{singles}\nworth: A B = {ab}\nworth: A C = {ac}\nworth: B C = {bc}\nworth: A B C = {all}");
    drawn(&text, |analyses| {
        let core = analyses.core().ok().filter(|core| core.len() > 2)?;
        let (_, excess) = loudest(analyses, analyses.shapley().ok()?, 1, &mut Budget::unlimited()).ok()?.pop()?;
        let vertices = listed(core.iter().map(|vertex| allocation(vertex)), "and");
        Some(say!("That coalition gets {excess} less than its worth. The vertices of the core are {vertices}."))
    })
}

pub fn vote(dice: &mut Dice) -> Option<Drawn> {
    let weights = (0..4).map(|_| dice.between(1, 12)).sorted().rev().collect_vec();
    let total: i64 = weights.iter().sum();
    let quota = dice.between(total / 2 + 1, total - 1);
    drawn(&format!("voting: {quota}; {}", weights.iter().join(", ")), |analyses| {
        analyses
            .rescaled_banzhaf()
            .ok()?
            .as_ref()
            .filter(|&index| analyses.shapley().is_ok_and(|value| value != index))?;
        let coalitions = analyses.minimal_winning().ok()?.iter().map(|members| Words(analyses.game).set(members));
        Some(say!("The minimal winning coalitions are {all}.", all = listed(coalitions, "and")))
    })
}

pub fn estate(dice: &mut Dice) -> Option<Drawn> {
    let claims = (0..3).map(|_| 20 * dice.between(1, 15)).sorted().collect_vec();
    let amount = 30 * dice.between(1, claims.iter().sum::<i64>() / 30);
    drawn(&format!("estate: {amount}; {}", claims.iter().join(", ")), |analyses| {
        let Rule::Estate(estate) = &analyses.game.rule else { return None };
        let rules = estate.rules();
        let all = [&rules.proportional, &rules.equal_awards, &rules.equal_losses, &rules.talmud];
        let is_tidy = all.iter().all_unique() && all.iter().copied().flatten().all(Rational::is_integer);
        let [awards, losses] = [&rules.equal_awards, &rules.equal_losses].map(|shares| allocation(shares));
        is_tidy.then(|| say!("Equal awards give {awards}, and equal losses {losses}."))
    })
}
