//! The one-file edition with a lesson inside. `assets/scripts/edition.js` makes it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A promise of the file's text. It opens at this fragment when its address has none.
    #[wasm_bindgen(js_name = editionOpeningAt)]
    pub(crate) fn opening_at(fragment: &str) -> Promise;
}

/// The fragment that this file was made to open at.
pub(crate) fn own_fragment() -> Option<String> {
    super::document().get_element_by_id("opens-at")?.get_attribute("content")
}

/// Gives the lesson, as it is packed in an address, if this file is in a SCORM package.
pub(crate) fn packaged_lesson() -> Option<String> {
    let element =
        super::document().get_element_by_id("opens-at").filter(|element| element.has_attribute("data-scorm"))?;
    Some(element.get_attribute("content")?.strip_prefix("lesson=")?.into())
}
