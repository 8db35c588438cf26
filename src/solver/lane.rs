//! One worker that only ever answers the newest job.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use maximin_core::internal::job::{Event, Job};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::browser;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = maximinLoader, js_name = startWorker, catch)]
    async fn start_worker(name: &str) -> Result<JsValue, JsValue>;
}

/// How long an outdated job may run on before its worker is replaced.
const GRACE_MS: i32 = 20;

pub struct Lane {
    listener: Box<dyn Fn(Event)>,
    worker: RefCell<Option<Worker>>,
    /// The kind of worker that the newest job needs.
    name: Cell<&'static str>,
    starting: Cell<bool>,
    /// The number of the only job whose replies count.
    newest: Cell<u32>,
    running: Cell<Option<u32>>,
    waiting: RefCell<Option<Job>>,
}

impl Lane {
    pub fn new(listener: impl Fn(Event) + 'static) -> Rc<Self> {
        Rc::new(Self {
            listener: Box::new(listener),
            worker: RefCell::default(),
            name: Cell::new(""),
            starting: Cell::new(false),
            newest: Cell::new(0),
            running: Cell::new(None),
            waiting: RefCell::default(),
        })
    }

    pub fn submit(self: &Rc<Self>, name: &'static str, job: Job) {
        if self.name.replace(name) != name {
            self.discard_worker();
        }
        self.cancel();
        self.waiting.replace(Some(job));
        self.advance();
    }

    pub fn cancel(self: &Rc<Self>) {
        self.newest.set(self.newest.get().wrapping_add(1));
        self.waiting.take();
        if let Some(outdated) = self.running.get() {
            let lane = Rc::clone(self);
            browser::after(GRACE_MS, move || {
                if lane.running.get() == Some(outdated) {
                    lane.discard_worker();
                    lane.advance();
                }
            });
        }
    }

    pub fn close(self: &Rc<Self>) {
        self.cancel();
        self.discard_worker();
    }

    /// Sends the waiting job if the worker is free, starting a worker if there is none.
    fn advance(self: &Rc<Self>) {
        if self.running.get().is_some() || self.waiting.borrow().is_none() {
            return;
        }
        let Some(worker) = self.worker.borrow().clone() else { return self.start() };
        let message = self.waiting.take().and_then(|job| serde_wasm_bindgen::to_value(&(self.newest.get(), job)).ok());
        self.running.set(Some(self.newest.get()));
        if message.is_none_or(|message| worker.post_message(&message).is_err()) {
            self.crashed();
        }
    }

    fn start(self: &Rc<Self>) {
        if self.starting.replace(true) {
            return;
        }
        let lane = Rc::clone(self);
        wasm_bindgen_futures::spawn_local(async move {
            let name = lane.name.get();
            let started = start_worker(name).await;
            lane.starting.set(false);
            match started {
                _ if name != lane.name.get() => {
                    started.into_iter().for_each(|worker| worker.unchecked_into::<Worker>().terminate());
                    lane.advance();
                }
                Ok(worker) => lane.adopt(worker.unchecked_into()),
                Err(_) if lane.waiting.take().is_some() => {
                    (lane.listener)(Event::Failed("The solver could not be loaded. Check your connection.".into()));
                }
                Err(_) => {}
            }
        });
    }

    fn adopt(self: &Rc<Self>, worker: Worker) {
        let lane = Rc::clone(self);
        let on_message =
            Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| lane.receive(message.data()));
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        let lane = Rc::clone(self);
        let on_error = Closure::<dyn Fn(web_sys::Event)>::new(move |error: web_sys::Event| {
            error.prevent_default();
            lane.crashed();
        });
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        self.worker.replace(Some(worker));
        self.advance();
    }

    fn receive(self: &Rc<Self>, message: JsValue) {
        let Ok((number, event)) = serde_wasm_bindgen::from_value::<(u32, Event)>(message) else {
            return self.crashed();
        };
        if matches!(event, Event::Done | Event::Failed(_)) {
            self.running.set(None);
        }
        if number == self.newest.get() {
            (self.listener)(event);
        }
        self.advance();
    }

    fn crashed(self: &Rc<Self>) {
        let mattered = self.running.get() == Some(self.newest.get());
        self.discard_worker();
        if mattered {
            (self.listener)(Event::Failed("The solver stopped unexpectedly, perhaps for lack of memory.".into()));
        }
        self.advance();
    }

    fn discard_worker(&self) {
        self.running.set(None);
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
