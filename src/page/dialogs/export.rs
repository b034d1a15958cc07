//! The tree as a picture or a file.

use std::rc::Rc;

use crate::ui::prelude::*;
use wasm_bindgen::JsCast;

use crate::document::{END, Link, View};
use crate::export::{Drawing, Export, Format, Written};
use crate::jobs::{Reply, Request, Solution};
use crate::scene::Scene;
use crate::ui::browser::{
    address, clipboard, files, raster, {self},
};
use crate::ui::controls::{Markup, button, group, link_button, paragraph, primary_button, problem, toggle};
use crate::ui::store::Connected;
use crate::ui::working::{Job, use_job, use_solution};
use crate::views::compare::components::side_picker;

struct Form {
    /// Which of `USES` it is listed under, if any.
    used_for: Option<usize>,
    label: &'static str,
    format: Format,
    ending: &'static str,
    purpose: &'static str,
}

const USES: [&str; 3] = ["Picture", "Slides", "LaTeX"];
const FORMS: [Form; 9] = [
    Form {
        used_for: Some(0),
        label: "PNG",
        format: Format::Svg,
        ending: "png",
        purpose: "A sharp picture for slides.",
    },
    Form {
        used_for: Some(0),
        label: "SVG",
        format: Format::Svg,
        ending: "svg",
        purpose: "A picture that scales, for slides and the web.",
    },
    Form {
        used_for: Some(1),
        label: "slides",
        format: Format::Slides,
        ending: "html",
        purpose: "A page for each step. Show it in a browser, or print it as a PDF.",
    },
    Form {
        used_for: Some(2),
        label: "TikZ",
        format: Format::Tikz,
        ending: "tex",
        purpose: "A figure for LaTeX. It needs only \\usepackage{tikz}.",
    },
    Form {
        used_for: Some(2),
        label: "Beamer",
        format: Format::Beamer,
        ending: "tex",
        purpose: "A frame with one overlay for each step up to the one chosen.",
    },
    Form { used_for: None, label: "DOT", format: Format::Dot, ending: "dot", purpose: "A graph for Graphviz." },
    Form {
        used_for: None,
        label: "CSV",
        format: Format::Csv,
        ending: "csv",
        purpose: "The trace table up to the chosen step, for a spreadsheet.",
    },
    Form {
        used_for: None,
        label: "JSON",
        format: Format::Json,
        ending: "json",
        purpose: "The tree alone, for programs.",
    },
    Form {
        used_for: None,
        label: "Outline",
        format: Format::Outline,
        ending: "txt",
        purpose: "The tree alone, as indented text.",
    },
];
const MOMENTS: [&str; 3] = ["This step", "Finished search", "Blank tree"];
const SHARPNESS: f32 = 3.0;
const MOST_CHARACTERS_SHOWN: usize = 3_000;

#[component]
pub(super) fn ExportDialog(Connected { app }: &Connected) -> Html {
    let link = app.search_on_screen();
    let body = match use_solution(app, link.document.clone()) {
        Ok(solution) => html! { <Forms {solution} {link} is_exercise={app.view() == View::Practice} /> },
        Err(meanwhile) => group("preview", vec![meanwhile]),
    };
    html! { <>{ side_picker(app) }{ body }</> }
}

#[derive(Properties, PartialEq)]
struct FormsProps {
    solution: Rc<Solution>,
    link: Link,
    is_exercise: bool,
}

#[component]
fn Forms(FormsProps { solution, link, is_exercise }: &FormsProps) -> Html {
    let (form, chosen_moment, status) = (use_state(|| 0), use_state(|| None), use_state(|| ""));
    let Form { used_for, label, format, ending, purpose } = FORMS[*form];
    // These hold the steps so far, so they have no blank form, and would be empty before the search has begun.
    let has_steps = matches!(format, Format::Slides | Format::Beamer | Format::Csv);
    let moments = match format {
        Format::Json | Format::Outline => &[][..],
        _ => &MOMENTS[..if has_steps { 2 } else { 3 }],
    };
    let usual = if *is_exercise && !has_steps {
        2
    } else {
        usize::from(has_steps && (link.step == 0 || format == Format::Slides))
    };
    let moment = &chosen_moment.filter(|&moment| moment < moments.len()).unwrap_or(usual);
    let link = Link { step: if *moment == 0 { link.step } else { END }, ..link.clone() };
    let (solution, is_blank) = (solution.clone(), *moment == 2);
    let key = (solution.clone(), link.clone(), format, is_blank);
    // A picture costs only what it shows, so it needs no worker.
    let picture = use_memo(key.clone(), |(_, link, ..)| {
        let export = Export { link, tree: &solution.tree, trace: &solution.trace, is_blank, site: "" };
        (format == Format::Svg).then(|| export.picture().map(|(scene, file)| (Rc::new(scene), file)))
    });
    let job = use_job(key, |_| {
        picture.is_none().then(|| Request::Export {
            link: link.into(),
            format,
            is_blank,
            tree: Some(solution.tree.clone()),
        })
    });
    let choices = |labels: &[&str], chosen: usize, choose: Callback<usize>| {
        let choice = |(place, label): (usize, &&str)| {
            let set_status = status.setter();
            let onclick = choose.reform(move |_| {
                set_status.set("");
                place
            });
            toggle(label, chosen == place, onclick)
        };
        group("tools", labels.iter().enumerate().map(choice).collect())
    };
    let (set_form, set_moment) = (form.setter(), chosen_moment.setter());
    let offer = |shown: Html, file: Written, scene: Option<Rc<Scene>>| {
        let content = scene.filter(|_| ending == "png").map_or(Content::Text(file.text.into()), Content::Png);
        let actions = vec![
            button("Copy", copy(content.clone(), status.setter())),
            primary_button(&format!("Download {label}"), download(content, ending, status.setter())),
        ];
        let text = Some(*status).filter(|text| !text.is_empty()).or(file.note.as_deref()).unwrap_or(purpose);
        html! { <><div class="exported">{ shown }</div><div class="submit"><p role="status">{ text }</p>{ group("tools", actions) }</div></> }
    };
    let first_for = |used_for| FORMS.iter().position(|form| form.used_for == used_for).unwrap_or(0);
    let first = first_for(used_for);
    let siblings: Vec<&str> = FORMS.iter().filter(|form| form.used_for == used_for).map(|form| form.label).collect();
    let result = match ((*picture).clone(), job) {
        // The file has escaped the user's text.
        (Some(Ok((scene, file))), _) => offer(html! { <Markup html={file.text.clone()} /> }, file, Some(scene)),
        (Some(Err(reason)), _) => problem(&reason.to_string()),
        (_, Job::Finished(Ok(Reply::File(file)))) => {
            let start: String = file.text.chars().take(MOST_CHARACTERS_SHOWN).collect();
            let last_slide =
                file.text.rfind("<svg").zip(file.text.rfind("</svg>")).filter(|_| format == Format::Slides);
            let shown = match last_slide {
                Some((start, end)) => html! { <Markup html={file.text[start..end + "</svg>".len()].to_owned()} /> },
                None => html! { <pre tabindex="0" translate="no">{ start }</pre> },
            };
            offer(shown, file, None)
        }
        (_, Job::Finished(Err(error))) => problem(&error.to_string()),
        (_, Job::Pending(meanwhile)) => {
            html! { <><div class="exported preview">{ meanwhile }</div><div class="submit" /></> }
        }
        _ => Html::default(),
    };
    html! {
        <>
            { choices(&USES, used_for.unwrap_or(USES.len()), set_form.clone().to_callback().reform(move |chosen| first_for(Some(chosen)))) }
            <div class="tools spread">
                { choices(moments, *moment, set_moment.to_callback().reform(Some)) }
                if siblings.len() > 1 { { choices(&siblings, *form - first, set_form.clone().to_callback().reform(move |place| first + place)) } }
                if used_for.is_some() { { link_button("Other formats", set_form.to_callback().reform(move |_| first_for(None))) } }
            </div>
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

#[derive(Clone)]
enum Content {
    Text(Rc<str>),
    Png(Rc<Scene>),
}

fn copy(content: Content, status: UseStateSetter<&'static str>) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let status = status.clone();
        let done = move |copied| {
            status.set(if copied { "Copied." } else { "This browser would not copy it. Download it instead." })
        };
        match &content {
            Content::Png(scene) => clipboard::copy_png(&raster::png(&Drawing::of(scene), SHARPNESS), done),
            Content::Text(text) => clipboard::copy_text(text, done),
        }
    })
}

fn download(content: Content, ending: &'static str, status: UseStateSetter<&'static str>) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let status = status.clone();
        let save = move |blob| {
            let (Ok(text) | Err(text)) = files::download(&format!("minimax-lab.{ending}"), blob);
            status.set(text);
        };
        match &content {
            Content::Png(scene) => {
                browser::when_settled(Some(raster::png(&Drawing::of(scene), SHARPNESS).into()), move |blob| {
                    save(blob.and_then(|blob| blob.dyn_into().ok()))
                });
            }
            Content::Text(text) => save(files::blob(text, "application/octet-stream")),
        }
    })
}
