//! The game as it stood at one moment, and whether a new text is still that game.

use std::sync::Arc;

use super::options::Options;

#[derive(Clone, Default)]
pub struct Version {
    pub text: Arc<str>,
    pub options: Options,
    /// Changes when another game takes this one's place, and stays through edits.
    pub game_number: usize,
}

impl Version {
    pub fn reads_as(&self, other: &Self) -> bool {
        self.text == other.text && self.options.comma == other.options.comma
    }

    /// Another text has other equilibria, so it starts from the first.
    pub fn with_text(&self, text: &str) -> Self {
        let mut edited = Self { text: text.into(), ..self.clone() };
        if edited.text != self.text {
            edited.options.view.look.rank = 0;
        }
        edited
    }

    pub fn replaced_by(&self, text: &str, options: Options) -> Self {
        Self { text: text.into(), options, game_number: self.game_number + usize::from(*self.text != *text) }
    }

    /// Without the choices that point into an earlier text.
    pub fn read_afresh(mut self) -> Self {
        let look = &mut self.options.view.look;
        (self.options.comma, look.rank, look.collapsed) = (None, 0, Vec::new());
        self
    }
}

/// Whether `after` keeps at least half of `before` at its two ends, as typing does and a fresh start does not.
pub fn is_revision(before: &str, after: &str) -> bool {
    let start = before.bytes().zip(after.bytes()).take_while(|(old, new)| old == new).count();
    let end = before.bytes().rev().zip(after.bytes().rev()).take_while(|(old, new)| old == new).count();
    2 * (start + end).min(after.len()) >= before.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_revises_and_starting_over_does_not() {
        for (before, after) in [("", "1"), ("1", "1 "), ("1 2\n3 4", "1 25\n3 4"), ("1 2\n3 4", "1 2\n")] {
            assert!(is_revision(before, after), "{before:?} {after:?}");
        }
        for (before, after) in [("1", ""), ("1 1\n1 1", "1"), ("0,5;1,5\n2,5;0,5", "3,1 0,2\n1,1 2,5")] {
            assert!(!is_revision(before, after), "{before:?} {after:?}");
        }
    }
}
