//! What the page shows while it waits for a part of the program.

use super::controls::{OnClick, button};
use super::prelude::*;
use super::store::Store;
use super::working::{not_loaded_card, progress_card};
use crate::app::Part;

#[derive(Properties, PartialEq)]
pub(crate) struct ArrivingProps {
    pub app: Store,
    pub parts: Vec<Part>,
    #[prop_or_default]
    pub on_cancel: Option<OnClick>,
}

/// Loads the parts while it is on the page.
#[component]
pub(crate) fn Arriving(ArrivingProps { app, parts, on_cancel }: &ArrivingProps) -> Html {
    let loader = app.load.clone();
    let failure = use_state(|| None::<String>);
    let tries = use_state(|| 0);
    let set_failure = failure.setter();
    use_effect_with((parts.clone(), *tries), move |(parts, _)| {
        set_failure.set(None);
        loader.emit((parts.clone(), Callback::from(move |reason| set_failure.set(Some(reason)))));
    });
    let cancel = on_cancel.clone().map_or_else(Html::default, |on_cancel| button("Cancel", on_cancel));
    match &*failure {
        Some(reason) => not_loaded_card(reason, Callback::from(move |_| tries.set(*tries + 1)), cancel),
        None => progress_card("Loading", 0, 0, cancel),
    }
}
