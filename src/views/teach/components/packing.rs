//! A button whose ZIP is made by the worker, and then downloaded.

use std::rc::Rc;

use crate::jobs::{LessonJob, LessonReply, Outcome, Reply, Request};
use crate::ui::browser::files;
use crate::ui::files::save;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::Working;

/// Gives what starts a job, and the card of the one that is running.
#[hook]
pub(super) fn use_packing(app: &Store, file_name: String) -> (Callback<LessonJob>, Html) {
    let running = use_state(|| None::<Rc<Request>>);
    let (start, stop, cancel) = (running.setter(), running.setter(), running.setter());
    let on_done = app.on(move |app, outcome: Outcome| {
        stop.set(None);
        match outcome {
            Ok(Reply::Lesson(LessonReply::Packed(bytes))) => save(app, &file_name, files::binary_blob(&bytes)),
            Ok(_) => {}
            Err(reason) => app.complain(reason),
        }
    });
    let on_cancel = Callback::from(move |_| cancel.set(None));
    let card = html! { if let Some(request) = (*running).clone() { <Working {request} {on_done} {on_cancel} /> } };
    (Callback::from(move |job| start.set(Some(Request::Lesson(job).into()))), card)
}
