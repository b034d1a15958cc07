//! The address bar. Safari throws when it is written too often, and the page carries on.

use wasm_bindgen::JsValue;

use super::window;

/// The address without its fragment.
pub(in crate::ui) fn page() -> String {
    parts().0
}

/// From `href`, since some browsers have decoded `hash` already.
pub(in crate::ui) fn fragment() -> String {
    parts().1
}

fn parts() -> (String, String) {
    let href = window().location().href().unwrap_or_default();
    let (page, fragment) = href.split_once('#').unwrap_or((&href, ""));
    (page.into(), fragment.into())
}

pub(in crate::ui) fn is_local_file() -> bool {
    page().starts_with("file:")
}

pub(in crate::ui) fn replace(fragment: &str) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{fragment}"))).ok();
    }
}

pub(in crate::ui) fn push(new: &str) {
    if let Some(history) = window().history().ok().filter(|_| new != fragment()) {
        history.push_state_with_url(&JsValue::NULL, "", Some(&format!("#{new}"))).ok();
    }
}

pub(in crate::ui) fn is_one_file_edition() -> bool {
    super::document()
        .get_element_by_id("program")
        .and_then(|program| program.text_content())
        .is_some_and(|text| !text.trim().is_empty())
}
