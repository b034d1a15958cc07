//! The three ways in which a lesson travels: a link, its file, and the whole app with the lesson inside.

use crate::ui::copying::{copy_row, use_copying};
use std::rc::Rc;

use crate::export::lesson_address;
use crate::lesson::Lesson;
use crate::ui::browser::{
    address, edition, files, {self},
};
use crate::ui::controls::{button, group, paragraph};
use crate::ui::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct SharingProps {
    pub lesson: Rc<Lesson>,
    pub children: Html,
}

#[component]
pub(super) fn Sharing(SharingProps { lesson, children }: &SharingProps) -> Html {
    let ((copied, copy), saved) = (use_copying(), use_state(|| ""));
    let (title, set_saved) = (lesson.name().to_owned(), saved.setter());
    let save = Callback::from(move |(text, ending): (Option<String>, &str)| {
        let refusal = "The file minimax-lab.html could not be fetched from this site. Check your connection.";
        let download = |text: String| {
            files::download(&files::name(&title, ending), files::blob(&text, "application/octet-stream"))
        };
        let (Ok(words) | Err(words)) = text.map_or(Err(refusal), download);
        set_saved.set(words);
    });
    let (as_file, as_app) = (lesson.clone(), lesson.clone());
    let save_file = save.reform(move |_| (Some(as_file.to_file()), "json"));
    let save_app = Callback::from(move |_| {
        let save = save.clone();
        let edition = edition::opening_at(&format!("lesson={}", as_app.pack()));
        browser::when_settled(Some(edition.into()), move |text| {
            save.emit((text.and_then(|text| text.as_string()), "html"))
        });
    });
    html! {
        <>
            { children.clone() }
            { lesson_address(&address::site(), lesson).map_or_else(|reason| paragraph("", &reason.to_string()), |link| copy_row("Link to this lesson", "Copy link", link, &copy)) }
            if address::public_site().is_none() {
                { paragraph("hint", "This page is a file and not a web site, so give out the app with the lesson inside, and not the link.") }
            }
            { group("tools", vec![button("Download the lesson's file", save_file), button("Download the app with the lesson inside", save_app)]) }
            <p class="summary" role="status">{ if saved.is_empty() { copied } else { *saved } }</p>
            if lesson.is_marked() {
                { paragraph("caution", "A static page cannot keep an answer from a determined student: the same program that asks a question can solve it. Use this for homework, and use paper or your course system for an exam.") }
                { paragraph("hint", "Keep the lesson's file, since marking needs it. You can mend words and points afterwards. If you change a question, or move one that varies, earlier answers to that question are not marked.") }
            }
        </>
    }
}
