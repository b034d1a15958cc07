//! Files in and out.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use super::{document, when_settled, window};
use crate::notation::MAX_TEXT_BYTES;

pub(in crate::ui) fn read_bytes(file: &File, done: impl FnOnce(Result<Vec<u8>, &'static str>) + 'static) {
    if file.size() > MAX_TEXT_BYTES as f64 {
        return done(Err("The file is over 32 MB, which is the limit."));
    }
    when_settled(Some(file.array_buffer().into()), move |buffer| {
        done(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).ok_or("The file cannot be read."));
    });
}

pub(in crate::ui) fn blob(text: &str, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()
}

/// Gives what to tell the user. A page cannot learn whether a download happened, so this never says that it did.
pub(in crate::ui) fn download(name: &str, blob: Option<Blob>) -> Result<&'static str, &'static str> {
    click_link_to(name, blob).ok_or("This browser would not make the file.")?;
    Ok(if is_in_frame() {
        "The browser has been asked to download it. If no file arrives, the page around this one forbids downloads, so open Minimax Lab in a tab of its own."
    } else {
        "The browser has been asked to download it."
    })
}

pub(in crate::ui) fn is_in_frame() -> bool {
    !window().top().is_ok_and(|top| top == Some(window()))
}

fn click_link_to(name: &str, blob: Option<Blob>) -> Option<()> {
    let url = Url::create_object_url_with_blob(&blob?).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The download reads the address some time after the click.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}
