//! A teacher's or a student's Markdown, on the page.

use crate::markdown::{Formulas, inline_html, to_html};
use crate::ui::controls::Markup;
use crate::ui::prelude::*;

pub(crate) fn prose(class: &'static str, text: &str) -> Html {
    html! { if !text.trim().is_empty() { <div class={classes!("prose", class)}><Markup html={to_html(text, Formulas::MathMl)} /></div> } }
}

pub(super) fn line(text: &str) -> Html {
    html! { <span class="prose"><Markup html={inline_html(text, Formulas::MathMl)} /></span> }
}
