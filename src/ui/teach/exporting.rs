//! A lesson on paper, and its questions for Moodle and Canvas.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use crate::app::{LessonJob, LessonReply, Outcome, Reply, Request};
use crate::export::{COURSE_SHARPNESS, Drawing, Paper, System};
use crate::lesson::Lesson;
use crate::ui::browser::{address, files, raster};
use crate::ui::controls::{button, group, input, labelled, paragraph, primary_button, problem, select};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::Working;

#[derive(Clone, Copy)]
enum Form {
    Paper(Paper),
    Course(System),
}

/// Each with its file's ending, and what to do with that file.
const FORMS: [(&str, Form, &str, &str); 4] = [
    ("HTML, to print", Form::Paper(Paper::Html), "html", "Each variant has all the pages, one to a sheet."),
    (
        "LaTeX",
        Form::Paper(Paper::Latex),
        "tex",
        "Each variant has all the pages, one to a sheet. It needs only pdflatex.",
    ),
    (
        "Moodle XML",
        Form::Course(System::Moodle),
        "xml",
        "Import it into the question bank. Each page becomes a category, from which a quiz can draw a random question.",
    ),
    (
        "Canvas (QTI 1.2)",
        Form::Course(System::Qti),
        "zip",
        "Import it as a QTI .zip file. Each page becomes a group, from which a student gets one variant.",
    ),
];

#[derive(Clone)]
enum Progress {
    /// With what to tell the teacher.
    Resting(Result<Vec<String>, String>),
    /// With the name of the file that it leads to.
    Working(Rc<Request>, String),
    Painting,
}

#[derive(Properties, PartialEq)]
pub(super) struct ExportingProps {
    pub app: Store,
    pub lesson: Rc<Lesson>,
}

#[component]
pub(super) fn Exporting(ExportingProps { app, lesson }: &ExportingProps) -> Html {
    let progress = use_state(|| Progress::Resting(Ok(Vec::new())));
    let (count, chosen) =
        (app.dialog_field("lesson.count".into(), "1"), app.dialog_field("lesson.form".into(), "html"));
    let place = FORMS.iter().position(|form| form.2 == chosen.text).unwrap_or(0);
    let (_, form, ending, advice) = FORMS[place];
    let start = |is_key: bool| {
        let (lesson, count) = (lesson.clone(), count.text.trim().parse::<u32>());
        progress.setter().to_callback().reform(move |_| {
            let Ok(count) = count.clone() else {
                return Progress::Resting(Err("Give the number of variants as a whole number.".into()));
            };
            let name = files::name(&format!("{} {}", lesson.name(), if is_key { "key" } else { "" }), ending);
            let (lesson, site) = (lesson.clone(), address::public_site().unwrap_or(address::ONE_FILE_EDITION.into()));
            let job = match form {
                Form::Paper(paper) => LessonJob::Print { lesson, count, paper, is_key, site },
                Form::Course(_) => LessonJob::Draw { lesson, count },
            };
            Progress::Working(Request::Lesson(job).into(), name)
        })
    };
    let state = match (*progress).clone() {
        Progress::Resting(Ok(notes)) => notes.iter().map(|note| paragraph("", note)).collect(),
        Progress::Resting(Err(reason)) => problem(&reason),
        Progress::Painting => paragraph("", "Painting the pictures…"),
        Progress::Working(request, name) => {
            let (asked, set) = (request.clone(), progress.setter());
            let on_cancel = set.clone().to_callback().reform(|_| Progress::Resting(Ok(Vec::new())));
            html! { <Working {request} on_done={move |outcome| go_on(&asked, outcome, form, name.clone(), set.clone())} {on_cancel} /> }
        }
    };
    let mut actions = Vec::new();
    if matches!(*progress, Progress::Resting(_)) {
        actions.extend(matches!(form, Form::Paper(_)).then(|| button("Download the key", start(true))));
        actions.push(primary_button("Download", start(false)));
    }
    let forms =
        select("Form", &FORMS.map(|form| form.0), place, chosen.set.reform(|place: usize| FORMS[place].2.into()));
    html! {
        <>
            <fieldset class="fields" disabled={actions.is_empty()}>{ labelled("Form", forms) }{ input("Variants", "", &count) }</fieldset>
            { paragraph("hint", &format!("{advice} Only a page with “A tree for each student” differs between variants.")) }
            { group("tools", actions) }
            <div class="outcome" role="status">{ state }</div>
        </>
    }
}

fn go_on(asked: &Request, outcome: Outcome, form: Form, name: String, set: UseStateSetter<Progress>) {
    match (outcome, asked, form) {
        (Ok(Reply::Lesson(LessonReply::File { bytes, notes })), ..) => {
            let saved = files::download(&name, files::binary_blob(&bytes));
            set.set(Progress::Resting(saved.map(|words| [vec![words.into()], notes].concat()).map_err(String::from)));
        }
        (
            Ok(Reply::Lesson(LessonReply::Drawings(drawings))),
            Request::Lesson(LessonJob::Draw { lesson, count }),
            Form::Course(system),
        ) => {
            let (lesson, count) = (lesson.clone(), *count);
            set.set(Progress::Painting);
            yew::platform::spawn_local(async move {
                set.set(match paint(&drawings).await {
                    Some(pngs) => {
                        Progress::Working(Request::Lesson(LessonJob::Pack { lesson, count, system, pngs }).into(), name)
                    }
                    None => Progress::Resting(Err(
                        "This browser would not paint the pictures. The command line can.".into()
                    )),
                });
            });
        }
        (outcome, ..) => set.set(Progress::Resting(outcome.map(|_| Vec::new()).map_err(|error| error.to_string()))),
    }
}

async fn paint(drawings: &[Drawing]) -> Option<Vec<Vec<u8>>> {
    let mut pngs = Vec::new();
    for drawing in drawings {
        let blob = JsFuture::from(raster::png(drawing, COURSE_SHARPNESS)).await.ok()?;
        pngs.push(files::read_bytes(blob.dyn_ref()?).await.ok()?.to_vec());
    }
    Some(pngs)
}
