//! Games given by `player:` lines, in which each player picks a number and is paid by a formula.

use maximin_exact::ReadError;
use maximin_games::continuous::Continuous;
use maximin_games::game::About;

use crate::notation::Notation;
use crate::text::Comma;
use crate::{Format, Reading};

impl Notation for Continuous {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    fn recognises(_: &str) -> bool {
        false
    }

    fn read(_: &str, _: Option<Comma>) -> Result<Reading, ReadError> {
        Err(ReadError::new("not yet"))
    }

    fn write(&self, _: &About, _: Format) -> String {
        String::new()
    }

    fn summary(&self) -> String {
        "a game on intervals".into()
    }
}
