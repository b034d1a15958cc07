//! A worksheet as one HTML file, to print from a browser.

use super::{PICTURE, Page};
use crate::export::escape_markup;
use crate::export::svg::element;
use crate::lesson::option_letter;
use crate::markdown::{Formulas, inline_html, to_html};
use crate::scene::decimal;

const STYLE: &str = "\
@page { size: landscape; margin: 10mm }
body { margin: 0; color: #000; background: #fff; font: 10.5pt/1.3 Helvetica, Arial, sans-serif }
section { margin: auto; break-inside: avoid }
section + section:not(.runs-on) { break-before: page }
.runs-on { margin-top: 8mm }
h3 { margin: 2mm 0 0; font-size: 12pt }
th, td { padding: 0 2mm; text-align: left }
header { display: flex; gap: 6mm; justify-content: space-between; align-items: baseline }
h1 { margin: 0; font-size: 15pt }
p { margin: 1.2mm 0; overflow-wrap: anywhere }
svg { display: block; width: 100%; height: auto; margin: 2mm 0 }
.blank { display: flex; gap: 2mm; margin-top: 6mm }
.blank::after { content: ''; flex: 1; border-bottom: .4pt solid }
header .blank { width: 95mm; margin-top: 2mm }
.words { font-size: 12pt }
.words > p:not(.blank) { max-width: 180mm; margin-top: 3mm }
.words header p { font-size: 10.5pt }
.key p { font-size: 9.5pt }
a { color: inherit; font-size: 8.5pt }
@media screen { section { padding: 10mm 3mm; border-bottom: 1px solid #ccc } }
";

pub(super) const END: &str = "</body>\n</html>\n";

pub(super) fn start(title: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>{}</title>\n\
         <style>\n{STYLE}section {{ max-width: {}mm }}\n</style>\n</head>\n<body>\n",
        escape_markup(title),
        decimal(PICTURE.0),
    )
}

pub(super) fn page(page: &Page) -> String {
    let Page { title, aside, asks_name, introduction, scene, rows, link, .. } = page;
    let row = |label: &str, answer: Option<&str>| match answer {
        Some(answer) => format!("<p><b>{}:</b> {}</p>\n", escape_markup(label), escape_markup(answer)),
        None => format!("<p class=\"blank\">{}:</p>\n", escape_markup(label)),
    };
    let paragraph =
        |text: &String| if text.is_empty() { String::new() } else { format!("<p>{}</p>", escape_markup(text)) };
    let replay = |link: &str| format!("<p><b>Replay:</b> <a href=\"{0}\">{0}</a></p>\n", escape_markup(link));
    let option = |(place, (text, is_ticked)): (usize, &(String, bool))| {
        let tick = if *is_ticked { "☒" } else { "☐" };
        format!("<p>{tick} <b>{}</b> {}</p>\n", option_letter(place), inline_html(text, Formulas::MathMl))
    };
    let class = match (link, scene) {
        (_, None) if page.runs_on => " class=\"words runs-on\"",
        (_, None) => " class=\"words\"",
        (Some(_), _) => " class=\"key\"",
        _ => "",
    };
    let name = if *asks_name { row("Name", None) } else { String::new() };
    [
        format!("<section{class}>\n<header><h1>{}</h1>{}{name}</header>\n", escape_markup(title), paragraph(aside)),
        to_html(&page.text, Formulas::MathMl),
        introduction.iter().map(paragraph).collect::<String>() + "\n",
        scene.as_ref().map_or(String::new(), |scene| element(scene, title)),
        to_html(&page.prompt, Formulas::MathMl),
        page.options.iter().enumerate().map(option).collect(),
        "<p class=\"blank\"></p>\n".repeat(page.empty_lines),
        rows.iter().map(|(label, answer)| row(label, answer.as_deref())).collect(),
        to_html(&page.explanation, Formulas::MathMl),
        link.as_deref().map_or(String::new(), replay) + "</section>\n",
    ]
    .concat()
}
