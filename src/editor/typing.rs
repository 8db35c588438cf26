//! Typing in a box that stands for a part of a line.

use std::sync::Arc;

use leptos::prelude::*;

use crate::state::Store;

/// The game's text before the first key went into the box that is being typed in.
#[derive(Clone, Copy)]
pub struct Typing(StoredValue<Option<Arc<str>>>);

impl Typing {
    pub fn new() -> Self {
        Self(StoredValue::new(None))
    }

    /// Every key edits the text as it was before the typing began, so the `in` on the way to `index` leaves no trace.
    pub fn edit(self, store: Store, field: &str, edited: impl FnOnce(&str) -> Option<String> + 'static) {
        if !untrack(|| store.is_typing_in(field)) {
            self.0.set_value(None);
        }
        store.rewrite(Some(field), move |_| {
            let before = self.0.write_value().get_or_insert_with(|| store.text()).clone();
            edited(&before)
        });
    }
}
