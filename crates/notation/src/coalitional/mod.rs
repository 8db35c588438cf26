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

    /// A stored text that reads as a table stays one, unless it is plainly a vote, an estate or an airport.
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
        let has_other_rows = lines().filter(|line| line.text.contains(char::is_numeric)).nth(1).is_some();
        let is_one_list =
            place == 0 && (0..2).any(|player| game.table().strategies.get(player).is_some_and(|all| all.len() == 1));
        matches!(kind, Kind::Voting | Kind::Estate | Kind::Airport)
            && (is_one_list || !has_other_rows)
            && (rest.contains(char::is_numeric) || read::read(text, None).is_ok())
    }

    fn doubt(text: &str) -> Option<String> {
        let advice = match keyed(body_lines(head(text)).next()?.text)? {
            (Kind::Network, "") => "For a network, put the first link on the line “network:”.",
            (Kind::Listed(_), rest) if rest.contains('=') => "For coalitions, write each number with no comma or tab.",
            _ => return None,
        };
        Some(format!("These lines also make a matrix, and were read as one. {advice}"))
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
