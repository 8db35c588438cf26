//! Impartial games, announced by a line such as `board: nim 3 4 5` or `rules: all-x`.

mod boards;
pub mod form;
mod graph;
mod lines;
mod moves;
mod read;

pub use moves::{read_move, spelled_move, spelled_position};

use itertools::Itertools;
use maximin_exact::ReadError;
use maximin_games::game::About;
use maximin_games::impartial::Impartial;
use maximin_games::positional::Positional;
use maximin_games::table::Table;

use self::lines::{Key, body};
use crate::notation::Notation;
use crate::text::wrapper::head;
use crate::text::{Comma, heading};
use crate::{Format, Reading};

impl Notation for Impartial {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    /// A table may have a row that is labelled as a board, but then it has other rows too.
    fn recognises(text: &str) -> bool {
        let lines = || body(head(text)).take(200);
        let is_announced = lines().any(|(key, part)| match key {
            Some(Key::Board) => boards::terms(part).any(boards::is_meant),
            Some(Key::Rules) => read::names_crosses(part),
            _ => false,
        });
        if !is_announced {
            let has = |wanted: Key| lines().any(|(key, _)| key == Some(wanted));
            return has(Key::Take) && has(Key::Board) && Positional::recognises(text);
        }
        let is_all_keyed = lines().skip(1).all(|(key, _)| key.is_some());
        is_all_keyed || Positional::recognises(text) || Table::read(text, None).is_err()
    }

    fn read(text: &str, _: Option<Comma>) -> Result<Reading, ReadError> {
        read::read(text)
    }

    fn write(&self, about: &About, _: Format) -> String {
        let moves = self.played.iter().map(|step| spelled_move(self, step)).join(" / ");
        let played = if moves.is_empty() { moves } else { format!("played: {moves}\n") };
        heading::write(about, None) + &self.written + &played
    }

    fn summary(&self) -> String {
        let play = if self.is_misere { "misère" } else { "normal" };
        match self.boards.len() {
            1 => format!("an impartial game in {play} play"),
            count => format!("a sum of {count} impartial games in {play} play"),
        }
    }
}
