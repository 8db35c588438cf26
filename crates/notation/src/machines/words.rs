//! Taking words from the start of a line. Names may hold spaces and signs, so a line is never split beforehand.

/// What is left of a line.
#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a str);

impl Words<'_> {
    /// What follows `phrase`, if the text starts with it in any letter case and its last word ends there.
    fn after(self, phrase: &str) -> Option<Self> {
        let mut rest = self.0.trim_start().chars();
        let phrase = Some(phrase.trim()).filter(|phrase| !phrase.is_empty())?;
        let is_alike = |wanted: char| rest.next().is_some_and(|found| found.to_lowercase().eq(wanted.to_lowercase()));
        phrase.chars().all(is_alike).then_some(())?;
        let runs_on = phrase.ends_with(char::is_alphanumeric) && rest.as_str().starts_with(char::is_alphanumeric);
        (!runs_on).then(|| Self(rest.as_str().trim_start()))
    }

    /// Passes the first of these `phrases` that is next, if any is.
    pub fn skip(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().find_map(|phrase| self.after(phrase)).map(|rest| *self = rest).is_some()
    }

    /// Takes the longest of the `names` that is next. Of two that differ only in case, it is the one that was typed.
    pub fn name(&mut self, names: &[String]) -> Option<usize> {
        let fitting = names.iter().enumerate().rev().filter_map(|(at, name)| Some((at, self.after(name)?)));
        let (at, rest) =
            fitting.max_by_key(|&(at, _)| (names[at].len(), self.0.trim_start().starts_with(&names[at])))?;
        *self = rest;
        Some(at)
    }

    /// Keeps what `read` takes only if it succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut rest = *self;
        read(&mut rest).inspect(|_| *self = rest)
    }
}
