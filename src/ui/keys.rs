//! Input that works anywhere on the page: keys, pasting and dropping.

use crate::ui::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement};

use super::browser::{self, files};
use super::shortcut::key_of;
use super::store::Store;
use crate::app::Lecture;
use crate::document::{END, Link, View};

const TEXT_FIELDS: &str = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";

const POINTED_AT: &str = "[data-pointed-at]";

type Handler = fn(&Store, &Event);

#[hook]
pub(super) fn use_page_input(app: &Store) {
    let latest = use_mut_ref(|| app.clone());
    *latest.borrow_mut() = app.clone();
    use_effect_with((), move |()| {
        let handlers: [(&str, Handler); 7] = [
            ("keydown", on_key),
            ("click", on_link_click),
            ("pointerup", |_, event| mark_pointed_at(event)),
            ("focusout", |_, event| unmark(event)),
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

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn is_in(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// A button has the focus after a click, though nobody means to press it again with Space. One reached by Tab does.
fn mark_pointed_at(event: &Event) {
    closest(event, "button:focus, summary:focus").and_then(|button| button.set_attribute("data-pointed-at", "").ok());
}

fn unmark(event: &Event) {
    closest(event, POINTED_AT).and_then(|button| button.remove_attribute("data-pointed-at").ok());
}

fn on_key(app: &Store, event: &Event) {
    // Autofill sends a plain event under this name.
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    if event.default_prevented() || app.dialogs().open().is_some() {
        return;
    }
    if let Some(action) = key_action(app, event) {
        event.prevent_default();
        // A button that kept the focus would take the key's release for a click.
        if let Some(button) = closest(event, POINTED_AT).filter(|_| event.key() == " ") {
            button.unchecked_into::<HtmlElement>().blur().ok();
        }
        app.send(action);
    }
}

fn key_action(app: &Store, event: &KeyboardEvent) -> Option<Action> {
    let (key, is_typing) = (key_of(event)?, is_in(event, TEXT_FIELDS));
    if (event.ctrl_key() || event.meta_key()) && !event.alt_key() {
        return match key.as_str() {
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
    if key == "Escape" && app.view() == View::Play {
        let is_moving = !app.play().picked().is_empty();
        return if is_moving {
            Some(PlayAction::Pick(None).into())
        } else {
            app.play().is_presented().then(|| PlayAction::Present(false).into())
        };
    }
    if app.view() == View::Play && app.play().is_presented() {
        let shown = app.play().game().shown();
        return match key.as_str() {
            "PageUp" | "ArrowLeft" => Some(PlayAction::Review(shown.saturating_sub(1)).into()),
            "PageDown" | "ArrowRight" => Some(PlayAction::Review(shown + 1).into()),
            _ => None,
        };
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
        " " if is_in(event, POINTED_AT) || !is_in(event, "button, summary, [type=checkbox]") => {
            PlaybackAction::PlayOrPause.into()
        }
        "n" => PlaybackAction::NextCutoff.into(),
        "?" if app.view() != View::Embed => DialogAction::Open(Dialog::Keys).into(),
        _ if app.view() != View::Present => return None,
        "a" => PlaybackAction::SetLecture(Lecture { asks: !lecture.asks, ..lecture }).into(),
        "l" => PlaybackAction::SetLecture(Lecture { hides_listing: !lecture.hides_listing, ..lecture }).into(),
        "o" => PlaybackAction::SetLecture(Lecture { goes_by_node: !lecture.goes_by_node, ..lecture }).into(),
        "t" => PlaybackAction::SetLecture(Lecture { shows_timeline: !lecture.shows_timeline, ..lecture }).into(),
        "h" => PlaybackAction::SetLecture(Lecture { hides_unread: !lecture.hides_unread, ..lecture }).into(),
        _ => return None,
    })
}

/// Under `srcdoc`, a link such as `#step=3` would lead to the host's page, and not to this one.
fn on_link_click(app: &Store, event: &Event) {
    let link = closest(event, "a[href^='#']");
    let is_plain = |click: &MouseEvent| !(click.ctrl_key() || click.meta_key() || click.shift_key());
    if let Some(link) = link.and_then(|link| Link::parse(&link.get_attribute("href")?).ok())
        && !event.default_prevented()
        && event.dyn_ref().is_some_and(is_plain)
    {
        event.prevent_default();
        app.send(NavigationAction::Follow(link.into()));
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
