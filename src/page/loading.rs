//! Fetching the parts of the program, and what the page shows while it waits for one.

use super::dialogs;
use crate::app::Part;
use crate::session::{Plain, Registered};
use crate::ui::Components;
use crate::ui::controls::{OnClick, button};
use crate::ui::prelude::*;
use crate::ui::split::{fetch, from_part};
use crate::ui::working::{not_loaded_card, progress_card};
use crate::views::{self, Contents, lessons};

#[derive(Clone, Copy)]
pub(super) struct Arrived {
    pub part: Part,
    pub registered: Registered,
    pub components: &'static Components,
}

/// Says why a part did not arrive.
pub(super) struct NotLoaded(pub String);

/// Gives all of the parts or none, since lessons cannot work without the rest.
pub(super) async fn load(parts: Vec<Part>) -> Result<Vec<Arrived>, NotLoaded> {
    let fetches: Vec<_> = parts.iter().map(|part| fetch(part.name())).collect();
    let mut arrived = Vec::new();
    for (part, fetch) in parts.into_iter().zip(fetches) {
        if let Some(reason) = fetch.await {
            return Err(NotLoaded(reason));
        }
        let (feature, components) = match part {
            Part::View(view) => views::contents(view).await,
            Part::Dialogs => from_part!(dialogs, Contents, (&Plain, &dialogs::COMPONENTS)),
            Part::Lessons => from_part!(lessons, Contents, (lessons::FEATURE, &lessons::components::COMPONENTS)),
        };
        let view = if let Part::View(view) = part { Some(view) } else { None };
        arrived.push(Arrived { part, registered: Registered { view, feature }, components });
    }
    Ok(arrived)
}

/// The page gives its components this, to hand over the parts that they have loaded.
pub(super) type OnArrival = Callback<Vec<Arrived>>;

#[derive(Properties, PartialEq)]
pub(super) struct ArrivingProps {
    pub parts: Vec<Part>,
    #[prop_or_default]
    pub on_cancel: Option<OnClick>,
}

/// Loads the parts while it is on the page.
#[component]
pub(super) fn Arriving(ArrivingProps { parts, on_cancel }: &ArrivingProps) -> Html {
    let on_arrival = use_context::<OnArrival>().unwrap_or_default();
    let failure = use_state(|| None::<String>);
    let tries = use_state(|| 0);
    let set_failure = failure.setter();
    use_effect_with((parts.clone(), *tries), move |(parts, _)| {
        set_failure.set(None);
        let parts = parts.clone();
        yew::platform::spawn_local(async move {
            match load(parts).await {
                Ok(arrived) => on_arrival.emit(arrived),
                Err(NotLoaded(reason)) => set_failure.set(Some(reason)),
            }
        });
    });
    let cancel = on_cancel.clone().map_or_else(Html::default, |on_cancel| button("Cancel", on_cancel));
    match &*failure {
        Some(reason) => not_loaded_card(reason, Callback::from(move |_| tries.set(*tries + 1)), cancel),
        None => progress_card("Loading", 0, 0, cancel),
    }
}
