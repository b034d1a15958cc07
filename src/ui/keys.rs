//! Input that works anywhere on the page: keys, pasting and dropping.

use crate::ui::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement};

use super::browser::{self, files};
use super::committing;
use super::shortcut::key_of;
use super::store::Store;
use crate::app::{HandInFile, Lecture, OpenLesson};
use crate::document::{END, Link, View};
use crate::lesson::{holds_hand_in, is_lesson};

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
        let committing = committing::listen();
        move || drop((listeners, committing))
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
    let page = app.lesson_page();
    if page.as_ref().is_some_and(|page| page.dialogs().open().is_some()) {
        return;
    }
    let action = match app.lessons().shown() {
        None => key_action(app, event),
        Some(lesson) => lesson_action(lesson, page.as_ref(), event).map(Action::from),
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

/// In a presentation, the clicker's keys go through the whole lesson. Any other key is the page's own.
fn lesson_action(lesson: &OpenLesson, page: Option<&Store>, event: &KeyboardEvent) -> Option<LessonAction> {
    let is_plain = !(event.ctrl_key() || event.meta_key());
    let takes_arrows = is_in(event, TEXT_FIELDS) || is_in(event, "select") || event.shift_key();
    let is_busy = page.is_some_and(|page| {
        page.selection().node().is_some() || page.awaited().is_some() || !page.play().picked().is_empty()
    });
    let key = key_of(event).filter(|_| lesson.is_presented() && is_plain);
    Some(match key.as_deref().unwrap_or_default() {
        "PageDown" if event.shift_key() => LessonAction::GoTo(lesson.place() + 1),
        "PageUp" if event.shift_key() => LessonAction::GoTo(lesson.place().saturating_sub(1)),
        "PageDown" => LessonAction::Forward,
        "PageUp" => LessonAction::Back,
        "ArrowRight" if !takes_arrows => LessonAction::Forward,
        "ArrowLeft" if !takes_arrows => LessonAction::Back,
        "Escape" if !is_busy => LessonAction::Present(false),
        _ => LessonAction::OnPage(key_action(page?, event)?.into()),
    })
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
        app.lesson_page().as_ref().unwrap_or(app).send(NavigationAction::Follow(link.into()));
    }
}

fn on_paste(app: &Store, event: &Event) {
    let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    let is_wanted = match app.dialogs().open() {
        None => app.view() != View::Embed && app.lessons().shown().is_none(),
        Some(Dialog::Lessons | Dialog::Marks) => is_lesson(&text) || holds_hand_in(&text) || text.contains("#lesson="),
        Some(_) => false,
    };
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
    let dropped = files::listed(event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files()));
    if !dropped.is_empty() {
        event.prevent_default();
        open_files(app, dropped);
    }
}

/// Only hand-ins come several at a time.
pub(super) fn open_files(app: &Store, picked: Vec<web_sys::File>) {
    let app = app.clone();
    yew::platform::spawn_local(async move {
        let mut read = Vec::new();
        for file in &picked {
            read.push(HandInFile { name: file.name(), bytes: files::read_bytes(file).await });
        }
        let holds = |file: &HandInFile, test: fn(&str) -> bool| {
            file.bytes.as_ref().is_ok_and(|bytes| test(&String::from_utf8_lossy(bytes)))
        };
        let is_marking =
            app.dialogs().open() == Some(Dialog::Marks) || read.iter().any(|file| holds(file, holds_hand_in));
        let (others, hand_ins): (Vec<_>, _) = read.into_iter().partition(|file| !is_marking || holds(file, is_lesson));
        if is_marking {
            app.send(LessonAction::AddHandIns(hand_ins));
        }
        match &others[..] {
            [] => {}
            [HandInFile { name, bytes: Ok(bytes) }] => {
                app.send(Change::OpenFile { name: name.clone(), bytes: bytes.clone() })
            }
            [HandInFile { name, bytes: Err(problem) }] => app.complain(format!("{name}: {problem}")),
            _ => app.complain("Several files were given. Open one tree or lesson at a time."),
        }
    });
}
