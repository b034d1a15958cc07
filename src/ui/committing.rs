//! A field that takes effect when it is left counts before whatever is pressed next, in every browser.
//!
//! Left alone, a browser would blur the field as a button goes down. The page might then move the button from under
//! the pointer, and the click would be lost. Safari on a phone would not blur the field at all.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::browser;

fn focused_field() -> Option<HtmlElement> {
    browser::document().active_element().filter(|element| element.has_attribute("data-commits"))?.dyn_into().ok()
}

/// The keypad types into the field, which has to keep the focus.
fn pressed_button(event: &Event) -> Option<HtmlElement> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest("button:not(.keypad *), summary, a[href]").ok()??.dyn_into().ok()
}

pub(crate) fn commit_focused_field() {
    focused_field().and_then(|field| field.blur().ok());
}

pub(crate) fn listen() -> [EventListener; 2] {
    let press = browser::listen_first(&browser::window(), "mousedown", |event| {
        if focused_field().is_some() && pressed_button(event).is_some() {
            event.prevent_default();
        }
    });
    let click = browser::listen_first(&browser::window(), "click", |event| {
        if let Some(button) = focused_field().and(pressed_button(event)) {
            commit_focused_field();
            button.focus().ok();
            button.set_attribute("data-pointed-at", "").ok();
        }
    });
    [press, click]
}
