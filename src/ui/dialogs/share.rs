//! The link to what is on the screen, or a file where a link will not do.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::document::{LONGEST_LINK, to_file};
use crate::ui::browser::{address, clipboard, files};
use crate::ui::controls::{button, group, labelled, paragraph, primary_button};
use crate::ui::store::{Connected, Store};
use crate::wording::grouped;

pub(in crate::ui) fn save_file(app: &Store) {
    if files::download("minimax-lab-tree.json", files::blob(&to_file(&app.link()), "application/json")).is_none() {
        app.complain("This browser would not save the file.".into());
    }
}

#[component]
pub(super) fn Share(Connected { app }: &Connected) -> Html {
    let link = format!("{}#{}", address::page(), app.fragment());
    let fits = link.len() <= LONGEST_LINK;
    let status = use_state(|| "");
    let set_status = status.setter();
    let copy = Callback::from(move |text: String| {
        let set_status = set_status.clone();
        let refusal = "This browser would not copy it. Select the text and copy it yourself.";
        clipboard::copy_text(&text, move |copied| set_status.set(if copied { "Copied." } else { refusal }));
    });
    let (at_once, text) = (copy.clone(), link.clone());
    use_effect_with((), move |()| {
        if fits {
            at_once.emit(text);
        }
    });

    let save = app.on(|app, _| save_file(app));
    if !fits {
        let (length, limit) = (grouped(link.len() as u32), grouped(LONGEST_LINK as u32));
        let reason = format!(
            "This tree's link would be {length} characters long, and mail and course systems break links over {limit}. Send it as a file instead."
        );
        return html! { <>{ paragraph("summary", &reason) }{ primary_button("Save as a file", save) }</> };
    }
    let row = |label: &'static str, action: &'static str, text: String| {
        let onfocus = Callback::from(|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select());
        let field = html! { <input type="text" readonly=true value={text.clone()} {onfocus} /> };
        group("copy-row", vec![labelled(label, field), button(action, copy.reform(move |_| text.clone()))])
    };
    html! {
        <>
            { row("Link to this tree, its rules and this step", "Copy link", link) }
            <p class="summary" role="status">{ *status }</p>
            if address::is_local_file() {
                { paragraph("hint", "This page is a file on your computer, so whoever gets the link needs that file too.") }
            }
            { group("tools", vec![button("Save as a file", save)]) }
        </>
    }
}
