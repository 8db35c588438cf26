//! Coalitional games, announced by a line such as `worth: A B = 90` or `voting: 51; 49, 48, 3`.
//!
//! `lines` sorts the lines of a text. `statements` and `entries` cut them into slices, valid or not, which the readers
//! check and the `form` shows.

mod edits;
mod entries;
pub mod form;
mod lines;
mod listed;
mod names;
mod network;
mod numbers;
mod read;
mod roster;
mod statements;
mod write;

pub use edits::CoalitionEdit;
pub use names::typed_coalition;
pub use write::{listed, members};

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::coalitional::{Coalitional, Rule, Sense};
use maximin_games::game::About;
use maximin_games::table::Table;

use self::lines::{Kind, body_lines, keyed};
use crate::notation::Notation;
use crate::text::wrapper::head;
use crate::text::{Comma, counted, heading};
use crate::{Format, Reading};

/// A longer list of coalitions is spared the test of whether it is a table.
const LONGEST_DOUBTFUL: usize = 1 << 20;

impl Notation for Coalitional {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    /// A stored text that reads as a table stays one, unless it is one list under a key, which was misread.
    fn recognises(text: &str) -> bool {
        let lines = || body_lines(head(text)).take(200);
        let Some((place, (kind, rest))) = lines().enumerate().find_map(|(at, line)| Some((at, keyed(line.text)?)))
        else {
            return false;
        };
        if place == 0 && rest.contains('=') && text.len() > LONGEST_DOUBTFUL {
            return true;
        }
        let Ok(Reading { game, .. }) = Table::read(text, None) else { return true };
        let counts = game.table().strategies.iter().map(Vec::len).collect_vec();
        let (is_column, is_row) = (counts.get(1) == Some(&1), counts[0] == 1);
        let are_equations = place == 0 && is_column && lines().skip(1).all(|line| line.text.contains('='));
        let is_alone = lines().filter(|line| line.text.contains(char::is_numeric)).nth(1).is_none();
        match kind {
            Kind::Listed(_) => are_equations && rest.contains('='),
            Kind::Network => false,
            _ if are_equations => true,
            _ if is_alone => rest.contains(char::is_numeric) || read::read(text, None).is_ok(),
            _ => {
                place == 0
                    && (is_column || is_row)
                    && (is_column && rest.contains(char::is_numeric) || read::read(text, None).is_ok())
            }
        }
    }

    fn doubt(text: &str) -> Option<String> {
        let is_network = matches!(keyed(body_lines(head(text)).next()?.text)?, (Kind::Network, ""));
        let note = "These lines also make a matrix, and were read as one. For a network, put the first link on the line \
                    “network:”.";
        is_network.then(|| note.into())
    }

    fn read(text: &str, comma: Option<Comma>) -> Result<Reading, ReadError> {
        read::read(text, comma)
    }

    fn write(&self, about: &About, _: Format) -> String {
        heading::write(about, None) + &heading::write_parameters(&self.parameters) + &self.written
    }

    fn summary(&self) -> String {
        let (kind, player) = match (&self.rule, self.sense) {
            (Rule::Voting(_), _) => ("a weighted vote of", "voter"),
            (Rule::Estate(_), _) => ("an estate with", "claimant"),
            (Rule::Airport(_), _) => ("an airport game of", "player"),
            (Rule::Network(_), _) => ("a network of", "town"),
            (_, Sense::Worth) => ("a coalitional game of", "player"),
            (_, Sense::Cost) => ("a cost game of", "player"),
        };
        format!("{kind} {}", counted(self.players.len(), player))
    }
}
