//! Keeps an inspection of the game's text. A short text is read at once, and a long one in a worker.

use std::collections::VecDeque;
use std::sync::Arc;

use leptos::prelude::*;
use maximin_notation::{Comma, Family};
use maximin_worker::{Event, Inspection, Job, Reply, Task};

use crate::worker::Worker;

/// The page reads a text of up to this many bytes itself, which takes a few milliseconds.
pub const SHORT_TEXT: usize = 20_000;

/// An edit that needs the inspection of the present text, with the name of the field that it comes from.
type WaitingEdit = (Option<String>, Box<dyn FnOnce()>);

#[derive(Clone, Copy)]
pub struct Reader {
    /// While the worker is busy, this is of an earlier text.
    pub inspection: RwSignal<Arc<Inspection>>,
    pub is_busy: RwSignal<bool>,
    waiting: StoredValue<VecDeque<WaitingEdit>, LocalStorage>,
    worker: Worker,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            inspection: RwSignal::new(Arc::new(Inspection::of("", None, Family::Table))),
            is_busy: RwSignal::new(false),
            waiting: StoredValue::new_local(VecDeque::new()),
            worker: Worker::new(),
        }
    }
}

impl Reader {
    pub fn read(self, text: &str, comma: Option<Comma>) {
        let family = self.inspection.read_untracked().family;
        if text.len() <= SHORT_TEXT {
            self.worker.cancel();
            return self.accept(Inspection::of(text, comma, family));
        }
        self.is_busy.set(true);
        // The reply and the end are two messages, so keys are taken between unpacking the game and editing it.
        self.worker.submit(Job::new(text, comma, Task::Inspect(family)), move |event| match event {
            Event::Reply(Reply::Inspection(inspection)) => self.inspection.set(Arc::new(*inspection)),
            Event::Done => self.finish(),
            Event::Failed(message) => self.accept(Inspection::failed(family, message)),
            _ => {}
        });
    }

    /// Stays busy until `then`, or something else, has a text read.
    pub fn ask(self, job: Job, then: impl Fn(Result<Reply, String>) + 'static) {
        self.is_busy.set(true);
        self.worker.submit(job, move |event| match event {
            Event::Reply(reply) => then(Ok(reply)),
            Event::Failed(message) => then(Err(message)),
            _ => {}
        });
    }

    fn accept(self, inspection: Inspection) {
        self.inspection.set(Arc::new(inspection));
        self.finish();
    }

    fn finish(self) {
        self.is_busy.maybe_update(std::mem::take);
        self.make_waiting_edits();
    }

    /// Makes an edit once the present text is read, so that it never starts from an earlier game.
    pub fn when_read(self, field: Option<&str>, edit: impl FnOnce() + 'static) {
        self.waiting.update_value(|waiting| {
            // An edit from a field holds all of the field's text, so it supersedes the one before it.
            if field.is_some() && waiting.back().is_some_and(|(last, _)| last.as_deref() == field) {
                waiting.pop_back();
            }
            waiting.push_back((field.map(Into::into), Box::new(edit)));
        });
        self.make_waiting_edits();
    }

    fn make_waiting_edits(self) {
        while !self.is_busy.get_untracked() {
            let Some((_, edit)) = self.waiting.write_value().pop_front() else { return };
            untrack(edit);
        }
    }

    pub fn drop_waiting_edits(self) {
        self.waiting.write_value().clear();
    }
}
