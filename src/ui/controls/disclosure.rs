//! A heading that shows or hides what follows it.

use crate::ui::prelude::*;

use super::{flag, icon};

#[derive(Properties, PartialEq)]
pub(crate) struct DisclosureProps {
    pub label: &'static str,
    pub is_open_at_first: bool,
    pub children: Html,
}

#[component]
pub(crate) fn Disclosure(props: &DisclosureProps) -> Html {
    let is_open = use_state(|| props.is_open_at_first);
    let state = is_open.clone();
    html! {
        <>
            <button type="button" class="disclosure" aria-expanded={flag(*is_open)} onclick={move |_| state.set(!*state)}>{ props.label }{ icon("caret") }</button>
            if *is_open { { props.children.clone() } }
        </>
    }
}
