//! Input that works anywhere on the page: keys, pasting and dropping.

use crate::ui::files::open_files;
use crate::ui::keys::{KeyPress, POINTED_AT, TEXT_FIELDS, closest, is_in};
use crate::ui::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlElement};

use crate::document::{Link, View};
use crate::ui::browser::{
    files, {self},
};
use crate::ui::committing;
use crate::ui::store::Store;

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
        let committing = committing::listen();
        move || drop((listeners, committing))
    });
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
    let Some(press) = KeyPress::of(event) else { return };
    let action = match app.cover() {
        Some(cover) if (cover.page)(app).is_some() => (cover.key)(app, &press, key_action),
        _ => key_action(app, &press),
    };
    if let Some(action) = action {
        event.prevent_default();
        // A button that kept the focus would take the key's release for a click.
        if let Some(button) = closest(event, POINTED_AT).filter(|_| event.key() == " ") {
            button.unchecked_into::<HtmlElement>().blur().ok();
        }
        // A clicker's keys work while a score is being typed, and that score is meant.
        if event.key().starts_with("Page") {
            committing::commit_focused_field();
        }
        app.send(action);
    }
}

fn key_action(app: &Store, press: &KeyPress) -> Option<Action> {
    if press.is_command() && press.is_typing() {
        return None;
    }
    if press.key == "Escape" && !press.is_command() && app.awaited().is_some() {
        return Some(Action::Cancel);
    }
    (app.view_components().key)(app, press)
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
        app.cover()
            .and_then(|cover| (cover.page_store)(app))
            .as_ref()
            .unwrap_or(app)
            .send(NavigationAction::Follow(link.into()));
    }
}

fn on_paste(app: &Store, event: &Event) {
    let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    let is_covered = app.cover().and_then(|cover| (cover.page)(app)).is_some();
    let is_wanted = app.dialogs().open().is_none() && app.view() != View::Embed && !is_covered;
    if is_wanted && !is_in(event, TEXT_FIELDS) && !text.trim().is_empty() {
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
    let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
    if files::listed(data.files()).is_empty() {
        return;
    }
    event.prevent_default();
    let app = app.clone();
    browser::when_settled(browser::try_call(&browser::window(), "filesDropped", &data), move |found| match found {
        Some(found) => {
            open_files(&app, found.unchecked_into::<js_sys::Array>().iter().map(JsCast::unchecked_into).collect())
        }
        None => app.complain("That folder cannot be read. Choose the files in it."),
    });
}
