//! Both ends of the connection to the worker. `assets/scripts/jobs.js` lies between them.

use crate::ui::split;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Function, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::jobs::{JobError, Outcome, Request};
use crate::progress::{
    Phase, {self},
};
use crate::wire::WireBuffer;

#[wasm_bindgen]
extern "C" {
    /// Gives the function that cancels the job.
    #[wasm_bindgen(js_name = startJob)]
    fn start_job(request: &Array, on_progress: &JsValue, on_end: &JsValue) -> Function;
}

/// What becomes of a job.
pub(crate) enum JobEvent {
    /// See [`progress::report`].
    Progress {
        phase: Phase,
        count: u32,
        most: u32,
    },
    /// The worker's program could not be loaded, for this reason. The job may be tried again.
    NotLoaded(String),
    Finished(Outcome),
}

/// Dropping this cancels the job, and frees all of its memory.
pub(crate) struct RunningJob {
    _sent: Rc<Cell<Option<SentJob>>>,
}

struct SentJob {
    cancel: Function,
    _on_progress: Closure<dyn Fn(u32, u32, u32)>,
    _on_end: Closure<dyn Fn(JsValue)>,
}

type Listener = Rc<dyn Fn(JobEvent)>;

/// The code that writes requests and reads replies comes with the worker's part, which every job needs anyway.
pub(crate) fn start(request: Rc<Request>, listener: Listener) -> RunningJob {
    let sent = Rc::new(Cell::new(None));
    let wanted = Rc::downgrade(&sent);

    yew::platform::spawn_local(async move {
        let failure = split::fetch("worker").await;
        if wanted.strong_count() == 0 {
            return;
        }
        match failure {
            Some(reason) => listener(JobEvent::NotLoaded(reason)),
            None => {
                let send = split::from_part!(worker, fn(Rc<Request>, Listener) -> SentJob, send);
                if let Some(sent) = wanted.upgrade() {
                    sent.set(Some(send(request, listener)));
                }
            }
        }
    });
    RunningJob { _sent: sent }
}

fn send(request: Rc<Request>, listener: Listener) -> SentJob {
    // A reply may hold a position.
    crate::jobs::provide_extras();
    let mut columns = Columns(Array::new());
    request.send(&mut columns);
    let tell = listener.clone();
    let on_progress = Closure::<dyn Fn(u32, u32, u32)>::new(move |phase, count, most| {
        let phase = Phase::ALL[phase as usize];
        tell(JobEvent::Progress { phase, count, most });
    });
    let on_end = Closure::<dyn Fn(JsValue)>::new(move |end: JsValue| {
        listener(match end.as_string() {
            Some(reason) => JobEvent::NotLoaded(reason),
            None if end.is_null() => JobEvent::Finished(Err(JobError::WorkerStopped)),
            None => JobEvent::Finished(request.receive(&mut Columns(end.unchecked_into()))),
        });
    });
    let cancel = start_job(&columns.0, on_progress.as_ref(), on_end.as_ref());
    SentJob { cancel, _on_progress: on_progress, _on_end: on_end }
}

impl Drop for SentJob {
    fn drop(&mut self) {
        self.cancel.call0(&JsValue::NULL).ok();
    }
}

type Server = fn(&mut dyn WireBuffer, &mut dyn WireBuffer);

thread_local! {
    static SERVER: Cell<Option<Server>> = const { Cell::new(None) };
}

/// The worker calls this once, when it has linked its part of the program.
pub async fn prepare_jobs() {
    SERVER.set(Some(split::from_part!(worker, Server, {
        crate::jobs::provide_extras();
        Request::serve
    })));
}

/// The worker's end: does one job, and gives its reply.
pub fn serve_job(request: Array, on_progress: Function) -> Array {
    thread_local! {
        static ON_PROGRESS: RefCell<Option<Function>> = const { RefCell::new(None) };
    }
    ON_PROGRESS.set(Some(on_progress));
    progress::listen(|phase, count, most| {
        let tell = |tell: &Function| tell.call3(&JsValue::NULL, &(phase as u32).into(), &count.into(), &most.into());
        ON_PROGRESS.with_borrow(|listener| listener.as_ref().map(tell));
    });
    let mut reply = Columns(Array::new());
    SERVER.get().expect("the worker is prepared")(&mut Columns(request), &mut reply);
    reply.0
}

/// Typed arrays, which move between threads without a copy.
struct Columns(Array);

impl WireBuffer for Columns {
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
