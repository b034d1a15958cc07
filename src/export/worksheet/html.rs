//! A worksheet as one HTML file, to print from a browser.

use super::{PICTURE, Page};
use crate::export::escape_markup;
use crate::export::svg::element;
use crate::scene::decimal;

const STYLE: &str = "\
@page { size: landscape; margin: 10mm }
body { margin: 0; color: #000; background: #fff; font: 10.5pt/1.3 Helvetica, Arial, sans-serif }
section { margin: auto; break-inside: avoid }
section + section { break-before: page }
header { display: flex; gap: 6mm; justify-content: space-between; align-items: baseline }
h1 { margin: 0; font-size: 15pt }
p { margin: 1.2mm 0; overflow-wrap: anywhere }
svg { display: block; width: 100%; height: auto; margin: 2mm 0 }
.blank { display: flex; gap: 2mm; margin-top: 6mm }
.blank::after { content: ''; flex: 1; border-bottom: .4pt solid }
header .blank { width: 95mm; margin-top: 2mm }
.words p { max-width: 180mm; margin-top: 4mm; font-size: 13pt }
.words header p { font-size: inherit }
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

pub(super) fn page(Page { title, aside, asks_name, introduction, scene, rows, link }: &Page) -> String {
    let row = |label: &str, answer: Option<&str>| match answer {
        Some(answer) => format!("<p><b>{}:</b> {}</p>\n", escape_markup(label), escape_markup(answer)),
        None => format!("<p class=\"blank\">{}:</p>\n", escape_markup(label)),
    };
    let paragraph =
        |text: &String| if text.is_empty() { String::new() } else { format!("<p>{}</p>", escape_markup(text)) };
    let replay = |link: &str| format!("<p><b>Replay:</b> <a href=\"{0}\">{0}</a></p>\n", escape_markup(link));
    let class = match (link, scene) {
        (Some(_), _) => " class=\"key\"",
        (_, None) => " class=\"words\"",
        _ => "",
    };
    format!(
        "<section{class}>\n<header><h1>{}</h1>{}{}</header>\n{}\n{}{}{}</section>\n",
        escape_markup(title),
        paragraph(aside),
        if *asks_name { row("Name", None) } else { String::new() },
        introduction.iter().map(paragraph).collect::<String>(),
        scene.as_ref().map_or(String::new(), |scene| element(scene, title)),
        rows.iter().map(|(label, answer)| row(label, answer.as_deref())).collect::<String>(),
        link.as_deref().map_or(String::new(), replay),
    )
}
