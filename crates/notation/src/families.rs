//! The list of the families that have notations, and reading and writing a game of any of them.

use std::borrow::{Borrow, Cow};

use maximin_exact::ReadError;
use maximin_games::game::{Form, Game};
use serde::{Deserialize, Serialize};

use crate::comments::Comment;
use crate::notation::{Format, Notation};
use crate::parameters::{declared, unknown, with_value};
use crate::reading::{Margins, Offer, ReadOptions, Reading};
use crate::text::{Comma, check_size, check_text, decode};
use crate::{colon, unread};

/// Takes each family's name, its variant of [`Form`] with the model, and its name in links.
macro_rules! families {
    ($($name:ident: $form:ident($model:ty) = $key:literal,)+) => {
        /// The kinds of game that have notations.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Family {
            $($name,)+
        }

        impl Family {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The name in links.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$name => $key,)+
                }
            }

            fn recognises(self, text: &str) -> bool {
                match self {
                    $(Self::$name => <$model>::recognises(text),)+
                }
            }

            /// Reads a text as a game of this family, whatever it looks like.
            pub fn read(self, text: &str, comma: Option<Comma>) -> Result<Reading, ReadError> {
                check_size(text.len())?;
                unread::check(text)?;
                match self {
                    $(Self::$name => <$model>::read(text, comma),)+
                }
                .map(|reading| with_doubts(text, reading))
                .map_err(|error| colon::missing(text).unwrap_or(error))
            }

            pub(crate) fn offers(self, text: &str) -> Vec<Offer> {
                match self {
                    $(Self::$name => <$model>::offers(text),)+
                }
            }

            pub(crate) fn comments(self, text: &str) -> Vec<Comment> {
                match self {
                    $(Self::$name => <$model>::comments(text),)+
                }
            }
        }

        /// Adds each family's doubt to the reading of a table.
        pub(crate) fn with_doubts(text: &str, reading: Reading) -> Reading {
            let doubts = matches!(reading.game.form, Form::Table(_)).then(|| [$(<$model>::doubt(text)),+]);
            reading.with_notes(doubts.into_iter().flatten().flatten())
        }

        fn notation(game: &Game) -> &dyn Notation {
            match &game.form {
                $(Form::$form(model) => Borrow::<$model>::borrow(model),)+
            }
        }
    };
}

// A text belongs to the first family that recognises it. Tables come last, as they take any text.
families! {
    Formula: Continuous(maximin_games::continuous::Continuous) = "formula",
    Impartial: Impartial(maximin_games::impartial::Impartial) = "impartial",
    Positional: Positional(maximin_games::positional::Positional) = "board",
    Tree: Tree(maximin_games::tree::Tree) = "tree",
    Bayesian: Bayesian(maximin_games::bayesian::Bayesian) = "states",
    Auction: Auction(maximin_games::auction::Auction) = "auction",
    Coalitional: Coalitional(maximin_games::coalitional::Coalitional) = "coalitions",
    Table: Table(maximin_games::table::Table) = "table",
}

impl Family {
    /// The family that a text, valid or not, is meant for.
    pub fn of(text: &str) -> Self {
        // Only a table can do without words and arrows, so a large matrix is spared the other families' tests.
        let is_figures = |chunk: &[u8]| chunk.iter().fold(0, |most, &byte| byte.max(most)) <= b'9';
        if text.as_bytes().chunks(4096).all(is_figures) {
            return Self::Table;
        }
        Self::ALL.iter().copied().find(|family| family.recognises(text)).unwrap_or(Self::Table)
    }
}

/// Reads a game, recognising its notation from the content.
///
/// ```
/// # use maximin_notation as maximin_core;
/// let game = maximin_core::read("title: Pennies\n1 -1\n-1 1")?;
/// assert_eq!(game.title(), "Pennies");
/// # Ok::<(), maximin_notation::ReadError>(())
/// ```
///
/// # Errors
///
/// When the text is not a game, is ambiguous, or passes a size limit.
pub fn read(text: &str) -> Result<Game, ReadError> {
    Family::of(text).read(text, None).map(|reading| reading.game)
}

/// Reads a game from the bytes of a file in UTF-8, UTF-16 or Windows-1252, and reports any guesses.
///
/// # Errors
///
/// As for [`read`], and when the bytes are not text, or an option does not fit the game's parameters.
pub fn read_with(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    read_as_set(&decode(bytes)?, options)
}

/// As [`read_with`], for what is text already. It links no decoder, which keeps a WebAssembly module small.
pub fn read_text_with(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    check_text(text)?;
    read_as_set(text, options)
}

pub fn read_text(text: &str, comma: Option<Comma>) -> Result<Reading, ReadError> {
    read_text_with(text, &ReadOptions { comma, ..ReadOptions::default() })
}

/// Values are set in the text, since the game may have no meaning at the stated ones.
fn read_as_set(text: &str, ReadOptions { comma, set, vary }: &ReadOptions) -> Result<Reading, ReadError> {
    let (mut text, family) = (Cow::Borrowed(text), Family::of(text));
    for (name, value) in set {
        text = with_value(&text, name, value)?.into();
    }
    let mut reading = family.read(&text, *comma)?;
    match vary {
        Some(name) if !reading.game.vary(name) => Err(unknown(name, &declared(&text))),
        _ => Ok(reading),
    }
}

/// One sentence on what a text was taken to mean, such as “Read as a 2×3 zero-sum game with labels.”
pub fn understood(reading: &Reading) -> String {
    let game = notation(&reading.game).summary();
    let game = if reading.is_mirrored { game.replacen("game of payoff pairs", "symmetric game", 1) } else { game };
    match reading.margins_left_out {
        None => format!("Read as {game}."),
        Some(Margins::Min) => format!("Read as {game}; the min margin was left out."),
        Some(Margins::Max) => format!("Read as {game}; the max margin was left out."),
        Some(Margins::Both) => format!("Read as {game}; the min and max margins were left out."),
    }
}

impl Format {
    pub fn applies_to(self, game: &Game) -> bool {
        notation(game).formats().contains(&self)
    }

    /// A sentence about each thing that reading the file would not give back.
    pub fn losses(self, game: &Game) -> Vec<String> {
        notation(game).losses(&game.about, self)
    }

    /// The whole file, for a game that this format applies to.
    pub fn write(self, game: &Game) -> String {
        notation(game).write(&game.about, self)
    }
}
