//! The notations in which a game can be written.

use super::{Draft, efg, nfg};
use crate::game::{Form, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Nfg,
    Efg,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Text, Self::Nfg, Self::Efg];

    /// The name in options.
    pub fn key(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Nfg => "nfg",
            Self::Efg => "efg",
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
        }
    }

    pub fn applies_to(self, game: &Game) -> bool {
        match game.form {
            Form::Table(_) => matches!(self, Self::Text | Self::Nfg),
            Form::Tree(_) => self != Self::Nfg,
        }
    }

    /// The whole file, for a game that this format applies to.
    pub fn write(self, game: &Game) -> String {
        match (self, &game.form) {
            (Self::Nfg, Form::Table(_)) => nfg::write(game),
            (_, Form::Table(_)) => Draft::as_typed(game).to_text() + "\n",
            (_, Form::Tree(tree)) => efg::write(&game.about, tree),
        }
    }
}
