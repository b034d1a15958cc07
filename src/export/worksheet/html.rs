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
header { display: flex; justify-content: space-between; align-items: baseline }
h1 { margin: 0; font-size: 15pt }
p { margin: 1.2mm 0; overflow-wrap: anywhere }
svg { display: block; width: 100%; height: auto; margin: 2mm 0 }
.blank { display: flex; gap: 2mm; margin-top: 6mm }
.blank::after { content: ''; flex: 1; border-bottom: .4pt solid }
header .blank { width: 95mm; margin-top: 2mm }
.key p { font-size: 9.5pt }
a { color: inherit; font-size: 8.5pt }
@media screen { section { padding: 10mm 3mm; border-bottom: 1px solid #ccc } }
";

pub(super) fn write(title: &str, pages: &[Page]) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>\n{STYLE}section {{ max-width: {}mm }}\n</style>\n</head>\n<body>\n{}</body>\n</html>\n",
        decimal(PICTURE.0),
        pages.iter().map(page).collect::<String>()
    )
}

fn page(Page { title, aside, introduction, scene, rows, link }: &Page) -> String {
    let row = |label: &str, answer: Option<&str>| match answer {
        Some(answer) => format!("<p><b>{label}:</b> {}</p>\n", escape_markup(answer)),
        None => format!("<p class=\"blank\">{label}:</p>\n"),
    };
    let replay = |link: &str| format!("<p><b>Replay:</b> <a href=\"{0}\">{0}</a></p>\n", escape_markup(link));
    format!(
        "<section{}>\n<header><h1>{title}</h1>{}</header>\n<p>{}</p>\n{}{}{}</section>\n",
        if link.is_some() { " class=\"key\"" } else { "" },
        if aside.is_empty() { row("Name", None) } else { format!("<p>{aside}</p>") },
        escape_markup(introduction),
        element(scene, title),
        rows.iter().map(|(label, answer)| row(label, answer.as_deref())).collect::<String>(),
        link.as_deref().map_or(String::new(), replay),
    )
}
