//! What a family of games needs in order to be read and written, and the formats that it may have.

use maximin_exact::ReadError;
use maximin_games::game::About;

use crate::comments::{Comment, hashed};
use crate::reading::{Offer, Reading};
use crate::text::Comma;

/// Each family implements this for its model of a game.
pub trait Notation {
    /// The formats that [`write`](Self::write) takes.
    fn formats(&self) -> &'static [Format];

    /// Whether a text, valid or not, is meant as a game of this family.
    fn recognises(text: &str) -> bool
    where
        Self: Sized;

    fn read(text: &str, comma: Option<Comma>) -> Result<Reading, ReadError>
    where
        Self: Sized;

    /// A note for a text that reads as a table, but may have been meant as a game of this family.
    fn doubt(_text: &str) -> Option<String>
    where
        Self: Sized,
    {
        None
    }

    /// Other readings of a text, of which its notes speak.
    fn offers(_text: &str) -> Vec<Offer>
    where
        Self: Sized,
    {
        Vec::new()
    }

    /// What [`write`](Self::write) would drop from a text, though the user may want it.
    fn comments(text: &str) -> Vec<Comment>
    where
        Self: Sized,
    {
        hashed(text).map(Comment::whole).collect()
    }

    fn write(&self, about: &About, format: Format) -> String;

    /// A sentence about each thing that reading the written text would not give back.
    fn losses(&self, _about: &About, _format: Format) -> Vec<String> {
        Vec::new()
    }

    /// The kind of game, with its article: “a 2×3 zero-sum game”.
    fn summary(&self) -> String;
}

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
            Self::Mermaid => "mmd",
            Self::Nfg | Self::Efg => self.key(),
        }
    }
}
