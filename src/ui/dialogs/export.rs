//! The tree as a picture or a file.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::app::{Errand, Made};
use crate::document::{END, Link, View};
use crate::export::Format;
use crate::ui::browser::{self, address, clipboard, files, raster};
use crate::ui::controls::{button, group, paragraph, primary_button, problem, toggle};
use crate::ui::store::Connected;
use crate::ui::working::use_errand;

/// The label, the form that is written, the file's ending, and what it is good for.
const FORMS: [(&str, Format, &str, &str); 8] = [
    ("PNG", Format::Svg, "png", "A sharp picture for slides."),
    ("SVG", Format::Svg, "svg", "A picture that scales, for slides and the web."),
    ("TikZ", Format::Tikz, "tex", "A figure for LaTeX. It needs only \\usepackage{tikz}."),
    ("Beamer", Format::Beamer, "tex", "A frame with one overlay for each step up to the one chosen."),
    ("DOT", Format::Dot, "dot", "A graph for Graphviz."),
    ("CSV", Format::Csv, "csv", "The trace table up to the chosen step, for a spreadsheet."),
    ("JSON", Format::Json, "json", "The tree alone, for programs."),
    ("Outline", Format::Outline, "txt", "The tree alone, as indented text."),
];
const MOMENTS: [&str; 3] = ["This step", "Finished search", "Blank tree"];
const MOST_CHARACTERS_SHOWN: usize = 3_000;

#[component]
pub(super) fn ExportDialog(Connected { app }: &Connected) -> Html {
    let first_moment = if app.view == View::Practice { 2 } else { usize::from(app.step == 0) };
    let (form, moment, status) = (use_state(|| 0), use_state(|| first_moment), use_state(|| ""));
    let (label, format, ending, purpose) = FORMS[*form];
    let link = Link { step: if *moment == 0 { app.step } else { END }, ..app.link() };
    let written = use_errand(Ok(Errand::Export(app.session.clone(), link, format, *moment == 2)));
    let choices = |labels: &[&str], state: &UseStateHandle<usize>| {
        let choice = |(place, label): (usize, &&str)| {
            let (set, set_status) = (state.setter(), status.setter());
            toggle(
                label,
                **state == place,
                Callback::from(move |_| {
                    set.set(place);
                    set_status.set("");
                }),
            )
        };
        group("tools", labels.iter().enumerate().map(choice).collect())
    };
    let result = match &written {
        Err(meanwhile) => group("preview", vec![meanwhile.clone()]),
        Ok(Err(reason)) => problem(reason),
        Ok(Ok(Made { file: text, note, .. })) => {
            let shown = if format == Format::Svg {
                html! { <img src={raster::data_address(text)} alt="The picture that will be exported" /> }
            } else {
                html! { <pre tabindex="0">{ text.chars().take(MOST_CHARACTERS_SHOWN).collect::<String>() }</pre> }
            };
            let actions = vec![
                button("Copy", copy(text.clone(), ending, status.setter())),
                primary_button(&format!("Download {label}"), download(text.clone(), ending, status.setter())),
            ];
            html! {
                <>
                    <div class="exported">{ shown }</div>
                    <div class="submit">
                        <p role="status">{ [*status, note].into_iter().find(|text| !text.is_empty()).unwrap_or(purpose) }</p>
                        { group("tools", actions) }
                    </div>
                </>
            }
        }
    };
    html! {
        <>
            { choices(&FORMS.map(|form| form.0), &form) }
            { choices(&MOMENTS, &moment) }
            { result }
            if address::is_one_file_edition() {
                { paragraph("hint", "This page is the one-file edition. Copy its file to use it anywhere, with no network.") }
            } else {
                <p class="hint">
                    <a href="minimax-lab.html" download="minimax-lab.html">{ "Download the whole app as one file" }</a>
                    { ", to use with no network." }
                </p>
            }
        </>
    }
}

fn copy(text: Rc<str>, ending: &'static str, status: UseStateSetter<&'static str>) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let status = status.clone();
        let done = move |copied| {
            status.set(if copied { "Copied." } else { "This browser would not copy it. Download it instead." })
        };
        if ending == "png" { clipboard::copy_png(&raster::png(&text), done) } else { clipboard::copy_text(&text, done) }
    })
}

fn download(text: Rc<str>, ending: &'static str, status: UseStateSetter<&'static str>) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let status = status.clone();
        let save = move |blob| {
            let saved = files::download(&format!("minimax-lab.{ending}"), blob);
            status.set(saved.map_or("This browser would not make the file. Try another form.", |()| "Saved."));
        };
        if ending == "png" {
            browser::when_settled(Some(raster::png(&text).into()), move |blob| save(blob.map(JsCast::unchecked_into)));
        } else {
            save(files::blob(&text, "application/octet-stream"));
        }
    })
}
