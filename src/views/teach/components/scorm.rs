//! The lesson as a SCORM package.

use super::LessonProps;
use super::packing::use_packing;
use crate::export::scorm_cautions;
use crate::jobs::LessonJob;
use crate::ui::browser::{self, edition, files};
use crate::ui::controls::{button, paragraph};
use crate::ui::prelude::*;

#[component]
pub(super) fn Scorm(LessonProps { app, lesson }: &LessonProps) -> Html {
    let (pack, packing) = use_packing(app, files::name(&format!("{} SCORM", lesson.name()), "zip"));
    let cautions = use_memo(lesson.clone(), |lesson| scorm_cautions(lesson));
    let lesson = lesson.clone();
    let download = app.on(move |app, _| {
        let (app, lesson, pack) = (app.clone(), lesson.clone(), pack.clone());
        browser::when_settled(Some(edition::opening_at("").into()), move |text| {
            match text.and_then(|text| text.as_string()) {
                Some(text) => pack.emit(LessonJob::Scorm(lesson, text.into())),
                None => app
                    .complain("The file minimax-lab.html could not be fetched from this site. Check your connection."),
            }
        });
    });
    html! {
        <>
            { paragraph("", "A SCORM 1.2 package takes each student's id from the course system, keeps their answers there, and sends their mark to its gradebook.") }
            <ul class="notes hint">{ for cautions.iter().map(|caution| html! { <li>{ caution }</li> }) }</ul>
            <div class="tools">{ button("Download the SCORM package", download) }</div>
            { packing }
        </>
    }
}
