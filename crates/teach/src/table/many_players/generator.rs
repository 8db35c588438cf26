//! Games of three players with two strategies, built round a mixed equilibrium in small fractions.

use maximin_exact::Matrix;
use maximin_games::game::Form;
use maximin_games::table::many_players::ProvedNumber;
use maximin_games::table::{Analyses, Payoffs, Table};

use super::symmetric::summary;
use crate::dice::Dice;
use crate::generator::Drawn;

/// The odds of a first strategy against the second.
const ODDS: [[i64; 2]; 5] = [[1, 1], [1, 2], [2, 1], [1, 3], [3, 1]];
/// The largest denominator of a probability in an answer.
const TIDY: u32 = 9;

/// For each case, what the two strategies pay. They never tie, but do on average under these `weights` of the cases.
fn balanced(dice: &mut Dice, weights: &[i64]) -> Vec<[i64; 2]> {
    loop {
        let pays = Vec::from_iter(weights.iter().map(|_| [dice.between(0, 7), dice.between(0, 7)]));
        let advantage: i64 = pays.iter().zip(weights).map(|([first, second], weight)| (first - second) * weight).sum();
        if advantage == 0 && pays.iter().all(|[first, second]| first != second) {
            return pays;
        }
    }
}

/// The game in which `payoff` gets a player, their own strategy, and the strategies of the other two.
fn game(payoff: &dyn Fn(usize, usize, [usize; 2]) -> i64) -> Table {
    let payoffs = Matrix::from_fn(8, 3, |profile, player| {
        let choice = |player: usize| profile >> (2 - player) & 1;
        payoff(player, choice(player), [1, 2].map(|step| choice((player + step) % 3))).into()
    });
    Table::unnamed(&[2; 3], Payoffs::General(payoffs))
}

pub fn three_players(dice: &mut Dice) -> Option<Drawn> {
    let odds = [0; 3].map(|_| ODDS[dice.below(ODDS.len())]);
    let pays = [0, 1, 2].map(|player| {
        let ([a, b], [c, d]) = (odds[(player + 1) % 3], odds[(player + 2) % 3]);
        balanced(dice, &[a * c, a * d, b * c, b * d])
    });
    let table = game(&|player, own, [next, last]| pays[player][2 * next + last][own]);
    let analyses = Analyses::of(&table, Default::default());
    let found = analyses.many_player_equilibria().ok()?;
    let is_tidy = |weight: &ProvedNumber| weight.as_rational()?.small_parts().filter(|&(_, below)| below <= TIDY);
    let are_tidy =
        found.isolated.iter().flat_map(|one| one.strategies.concat()).all(|weight| is_tidy(&weight).is_some());
    let fits = are_tidy && found.isolated.len() <= 3 && found.continua.is_empty();
    fits.then(|| Drawn { form: Form::Table(table.clone()), key: Vec::new() })
}

pub fn symmetric(dice: &mut Dice) -> Option<Drawn> {
    let [first, second] = ODDS[dice.below(ODDS.len())];
    let pays = balanced(dice, &[first * first, 2 * first * second, second * second]);
    let mut table = game(&|_, own, [next, last]| pays[next + last][own]);
    table.strategies = vec![vec!["Join".into(), "Pass".into()]; 3];
    let analyses = Analyses::of(&table, Default::default());
    let (key, found) = (vec![summary(&analyses)?], analyses.many_player_equilibria().ok()?);
    found.continua.is_empty().then(|| Drawn { form: Form::Table(table.clone()), key })
}
