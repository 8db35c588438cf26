//! Games given by `player:` lines, in which each player picks a number and is paid by a formula.
//!
//! The `lines` are cut into their parts, and `sets` reads what each player picks from. With finite sets the game is
//! worked out in full as a `finite` table or tree. A game may have `states` too, and is then read `with_states`.

mod finite;
mod lines;
mod rule;
pub(crate) mod sets;
mod states;
mod with_states;

pub use lines::player_line;
pub(crate) use lines::{after, write, write_player};
pub(crate) use states::Parts;

use maximin_exact::ReadError;
use maximin_games::continuous::{Continuous, Domain};
use maximin_games::game::{About, Form, Game};

use crate::notation::Notation;
use crate::text::{Comma, Effort, counted};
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
        let has_interval = rule.game.choices.iter().any(|choice| matches!(choice.domain, Domain::Interval(_)));
        let form = match &rule.states {
            Some(states) if has_interval => Form::Continuous(with_states::agent_form(&rule, states)?),
            Some(states) => Form::Bayesian(with_states::tables(&rule, states)?),
            None if has_interval => rule.check_constants().map(|()| Form::Continuous(rule.game))?,
            None if rule.game.in_turn => Form::Tree(finite::tree(&rule)?),
            None => Form::Table(finite::table(rule, &mut Effort::new())?),
        };
        Ok(Reading::new(Game { about, form }, notes))
    }

    fn write(&self, about: &About, _: Format) -> String {
        match &self.states {
            Some(all) => write(about, &all.players, &self.parameters, &all.choices, false) + &states::write(all),
            None => write(about, &self.players, &self.parameters, &self.choices, self.in_turn),
        }
    }

    fn summary(&self) -> String {
        let players = counted(self.players.len(), "player");
        if let Some(states) = &self.states {
            let (players, states) = (counted(states.players.len(), "player"), counted(states.list.len(), "state"));
            format!("a Bayesian game on intervals, with {players} and {states}")
        } else if self.in_turn {
            format!("a game on intervals, of {players} in turn")
        } else {
            format!("a game on intervals, of {players}")
        }
    }
}
