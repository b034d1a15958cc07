//! Markup that this program wrote, put on the page as it is.

use crate::ui::browser::document;
use crate::ui::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct MarkupProps {
    pub html: AttrValue,
}

/// `Html::from_html_unchecked` will not do: Yew 0.22 parses it with no namespace, so an `<svg>` shows as its text.
#[component]
pub(crate) fn Markup(MarkupProps { html }: &MarkupProps) -> Html {
    let Ok(holder) = document().create_element("div") else { return Html::default() };
    holder.set_class_name("markup");
    holder.set_inner_html(html);
    Html::VRef(holder.into())
}
