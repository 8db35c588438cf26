//! The web worker: runs each job it is sent, and posts the results under that job's number.
//! Messages are bytes in postcard's format, which takes far less code than JavaScript objects.

use js_sys::Uint8Array;
use maximin_core::internal::job::{Event, Job, Runner};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &Uint8Array);

    type Message;
    #[wasm_bindgen(method, getter)]
    fn data(this: &Message) -> Vec<u8>;
}

fn answer(run: Runner, message: Message) -> Result<(), JsValue> {
    let (number, job): (u32, Job) = postcard::from_bytes(&message.data()).or(Err("the job is damaged"))?;
    run(&job, &mut |event: Event| {
        let bytes = postcard::to_extend(&(number, event), Vec::new()).ok().unwrap_throw();
        post_message(&bytes[..].into());
    });
    Ok(())
}

pub fn serve(run: Runner) {
    let listener =
        Closure::<dyn Fn(Message) -> Result<(), JsValue>>::new(move |message| answer(run, message)).into_js_value();
    js_sys::Reflect::set(&js_sys::global(), &"onmessage".into(), &listener).unwrap_throw();
}
