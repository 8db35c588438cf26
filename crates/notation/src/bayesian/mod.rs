//! Games with `state:` lines.

use maximin_exact::ReadError;
use maximin_games::bayesian::Bayesian;
use maximin_games::game::About;

use crate::notation::Notation;
use crate::text::Comma;
use crate::{Format, Reading};

impl Notation for Bayesian {
    fn formats(&self) -> &'static [Format] {
        &[]
    }

    fn recognises(_: &str) -> bool {
        false
    }

    fn read(_: &str, _: Option<Comma>) -> Result<Reading, ReadError> {
        Err(ReadError::new("The text has no states."))
    }

    fn write(&self, _: &About, _: Format) -> String {
        String::new()
    }

    fn summary(&self) -> String {
        "a Bayesian game".into()
    }
}
