//! What every component uses: the actions, and Yew's prelude with an `html!` that survives a browser's translation.

pub(crate) use yew::prelude::*;

pub(crate) use crate::session::{
    Action, Change, Dialog, DialogAction, NavigationAction, PlaybackAction, SavedTreeAction, SelectionAction,
};

macro_rules! translatable_html {
    ($($markup:tt)*) => { $crate::ui::translation::with_keyed_text(::yew::html! { $($markup)* }) };
}
pub(crate) use translatable_html as html;

/// The words of any error, for a field or a form to show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refusal(std::rc::Rc<str>);

impl<E: std::fmt::Display> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string().into())
    }
}

impl std::ops::Deref for Refusal {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
