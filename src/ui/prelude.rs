//! Yew's prelude, with an `html!` whose text survives a browser's translation.

pub(super) use yew::prelude::*;

macro_rules! translatable_html {
    ($($markup:tt)*) => { $crate::ui::translation::with_keyed_text(::yew::html! { $($markup)* }) };
}
pub(super) use translatable_html as html;
