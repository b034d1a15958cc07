//! The link to what is on the screen, or a file where a link will not do.

use crate::ui::prelude::*;
use web_sys::HtmlInputElement;

use crate::app::{Action, Notice};
use crate::document::{Link, View, full_address, to_file};
use crate::export::{self, escape_markup};
use crate::ui::browser::{address, clipboard, files};
use crate::ui::controls::{button, group, labelled, paragraph, primary_button};
use crate::ui::store::{Connected, Store};

/// Without its own origin the frame could save no answers, and would have to load the whole one-file edition.
const SANDBOX: &str =
    "allow-scripts allow-same-origin allow-forms allow-downloads allow-popups allow-popups-to-escape-sandbox";

pub(in crate::ui) fn save_file(app: &Store) {
    match files::download("minimax-lab-tree.json", files::blob(&to_file(&app.link()), "application/json")) {
        Ok(doubt) if files::is_in_frame() => app.send(Action::Notify(Some(Notice::note(doubt.into())))),
        Ok(_) => {}
        Err(problem) => app.complain(problem.into()),
    }
}

#[component]
pub(super) fn Share(Connected { app }: &Connected) -> Html {
    let is_exercise = app.view == View::Practice;
    let link =
        export::address(&address::site(), &if is_exercise { Link { step: 0, ..app.link() } } else { app.link() });
    let status = use_state(|| "");
    let set_status = status.setter();
    let copy = Callback::from(move |text: String| {
        let set_status = set_status.clone();
        let refusal = "This browser would not copy it. Select the text and copy it yourself.";
        clipboard::copy_text(&text, move |copied| set_status.set(if copied { "Copied." } else { refusal }));
    });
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
            return html! { <>{ paragraph("summary", &reason) }{ primary_button("Save as a file", save) }</> };
        }
    };
    let embed = full_address(&address::site(), &Link { view: View::Embed, ..app.link() }.fragment());
    let frame = format!(
        "<iframe src=\"{}\" title=\"Minimax Lab\" width=\"100%\" height=\"520\" style=\"border:0\" allow=\"clipboard-write; fullscreen\" sandbox=\"{SANDBOX}\"></iframe>",
        escape_markup(&embed)
    );
    let row = |label: &'static str, action: &'static str, text: String| {
        let onfocus = Callback::from(|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select());
        let field = html! { <input type="text" readonly=true value={text.clone()} {onfocus} /> };
        group("copy-row", vec![labelled(label, field), button(action, copy.reform(move |_| text.clone()))])
    };
    html! {
        <>
            { row(if is_exercise { "Link to this exercise" } else { "Link to this tree, its rules and this step" }, "Copy link", link) }
            if is_exercise {
                { paragraph("hint", "A link is for practice. It is not a secure exam, since the answer can be computed from it. Your own answers are not in it.") }
            } else {
                { row("Code for a course page", "Copy code", frame) }
            }
            <p class="summary" role="status">{ *status }</p>
            if address::public_site().is_none() {
                { paragraph("hint", "This page is a file and not a web site, so whoever gets the link needs that file too.") }
            }
            { group("tools", vec![button("Save as a file", save)]) }
        </>
    }
}
