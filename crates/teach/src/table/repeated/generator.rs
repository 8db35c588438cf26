//! Tables whose repetition makes an exercise.

use maximin_document::{Block, say};
use maximin_exact::{Budget, Matrix, Rational};
use maximin_games::game::Form;
use maximin_games::table::{Analyses, Payoffs, Table};

use super::exercises::{openers, telling_pact};
use super::opening;
use crate::dice::Dice;
use crate::generator::Drawn;
use crate::table::wording;

/// A prisoner's dilemma in which the players need different patience.
pub fn dilemma(dice: &mut Dice) -> Option<Drawn> {
    let mut ladder = || {
        let mut payoff = dice.between(-4, -1);
        [(); 4].map(|()| {
            payoff += dice.between(1, 3);
            payoff
        })
    };
    // From the worst up: being cheated, mutual defection, cooperation, and cheating.
    let ladders = Some([ladder(), ladder()]).filter(|both| both.iter().all(|own| own[3] < 10))?;
    let rungs = [[2, 2], [0, 3], [3, 0], [1, 1]];
    let payoffs = Matrix::from_fn(4, 2, |cell, player| ladders[player][rungs[cell][player]].into());
    let table = Table::unnamed(&[2, 2], Payoffs::General(payoffs));
    let budget = &mut Budget::unlimited();
    let (_, pact) = telling_pact(&Analyses::of(&table, Default::default()), budget).ok()??;
    let [first, second] = [0, 1].map(|player| pact.sides[player].temptation.least_discount(budget).ok().flatten());
    let (first, second) = first.zip(second).filter(|(first, second)| first != second)?;
    let key = vec![pact.answer(), say!("The row player needs $δ ≥ {first}$, and the column player $δ ≥ {second}$.")];
    Some(Drawn { form: Form::Table(table), key })
}

/// A symmetric 3×3 table with two pure equilibria, in which two rounds sustain a cell that is better than both.
pub fn two_rounds(dice: &mut Dice) -> Option<Drawn> {
    let own = Vec::from_iter((0..9).map(|_| dice.between(0, 9)));
    let payoffs =
        Matrix::from_fn(9, 2, |cell, player| own[if player == 0 { cell } else { cell % 3 * 3 + cell / 3 }].into());
    let table = Table::unnamed(&[3, 3], Payoffs::General(payoffs));
    let (analyses, budget) = (Analyses::of(&table, Default::default()), &mut Budget::unlimited());
    let equilibria = analyses.pure_equilibria().ok().filter(|all| all.len() == 2)?;
    let horizon = analyses.horizon(2, &Rational::ONE, false, budget).ok()?;
    let open = Some(openers(&horizon)).filter(|open| open.len() <= 5)?;
    let is_better = |&cell: &usize| {
        equilibria.iter().all(|&other| (0..2).all(|at| table.payoff(cell, at) > table.payoff(other, at)))
    };
    let best = open.iter().copied().find(is_better)?;
    let mut key = vec![say!(
        "The first round can be {cells}.",
        cells = wording::some_of(&open, 5, |cell| wording::profile(&table, cell))
    )];
    for block in opening::blocks(&table, &horizon, best, 2, budget).ok()? {
        match block {
            Block::Paragraph(said) => key.push(said),
            Block::List(items) => key.extend(items),
            _ => {}
        }
    }
    Some(Drawn { form: Form::Table(table.clone()), key })
}
