//! Duopolies with whole answers. The answer is drawn first, and the costs are then fitted to it.

use maximin_document::say;
use maximin_games::analysis::Allowance;
use maximin_games::continuous::Analyses;
use maximin_games::game::Form;

use super::names::Names;
use crate::dice::Dice;
use crate::generator::Drawn;

pub fn cournot(dice: &mut Dice) -> Option<Drawn> {
    let (x, y, top) = (dice.between(2, 9), dice.between(2, 9), dice.between(16, 36));
    (x != y).then(|| quantities("", top, [top - 2 * x - y, top - x - 2 * y]))?
}

pub fn stackelberg(dice: &mut Dice) -> Option<Drawn> {
    let (half, y, top) = (dice.between(2, 7), dice.between(1, 6), dice.between(16, 36));
    quantities("order: in turn\n", top, [top - 3 * half - y, top - 2 * half - 2 * y])
}

fn quantities(order: &str, top: i64, [first, second]: [i64; 2]) -> Option<Drawn> {
    (first.min(second) > 1).then_some(())?;
    drawn(&format!(
        "{order}player: Ann chooses x in [0, {top}] and gets ({top} - x - y)x - {first}x\n\
         player: Bo chooses y in [0, {top}] and gets ({top} - x - y)y - {second}y"
    ))
}

pub fn bertrand(dice: &mut Dice) -> Option<Drawn> {
    let [p, q, first, second] = [(4, 12), (4, 12), (1, 5), (1, 5)].map(|(least, most)| dice.between(least, most));
    (p != q && p > first + 1 && q > second + 1).then_some(())?;
    let (a, b) = (4 * p - q - 2 * first, 4 * q - p - 2 * second);
    (a.min(b) > 0).then_some(())?;
    drawn(&format!(
        "player: Ann chooses p in [0, 20] and gets (p - {first})({a} - 2p + q)\n\
         player: Bo chooses q in [0, 20] and gets (q - {second})({b} - 2q + p)"
    ))
}

/// The game, if the solver finds one play, with the best responses for its key.
fn drawn(text: &str) -> Option<Drawn> {
    let Form::Continuous(game) = maximin_notation::read(text).ok()?.form else { return None };
    let (analyses, names) = (Analyses::of(&game, Allowance::default()), Names::in_numbers(&game));
    analyses.equilibria().ok().filter(|plays| plays.isolated.len() == 1 && plays.continua.is_empty())?;
    let response = |player: usize| {
        let (name, x, formula) = (names.player(player), names.choice(player), analyses.clamped_response(player).ok()??);
        Some(say!(
            "{name}’s best response is ${x} = {formula}$, or the nearer end of the interval.",
            formula = names.function(formula)
        ))
    };
    let key = (usize::from(game.in_turn)..2).map(response).collect::<Option<_>>()?;
    Some(Drawn { form: Form::Continuous(game.clone()), key })
}
