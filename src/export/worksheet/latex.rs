//! A worksheet as a whole LaTeX document.

use super::{PICTURE, Page};
use crate::export::ExportError;
use crate::export::latex::escape;
use crate::export::tikz::picture;
use crate::scene::decimal;

pub(super) const END: &str = "\\end{document}\n";

pub(super) fn start() -> String {
    format!(
        "\\documentclass[a4paper]{{article}} % letterpaper works too\n\
         \\usepackage[landscape, textwidth={}mm, textheight=186mm, centering]{{geometry}}\n\
         \\usepackage{{tikz}}\n\\usepackage[hidelinks]{{hyperref}}\n\
         \\pagestyle{{empty}}\n\\setlength{{\\parindent}}{{0pt}}\n\\setlength{{\\parskip}}{{3pt}}\n\
         \\begin{{document}}\n\\raggedright\n\n",
        decimal(PICTURE.0),
    )
}

pub(super) fn page(
    Page { title, aside, asks_name, introduction, scene, rows, link }: &Page,
) -> Result<String, ExportError> {
    let name = if *asks_name { "\\quad Name: \\makebox[80mm]{\\hrulefill}" } else { "" };
    let mut text = format!("{{\\Large\\bfseries {}}}\\hfill {}{name}\n\n", escape(title)?, escape(aside)?);
    for paragraph in introduction {
        text += &(escape(paragraph)? + "\n\n");
    }
    if let Some(scene) = scene {
        text += &picture(scene, "\\linewidth", &format!("{}mm", decimal(PICTURE.1)))?;
    }
    for (label, answer) in rows {
        let label = escape(label)?;
        text += &match answer {
            Some(answer) => format!("\n\\textbf{{{label}:}} {}\n", escape(answer)?),
            None => format!("\n\\vspace{{5mm}}\\makebox[\\linewidth]{{{label}: \\hrulefill}}\n"),
        };
    }
    if let Some(link) = link {
        text += &format!("\n\\textbf{{Replay:}} {{\\footnotesize\\url{{{}}}}}\n", url(link));
    }
    Ok(text + "\n")
}

/// `\url` takes its text as it is, but for braces, backslashes, carets and whatever is not ASCII.
fn url(link: &str) -> String {
    let is_safe = |byte: u8| byte.is_ascii_graphic() && !b"{}\\^".contains(&byte);
    link.bytes().map(|byte| if is_safe(byte) { char::from(byte).into() } else { format!("%{byte:02X}") }).collect()
}
