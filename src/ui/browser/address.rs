//! The address bar. Safari throws when it is written too often, and the page carries on.

use wasm_bindgen::JsValue;

use super::window;
use crate::session::HistoryMark;

pub(crate) const ONE_FILE_EDITION: &str = "minimax-lab.html";

/// The address without its fragment.
pub(crate) fn page() -> String {
    parts().0
}

/// From `href`, since some browsers have decoded `hash` already.
pub(crate) fn fragment() -> String {
    parts().1
}

fn parts() -> (String, String) {
    let href = window().location().href().unwrap_or_default();
    let (page, fragment) = href.split_once('#').unwrap_or((&href, ""));
    (page.into(), fragment.into())
}

/// The address that links for other people start with. `None` for a file, and for a page inside a notebook.
pub(crate) fn public_site() -> Option<String> {
    Some(page()).filter(|page| page.starts_with("http"))
}

/// A page that is shown from memory, under `srcdoc` or `blob:`, has no address that anyone could open.
pub(crate) fn site() -> String {
    public_site().or(Some(page()).filter(|page| page.starts_with("file:"))).unwrap_or(ONE_FILE_EDITION.into())
}

pub(crate) fn replace(fragment: &str, mark: &HistoryMark) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&state(mark), "", Some(&format!("{}#{fragment}", page()))).ok();
    }
}

pub(crate) fn push(fragment: &str, mark: &HistoryMark) {
    if let Ok(history) = window().history() {
        history.push_state_with_url(&state(mark), "", Some(&format!("{}#{fragment}", page()))).ok();
    }
}

fn state(mark: &HistoryMark) -> JsValue {
    serde_json::to_string(mark).unwrap_or_default().into()
}

/// The mark of the current entry in the history, if the page wrote that entry.
pub(crate) fn mark() -> Option<HistoryMark> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

/// The browser would scroll before the view is drawn.
pub(crate) fn leave_scrolling_to_the_page() {
    if let Ok(history) = window().history() {
        history.set_scroll_restoration(web_sys::ScrollRestoration::Manual).ok();
    }
}

pub(crate) fn is_one_file_edition() -> bool {
    super::document().query_selector("link[rel=icon][href^='data:']").is_ok_and(|icon| icon.is_some())
}
