//! Heavy work in progress: it runs for as long as this is on the page.

use std::rc::Rc;

use yew::prelude::*;

use super::browser::worker;
use super::controls::{OnClick, button};
use crate::app::{Done, Job};
use crate::progress::Phase;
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
    let (job, set, on_done) = (props.job.clone(), headway.setter(), props.on_done.clone());
    use_effect_with(Rc::as_ptr(&props.job), move |_| {
        set.set(None);
        let running = worker::start(job, move |headway| set.set(Some(headway)), move |done| on_done.emit(done));
        move || drop(running)
    });
    let (text, count, most) = match *headway {
        None => ("Reading the tree", 0, 0),
        Some((Phase::Building, count, most)) => ("Building the tree", count, most),
        Some((Phase::Searching, count, most)) => ("Searching", count, most),
    };
    html! {
        <div class="working">
            <p><span role="status">{ text }{ "…" }</span><small>{ for (count > 0).then(|| grouped(count)) }</small></p>
            if most > 0 { <progress aria-label={text} max={most.to_string()} value={count.to_string()} /> } else { <progress aria-label={text} /> }
            { button("Cancel", props.on_cancel.clone()) }
        </div>
    }
}
