//! Full screen. An iPhone has none, and a frame may be denied it. Present then fills the window instead.

use wasm_bindgen::JsValue;

use super::{document, try_call, when_settled};

pub(crate) fn is_full() -> bool {
    document().fullscreen_element().is_some()
}

pub(crate) fn enter_full() {
    when_settled(
        document().document_element().and_then(|page| try_call(&page, "requestFullscreen", &JsValue::UNDEFINED)),
        drop,
    );
}

pub(crate) fn leave_full() {
    if is_full() {
        when_settled(try_call(&document(), "exitFullscreen", &JsValue::UNDEFINED), drop);
    }
}
