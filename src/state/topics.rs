//! Opening the further topics, and setting things in them. Both are allowed where the game cannot be edited.

use leptos::prelude::*;
use maximin_teach::Setting;

use super::store::Store;

impl Store {
    pub fn show_topic(self, id: &str, is_open: bool) {
        match (self.options.with_untracked(|options| options.view.topics.iter().position(|topic| topic == id)), is_open)
        {
            (None, true) => self.options.write().view.topics.push(id.into()),
            (Some(_), false) => self.options.write().view.topics.retain(|topic| topic != id),
            _ => {}
        }
    }

    /// Gives a setting a text, or with `None` its default. Its topic follows as it would a slider.
    pub fn set(self, setting: Setting, text: Option<String>) {
        if self.options.read_untracked().view.settings.get(&setting) == text.as_ref() {
            return;
        }
        self.is_sliding.set(true);
        self.options.update(|options| match text {
            Some(text) => drop(options.view.settings.insert(setting, text)),
            None => drop(options.view.settings.remove(&setting)),
        });
    }
}
