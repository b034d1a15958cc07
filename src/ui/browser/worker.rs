//! Runs a job on another thread, in a second copy of this program.

use std::rc::Rc;

use js_sys::{Array, Function, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::app::{Done, Job};
use crate::parcel::Parcel;
use crate::progress::{self, Phase};

#[wasm_bindgen]
extern "C" {
    /// In `assets/workers.js`. Gives the function that stops the worker.
    #[wasm_bindgen(js_name = startWorker)]
    fn start_worker(columns: &Array, on_progress: &JsValue, on_end: &JsValue) -> Function;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &Array);
}

/// How far a job has got: see [`progress::report`].
pub(in crate::ui) type Headway = (Phase, u32, u32);

/// Dropping this stops the job, and frees all of its memory.
pub(in crate::ui) struct Running {
    stop: Function,
    _handlers: [Closure<dyn Fn(JsValue)>; 2],
}

pub(in crate::ui) fn start(
    job: Rc<Job>,
    on_progress: impl Fn(Headway) + 'static,
    on_done: impl Fn(Done) + 'static,
) -> Running {
    let mut columns = Columns(Array::new());
    job.pack(&mut columns);
    let on_progress = Closure::<dyn Fn(JsValue)>::new(move |message: JsValue| {
        let number = |place| message.unchecked_ref::<Array>().get(place).as_f64().unwrap_or(0.0) as u32;
        on_progress((if number(0) == 0 { Phase::Building } else { Phase::Searching }, number(1), number(2)));
    });
    // The end is the result, or whether the worker had started before it failed.
    let on_end = Closure::<dyn Fn(JsValue)>::new(move |end: JsValue| {
        on_done(match end.as_bool() {
            None => job.collect(&mut Columns(end.unchecked_into())),
            Some(false) => (*job).clone().run(),
            Some(true) => Done::Refused(
                "The work stopped before it was done. This browser may lack the memory for so large a tree."
                    .to_owned()
                    .into(),
            ),
        });
    });
    Running { stop: start_worker(&columns.0, on_progress.as_ref(), on_end.as_ref()), _handlers: [on_progress, on_end] }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.call0(&JsValue::NULL).ok();
    }
}

/// What the worker calls.
#[wasm_bindgen(js_name = serveJob)]
pub fn serve_job(columns: Array) -> Array {
    progress::listen(|phase, count, most| {
        post_message(&Array::of3(&(phase as u32).into(), &count.into(), &most.into()))
    });
    let mut result = Columns(Array::new());
    Job::serve(&mut Columns(columns), &mut result);
    result.0
}

/// Typed arrays, which move between threads without a copy.
struct Columns(Array);

impl Parcel for Columns {
    fn put(&mut self, words: &[u32]) {
        self.0.push(&Uint32Array::from(words));
    }

    fn put_bytes(&mut self, bytes: &[u8]) {
        self.0.push(&Uint8Array::from(bytes));
    }

    fn next_len(&self) -> usize {
        self.0.get(0).unchecked_into::<Uint32Array>().length() as usize
    }

    fn take_into(&mut self, words: &mut [u32]) {
        self.0.shift().unchecked_into::<Uint32Array>().copy_to(words);
    }

    fn take_bytes(&mut self) -> Vec<u8> {
        self.0.shift().unchecked_into::<Uint8Array>().to_vec()
    }
}
