//! The Yew components that views share, and the calls to the browser.

pub(crate) mod arriving;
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
pub(crate) mod own_steps;
pub(crate) mod picture_export;
pub(crate) mod prelude;
pub(crate) mod shortcut;
pub(crate) mod split;
pub(crate) mod store;
pub(crate) mod strip;
pub(crate) mod translation;
pub(crate) mod unstepped;
pub(crate) mod working;

use keys::{KeyPress, undo_key};
use prelude::*;
use store::Store;

pub(crate) struct Components {
    pub draw: fn(&Store) -> Html,
    pub key: KeyHandler,
    /// Gives the title and the body of a dialog, if it is one of the part's own.
    pub dialog: fn(&Store, Dialog) -> Option<(&'static str, Html)>,
    /// Says how far down the window is when the view opens. With `None`, the view scrolls by itself.
    pub scroll: fn(&Store) -> Option<u32>,
    /// Selects what takes the focus when the view opens.
    pub heading: fn(&Store) -> String,
    pub cover: Option<Cover>,
    /// Draws what is in the part's menu in the header.
    pub menu: Option<fn(&Store) -> Html>,
    /// Draws the Export dialog of a view that shows no tree.
    pub export: Option<fn(&Store) -> Html>,
}

pub(crate) type KeyHandler = fn(&Store, &KeyPress) -> Option<Action>;

/// What the page needs from lessons, which cover the view. Their `draw` draws the open one.
pub(crate) struct Cover {
    /// Gives the number of the page that is on the screen, and whether its answer has been checked.
    pub page: fn(&Store) -> Option<(usize, bool)>,
    /// Gives the store of that page's own session.
    pub page_store: fn(&Store) -> Option<Store>,
    /// The handler is for a key that is the page's own.
    pub key: fn(&Store, &KeyPress, KeyHandler) -> Option<Action>,
    /// Offers the way back to a lesson that the user has left open.
    pub way_back: fn(&Store) -> Option<Html>,
}

impl Components {
    /// This stands in for a part that has yet to arrive.
    pub const NONE: Self = Self::drawn_by(|_| html! { <main /> });

    pub const fn drawn_by(draw: fn(&Store) -> Html) -> Self {
        Self {
            draw,
            key: undo_key,
            dialog: |_, _| None,
            scroll: |_| Some(0),
            heading: |_| "main".into(),
            cover: None,
            menu: None,
            export: None,
        }
    }
}
