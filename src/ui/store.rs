//! The app's state, as components see it.

use super::browser::screen;
use super::{Components, Cover};
use crate::app::{Part, SaveWarning};
use std::ops::Deref;
use std::rc::Rc;

use crate::session::{Notice, Session};
use crate::ui::prelude::*;

/// The state as of one render, and the way to change it.
#[derive(Clone)]
pub(crate) struct Store {
    pub session: Rc<Session>,
    pub save_warning: SaveWarning,
    /// It changes with everything but the step, so that [`unstepped`](super::unstepped) knows when to draw again.
    pub revision: u32,
    /// This loads parts of the program, or else calls back with the reason that they did not arrive.
    pub load: Callback<(Vec<Part>, Callback<String>)>,
    /// These parts of the program have arrived.
    pub parts: Rc<[(Part, &'static Components)]>,
    pub sender: Callback<Action>,
}

/// The props of every component that needs only the store.
#[derive(Properties, PartialEq)]
pub(crate) struct Connected {
    pub app: Store,
}

/// A field's text, which the app keeps, and what changes it.
#[derive(Clone, PartialEq)]
pub(crate) struct KeptText {
    pub text: String,
    pub set: Callback<String>,
}

impl Store {
    pub fn send(&self, action: impl Into<Action>) {
        self.sender.emit(action.into());
    }

    pub fn on_click(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        self.sending(action.into())
    }

    fn sending(&self, action: Action) -> Callback<MouseEvent> {
        self.sender.reform(move |_| action.clone())
    }

    /// A handler that gets the store back along with its event.
    pub fn on<E: 'static>(&self, handle: impl Fn(&Store, E) + 'static) -> Callback<E> {
        let store = self.clone();
        Callback::from(move |event| handle(&store, event))
    }

    pub fn components(&self, part: Part) -> &'static Components {
        self.parts.iter().find(|(known, _)| *known == part).map_or(&Components::NONE, |(_, components)| components)
    }

    pub fn view_components(&self) -> &'static Components {
        self.components(Part::View(self.view()))
    }

    pub fn cover(&self) -> Option<&'static Cover> {
        self.components(Part::Lessons).cover.as_ref()
    }

    /// Full screen must be asked for in the click itself.
    pub fn present(&self) {
        screen::enter_full();
        self.send(NavigationAction::Present);
    }

    pub fn complain(&self, problem: impl std::fmt::Display) {
        self.send(Action::Notify(Some(Notice::problem(problem))));
    }

    /// A dialog's field, which outlasts the dialog and a reload.
    pub fn dialog_field(&self, name: String, default: &str) -> KeptText {
        let text = self.dialogs().field(&name).unwrap_or(default).into();
        KeptText {
            text,
            set: self.sender.reform(move |text| DialogAction::SetField { name: name.clone(), text }.into()),
        }
    }

    /// Notes what is typed in a field about the selection, so that a reload keeps it. `None` forgets it.
    pub fn keep_typed(&self, field: &str, text: Option<String>) {
        self.send(SelectionAction::Type { field: field.into(), text });
    }
}

impl Deref for Store {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

/// It is never equal, since comparing states would be slow. What a step cannot change is skipped by other means.
impl PartialEq for Store {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}
