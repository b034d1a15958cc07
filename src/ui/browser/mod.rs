//! Calls to the browser. Any of them may be refused, and none may stop the page.

pub(crate) mod address;
pub(crate) mod clipboard;
pub(crate) mod crash;
pub(crate) mod edition;
pub(crate) mod files;
pub(crate) mod raster;
pub(crate) mod screen;
mod storage;
pub(crate) mod worker;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, HtmlInputElement, Window};

pub(crate) use storage::BrowserStorage;

pub(crate) fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub(crate) fn document() -> Document {
    window().document().expect("the page has a document")
}

pub(crate) fn listen(target: &EventTarget, kind: &'static str, handle: impl FnMut(&Event) + 'static) -> EventListener {
    let handle: Box<dyn FnMut(&Event)> = Box::new(handle);
    EventListener::new_with_options(target, kind, EventListenerOptions::enable_prevent_default(), handle)
}

/// Hears an event before the element that it is aimed at does.
pub(crate) fn listen_first(target: &EventTarget, kind: &'static str, handle: fn(&Event)) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, kind, options, handle)
}

pub(crate) fn random_below(limit: u32) -> u32 {
    (js_sys::Math::random() * f64::from(limit)) as u32
}

/// The value of the input, select or text area that the event came from.
pub(crate) fn value_of(event: &Event) -> String {
    event.target().map_or(String::new(), |target| target.unchecked_into::<HtmlInputElement>().value())
}

pub(crate) fn find(within: &Element, selector: &str) -> Option<HtmlElement> {
    within.query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Says whether there was such an element.
pub(crate) fn focus(within: &Element, selector: &str) -> bool {
    find(within, selector).is_some_and(|element| element.focus().is_ok())
}

/// Gives the focus to whatever matches the earliest selector, even if that is no control, and does not scroll.
pub(crate) fn focus_first(selectors: &[&str]) -> Option<()> {
    let page = document().body()?;
    let element = selectors.iter().find_map(|selector| find(&page, selector))?;
    if !element.has_attribute("tabindex") {
        element.set_tab_index(-1);
    }
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok()
}

pub(crate) fn has_lost_focus() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

/// Focuses the element that was just drawn with `data-takes-focus`, once. A field's text is selected, unless the
/// attribute says that typing is `resumed`.
pub(crate) fn settle_focus() {
    if let Some(element) = document().body().and_then(|body| find(&body, "[data-takes-focus]")) {
        let is_resumed = element.get_attribute("data-takes-focus").as_deref() == Some("resumed");
        element.remove_attribute("data-takes-focus").ok();
        element.focus().ok();
        match element.dyn_ref::<HtmlInputElement>() {
            Some(field) if is_resumed => drop(field.set_selection_range(u32::MAX, u32::MAX)),
            Some(field) => field.select(),
            None => {}
        }
    }
}

/// Replaces the selection in the field that has the focus. With no text, it deletes as Backspace does.
pub(crate) fn type_in_focused_field(text: &str) -> Option<()> {
    let field: HtmlInputElement = document().active_element()?.dyn_into().ok()?;
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    let start = if text.is_empty() && start == end { start.saturating_sub(1) } else { start };
    field.set_range_text_with_start_and_end(text, start, end).ok()?;
    let caret = start + text.encode_utf16().count() as u32;
    field.set_selection_range(caret, caret).ok()?;
    let options = web_sys::EventInit::new();
    options.set_bubbles(true);
    field.dispatch_event(&Event::new_with_event_init_dict("input", &options).ok()?).ok().map(drop)
}

/// Whether a field's `blur` only means that the whole window has lost the focus, as on leaving full screen.
pub(crate) fn keeps_focus(event: &Event) -> bool {
    event.target() == document().active_element().map(Into::into)
}

/// Calls a method that not every browser has. `None` if it is missing, or throws.
pub(crate) fn try_call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    let method: js_sys::Function = js_sys::Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    method.call1(object, argument).ok()
}

/// Hands over what a promise gives, or `None` if it is rejected or there is no promise.
pub(crate) fn when_settled(promise: Option<JsValue>, then: impl FnOnce(Option<JsValue>) + 'static) {
    let then: Box<dyn FnOnce(Option<JsValue>)> = Box::new(then);
    settle(promise, then);
}

fn settle(promise: Option<JsValue>, then: Box<dyn FnOnce(Option<JsValue>)>) {
    yew::platform::spawn_local(async move {
        then(match promise {
            Some(promise) => wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&promise)).await.ok(),
            None => None,
        });
    });
}

/// Scrolls no further than it must.
pub(crate) fn reveal(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub(crate) fn fresh_seed() -> u64 {
    u64::from(random_below(9_999)) + 1
}
