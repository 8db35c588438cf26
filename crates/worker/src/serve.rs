//! The worker's end of the line. Jobs and events cross as bytes, which are much quicker to pass than objects.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::job::{Event, Job};
use crate::kept::Kept;
use crate::run::run_keeping;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &Uint8Array);

    type MessageEvent;
    #[wasm_bindgen(method, getter)]
    fn data(this: &MessageEvent) -> Vec<u8>;
}

/// What crosses between the page and a worker.
pub trait Message {
    fn to_bytes(&self) -> Vec<u8>;
    fn from_bytes(bytes: &[u8]) -> Self;
}

/// A generic function would be compiled with its caller, and the page is optimised for size alone.
macro_rules! messages {
    ($($kind:ty),*) => {$(
        impl Message for $kind {
            fn to_bytes(&self) -> Vec<u8> {
                postcard::to_allocvec(self).expect("every message can be encoded")
            }

            fn from_bytes(bytes: &[u8]) -> Self {
                postcard::from_bytes(bytes).expect("the page and its workers are one build")
            }
        }
    )*};
}
messages!(Job, Event);

/// Answers each job that this web worker is sent.
pub fn serve() {
    let mut kept = Kept::default();
    let answer = move |message: MessageEvent| {
        run_keeping(&mut kept, &Job::from_bytes(&message.data()), &mut |event| {
            post_message(&event.to_bytes()[..].into())
        })
    };
    Reflect::set(
        &js_sys::global(),
        &"onmessage".into(),
        &Closure::<dyn FnMut(MessageEvent)>::new(answer).into_js_value(),
    )
    .unwrap_throw();
}
