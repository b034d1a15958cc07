//! The link to what is on the screen, or a file where a link will not do.

use crate::ui::prelude::*;
use web_sys::HtmlInputElement;

use super::save_file;
use crate::document::{View, full_address};
use crate::export::{self, escape_markup};
use crate::ui::browser::{address, clipboard};
use crate::ui::compare::side_picker;
use crate::ui::controls::{button, group, labelled, paragraph, primary_button};
use crate::ui::store::Connected;

/// Without its own origin the frame could save no answers, and would have to load the whole one-file edition.
const SANDBOX: &str =
    "allow-scripts allow-same-origin allow-forms allow-downloads allow-popups allow-popups-to-escape-sandbox";

#[component]
pub(super) fn Share(Connected { app }: &Connected) -> Html {
    let is_exercise = app.view() == View::Practice;
    let link = export::address(&address::site(), &app.link());
    let (status, copy) = use_copying();
    let (at_once, text) = (copy.clone(), link.clone());
    use_effect_with((), move |()| {
        if let Ok(text) = text {
            at_once.emit(text);
        }
    });

    let save = app.on(|app, _| save_file(app));
    let link = match link {
        Ok(link) => link,
        Err(reason) => {
            return html! { <>{ paragraph("summary", &reason.to_string()) }{ primary_button("Save as a file", save) }</> };
        }
    };
    let embed = full_address(&address::site(), &app.link_to_embed().fragment());
    let height = if app.link_to_embed().view == View::Embed { 520 } else { 720 };
    let frame = format!(
        "<iframe src=\"{}\" title=\"Minimax Lab\" width=\"100%\" height=\"{height}\" style=\"border:0\" allow=\"clipboard-write; fullscreen\" sandbox=\"{SANDBOX}\"></iframe>",
        escape_markup(&embed)
    );
    html! {
        <>
            { copy_row(link_label(app.view()), "Copy link", link, &copy) }
            if is_exercise {
                { paragraph("hint", "A link is for practice. It is not a secure exam, since the answer can be computed from it. Your own answers are not in it.") }
            }
            { side_picker(app) }
            { copy_row("Code for a course page", "Copy code", frame, &copy) }
            <p class="summary" role="status">{ status }</p>
            if address::public_site().is_none() {
                { paragraph("hint", "This page is a file and not a web site, so whoever gets the link needs that file too.") }
            }
            { group("tools", vec![button("Save as a file", save)]) }
        </>
    }
}

/// What to say about the last copy, and what copies a text.
#[hook]
pub(in crate::ui) fn use_copying() -> (&'static str, Callback<String>) {
    let status = use_state(|| "");
    let set_status = status.setter();
    let copy = Callback::from(move |text: String| {
        let set_status = set_status.clone();
        let refusal = "This browser would not copy it. Select the text and copy it yourself.";
        clipboard::copy_text(&text, move |copied| set_status.set(if copied { "Copied." } else { refusal }));
    });
    (*status, copy)
}

pub(in crate::ui) fn copy_row(label: &str, action: &str, text: String, copy: &Callback<String>) -> Html {
    let onfocus = Callback::from(|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select());
    let field = html! { <input type="text" readonly=true value={text.clone()} {onfocus} /> };
    group("copy-row", vec![labelled(label, field), button(action, copy.reform(move |_| text.clone()))])
}

fn link_label(view: View) -> &'static str {
    match view {
        View::Practice => "Link to this exercise",
        View::Compare => "Link to this comparison",
        View::Play => "Link to this position",
        View::Learn => "Link to this chapter",
        View::Explore | View::Present | View::Embed => "Link to this tree, its rules and this step",
    }
}
