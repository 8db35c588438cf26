//! The notations in which a game can be written.

use super::{Draft, efg, mermaid, nfg, outline, positional};
use crate::game::{Form, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Nfg,
    Efg,
    Mermaid,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Text, Self::Nfg, Self::Efg, Self::Mermaid];

    /// The name in options.
    pub fn key(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Nfg => "nfg",
            Self::Efg => "efg",
            Self::Mermaid => "mermaid",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.key() == key)
    }

    /// The end of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Nfg => "nfg",
            Self::Efg => "efg",
            Self::Mermaid => "mmd",
        }
    }

    pub fn applies_to(self, game: &Game) -> bool {
        match game.form {
            Form::Table(_) => matches!(self, Self::Text | Self::Nfg),
            Form::Tree(_) => self != Self::Nfg,
            Form::Positional(_) => self == Self::Text,
        }
    }

    /// The whole file, for a game that this format applies to.
    pub fn write(self, game: &Game) -> String {
        match (self, &game.form) {
            (Self::Nfg, Form::Table(_)) => nfg::write(game),
            (_, Form::Table(_)) => Draft::as_typed(game).to_text() + "\n",
            (Self::Efg, Form::Tree(tree)) => efg::write(&game.about, tree),
            (Self::Mermaid, Form::Tree(tree)) => mermaid::write(&game.about, tree),
            (_, Form::Tree(tree)) => outline::write(&game.about, tree).unwrap_or_else(|| efg::write(&game.about, tree)),
            (_, Form::Positional(board)) => positional::write(&game.about, board),
        }
    }
}
