//! Taking a paste into the store.

use leptos::prelude::*;
use maximin_worker::{Change, Paste, Pasted, Reply, Task};

use super::reader::SHORT_TEXT;
use super::store::Store;

impl Store {
    /// Returns false if the paste is for the box that it was made in.
    pub fn paste(self, paste: Paste) -> bool {
        if self.is_read_only() {
            return false;
        }
        let is_short = paste.plain.len() + paste.html.len() <= SHORT_TEXT;
        if is_short && (paste.is_whole_text() || !self.reader.is_busy.get_untracked()) {
            let pasted = untrack(|| paste.onto(&self.text(), &self.inspection()));
            if pasted.as_ref().is_some_and(|pasted| matches!(pasted.change, Change::Replace(_))) {
                self.reader.drop_waiting_edits();
            }
            return pasted.map(|pasted| self.take_paste(pasted)).is_some();
        }
        if paste.is_for_one_box() {
            return false;
        }
        if paste.is_whole_text() {
            self.reader.drop_waiting_edits();
            self.take_change(Change::Replace(paste.plain));
        } else {
            self.reader.when_read(None, move || self.paste_in_worker(paste));
        }
        true
    }

    fn paste_in_worker(self, paste: Paste) {
        self.reader.ask(self.job(Task::Paste(paste)), move |reply| {
            // The reader stays busy until it has a text to read.
            let before = self.version();
            match reply {
                Ok(Reply::Pasted(Some(pasted))) => self.take_paste(pasted),
                failure => self.import_error.set(failure.err()),
            }
            if self.version().reads_as(&before) {
                self.read();
            }
        });
    }

    fn take_paste(self, Pasted { change, notes, others }: Pasted) {
        self.take_change(change);
        self.import_notes.set(notes);
        self.other_pastes.set(others);
    }

    /// Makes the change of a paste, or of another reading that was offered.
    pub fn take_change(self, change: Change) {
        if self.is_read_only() {
            return;
        }
        let version = self.version();
        self.type_in(None);
        self.other_pastes.set(Vec::new());
        match change {
            Change::Edit(text) => self.move_to(version.with_text(&text), None),
            Change::Refill(text) => self.move_to(version.with_text(&text).read_afresh(), None),
            Change::Replace(text) => {
                let options = version.options.for_another_game();
                self.announcing(|| self.move_to(version.replaced_by(&text, options), None));
            }
            Change::Refuse(reason) => self.import_error.set(Some(reason)),
        }
    }
}
