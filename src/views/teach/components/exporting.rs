//! A lesson on paper, and its questions for Moodle and Canvas.

use std::rc::Rc;

use super::LessonProps;
use super::export_job::{ExportJob, MakingError};
use crate::export::{LessonForm, Paper, System};
use crate::ui::browser::{address, files};
use crate::ui::controls::{button, group, input, labelled, paragraph, primary_button, problem, select};
use crate::ui::prelude::*;
use crate::ui::working::progress_card;

#[derive(Clone, Copy)]
enum Form {
    Paper(Paper),
    Course(System),
}

/// Each with its file's ending, and what to do with that file.
const FORMS: [(&str, Form, &str, &str); 4] = [
    ("HTML, to print", Form::Paper(Paper::Html), "html", "Each variant has all the pages."),
    ("LaTeX", Form::Paper(Paper::Latex), "tex", "Each variant has all the pages. It needs only pdflatex."),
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
    /// With the sheets that are done, and their total once that is known.
    Working(u32, u32),
}

#[component]
pub(super) fn Exporting(LessonProps { app, lesson }: &LessonProps) -> Html {
    let progress = use_state(|| Progress::Resting(Ok(Vec::new())));
    let (count, chosen) =
        (app.dialog_field("lesson.count".into(), "1"), app.dialog_field("lesson.form".into(), "html"));
    let place = FORMS.iter().position(|form| form.2 == chosen.text).unwrap_or(0);
    let (_, form, ending, advice) = FORMS[place];
    let job = use_mut_ref(|| None::<Rc<ExportJob>>);
    let running = job.clone();
    let cancel = Callback::from(move |()| running.take().into_iter().for_each(|job| job.cancel()));
    let on_close = cancel.clone();
    use_effect_with((), move |()| move || on_close.emit(()));
    let start = |form: LessonForm, suffix: &str| {
        let name = files::name(&format!("{} {suffix}", lesson.name()), ending);
        let count = count.text.trim().parse::<u32>().ok();
        let (lesson, job, set) = (lesson.clone(), job.clone(), progress.setter());
        Callback::from(move |_| match count {
            None => set.set(Progress::Resting(Err("Give the number of variants as a whole number.".into()))),
            Some(count) => {
                let started = Rc::new(ExportJob::new(lesson.clone(), form.clone(), count));
                job.replace(Some(started.clone()));
                set.set(Progress::Working(0, 0));
                yew::platform::spawn_local(download(started, name.clone(), set.clone()));
            }
        })
    };
    let state = match &*progress {
        Progress::Resting(Ok(notes)) => notes.iter().map(|note| paragraph("", note)).collect(),
        Progress::Resting(Err(reason)) => problem(reason),
        Progress::Working(done, total) => {
            progress_card("Making the file", *done, *total, button("Cancel", cancel.reform(drop)))
        }
    };
    let actions = match form {
        _ if matches!(*progress, Progress::Working(..)) => Vec::new(),
        Form::Paper(paper) => {
            let site = address::public_site().unwrap_or(address::ONE_FILE_EDITION.into());
            vec![
                button("Download the key", start(LessonForm::Key(paper, site), "key")),
                primary_button("Download", start(LessonForm::Sheets(paper), "")),
            ]
        }
        Form::Course(system) => vec![primary_button("Download", start(LessonForm::Course(system), ""))],
    };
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

async fn download(job: Rc<ExportJob>, name: String, set: UseStateSetter<Progress>) {
    let outcome = match job.run(|done, total| set.set(Progress::Working(done, total))).await {
        Ok((file, notes)) => {
            files::download(&name, Some(file)).map(|words| [vec![words.into()], notes].concat()).map_err(String::from)
        }
        Err(cancelled @ MakingError::Cancelled) => Ok(vec![cancelled.to_string()]),
        Err(error) => Err(error.to_string()),
    };
    set.set(Progress::Resting(outcome));
}
