//! Files in and out.

use std::io::{
    Write, {self},
};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, Url};

use super::{document, window};
use crate::notation::MAX_TEXT_BYTES;

pub(crate) fn listed(files: Option<FileList>) -> Vec<File> {
    files.map_or(Vec::new(), |files| (0..files.length()).filter_map(|place| files.get(place)).collect())
}

/// A file from a folder has that folder in its name, since a course system names only the folder after the student.
pub(crate) fn path_of(file: &File) -> String {
    let path = js_sys::Reflect::get(file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
    path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())
}

pub(crate) async fn read_bytes(file: &Blob) -> Result<Rc<[u8]>, String> {
    if file.size() > MAX_TEXT_BYTES as f64 {
        return Err("The file is over 32 MB, which is the limit.".into());
    }
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| "The file cannot be read. If it is a folder, choose the files in it.")?;
    Ok(Uint8Array::new(&buffer).to_vec().into())
}

/// Hands a large file to the browser a part at a time. The browser can keep those on the disk.
#[derive(Default)]
pub(crate) struct BlobWriter {
    parts: Vec<Blob>,
    pending: Vec<u8>,
}

impl BlobWriter {
    const PART_BYTES: usize = 4 << 20;

    pub fn finish(mut self) -> Option<Blob> {
        self.flush().ok()?;
        Blob::new_with_blob_sequence(&self.parts.iter().collect::<Array>()).ok()
    }
}

impl Write for BlobWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        if self.pending.len() >= Self::PART_BYTES {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.parts.push(binary_blob(&self.pending).ok_or(io::ErrorKind::OutOfMemory)?);
        self.pending.clear();
        Ok(())
    }
}

pub(crate) fn binary_blob(bytes: &[u8]) -> Option<Blob> {
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()
}

pub(crate) fn blob(text: &str, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()
}

/// A file's name, made of a user's words.
pub(crate) fn name(words: &str, ending: &str) -> String {
    let words: String = words.chars().take(80).collect();
    let parts: Vec<&str> = words.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    format!("{}.{ending}", if parts.is_empty() { "lesson".into() } else { parts.join("-") })
}

/// Gives what to tell the user. A page cannot learn whether a download happened, so this never says that it did.
pub(crate) fn download(name: &str, blob: Option<Blob>) -> Result<&'static str, &'static str> {
    click_link_to(name, blob).ok_or("This browser would not make the file.")?;
    Ok(if is_in_frame() {
        "The browser has been asked to download it. If no file arrives, the page around this one forbids downloads, so open Minimax Lab in a tab of its own."
    } else {
        "The browser has been asked to download it."
    })
}

pub(crate) fn is_in_frame() -> bool {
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
