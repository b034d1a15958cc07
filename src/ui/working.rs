//! Heavy work in progress: it runs for as long as this is on the page.

use std::rc::Rc;

use yew::prelude::*;

use super::browser::worker;
use super::controls::{OnClick, button, percent};
use crate::app::{Done, Job};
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
