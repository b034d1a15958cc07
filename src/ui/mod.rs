//! The Yew components that views share, and the calls to the browser.

pub(crate) mod board;
pub(crate) mod browser;
pub(crate) mod canvas;
pub(crate) mod committing;
pub(crate) mod controls;
pub(crate) mod copying;
pub(crate) mod dock;
pub(crate) mod evaluation;
pub(crate) mod files;
pub(crate) mod form;
pub(crate) mod keys;
pub(crate) mod leaf_text;
pub(crate) mod modal;
pub(crate) mod notices;
pub(crate) mod prelude;
pub(crate) mod shortcut;
pub(crate) mod store;
pub(crate) mod strip;
pub(crate) mod translation;
pub(crate) mod working;

use prelude::*;
use store::Store;

/// What the page needs to draw a view.
pub(crate) struct Components {
    pub draw: fn(&Store) -> Html,
    /// A view with a title has a place in the navigation.
    pub title: Option<&'static str>,
    pub key: fn(&Store, &keys::KeyPress) -> Option<Action>,
    /// Gives the title and the body of a dialog, if it is one of the view's own.
    pub dialog: fn(&Store, Dialog) -> Option<(&'static str, Html)>,
    /// Says how far down the window is when the view opens. With `None`, the view scrolls by itself.
    pub scroll: fn(&Store) -> Option<u32>,
    /// Selects what takes the focus when the view opens.
    pub heading: fn(&Store) -> String,
}

impl Components {
    pub const fn drawn_by(draw: fn(&Store) -> Html) -> Self {
        Self {
            draw,
            title: None,
            key: keys::undo_key,
            dialog: |_, _| None,
            scroll: |_| Some(0),
            heading: |_| "main".into(),
        }
    }
}
