//! Players, strategies and mixtures, as the game names them.

use maximin_document::phrase::shown;
use maximin_document::{Block, GamePart, Math, Prose, Span, linear, listed, say};
use maximin_exact::Rational;
use maximin_games::mix::support;
use maximin_games::table::Table;

use crate::length::shortened;

/// The most strategies that the display of a mixture lists.
const WEIGHTS_SHOWN: usize = 50;

#[derive(Clone, Copy)]
pub struct Names<'a>(pub &'a Table);

impl Names<'_> {
    pub fn player(self, player: usize) -> Prose {
        Span::Name { text: shortened(&self.0.players[player]), player, part: None }.into()
    }

    /// The row player and the column player.
    pub fn both_players(self) -> [Prose; 2] {
        [0, 1].map(|player| self.player(player))
    }

    /// The same as plain text, for a figure.
    pub fn player_labels(self) -> [String; 2] {
        [0, 1].map(|player| shortened(&self.0.players[player]))
    }

    pub fn label(self, player: usize, strategy: usize) -> String {
        shortened(&self.0.strategies[player][strategy])
    }

    pub fn strategy(self, player: usize, strategy: usize) -> Prose {
        let part = Some(GamePart::Strategy { player, strategy });
        Span::Name { text: self.label(player, strategy), player, part }.into()
    }

    /// `A1, A2 and A4`, or with another last word.
    pub fn strategies(self, player: usize, strategies: &[usize], last_word: &str) -> Prose {
        listed(strategies.iter().map(|&strategy| self.strategy(player, strategy)), last_word)
    }

    /// `(A1, B2)`
    pub fn profile(self, profile: &[usize]) -> Prose {
        let strategies = profile.iter().enumerate().map(|(player, &strategy)| self.strategy(player, strategy));
        say!("({strategies})", strategies = Prose::join(strategies, ", "))
    }

    /// `1/3·A1 + 2/3·A2`
    pub fn blend(self, player: usize, weights: &[(usize, Rational)]) -> Math {
        linear(weights.iter().map(|(strategy, weight)| {
            let mut term = if *weight == Rational::ONE { Math::default() } else { Span::Operator('·').into() };
            let (name, is_number) =
                (self.strategy(player, *strategy), self.label(player, *strategy).parse::<Rational>().is_ok());
            // Without brackets, a label that is a number would read as a factor.
            term.push(if is_number { Prose::join([Prose::from("["), name, Prose::from("]")], "") } else { name });
            (weight.clone(), term)
        }))
    }

    /// `A1 with probability 1/3`
    pub fn weighted(self, player: usize, strategy: usize, weight: &Rational) -> Prose {
        say!("{strategy} with probability {weight}", strategy = self.strategy(player, strategy))
    }

    /// `A1 with probability 1/3 and A2 with probability 2/3`, or `only A1`.
    pub fn mixture_in_words(self, player: usize, mix: &[Rational]) -> Prose {
        match &support(mix)[..] {
            [only] => say!("only {strategy}", strategy = self.strategy(player, *only)),
            played => listed(played.iter().map(|&at| self.weighted(player, at, &mix[at])), "and"),
        }
    }

    /// A mixture on display, with a remark when it is too long to show whole.
    pub fn mixture(self, player: usize, mix: &[Rational]) -> Vec<Block> {
        let played = support(mix);
        let shown = shown(played.len(), WEIGHTS_SHOWN);
        let weights = played.iter().take(shown).map(|&at| (at, self.label(player, at), mix[at].clone()));
        let name = shortened(&self.0.players[player]);
        let mut blocks = vec![Block::Mixture { player, name, weights: weights.collect() }];
        if played.len() > shown {
            blocks.push(Block::Aside(say!("These are the first {shown} of the {count} strategies that {player} plays. The JSON result has them all.", count = played.len(), player = self.player(player))));
        }
        blocks
    }
}
