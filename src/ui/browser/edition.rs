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
