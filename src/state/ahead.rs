//! A text that is read before it becomes the game, so that reading it and showing it can be two tasks.

use maximin_core::Comma;
use maximin_core::internal::notation::Inspection;

pub struct ReadAhead {
    pub text: String,
    pub comma: Option<Comma>,
    pub inspection: Inspection,
}

impl ReadAhead {
    /// The inspection, if it is of this text, read this way.
    pub fn of(self, text: &str, comma: Option<Comma>) -> Option<Inspection> {
        (self.comma == comma && self.text == text).then_some(self.inspection)
    }
}
