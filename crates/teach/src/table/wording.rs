//! The phrases that every section on a table shares.

use maximin_document::phrase::shown;
use maximin_document::{Block, GamePart, Math, Prose, Span, factor, listed, math, say, tuple};
use maximin_exact::Rational;
use maximin_games::table::{Alive, Table};

use super::names::Names;

/// `(A1, B2)`
pub fn profile(table: &Table, profile: usize) -> Prose {
    Names(table).profile(&table.choices(profile))
}

/// `(A1, B2) with payoffs (3, 1)`
pub fn outcome(table: &Table, at: usize) -> Prose {
    say!("{profile} with payoffs ${payoffs}$", profile = profile(table, at), payoffs = tuple(&table.payoffs_at(at)))
}

/// `(A1, B2) with probability 1/3 and (A2, B1) with probability 2/3`, or just the cell if there is one.
pub fn lottery(table: &Table, chances: &[(usize, Rational)]) -> Prose {
    let part =
        |(cell, chance): &(usize, Rational)| say!("{cell} with probability {chance}", cell = profile(table, *cell));
    match chances {
        [(only, _)] => profile(table, *only),
        _ => listed(chances.iter().map(part), "and"),
    }
}

/// The first few of `profiles`, each in the words of `describe`, and a count of the rest.
pub fn some_of(profiles: &[usize], usual: usize, describe: impl Fn(usize) -> Prose) -> Prose {
    let shown = shown(profiles.len(), usual);
    let rest = (profiles.len() > shown).then(|| say!("{rest} more", rest = profiles.len() - shown));
    listed(profiles.iter().take(shown).map(|&at| describe(at)).chain(rest), "and")
}

/// The headline for finitely many equilibria.
pub fn equilibria_counted(pure: usize, mixed: usize) -> Prose {
    let count = pure + mixed;
    match (pure, mixed) {
        (1, 0) => say!("There is *one equilibrium*, and it is pure."),
        (0, 1) => say!("There is *one equilibrium*, and it is mixed."),
        (_, 0) => say!("There are *{count} equilibria*, all pure."),
        (0, _) => say!("There are *{count} equilibria*, all mixed."),
        (pure, mixed) => say!("There are *{count} equilibria*: {pure} pure and {mixed} mixed."),
    }
}

/// `Row and Column`
pub fn players(table: &Table) -> Prose {
    listed((0..table.players.len()).map(|player| Names(table).player(player)), "and")
}

/// `2×3×2`
pub fn shape(alive: &Alive) -> Prose {
    Prose::join(alive.iter().map(Vec::len), "×")
}

/// A remark that stands for the `total - shown` things that were left out, if there are any.
pub fn left_out(total: usize, shown: usize, one: &str, many: &str) -> Option<Block> {
    let more = total.checked_sub(shown).filter(|more| *more > 0)?;
    Some(Block::Aside(say!(more => "1 more {one} is not shown." | "{more} more {many} are not shown.")))
}

/// `B1 and C2`: what the other players choose in `profile`. `None` for a player alone.
pub fn against(table: &Table, profile: usize, player: usize) -> Option<Prose> {
    let others = table.choices(profile).into_iter().enumerate().filter(|(other, _)| *other != player);
    Some(listed(others.map(|(other, at)| Names(table).strategy(other, at)), "and")).filter(|others| !others.is_empty())
}

/// `1/3·2 + 2/3·(−1)`
pub fn weighted_sum<'a>(terms: impl IntoIterator<Item = (&'a Rational, &'a Rational)>) -> Math {
    let product = |(weight, entry): (&Rational, &Rational)| math!("{weight} · {entry}", entry = factor(entry));
    Prose::join(terms.into_iter().map(product), Span::Operator('+'))
}

/// Turns a gain into the number that the user would write, and back.
pub fn written(table: &Table, gain: &Rational) -> Rational {
    if table.written_as_losses() { -gain } else { gain.clone() }
}

/// The places of each player's `strategies`.
pub fn strategy_parts(strategies: &[Vec<usize>]) -> Vec<GamePart> {
    let of = |player: usize| strategies[player].iter().map(move |&strategy| GamePart::Strategy { player, strategy });
    (0..strategies.len()).flat_map(of).collect()
}
