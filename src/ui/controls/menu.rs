//! A button that opens a panel. A click on an item, a click outside, Escape or tabbing away closes it.

use crate::ui::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::JsValue;
use web_sys::{Element, Node};

use super::{flag, icon};
use crate::ui::browser;

#[derive(Properties, PartialEq)]
pub(crate) struct MenuProps {
    pub class: &'static str,
    pub label: Html,
    /// For a label that a narrow screen shortens.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// Called only while the panel is open.
    pub panel: Callback<(), Html>,
}

#[component]
pub(crate) fn Menu(props: &MenuProps) -> Html {
    let (is_open, element) = (use_state_eq(|| false), use_node_ref());
    let (state, menu) = (is_open.clone(), element.clone());
    use_effect_with(*is_open, move |&is_open| {
        let watch = |kind| {
            let (state, menu) = (state.clone(), menu.clone());
            browser::listen(&browser::document(), kind, move |event| {
                let (Some(menu), Some(target)) = (menu.cast::<Element>(), event.target()) else { return };
                let escapes = event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape");
                // The click may already have taken its target out of the item, but the path is as it was.
                let is_item = |passed: JsValue| {
                    passed.dyn_ref::<Element>().is_some_and(|passed| passed.matches(".item") == Ok(true))
                };
                if escapes || (kind == "click" && event.composed_path().iter().any(is_item)) {
                    if escapes {
                        event.prevent_default();
                    }
                    browser::focus(&menu, "button");
                    state.set(false);
                } else if matches!(kind, "pointerdown" | "focusin") && !menu.contains(target.dyn_ref::<Node>()) {
                    state.set(false);
                }
            })
        };
        let listeners = is_open.then(|| ["pointerdown", "focusin", "keydown", "click"].map(watch));
        move || drop(listeners)
    });
    // A notice moves the button down, and the panel must still end within the window.
    let below = element.cast::<Element>().filter(|_| *is_open).map(|menu| menu.get_bounding_client_rect().bottom());
    let style = below.map(|below| format!("--below:{}px", below as i32));
    let state = is_open.clone();
    html! {
        <div ref={element} class={classes!("menu", props.class)}>
            <button type="button" class="button" aria-label={&props.name} aria-expanded={flag(*is_open)} onclick={move |_| state.set(!*state)}>
                { props.label.clone() }{ icon("caret") }
            </button>
            if *is_open { <div class="panel" {style}>{ props.panel.emit(()) }</div> }
        </div>
    }
}
