//! The letters for two players' probabilities. Each stands for the same strategy in every section.

use maximin_document::render::text::plain;
use maximin_document::{Math, Prose, Span, listed, math, say, tuple};
use maximin_exact::Rational;
use maximin_games::table::Analyses;

use super::names::Names;

#[derive(Clone, Copy)]
pub struct Letters<'a> {
    pub names: Names<'a>,
    /// The working of a constant-sum game has `p` for a whole mixture, so there every probability has a number.
    is_numbered: bool,
}

impl<'a> Letters<'a> {
    pub fn of(analyses: &Analyses<'a>) -> Self {
        Self { names: Names(analyses.table), is_numbered: analyses.is_constant_sum() }
    }

    /// `p₃` for the third strategy. A player with two strategies has just `p` and `1 − p`.
    pub fn probability(self, player: usize, strategy: usize) -> Math {
        match (self.names.0.count(player), strategy) {
            (2, 0) if !self.is_numbered => letter(player),
            (2, 1) => math!("1 - {first}", first = self.probability(player, 0)),
            _ => indexed(letter(player), strategy),
        }
    }

    /// `Row plays A1 and A2 with probabilities p and 1 − p`
    pub fn key(self, player: usize, strategies: &[usize]) -> Prose {
        let letters = listed(strategies.iter().map(|&at| Span::Math(self.probability(player, at))), "and");
        let (strategies, player) = (self.names.strategies(player, strategies, "and"), self.names.player(player));
        say!("{player} plays {strategies} with probabilities {letters}")
    }
}

/// `3p + 2(1 − p) = 2 + p`, or only the `short` side if the two read the same.
pub fn simplified(expanded: Math, short: Math) -> Math {
    let reads_the_same = [plain(&short), format!("({})", plain(&short))].contains(&plain(&expanded));
    if reads_the_same { short } else { math!("{expanded} = {short}") }
}

/// The letter for the mixture with which one of two players solves the game.
pub fn letter(player: usize) -> Math {
    Span::Variable(if player == 0 { 'p' } else { 'q' }).into()
}

/// The letter for a weight in any other mixture, such as a dominating one.
pub fn weight_letter() -> Math {
    Span::Variable('w').into()
}

/// `x₃`, for the number 2.
pub fn indexed(letter: impl Clone + Into<Math>, index: usize) -> Math {
    math!("{letter}_{number}", number = (index + 1).to_string())
}

/// `Row plays (1/3, 2/3) and Column plays (1, 0)`
pub fn mixtures(names: Names, mixes: &[Vec<Rational>; 2]) -> Prose {
    let ([row, column], [p, q]) = (names.both_players(), mixes.each_ref().map(tuple));
    say!("{row} plays ${p}$ and {column} plays ${q}$")
}

/// `{A1, A2}`
pub fn braced(items: impl IntoIterator<Item = impl Into<Prose>>) -> Prose {
    Prose::join([Prose::from("{"), Prose::join(items, ", "), "}".into()], "")
}

/// `1/3 ≤ p ≤ 1`, or `p = 1/3` when the ends are the same.
pub fn between(unknown: Math, [least, most]: &[Rational; 2]) -> Math {
    if least == most { math!("{unknown} = {least}") } else { math!("{least} ≤ {unknown} ≤ {most}") }
}
