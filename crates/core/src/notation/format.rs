//! The notations in which a game can be written.

use super::{Draft, nfg};
use crate::game::{Form, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Nfg,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Text, Self::Nfg];

    /// The name in options.
    pub fn key(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Nfg => "nfg",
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
        }
    }

    pub fn applies_to(self, game: &Game) -> bool {
        match (self, &game.form) {
            (Self::Text | Self::Nfg, Form::Table(_)) => true,
            (_, Form::Tree(_)) => false,
        }
    }

    /// The whole file, for a game that this format applies to.
    pub fn write(self, game: &Game) -> String {
        match self {
            Self::Text => Draft::as_typed(game).to_text() + "\n",
            Self::Nfg => nfg::write(game),
        }
    }
}
