//! Jobs for a slider that moves faster than they can be answered.
//!
//! If each value cut the last job short, a drag would show nothing. So the job runs on, and only the newest value
//! waits. It asks for the answer, the pictures and the open topics, and the working follows when the slider rests.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use maximin_worker::{Job, Task};

use super::Results;

/// How long a value waits for the job before it.
const PATIENCE_MS: u32 = 1_500;
/// A slider that has not moved for this long is at rest.
const REST_MS: u32 = 120;

impl Results {
    /// Whether `job` asks what the last one did, at another value of a slider or a setting.
    pub(super) fn is_slid(self, job: &Job) -> bool {
        let last = self.job.read_value();
        self.store.is_sliding.get_untracked() && last.as_ref().is_some_and(|last| last.task.is_like(&job.task))
    }

    pub(super) fn follow(self, mut job: Job) {
        job.is_brief = self.is_slid(&job) && matches!(job.task, Task::Explain(_));
        if !(self.is_slid(&job) && self.is_working()) {
            self.submit(job);
        } else if self.waiting.write().replace(job).is_none() {
            self.slider_timer.set_value(Some(Timeout::new(PATIENCE_MS, move || self.submit_waiting())));
        }
    }

    pub(super) fn submit_waiting(self) {
        if let Some(job) = self.waiting.get_untracked() {
            self.submit(job);
        }
    }

    /// Asks for what a brief job has left out, unless another job comes first.
    pub(super) fn complete_at_rest(self) {
        self.slider_timer.set_value(Some(Timeout::new(REST_MS, move || self.resume(None))));
    }
}
