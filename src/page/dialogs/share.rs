//! The link to what is on the screen, or a file where a link will not do.

use crate::ui::copying::{copy_row, use_copying};
use crate::ui::files::save_file;
use crate::ui::prelude::*;

use crate::document::{View, full_address};
use crate::export::{
    escape_markup, {self},
};
use crate::ui::browser::address;
use crate::ui::controls::{button, group, paragraph, primary_button};
use crate::ui::store::Connected;
use crate::views::compare::components::side_picker;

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
            { copy_row(app.feature_of(app.view()).link_label(), "Copy link", link, &copy) }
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
