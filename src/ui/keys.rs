//! Input that works anywhere on the page: keys, pasting and dropping.

use crate::ui::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};

use super::browser::{self, files};
use super::store::Store;
use crate::app::Lecture;
use crate::document::{END, Link, View};

const TEXT_FIELDS: &str = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";

type Handler = fn(&Store, &Event);

#[hook]
pub(super) fn use_page_input(app: &Store) {
    let latest = use_mut_ref(|| app.clone());
    *latest.borrow_mut() = app.clone();
    use_effect_with((), move |()| {
        let handlers: [(&str, Handler); 5] = [
            ("keydown", on_key),
            ("click", on_link_click),
            ("paste", on_paste),
            ("dragover", |_, event| claim_files(event)),
            ("drop", on_drop),
        ];
        let listeners = handlers.map(|(kind, handle)| {
            let latest = latest.clone();
            browser::listen(&browser::window(), kind, move |event| {
                let app = latest.borrow().clone();
                handle(&app, event);
            })
        });
        move || drop(listeners)
    });
}

fn is_in(event: &Event, selector: &str) -> bool {
    event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}

fn on_key(app: &Store, event: &Event) {
    // Autofill sends a plain event under this name.
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    if event.default_prevented() || event.alt_key() || app.dialogs().open().is_some() {
        return;
    }
    if let Some(action) = key_action(app, event) {
        event.prevent_default();
        app.send(action);
    }
}

fn key_action(app: &Store, event: &KeyboardEvent) -> Option<Action> {
    let (key, is_typing) = (event.key(), is_in(event, TEXT_FIELDS));
    if event.ctrl_key() || event.meta_key() {
        return match key.to_ascii_lowercase().as_str() {
            _ if is_typing || app.view() == View::Embed => None,
            "z" if app.view() == View::Play => (!event.shift_key()).then(|| PlayAction::Undo.into()),
            "z" if !event.shift_key() => Some(Change::Undo.into()),
            "z" | "y" => Some(Change::Redo.into()),
            _ => None,
        };
    }
    if key == "Escape" && app.awaited().is_some() {
        return Some(Action::Cancel);
    }
    if !matches!(app.view(), View::Explore | View::Present | View::Embed) {
        return None;
    }
    let lecture = app.playback().lecture();
    let has_own_keys = is_in(event, "select, [type=radio], [type=range]:not(.timeline)");
    Some(match key.as_str() {
        "Escape" if app.selection().node().is_some() => SelectionAction::Clear.into(),
        "Escape" if app.view() == View::Present => NavigationAction::LeavePresent.into(),
        _ if has_own_keys => return None,
        "PageDown" => PlaybackAction::Forward.into(),
        "PageUp" => PlaybackAction::Back.into(),
        _ if is_typing => return None,
        "ArrowRight" if event.shift_key() => PlaybackAction::StepOver.into(),
        "ArrowRight" => PlaybackAction::Forward.into(),
        "ArrowLeft" => PlaybackAction::Back.into(),
        "Home" => PlaybackAction::Seek(0).into(),
        "End" => PlaybackAction::Seek(END).into(),
        " " if !is_in(event, "button, summary, [type=checkbox]") => PlaybackAction::PlayOrPause.into(),
        "n" | "N" => PlaybackAction::NextCutoff.into(),
        "?" if app.view() != View::Embed => DialogAction::Open(Dialog::Keys).into(),
        _ if app.view() != View::Present => return None,
        "a" | "A" => PlaybackAction::SetLecture(Lecture { asks: !lecture.asks, ..lecture }).into(),
        "l" | "L" => PlaybackAction::SetLecture(Lecture { hides_listing: !lecture.hides_listing, ..lecture }).into(),
        "h" | "H" => PlaybackAction::SetLecture(Lecture { hides_unread: !lecture.hides_unread, ..lecture }).into(),
        _ => return None,
    })
}

/// Under `srcdoc`, a link such as `#step=3` would lead to the host's page, and not to this one.
fn on_link_click(app: &Store, event: &Event) {
    let link = event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest("a[href^='#']").ok()?);
    let is_plain = |click: &MouseEvent| !(click.ctrl_key() || click.meta_key() || click.shift_key());
    if let Some(link) = link.and_then(|link| Link::parse(&link.get_attribute("href")?).ok())
        && !event.default_prevented()
        && event.dyn_ref().is_some_and(is_plain)
    {
        event.prevent_default();
        app.send(NavigationAction::Follow(link));
    }
}

fn on_paste(app: &Store, event: &Event) {
    let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    if !is_in(event, TEXT_FIELDS)
        && app.dialogs().open().is_none()
        && app.view() != View::Embed
        && !text.trim().is_empty()
    {
        event.prevent_default();
        app.send(Change::Paste(text.into()));
    }
}

/// Otherwise the browser would leave the page to show the file.
fn claim_files(event: &Event) {
    if !is_in(event, TEXT_FIELDS) {
        event.prevent_default();
    }
}

fn on_drop(app: &Store, event: &Event) {
    if let Some(file) = event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files()?.get(0)) {
        event.prevent_default();
        open_file(app, &file);
    }
}

pub(super) fn open_file(app: &Store, file: &web_sys::File) {
    let (app, name) = (app.clone(), file.name());
    files::read_bytes(file, move |bytes| match bytes {
        Ok(bytes) => app.send(Change::OpenFile { name, bytes: bytes.into() }),
        Err(problem) => app.complain(format!("{name}: {problem}")),
    });
}
