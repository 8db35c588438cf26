//! Games in which a mediator helps.

use maximin_document::say;
use maximin_exact::{Matrix, Rational};
use maximin_games::game::Form;
use maximin_games::table::correlated::{Concept, Optimum};
use maximin_games::table::{Analyses, Payoffs, Table};

use super::words::in_words;
use crate::dice::Dice;
use crate::generator::Drawn;

/// The largest denominator of a probability.
const TIDY: u32 = 12;

/// A 2×2 game with a correlated equilibrium whose sum of payoffs no Nash equilibrium reaches.
pub fn helpful_mediator(dice: &mut Dice) -> Option<Drawn> {
    // As in chicken, the second strategy is the better against the first, and the worse against itself.
    let payoffs = [(); 2].map(|()| {
        let (together, yielding) = (dice.between(5, 7), dice.between(1, 3));
        [[together, yielding], [together + dice.between(1, 2), dice.between(0, yielding - 1)]]
    });
    let payoff = |cell: usize, player: usize| -> Rational {
        let choices = [cell / 2, cell % 2];
        payoffs[player][choices[player]][choices[1 - player]].into()
    };
    let table = Table::unnamed(&[2, 2], Payoffs::General(Matrix::from_fn(4, 2, payoff)));
    let analyses = Analyses::of(&table, Default::default());
    let equilibria = analyses.extreme_equilibria().ok()?;
    let nash: Rational = equilibria.iter().map(|one| one.payoffs.iter().sum()).max()?;
    let Optimum { value, lottery, .. } = analyses.correlated_extremes(Concept::Correlated).ok()?.welfare.clone();
    let is_tidy = lottery.iter().all(|(_, chance)| chance.small_parts().is_some_and(|(_, below)| below <= TIDY));
    let key = vec![say!(
        "The best correlated equilibrium draws {cells}. Its payoffs sum to {value}, and those of a Nash equilibrium to at most {nash}.",
        cells = in_words(&table, &lottery)
    )];
    (is_tidy && value > nash).then(|| Drawn { form: Form::Table(table.clone()), key })
}
