//! The keys that several views share.

use wasm_bindgen::JsCast;
use web_sys::Element;

use super::prelude::*;
use super::shortcut::key_of;
use super::store::Store;
use crate::document::END;

pub(crate) const TEXT_FIELDS: &str =
    "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=file])";

pub(crate) const POINTED_AT: &str = "[data-pointed-at]";

pub(crate) struct KeyPress<'a> {
    /// A letter is in lower case.
    pub key: String,
    pub event: &'a KeyboardEvent,
}

impl<'a> KeyPress<'a> {
    pub fn of(event: &'a KeyboardEvent) -> Option<Self> {
        Some(Self { key: key_of(event)?, event })
    }

    /// Says whether Ctrl or ⌘ is held.
    pub fn is_command(&self) -> bool {
        (self.event.ctrl_key() || self.event.meta_key()) && !self.event.alt_key()
    }

    pub fn is_shifted(&self) -> bool {
        self.event.shift_key()
    }

    pub fn is_typing(&self) -> bool {
        is_in(self.event, TEXT_FIELDS)
    }

    /// Says whether the focus is in a control that has its own use for the arrows and letters.
    pub fn is_in_chooser(&self) -> bool {
        is_in(self.event, "select, [type=radio], [type=range]:not(.timeline)")
    }
}

pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub(crate) fn is_in(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

pub(crate) fn undo_key(_: &Store, press: &KeyPress) -> Option<Action> {
    match press.key.as_str() {
        _ if !press.is_command() => None,
        "z" if !press.is_shifted() => Some(Change::Undo.into()),
        "z" | "y" => Some(Change::Redo.into()),
        _ => None,
    }
}

/// These keys step through a search.
pub(crate) fn step_key(app: &Store, press: &KeyPress) -> Option<Action> {
    Some(match press.key.as_str() {
        _ if press.is_command() => return None,
        "Escape" if app.selection().node().is_some() => SelectionAction::Clear.into(),
        _ if press.is_in_chooser() => return None,
        "PageDown" => PlaybackAction::Forward.into(),
        "PageUp" => PlaybackAction::Back.into(),
        _ if press.is_typing() => return None,
        "ArrowRight" if press.is_shifted() => PlaybackAction::StepOver.into(),
        "ArrowRight" => PlaybackAction::Forward.into(),
        "ArrowLeft" => PlaybackAction::Back.into(),
        "Home" => PlaybackAction::Seek(0).into(),
        "End" => PlaybackAction::Seek(END).into(),
        " " if is_in(press.event, POINTED_AT) || !is_in(press.event, "button, summary, [type=checkbox]") => {
            PlaybackAction::PlayOrPause.into()
        }
        "n" => PlaybackAction::NextCutoff.into(),
        _ => return None,
    })
}

/// These are Explore's keys, which Present has too.
pub(crate) fn search_key(app: &Store, press: &KeyPress) -> Option<Action> {
    if press.key == "?" && !press.is_command() && !press.is_typing() && !press.is_in_chooser() {
        return Some(DialogAction::Open(Dialog::Keys).into());
    }
    undo_key(app, press).or_else(|| step_key(app, press))
}
