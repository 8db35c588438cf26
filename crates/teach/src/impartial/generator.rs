//! Variants whose numbers suit a pencil.

use itertools::Itertools;
use maximin_document::{Prose, say};
use maximin_exact::Budget;
use maximin_games::analysis::Allowance;
use maximin_games::game::Form;
use maximin_games::impartial::Analyses;

use crate::dice::Dice;
use crate::generator::Drawn;

/// The game of a `text`, if the mover wins it and `key` finds that it has the property.
fn drawn(text: &str, key: impl FnOnce(&Analyses) -> Option<Prose>) -> Option<Drawn> {
    let Form::Impartial(game) = maximin_notation::read(text).ok()?.form else { return None };
    let analyses = Analyses::of(&game, Allowance::default());
    analyses.winning_move().ok()?.as_ref()?;
    let key = vec![key(&analyses)?];
    drop(analyses);
    Some(Drawn { form: Form::Impartial(game), key })
}

pub fn nim(dice: &mut Dice) -> Option<Drawn> {
    let heaps = (0..4).map(|_| dice.between(2, 24)).sorted().collect_vec();
    drawn(&format!("board: nim {}", heaps.iter().join(" ")), |analyses| {
        (analyses.winning_moves().ok()?.len() == 3).then(|| say!("Three heaps have a 1 in the highest odd column."))
    })
}

pub fn subtraction(dice: &mut Dice) -> Option<Drawn> {
    let amounts = (0..3).map(|_| dice.between(1, 7)).sorted().dedup().join(" ");
    drawn(&format!("board: nim {}\ntake: {amounts}", dice.between(30, 120)), |analyses| {
        let period = analyses.sequence(0, &mut Budget::unlimited()).ok()??.period?;
        let length = period.length;
        (period.start == 0 && (4..=12).contains(&length)).then(|| say!("The values repeat with period {length}."))
    })
}
