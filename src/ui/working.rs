//! Heavy work in progress: it runs for as long as this is on the page.

use std::rc::Rc;

use yew::prelude::*;

use super::browser::worker;
use super::controls::{OnClick, button, group, percent};
use crate::app::{Done, Errand, Job, Made};
use crate::progress::Phase;
use crate::scene::decimal;
use crate::wording::grouped;

#[derive(Properties)]
pub(super) struct WorkingProps {
    pub job: Rc<Job>,
    pub on_done: Callback<Done>,
    pub on_cancel: OnClick,
}

impl PartialEq for WorkingProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.job, &other.job)
    }
}

#[component]
pub(super) fn Working(props: &WorkingProps) -> Html {
    let headway = use_state(|| None);
    // The job outlives renders, and reports to the latest one.
    let on_done = use_mut_ref(Callback::noop);
    on_done.replace(props.on_done.clone());
    let (job, set) = (props.job.clone(), headway.setter());
    use_effect_with(Rc::as_ptr(&props.job), move |_| {
        set.set(None);
        let on_end = move |done| {
            let latest = on_done.borrow().clone();
            latest.emit(done);
        };
        let running = worker::start(job, move |headway| set.set(Some(headway)), on_end);
        move || drop(running)
    });
    // An errand may build and search many trees, so their counts say nothing of how far it has got.
    let (text, count, most) = match headway.filter(|_| !matches!(*props.job, Job::Errand(_))) {
        None => match *props.job {
            Job::Errand(Errand::Export(..) | Errand::Worksheet(..)) => ("Making the file", 0, 0),
            Job::Errand(Errand::Exercise(..)) => ("Looking for a tree", 0, 0),
            _ => ("Reading the tree", 0, 0),
        },
        Some((Phase::Building, count, most)) => ("Building the tree", count, most),
        Some((Phase::Searching, count, most)) => ("Searching", count, most),
    };
    let share = (most > 0).then(|| count as f32 / most as f32);
    html! {
        <div class="working">
            <p><span role="status">{ text }{ "…" }</span><small>{ for (count > 0).then(|| grouped(count)) }</small></p>
            <span class="bar" role="progressbar" aria-label={text} aria-valuenow={share.map(|share| decimal(share * 100.0))}>
                <i style={format!("width:{}", percent(share.unwrap_or(0.04)))} />
            </span>
            { button("Cancel", props.on_cancel.clone()) }
        </div>
    }
}

/// What a job gave, or what stands in its place: the work in progress, or a button to start it again.
/// `start` is called whenever the key changes, and gives the job back if it is heavy.
#[hook]
pub(super) fn use_job<K, F>(key: K, start: F) -> Result<Done, Html>
where
    K: PartialEq + 'static,
    F: FnOnce(&K) -> Result<Done, Box<Job>>,
{
    // A job that has ended, with `None` if it was cancelled.
    let (ended, tries) = (use_state(|| None::<(Rc<Job>, Option<Done>)>), use_state(|| 0));
    let started = use_memo((key, *tries), |(key, _)| start(key).map_err(Rc::<Job>::from));
    (*started).clone().or_else(|job| match ended.as_ref().filter(|(asked, _)| Rc::ptr_eq(asked, &job)) {
        Some((_, Some(done))) => Ok(done.clone()),
        Some(_) => Err(group("cancelled", vec![button("Try again", Callback::from(move |_| tries.set(*tries + 1)))])),
        None => {
            let (asked, end) = (job.clone(), ended.setter());
            let on_end = Callback::from(move |done| end.set(Some((asked.clone(), done))));
            Err(html! { <Working {job} on_done={on_end.reform(Some)} on_cancel={on_end.reform(|_| None)} /> })
        }
    })
}

/// What an errand made or why it could not, or else what stands in its place.
#[hook]
pub(super) fn use_errand(errand: Result<Errand, String>) -> Result<Result<Made, String>, Html> {
    let done = use_job(errand, |errand| match errand.clone() {
        Ok(errand) => Job::Errand(errand).run_if_light(),
        Err(problem) => Ok(Done::Refused(problem.into())),
    });
    done.map(Done::made)
}
