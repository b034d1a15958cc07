//! Printable variants of an exercise, and their key.

use yew::prelude::*;

use super::random::use_recipe;
use crate::document::Recipe;
use crate::export::{Paper, Worksheet};
use crate::search::Rules;
use crate::ui::browser::{address, files};
use crate::ui::controls::{button, group, input, labelled, paragraph, primary_button, problem, select};
use crate::ui::store::Connected;

const PAPERS: [(&str, Paper, &str); 2] = [("HTML, to print", Paper::Html, "html"), ("LaTeX", Paper::Latex, "tex")];

#[component]
pub(super) fn Worksheets(Connected { app }: &Connected) -> Html {
    let (fields, recipe) = use_recipe(app);
    let (count, paper, outcome) = (use_state(|| "30".to_owned()), use_state(|| 0), use_state(|| Ok("")));
    let rules = Rules { depth: None, ..app.rules() };
    let sheet = recipe.and_then(|Recipe { setting, seed }| {
        let count = count.trim().parse().map_err(|_| "Give the number of variants as a whole number.")?;
        Ok(Worksheet { setting, seed, count, rules, site: address::page() })
    });
    let download = |is_key: bool| {
        let (sheet, (_, paper, ending), outcome) = (sheet.clone(), PAPERS[*paper], outcome.setter());
        Callback::from(move |_| {
            outcome.set(sheet.clone().and_then(|sheet| {
                let name = format!("{}-{}.{ending}", if is_key { "key" } else { "worksheet" }, sheet.seed);
                let saved =
                    files::download(&name, files::blob(&sheet.write(paper, is_key)?, "application/octet-stream"));
                saved
                    .map(|()| "Saved. Keep the settings, so that the key and the worksheet match.")
                    .ok_or("This browser would not save the file.".into())
            }));
        })
    };
    let set_paper = paper.setter();
    let papers =
        select("Form", &PAPERS.map(|paper| paper.0), *paper, Callback::from(move |place| set_paper.set(place)));
    let about = format!(
        "One variant on each page, all of like difficulty. The search is {}, under the rules that you have chosen.",
        rules.algorithm.title()
    );
    html! {
        <>
            { paragraph("", &about) }
            { fields }
            { group("fields", vec![input("Variants", "", &count), labelled("Form", papers)]) }
            <div class="submit">
                <div><p role="status">{ (*outcome).clone().unwrap_or("") }</p>{ for outcome.as_ref().err().map(|reason| problem(reason)) }</div>
                { group("tools", vec![button("Download the key", download(true)), primary_button("Download the worksheet", download(false))]) }
            </div>
        </>
    }
}
