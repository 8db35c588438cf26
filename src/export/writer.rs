//! The queue of files that the reader has asked for.

use std::collections::VecDeque;

use leptos::html::Div;
use leptos::prelude::*;
use maximin_document::render::latex;
use maximin_worker::export::File;
use maximin_worker::{Job, Reply, Task};

use super::files;
use crate::results::{Results, Status};
use crate::state::Store;
use crate::widgets::Alert;
use crate::work::Progress;

#[derive(Clone)]
struct Order {
    /// On the game as it was at the click.
    job: Job,
    name: String,
    /// Empty for a printout.
    extension: &'static str,
}

/// Has a worker write one file after another, and saves or prints each. It lives as long as the page, so closing a
/// dialog loses no file.
#[derive(Clone, Copy)]
pub struct Writer {
    store: Store,
    /// The first is being written.
    orders: StoredValue<VecDeque<Order>>,
    results: Results,
    /// What became of the last order.
    outcome: RwSignal<Result<String, String>>,
}

impl Writer {
    pub fn new(store: Store) -> Self {
        let results = Results::of(store, || None);
        let writer = Self { store, orders: StoredValue::default(), results, outcome: RwSignal::new(Ok(String::new())) };
        Effect::new(move || {
            if *results.status.read() == Status::Done
                && let Some(Reply::Files(files)) = results.reply.get()
                && let Some(order) = writer.orders.try_update_value(VecDeque::pop_front).flatten()
            {
                untrack(|| writer.start());
                writer.outcome.set(order.deliver(&files));
            }
        });
        writer
    }

    pub fn write(self, task: Task, name: String, extension: &'static str) {
        // A new order takes the place of those that were stopped, or that wait behind a failure.
        if matches!(*self.results.status.read_untracked(), Status::Stopped | Status::Failed(_)) {
            self.orders.write_value().clear();
        }
        let job = Job { unlimited: self.store.continued.get_value(), ..self.store.job(task) };
        self.orders.write_value().push_back(Order { job, name, extension });
        if self.orders.read_value().len() == 1 {
            self.start();
        }
    }

    fn start(self) {
        if let Some(job) = self.orders.with_value(|orders| Some(orders.front()?.job.clone())) {
            self.results.submit(job);
        }
    }
}

impl Order {
    fn deliver(&self, written: &[File]) -> Result<String, String> {
        let (Self { name, extension, .. }, text) = (self, &written[0].content);
        let delivered = match *extension {
            "" => {
                let printed = files::print(name, text).map(|()| String::new());
                return printed.or(Err("The browser would not print. Save the HTML file, and print that.".into()));
            }
            "zip" => files::save_archive(name, written),
            _ => files::save(name, extension, text),
        };
        delivered.or(Err(format!("The browser would not save {name}.{extension}.")))?;
        let note = (*extension == "tex").then(|| latex::engine_note(text)).flatten();
        Ok(format!("Saved {name}.{extension}. {}", note.unwrap_or_default()))
    }
}

/// How the files that were asked for are going.
#[component]
pub fn Delivery() -> impl IntoView {
    let Writer { results, outcome, .. } = expect_context();
    outcome.set(Ok(String::new()));
    view! {
        <DialogProgress results />
        <p class="aside delivered" role="status">{move || outcome.get().ok()}</p>
        <Alert message=move || outcome.get().err() />
    }
}

/// Takes the focus when its Stop or Try again button goes, so that the keyboard stays in the dialog.
#[component]
pub fn DialogProgress(results: Results) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    Effect::new(move |had_button: Option<bool>| {
        if had_button == Some(true) {
            request_animation_frame(move || {
                if document().active_element() == document().body().map(Into::into) {
                    node.try_get_untracked().flatten().inspect(|node| drop(node.focus()));
                }
            });
        }
        !matches!(*results.status.read(), Status::Working | Status::Done)
    });
    view! { <div tabindex="-1" node_ref=node><Progress results /></div> }
}
