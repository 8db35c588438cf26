//! Games given by `player:` lines, in which each player picks a number and is paid by a formula.
//!
//! The `lines` are cut into their parts, and `sets` reads what each player picks from. With finite sets the game is
//! worked out in full as a `finite` table or tree.

mod finite;
mod lines;
mod rule;
pub(crate) mod sets;

pub use lines::player_line;
pub(crate) use lines::{after, write, write_player};

use maximin_exact::ReadError;
use maximin_games::continuous::{Continuous, Domain};
use maximin_games::game::{About, Form, Game};

use crate::notation::Notation;
use crate::text::{Comma, counted};
use crate::{Format, Reading};
use rule::Rule;

impl Notation for Continuous {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    fn recognises(text: &str) -> bool {
        lines::has_players(text)
    }

    fn read(text: &str, _: Option<Comma>) -> Result<Reading, ReadError> {
        let (rule, about, notes) = Rule::read(text)?;
        let form = if rule.game.choices.iter().any(|choice| matches!(choice.domain, Domain::Interval(_))) {
            rule.check_constants()?;
            Form::Continuous(rule.game)
        } else if rule.game.in_turn {
            Form::Tree(finite::tree(&rule)?)
        } else {
            Form::Table(finite::table(rule)?)
        };
        Ok(Reading::new(Game { about, form }, notes))
    }

    fn write(&self, about: &About, _: Format) -> String {
        write(about, &self.players, &self.parameters, &self.choices, self.in_turn)
    }

    fn summary(&self) -> String {
        let players = counted(self.players.len(), "player");
        if self.in_turn {
            format!("a game on intervals, of {players} in turn")
        } else {
            format!("a game on intervals, of {players}")
        }
    }
}
