//! A job in the worker: it runs for as long as its card is on the page.

use std::rc::Rc;

use super::browser::worker::{
    JobEvent, {self},
};
use super::controls::{OnClick, button, group, percent, primary_button, problem};
use crate::document::Document;
use crate::jobs::{LessonJob, Outcome, Request, Solution, Started, Task};
use crate::progress::Phase;
use crate::scene::decimal;
use crate::session::Delivery;
use crate::ui::prelude::*;
use crate::wording::grouped;

#[derive(Properties, PartialEq)]
pub(crate) struct WorkingProps {
    pub request: Rc<Request>,
    pub on_done: Callback<Outcome>,
    pub on_cancel: OnClick,
}

#[component]
pub(crate) fn Working(props: &WorkingProps) -> Html {
    let (latest, tries) = (use_state(|| None::<JobEvent>), use_state(|| 0));
    // The job outlives renders, and reports to the latest one.
    let on_done = use_mut_ref(Callback::noop);
    on_done.replace(props.on_done.clone());
    let (request, set_latest) = (props.request.clone(), latest.setter());
    use_effect_with((Rc::as_ptr(&props.request), *tries), move |_| {
        set_latest.set(None);
        let own_phase = match &*request {
            Request::Game(job) if matches!(job.task, Task::PlaySeries(_)) => Some(Phase::Playing),
            Request::Lesson(_) => Some(Phase::Marking),
            _ => None,
        };
        let listener = move |event| match event {
            JobEvent::Finished(outcome) => Callback::clone(&on_done.borrow()).emit(outcome),
            // The progress of a match or of marking is not that of the searches within it.
            JobEvent::Progress { phase, .. } if own_phase.is_some_and(|own| own != phase) => {}
            _ => set_latest.set(Some(event)),
        };
        let running = worker::start(request, Rc::new(listener));
        move || drop(running)
    });
    let cancel = button("Cancel", props.on_cancel.clone());
    let (text, count, most) = match (&*latest, &*props.request) {
        (Some(JobEvent::NotLoaded(reason)), _) => {
            return not_loaded_card(reason, Callback::from(move |_| tries.set(*tries + 1)), cancel);
        }
        (Some(JobEvent::Progress { phase: Phase::Marking, count, most }), _) => {
            ("Going through the hand-ins", *count, *most)
        }
        // These may build and search many trees, so their counts say nothing of how far they have got.
        (_, Request::Lesson(LessonJob::Mark(..))) => ("Marking", 0, 0),
        (_, Request::Lesson(LessonJob::Gather(_))) => ("Reading the files", 0, 0),
        (_, Request::Lesson(LessonJob::Read(_) | LessonJob::Check(_))) => ("Reading the lesson", 0, 0),
        (_, Request::Lesson(LessonJob::Vary { .. })) => ("Making your tree", 0, 0),
        (_, Request::Export { .. } | Request::Lesson(_)) => ("Making the file", 0, 0),
        (_, Request::Check { .. }) => ("Checking", 0, 0),
        (_, Request::Exercise(_)) => ("Looking for a tree", 0, 0),
        (Some(JobEvent::Progress { phase: Phase::Playing, count, most }), _) => ("Playing the games", *count, *most),
        (Some(JobEvent::Progress { phase: Phase::Solving, count, most }), _) => ("Solving backward", *count, *most),
        (Some(JobEvent::Progress { phase: Phase::Listing, count, .. }), _) => ("Listing the positions", *count, 0),
        (None, Request::Backward(_)) => ("Listing the positions", 0, 0),
        (None, Request::Game(_)) => ("Searching", 0, 0),
        (Some(JobEvent::Progress { phase: Phase::Building, count, most }), _) => ("Building the tree", *count, *most),
        (Some(JobEvent::Progress { phase: Phase::Searching, count, most }), _) => ("Searching", *count, *most),
        (Some(JobEvent::Progress { phase: Phase::Iterating, count, most }), _) => ("Running iterations", *count, *most),
        _ => ("Reading the tree", 0, 0),
    };
    progress_card(text, count, most, cancel)
}

/// `most` is 0 if it is not known.
pub(crate) fn progress_card(text: &'static str, count: u32, most: u32, cancel: Html) -> Html {
    let counted = html! { <>{ for (count > 0).then(|| grouped(count)) }</> };
    share_card(text, (most > 0).then(|| count as f32 / most as f32), counted, cancel)
}

pub(crate) fn share_card(text: &'static str, share: Option<f32>, detail: Html, cancel: Html) -> Html {
    html! {
        <div class="working">
            <p><span role="status">{ format!("{text}…") }</span><small>{ detail }</small></p>
            <span class="bar" role="progressbar" aria-label={text} aria-valuenow={share.map(|share| decimal(share * 100.0))}>
                <i style={format!("width:{}", percent(share.unwrap_or(0.04)))} />
            </span>
            { cancel }
        </div>
    }
}

/// The card of a job that the app's state holds.
pub(crate) fn awaiting(app: &super::store::Store, request: &Rc<Request>) -> Html {
    let asked = request.clone();
    let on_done = app.sender.reform(move |outcome| Action::Deliver(Delivery { request: asked.clone(), outcome }));
    html! { <Working request={request.clone()} {on_done} on_cancel={app.on_click(Action::Cancel)} /> }
}

/// A job as a component sees it.
pub(crate) enum Job {
    /// There is nothing to do.
    Idle,
    /// What to show meanwhile: its progress, or a button to start it again.
    Pending(Html),
    Finished(Outcome),
}

/// `request` is called, and its job started, whenever the key changes.
#[hook]
pub(crate) fn use_job<K, F>(key: K, request: F) -> Job
where
    K: PartialEq + 'static,
    F: FnOnce(&K) -> Option<Request>,
{
    // The job that ended last, with no outcome if it was cancelled.
    let (ended, tries) = (use_state(|| None::<(Rc<Request>, Option<Outcome>)>), use_state(|| 0));
    let started = use_memo((key, *tries), |(key, _)| request(key).map(Request::start));
    let request = match &*started {
        None => return Job::Idle,
        Some(Started::Finished(outcome)) => return Job::Finished(outcome.clone()),
        Some(Started::NeedsWorker(request)) => request.clone(),
    };
    match ended.as_ref().filter(|(asked, _)| Rc::ptr_eq(asked, &request)) {
        Some((_, Some(outcome))) => Job::Finished(outcome.clone()),
        Some(_) => {
            Job::Pending(group("cancelled", vec![button("Try again", Callback::from(move |_| tries.set(*tries + 1)))]))
        }
        None => {
            let (asked, end) = (request.clone(), ended.setter());
            let on_end = Callback::from(move |outcome| end.set(Some((asked.clone(), outcome))));
            Job::Pending(
                html! { <Working {request} on_done={on_end.reform(Some)} on_cancel={on_end.reform(|_| None)} /> },
            )
        }
    }
}

/// The search of this document, or what stands in its place: its progress, or the reason that there is none.
#[hook]
pub(crate) fn use_solution(app: &super::store::Store, document: Document) -> Result<Rc<Solution>, Html> {
    let at_hand = app.solution_at_hand(&document).cloned();
    let job = use_job((document, at_hand.is_some()), |(document, is_at_hand)| {
        (!is_at_hand).then(|| Request::Search { document: document.clone(), tree: app.tree_at_hand(document) })
    });
    match job {
        Job::Idle => at_hand.ok_or_else(Html::default),
        Job::Pending(meanwhile) => Err(meanwhile),
        Job::Finished(Ok(reply)) => reply.into_solution().ok_or_else(Html::default),
        Job::Finished(Err(error)) => Err(problem(&error.to_string())),
    }
}

pub(crate) fn not_loaded_card(reason: &str, on_retry: OnClick, cancel: Html) -> Html {
    let text = format!("The part of Minimax Lab that does this could not be loaded. {reason} Nothing is lost.");
    group("working failed", vec![problem(&text), group("tools", vec![primary_button("Try again", on_retry), cancel])])
}
