//! Copying a text to the clipboard, and saying whether that worked.

use super::browser::clipboard;
use super::prelude::*;
use crate::ui::controls::{button, group, labelled};
use web_sys::HtmlInputElement;

/// What to say about the last copy, and what copies a text.
#[hook]
pub(crate) fn use_copying() -> (&'static str, Callback<String>) {
    let status = use_state(|| "");
    let set_status = status.setter();
    let copy = Callback::from(move |text: String| {
        let set_status = set_status.clone();
        let refusal = "This browser would not copy it. Select the text and copy it yourself.";
        clipboard::copy_text(&text, move |copied| set_status.set(if copied { "Copied." } else { refusal }));
    });
    (*status, copy)
}

pub(crate) fn copy_row(label: &str, action: &str, text: String, copy: &Callback<String>) -> Html {
    let onfocus = Callback::from(|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select());
    let field = html! { <input type="text" readonly=true value={text.clone()} {onfocus} /> };
    group("copy-row", vec![labelled(label, field), button(action, copy.reform(move |_| text.clone()))])
}
