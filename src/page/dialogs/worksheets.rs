//! Printable variants of an exercise, and their key.

use std::rc::Rc;

use crate::ui::prelude::*;

use super::random::{exercise_rules, use_recipe};
use crate::document::{Document, Source};
use crate::export::Paper;
use crate::jobs::{Outcome, Reply, Request};
use crate::ui::browser::{address, files};
use crate::ui::controls::{button, group, input, labelled, paragraph, primary_button, problem, select};
use crate::ui::store::Connected;
use crate::ui::working::Working;

const PAPERS: [(&str, Paper, &str); 2] = [("HTML, to print", Paper::Html, "html"), ("LaTeX", Paper::Latex, "tex")];

#[component]
pub(super) fn Worksheets(Connected { app }: &Connected) -> Html {
    let (fields, recipe) = use_recipe(app, "worksheet.");
    let (count, form) =
        (app.dialog_field("worksheet.count".into(), "30"), app.dialog_field("worksheet.form".into(), "html"));
    let (paper, outcome) = (PAPERS.iter().position(|paper| paper.2 == form.text).unwrap_or(0), use_state(|| Ok("")));
    let rules = recipe.as_ref().map_or(app.rules(), |recipe| exercise_rules(app, recipe));
    let sheet = recipe.and_then(|recipe| {
        let count = count.text.trim().parse().map_err(|_| "Give the number of variants as a whole number.")?;
        Ok((recipe, count))
    });
    // The jobs in their order, each with its file's name.
    let pending = use_state(Vec::<(Rc<Request>, String)>::new);
    let (set_outcome, queue) = (outcome.setter(), pending.clone());
    let save = Callback::from(move |(done, name): (Outcome, String)| {
        queue.set(queue.iter().skip(1).cloned().collect());
        set_outcome.set(done.map_err(Refusal::from).and_then(|reply| {
            let blob = Reply::into_file(reply).and_then(|file| files::blob(&file.text, "application/octet-stream"));
            Ok(files::download(&name, blob)?)
        }));
    });
    let download = |is_key: bool| {
        let (sheet, (_, paper, ending)) = (sheet.clone(), PAPERS[paper]);
        let (outcome, pending) = (outcome.setter(), pending.clone());
        Callback::from(move |_| {
            outcome.set(sheet.clone().map(|_| ""));
            let Ok((recipe, count)) = sheet.clone() else { return };
            let name = format!("{}-{}.{ending}", if is_key { "key" } else { "worksheet" }, recipe.seed);
            let job = Request::Worksheet {
                document: Document::new(Source::Random(recipe), rules),
                count,
                site: address::public_site().unwrap_or(address::ONE_FILE_EDITION.into()),
                paper,
                is_key,
            };
            pending.set(pending.iter().cloned().chain([(job.into(), name)]).collect());
        })
    };
    let working = pending.first().cloned().map(|(job, name)| {
        let (on_done, pending) = (save.reform(move |done| (done, name.clone())), pending.setter());
        html! { <Working request={job} {on_done} on_cancel={move |_| pending.set(Vec::new())} /> }
    });
    let papers =
        select("Form", &PAPERS.map(|paper| paper.0), paper, form.set.reform(|place: usize| PAPERS[place].2.into()));
    let about = format!(
        "One variant on each page, all of like difficulty. The search is {}, under the rules that you have chosen. These settings are kept, and a worksheet and its key print the same set code.",
        rules.algorithm.title()
    );
    html! {
        <>
            { paragraph("", &about) }
            { fields }
            { group("fields", vec![input("Variants", "", &count), labelled("Form", papers)]) }
            <div class="submit">
                <div><p role="status">{ (*outcome).clone().unwrap_or("") }</p><>{ for outcome.as_ref().err().map(|reason| problem(reason)) }</></div>
                { group("tools", vec![button("Download the key", download(true)), primary_button("Download the worksheet", download(false))]) }
            </div>
            <>{ for working }</>
        </>
    }
}
