//! The results of one task on the store's game, as they arrive from a worker.

mod sliding;

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use itertools::Itertools;
use leptos::prelude::*;
use maximin_document::Role;
use maximin_games::Analysis;
use maximin_worker::{Event, Job, Rendered, Reply, Task};

use crate::state::Store;
use crate::worker::Worker;

/// Sections of an earlier game are hidden if they are not replaced this soon. Hiding them at once would flicker.
const OVERDUE_MS: u32 = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Working,
    /// The job has taken so long that the reader is told, and may stop it.
    Overdue,
    Done,
    Stopped,
    Failed(String),
}

/// Which job a section came from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    NewestJob,
    /// An earlier job that asked the same of the same game, so the section is still true.
    SameQuestion,
    /// The section only keeps its place until its successor arrives.
    EarlierGame,
}

#[derive(Clone, Copy)]
pub struct Results {
    store: Store,
    sections: RwSignal<Vec<(Arc<Rendered>, Origin)>>,
    pub status: RwSignal<Status>,
    pub reply: RwSignal<Option<Reply>>,
    job: StoredValue<Option<Job>>,
    /// The job for a slider's newest value, while an earlier one runs.
    waiting: RwSignal<Option<Job>>,
    slider_timer: StoredValue<Option<Timeout>, LocalStorage>,
    /// The sections of a job for a slider, which are shown all at once so that nothing flickers.
    batch: StoredValue<Option<Vec<Rendered>>>,
    /// The reply is of an earlier value, and only keeps its place.
    is_reply_old: StoredValue<bool>,
    overdue_timer: StoredValue<Option<Timeout>, LocalStorage>,
    worker: Worker,
}

impl Results {
    /// Runs `task` on the store's game whenever either changes. While the text is invalid the last results stay.
    pub fn of(store: Store, task: impl Fn() -> Option<Task> + 'static) -> Self {
        let results = Self {
            store,
            sections: RwSignal::default(),
            status: RwSignal::new(Status::Done),
            reply: RwSignal::default(),
            job: StoredValue::default(),
            waiting: RwSignal::default(),
            slider_timer: StoredValue::new_local(None),
            batch: StoredValue::default(),
            is_reply_old: StoredValue::default(),
            overdue_timer: StoredValue::new_local(None),
            worker: Worker::new(),
        };
        let varied = store.option(|options| options.varied.clone());
        // A render effect runs at once, so the first view already knows that work is under way.
        StoredValue::new_local(RenderEffect::new(move |_| {
            varied.track();
            let has_game = store.is_valid() && !store.is_reading();
            if let Some(task) = task().filter(|task| has_game || !task.needs_game()) {
                untrack(|| results.follow(store.job(task)));
            }
        }));
        results
    }

    pub fn submit(self, mut job: Job) {
        self.waiting.set(None);
        self.slider_timer.set_value(None);
        let same_question = self.job.get_value().filter(|last| last.asks_the_same(&job));
        for (_, origin) in self.sections.write().iter_mut() {
            let still_holds = same_question.is_some() && *origin != Origin::EarlierGame;
            *origin = if still_holds { Origin::SameQuestion } else { Origin::EarlierGame };
        }
        if job.unlimited.is_empty() {
            job.unlimited = same_question.map(|last| last.unlimited).unwrap_or_default();
        }
        if job.task.shows_solution() {
            job.unlimited = self.store.continued.get_value().into_iter().chain(job.unlimited).unique().collect();
        }
        let (is_slid, is_overdue) = (self.is_slid(&job), *self.status.read_untracked() == Status::Overdue);
        self.is_reply_old.set_value(is_slid);
        self.batch.set_value((is_slid && !is_overdue).then(Vec::new));
        if !is_slid {
            self.reply.set(None);
        }
        if !is_overdue {
            self.status.set(Status::Working);
            self.overdue_timer.set_value(Some(Timeout::new(OVERDUE_MS, move || {
                self.place_batch();
                self.status.set(Status::Overdue);
            })));
        }
        self.job.set_value(Some(job.clone()));
        self.worker.submit(job, move |event| self.receive(event));
    }

    /// Runs the job again, lifting the budget of `analysis` if there is one.
    pub fn resume(self, analysis: Option<Analysis>) {
        if let Some(mut job) = self.waiting.get_untracked().or_else(|| self.job.get_value()) {
            job.unlimited.extend(analysis);
            self.submit(Job { is_brief: false, ..job });
        }
    }

    pub fn stop(self) {
        self.submit_waiting();
        self.worker.cancel();
        if let Some(job) = &mut *self.job.write_value() {
            job.unlimited.clear();
        }
        self.end(Status::Stopped);
    }

    fn receive(self, event: Event) {
        match event {
            Event::Section(section) => match &mut *self.batch.write_value() {
                Some(batch) => batch.push(section),
                None => self.place(section),
            },
            Event::Reply(reply) => {
                self.is_reply_old.set_value(false);
                self.reply.set(Some(reply));
            }
            Event::Thresholds(thresholds) => self.store.thresholds.set(thresholds),
            Event::Done => {
                self.place_batch();
                let is_brief = self.is_brief();
                let is_still_to_come = |section: &Rendered| is_brief && !section.role.is_in_brief();
                self.sections
                    .write()
                    .retain(|(section, origin)| *origin == Origin::NewestJob || is_still_to_come(section));
                if is_brief {
                    self.complete_at_rest();
                }
                self.share_continued();
                self.end(Status::Done);
            }
            Event::Failed(message) => self.end(Status::Failed(message)),
        }
    }

    fn is_brief(self) -> bool {
        self.job.read_value().as_ref().is_some_and(|job| job.is_brief)
    }

    /// Lets a lecture or a file reach the results that Continue has reached here.
    fn share_continued(self) {
        let Some(job) = &*self.job.read_value() else { return };
        if !job.unlimited.is_empty()
            && job.task.shows_solution()
            && job.asks_the_same(&self.store.job(job.task.clone()))
        {
            self.store
                .continued
                .update_value(|all| *all = all.iter().chain(&job.unlimited).copied().unique().collect());
        }
    }

    fn end(self, status: Status) {
        if status != Status::Done {
            self.place_batch();
            self.sections.write().retain(|(_, origin)| *origin != Origin::EarlierGame);
        }
        self.overdue_timer.set_value(None);
        if self.is_reply_old.get_value() {
            self.reply.set(None);
        }
        self.status.set(status);
        self.submit_waiting();
    }

    fn place_batch(self) {
        let batch = self.batch.write_value().take();
        batch.into_iter().flatten().for_each(|section| self.place(section));
    }

    /// Keeps the sections in the order in which the newest job first sent them.
    fn place(self, section: Rendered) {
        let mut sections = self.sections.write();
        let earlier = sections.iter().position(|(old, _)| old.id == section.id).map(|at| (at, sections.remove(at).1));
        let at = match earlier {
            Some((at, Origin::NewestJob)) => at,
            // A brief job sends only the open topics, which stay among the folded ones.
            Some((at, _)) if self.is_brief() && section.role == Role::Further => at,
            _ => sections.iter().rposition(|(_, origin)| *origin == Origin::NewestJob).map_or(0, |last| last + 1),
        };
        sections.insert(at, (Arc::new(section), Origin::NewestJob));
    }

    /// The id, role and title of every section.
    pub fn outline(self) -> Vec<(String, Role, String)> {
        let sections = self.sections.read();
        sections.iter().map(|(section, _)| (section.id.clone(), section.role, section.title.clone())).collect()
    }

    /// The id and title of each section of one role.
    pub fn titles(self, wanted: Role) -> Vec<(String, String)> {
        self.outline().into_iter().filter_map(|(id, role, title)| (role == wanted).then_some((id, title))).collect()
    }

    pub fn section(self, id: &str) -> Option<Arc<Rendered>> {
        self.sections.read().iter().find(|(section, _)| section.id == id).map(|(section, _)| Arc::clone(section))
    }

    /// Whether the section is there and belongs to the present game.
    pub fn is_current(self, id: &str) -> bool {
        let sections = self.sections.read();
        self.waiting.read().is_none()
            && sections.iter().any(|(section, origin)| section.id == id && *origin != Origin::EarlierGame)
    }

    pub fn is_overdue(self) -> bool {
        *self.status.read() == Status::Overdue
    }

    /// Whether results are still to come, from the job or for a text that is being read.
    pub fn is_working(self) -> bool {
        matches!(*self.status.read(), Status::Working | Status::Overdue) || self.store.is_reading()
    }
}
