//! The sections of an explanation, as they arrive from a worker.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use maximin_core::Analysis;
use maximin_core::internal::explain::document::Role;
use maximin_core::internal::job::{Event, Job, Rendered, Reply, Source, Task};
use maximin_core::internal::notation::Family;

use super::lane::Lane;
use crate::browser;
use crate::kit::PickWorker;
use crate::state::Store;

/// The picture and then the working are held back until this long after the next frame, so that drawing them never delays the answer.
const PICTURE_DELAY_MS: i32 = 15;
const WORKING_DELAY_MS: i32 = 70;
/// Sections of an earlier game are hidden if they are not replaced this soon. Hiding them at once would flicker.
const OVERDUE_MS: i32 = 300;
/// For this long, work that can wait leaves the processor to the solver.
const HEAD_START_MS: f64 = 150.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Working,
    Done,
    Stopped,
    Failed(String),
}

#[derive(Clone)]
struct Entry {
    section: Arc<Rendered>,
    /// It came from the newest job.
    renewed: bool,
    /// It belongs to an earlier game, and only keeps its place until its successor arrives.
    stale: bool,
}

#[derive(Clone, Copy)]
pub struct Results {
    entries: RwSignal<Vec<Entry>>,
    pub status: RwSignal<Status>,
    pub reply: RwSignal<Option<Reply>>,
    overdue: RwSignal<bool>,
    /// Counts the jobs, so that a timer can tell whether its job is still the newest.
    generation: StoredValue<u32>,
    job: StoredValue<Option<Job>>,
    /// When the head start of the newest job is over, unless its answer has come.
    head_start: StoredValue<Option<f64>>,
    /// The job that follows once its preview is painted.
    deferred: StoredValue<Option<Job>>,
    worker: StoredValue<&'static str>,
    held: StoredValue<Vec<Event>>,
    lane: StoredValue<Option<Rc<Lane>>, LocalStorage>,
}

impl Results {
    /// Runs `task` on the store's game whenever either changes. While the text is invalid the last results stay.
    pub fn of(store: Store, task: impl Fn() -> Option<Task> + 'static) -> Self {
        Self::from_worker(store, store.kit.worker, Box::new(task))
    }

    /// The same, for a task that the small worker of matrices does not know.
    pub fn of_family(store: Store, task: impl Fn() -> Option<Task> + 'static) -> Self {
        let worker: PickWorker = match store.kit.family {
            Family::Table => |_| ("tables", None),
            _ => store.kit.worker,
        };
        Self::from_worker(store, worker, Box::new(task))
    }

    /// The same, for exports and sheets, which only the largest worker knows.
    pub fn of_course(store: Store, task: impl Fn() -> Option<Task> + 'static) -> Self {
        Self::from_worker(store, |_| ("course", None), Box::new(task))
    }

    fn from_worker(store: Store, worker: PickWorker, task: Box<dyn Fn() -> Option<Task>>) -> Self {
        let results = Self {
            entries: RwSignal::new(Vec::new()),
            status: RwSignal::new(Status::Done),
            reply: RwSignal::new(None),
            overdue: RwSignal::new(false),
            generation: StoredValue::new(0),
            job: StoredValue::new(None),
            head_start: StoredValue::new(None),
            deferred: StoredValue::new(None),
            worker: StoredValue::new(""),
            held: StoredValue::new(Vec::new()),
            lane: StoredValue::new_local(None),
        };
        results.lane.set_value(Some(Lane::new(move |event| results.receive(event))));
        let comma = store.option(|options| options.comma);
        // A render effect made before the views runs before theirs, so the worker solves while they update.
        let submitter = RenderEffect::new(move |_| {
            // Read first: Leptos can miss a change of the game if an unchanged memo over it is checked before.
            let (text, comma) = (store.text(), comma.get());
            // A sheet is about no game, so it can be made while the text is invalid.
            let for_sheet = |task: &Task| matches!(task, Task::Sheet(_)).then_some(("course", None));
            if let (Some(task), None) = (task(), store.foreign.get())
                && let Some((worker, packed)) = store.with_game(worker).or_else(|| for_sheet(&task))
            {
                let source = packed.unwrap_or_else(|| Source::Text { text: text.to_string(), comma });
                results.worker.set_value(worker);
                results.submit(Job { source, task, unlimited: Vec::new() });
            }
        });
        StoredValue::new_local(submitter);
        on_cleanup(move || results.with_lane(Lane::close));
        results
    }

    fn with_lane(self, action: impl FnOnce(&Rc<Lane>)) {
        if let Some(lane) = self.lane.try_get_value().flatten() {
            action(&lane);
        }
    }

    fn submit(self, mut job: Job) {
        let same_game = |last: &Job| last.source == job.source && last.task.asks_the_same(&job.task);
        let last = self.job.get_value().filter(same_game);
        for entry in self.entries.write().iter_mut() {
            entry.renewed = false;
            entry.stale |= last.is_none();
        }
        if job.unlimited.is_empty() {
            job.unlimited = last.map(|last| last.unlimited).unwrap_or_default();
        }
        self.reply.set(None);
        self.held.write_value().clear();
        *self.generation.write_value() += 1;
        browser::after(OVERDUE_MS, self.while_newest(move || self.overdue.set(untrack(|| self.is_working()))));
        self.status.set(Status::Working);
        self.head_start.set_value(Some(browser::now() + HEAD_START_MS));
        self.job.set_value(Some(job.clone()));
        let preview = job.preview();
        self.deferred.set_value(preview.is_some().then(|| job.clone()));
        self.send(preview.unwrap_or(job));
    }

    fn send(self, job: Job) {
        self.with_lane(|lane| lane.submit(self.worker.get_value(), job));
    }

    /// Runs the job again, lifting the budget of `analysis` if there is one.
    pub fn resume(self, analysis: Option<Analysis>) {
        if let Some(mut job) = self.job.get_value() {
            job.unlimited.extend(analysis);
            self.submit(job);
        }
    }

    pub fn stop(self) {
        self.with_lane(Lane::cancel);
        self.deferred.set_value(None);
        self.release();
        self.job.update_value(|job| job.iter_mut().for_each(|job| job.unlimited.clear()));
        self.end(Status::Stopped);
    }

    fn receive(self, event: Event) {
        match event {
            Event::Section(section) if matches!(section.role, Role::Answer | Role::Interim) => {
                self.head_start.set_value(None);
                self.place(section);
            }
            Event::Section(section) if section.role == Role::Picture => {
                self.after_frame(PICTURE_DELAY_MS, move || self.place(section))
            }
            Event::Reply(reply) => self.reply.set(Some(reply)),
            Event::Done if self.deferred.read_value().is_some() => self.after_frame(0, move || {
                self.deferred.try_update_value(Option::take).flatten().into_iter().for_each(|job| self.send(job));
            }),
            event => {
                if self.held.read_value().is_empty() {
                    self.after_frame(WORKING_DELAY_MS, move || self.release());
                }
                self.held.write_value().push(event);
            }
        }
    }

    /// `action`, unless by then there is a newer job.
    fn while_newest(self, action: impl FnOnce() + 'static) -> impl FnOnce() + 'static {
        let generation = self.generation.get_value();
        move || {
            if self.generation.try_get_value() == Some(generation) {
                action();
            }
        }
    }

    fn after_frame(self, milliseconds: i32, action: impl FnOnce() + 'static) {
        browser::after_frame(milliseconds, self.while_newest(action));
    }

    fn release(self) {
        for event in self.held.try_update_value(std::mem::take).unwrap_or_default() {
            match event {
                Event::Section(section) => self.place(section),
                Event::Reply(_) => {}
                Event::Done => {
                    self.entries.write().retain(|entry| entry.renewed);
                    self.end(Status::Done);
                }
                Event::Failed(message) => self.end(Status::Failed(message)),
            }
        }
    }

    fn end(self, status: Status) {
        self.entries.write().retain(|entry| !entry.stale);
        self.overdue.set(false);
        self.status.set(status);
    }

    /// Keeps the sections in the order in which the newest job first sent them.
    fn place(self, section: Rendered) {
        let mut entries = self.entries.write();
        let earlier =
            entries.iter().position(|entry| entry.section.id == section.id).map(|at| (at, entries.remove(at)));
        let at = match earlier {
            Some((at, entry)) if entry.renewed => at,
            _ => entries.iter().rposition(|entry| entry.renewed).map_or(0, |last| last + 1),
        };
        entries.insert(at, Entry { section: Arc::new(section), renewed: true, stale: false });
    }

    /// The id, role and title of every section.
    pub fn outline(self) -> Vec<(String, Role, String)> {
        let line = |Entry { section, .. }: &Entry| (section.id.clone(), section.role, section.title.clone());
        self.entries.read().iter().map(line).collect()
    }

    pub fn section(self, id: &str) -> Option<Arc<Rendered>> {
        self.entries.read().iter().find(|entry| entry.section.id == id).map(|entry| Arc::clone(&entry.section))
    }

    /// Whether the section is there and belongs to the present game.
    pub fn is_current(self, id: &str) -> bool {
        self.entries.read().iter().any(|entry| entry.section.id == id && !entry.stale)
    }

    /// Whether the newest job has taken so long that the results of earlier ones must be hidden.
    pub fn is_overdue(self) -> bool {
        self.overdue.get()
    }

    pub fn has_head_start(self) -> bool {
        self.head_start.try_get_value().flatten().is_some_and(|end| browser::now() < end)
    }

    pub fn is_working(self) -> bool {
        *self.status.read() == Status::Working
    }
}
