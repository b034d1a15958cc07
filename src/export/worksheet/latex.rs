//! A worksheet as a whole LaTeX document.

use super::{PICTURE, Page};
use crate::export::ExportError;
use crate::export::latex::{escape, url};
use crate::export::markdown_latex::{inline_latex, to_latex};
use crate::export::tikz::picture;
use crate::lesson::option_letter;
use crate::scene::decimal;

pub(super) const END: &str = "\\end{document}\n";

pub(super) fn start() -> String {
    format!(
        "\\documentclass[a4paper]{{article}} % letterpaper works too\n\
         \\usepackage[landscape, textwidth={}mm, textheight=186mm, centering]{{geometry}}\n\
         \\usepackage{{amsmath, amssymb}}\n\\usepackage{{tikz}}\n\\usepackage[hidelinks]{{hyperref}}\n\
         \\pagestyle{{empty}}\n\\setlength{{\\parindent}}{{0pt}}\n\\setlength{{\\parskip}}{{3pt}}\n\
         \\begin{{document}}\n\\raggedright\n\n",
        decimal(PICTURE.0),
    )
}

pub(super) fn page(page: &Page) -> Result<String, ExportError> {
    let Page { title, aside, asks_name, introduction, scene, rows, link, .. } = page;
    let name = if *asks_name { "\\quad Name: \\makebox[80mm]{\\hrulefill}" } else { "" };
    let mut text = format!("{{\\Large\\bfseries {}}}\\hfill {}{name}\n\n", escape(title)?, escape(aside)?);
    text += &to_latex(&page.text)?;
    for paragraph in introduction {
        text += &(escape(paragraph)? + "\n\n");
    }
    if let Some(scene) = scene {
        text += &picture(scene, "\\linewidth", &format!("{}mm", decimal(PICTURE.1)))?;
    }
    text += &format!("\n{}", to_latex(&page.prompt)?);
    for (place, (option, is_ticked)) in page.options.iter().enumerate() {
        let tick = if *is_ticked { "boxtimes" } else { "square" };
        text += &format!("$\\{tick}$ \\textbf{{{}}} {}\n\n", option_letter(place), inline_latex(option)?);
    }
    text += &"\\vspace{5mm}\\makebox[\\linewidth]{\\hrulefill}\n\n".repeat(page.empty_lines);
    for (label, answer) in rows {
        let label = escape(label)?;
        text += &match answer {
            Some(answer) => format!("\n\\textbf{{{label}:}} {}\n", escape(answer)?),
            None => format!("\n\\vspace{{5mm}}\\makebox[\\linewidth]{{{label}: \\hrulefill}}\n"),
        };
    }
    text += &format!("\n{}", to_latex(&page.explanation)?);
    if let Some(link) = link {
        text += &format!("\n\\textbf{{Replay:}} {{\\footnotesize\\url{{{}}}}}\n", url(link));
    }
    Ok(text + "\n")
}
