//! A web worker that answers only the newest job.
//!
//! | state | on a new job | when its job ends | after `GRACE_MS` |
//! | --- | --- | --- | --- |
//! | `Idle` | `Busy` | | |
//! | `Busy` | `Outdated` | `Idle` | |
//! | `Outdated` | `Outdated` | the next job starts | the next job starts on a new thread |
//!
//! A crash ends the job, and its thread too.
//!
//! A thread keeps the analyses of its last game. So the page, a lecture and an export hand one thread round between
//! their jobs, and none of them solves the game again.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use leptos::prelude::*;
use maximin_worker::{Event, Job, Message};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

#[wasm_bindgen]
extern "C" {
    /// Defined in `web/loader.js`.
    #[wasm_bindgen(js_name = startMaximinWorker, catch)]
    fn start_worker() -> Result<web_sys::Worker, JsValue>;
}

/// How long an outdated job may run on. Most end sooner than a new thread could start.
const GRACE_MS: u32 = 100;

const REFUSED: &str = "The browser did not let the solver start.";
const CRASHED: &str = "The solver stopped unexpectedly, perhaps for lack of memory.";

type Listener = Rc<dyn Fn(Event)>;

thread_local! {
    /// The thread that last wrote a document, while it has no job.
    static SHARED: Cell<Option<Thread>> = const { Cell::new(None) };
}

enum State {
    /// The thread is started by the first job that needs it.
    Idle(Option<Thread>),
    Busy(Thread, Listener),
    /// Nobody wants the results of the job that is running.
    Outdated {
        thread: Thread,
        next: Option<(Box<Job>, Listener)>,
        deadline: Timeout,
    },
}

/// Ends with the component that made it.
#[derive(Clone, Copy)]
pub struct Worker(StoredValue<State, LocalStorage>);

impl Worker {
    pub fn new() -> Self {
        Self(StoredValue::new_local(State::Idle(None)))
    }

    /// Gives `listener` the events of `job`, until the job ends or another is submitted.
    pub fn submit(self, job: Job, listener: impl Fn(Event) + 'static) {
        self.replace_job(Some((Box::new(job), Rc::new(listener))));
    }

    pub fn cancel(self) {
        self.replace_job(None);
    }

    fn replace_job(self, next: Option<(Box<Job>, Listener)>) {
        match self.take() {
            State::Idle(thread) => self.start(thread, next),
            State::Busy(thread, _) => {
                let deadline = Timeout::new(GRACE_MS, move || self.lose_thread());
                self.0.set_value(State::Outdated { thread, next, deadline });
            }
            State::Outdated { thread, deadline, .. } => self.0.set_value(State::Outdated { thread, next, deadline }),
        }
    }

    fn start(self, thread: Option<Thread>, next: Option<(Box<Job>, Listener)>) {
        let Some((job, listener)) = next else { return self.rest(thread) };
        let is_shared = job.task.writes_document();
        let thread = thread.or_else(|| is_shared.then(|| SHARED.take())?).map_or_else(|| Thread::new(is_shared), Ok);
        match thread.and_then(|thread| thread.post(&job, self).map(|()| thread)) {
            Ok(thread) => self.0.set_value(State::Busy(thread, listener)),
            Err(_) => listener(Event::Failed(REFUSED.into())),
        }
    }

    fn rest(self, mut thread: Option<Thread>) {
        if let Some(shared) = thread.take_if(|thread| thread.is_shared) {
            shared.owner.set(None);
            SHARED.set(Some(shared));
        }
        self.0.set_value(State::Idle(thread));
    }

    fn receive(self, event: Event) {
        let has_ended = matches!(event, Event::Done | Event::Failed(_));
        match self.take() {
            State::Busy(thread, listener) => {
                if has_ended {
                    self.rest(Some(thread))
                } else {
                    self.0.set_value(State::Busy(thread, listener.clone()))
                }
                listener(event);
            }
            State::Outdated { thread, next, .. } if has_ended => self.start(Some(thread), next),
            state => self.0.set_value(state),
        }
    }

    /// The thread has crashed, or is still on an outdated job at its deadline.
    fn lose_thread(self) {
        match self.take() {
            State::Idle(_) => {}
            State::Busy(_, listener) => listener(Event::Failed(CRASHED.into())),
            State::Outdated { next, .. } => self.start(None, next),
        }
    }

    fn take(self) -> State {
        std::mem::replace(&mut self.0.write_value(), State::Idle(None))
    }
}

/// The browser's worker, which is terminated when this is dropped.
struct Thread {
    handle: web_sys::Worker,
    is_shared: bool,
    /// Who hears from it.
    owner: Rc<Cell<Option<Worker>>>,
    _listeners: [EventListener; 2],
}

impl Thread {
    fn new(is_shared: bool) -> Result<Self, JsValue> {
        let (handle, owner) = (start_worker()?, Rc::new(Cell::new(None::<Worker>)));
        let (receiver, loser) = (owner.clone(), owner.clone());
        let on_message = EventListener::new(&handle, "message", move |message| {
            let bytes = Uint8Array::new(&message.unchecked_ref::<MessageEvent>().data()).to_vec();
            receiver.get().inspect(|owner| owner.receive(Event::from_bytes(&bytes)));
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&handle, "error", options, move |error| {
            error.prevent_default();
            loser.get().inspect(|owner| owner.lose_thread());
        });
        Ok(Self { handle, is_shared, owner, _listeners: [on_message, on_error] })
    }

    fn post(&self, job: &Job, owner: Worker) -> Result<(), JsValue> {
        self.owner.set(Some(owner));
        self.handle.post_message(&Uint8Array::from(&job.to_bytes()[..]))
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.handle.terminate();
    }
}
