//! A teacher's Markdown for pdflatex. Its formulas stay as they were typed.

use super::error::ExportError;
use super::latex::{escape, url};
use crate::markdown::{Event, Formula, Tag, events, one_line};

/// LaTeX nests no more lists than this.
const DEEPEST_LIST: usize = 4;

pub(super) fn to_latex(text: &str) -> Result<String, ExportError> {
    let mut writer = Writer::default();
    events(text).try_for_each(|event| writer.write(event))?;
    Ok(writer.latex)
}

pub(super) fn inline_latex(line: &str) -> Result<String, ExportError> {
    let mut writer = Writer::default();
    one_line(line, |events| events.into_iter().try_for_each(|event| writer.write(event)))?;
    Ok(writer.latex)
}

#[derive(Default)]
struct Writer {
    latex: String,
    /// Each open element has what ends it.
    closings: Vec<&'static str>,
    is_in_row: bool,
}

const END_OF_CODE: &str = "\\par}\n";
const END_OF_TABLE: &str = "\\end{tabular}\n\n";

impl Writer {
    fn write(&mut self, event: Event) -> Result<(), ExportError> {
        let piece = match event {
            Event::Start(tag) => {
                let (opening, closing) = self.commands(&tag);
                self.closings.push(closing);
                opening
            }
            Event::End(_) => self.closings.pop().unwrap_or_default().into(),
            Event::Text(text) if self.closings.contains(&END_OF_CODE) => {
                let line = |line: &str| Ok(format!("\\mbox{{}}{}\\par\n", escape(line)?.replace(' ', "~")));
                text.lines().map(line).collect::<Result<_, ExportError>>()?
            }
            Event::Text(text) => escape(&text.replace(['\n', '\r'], " "))?,
            Event::Code(text) => format!("\\texttt{{{}}}", escape(&text)?),
            Event::DisplayMath(source) if !self.closings.contains(&END_OF_TABLE) => formula(&source, ["\\[", "\\]"])?,
            Event::InlineMath(source) | Event::DisplayMath(source) => formula(&source, ["$", "$"])?,
            Event::HardBreak => "\\mbox{}\\newline{}".into(),
            Event::Rule => "\\hrulefill\n\n".into(),
            _ => " ".into(),
        };
        self.latex += &piece;
        Ok(())
    }

    fn commands(&mut self, tag: &Tag) -> (String, &'static str) {
        let has_room = self.closings.iter().filter(|closing| closing.starts_with("\\end")).count() < DEEPEST_LIST;
        let (opening, closing) = match tag {
            Tag::Link { dest_url, .. } => {
                let address = url(dest_url).replace('%', "\\%").replace('#', "\\#").replace('&', "\\&");
                return (format!("\\href{{{address}}}{{"), "}");
            }
            Tag::Table(columns) => {
                return (format!("\\begin{{tabular}}{{{}}}\n", "l".repeat(columns.len())), END_OF_TABLE);
            }
            Tag::List(Some(first)) if has_room => {
                return (
                    format!(
                        "\\begin{{enumerate}}\\setcounter{{\\csname @enumctr\\endcsname}}{{{}}}\n",
                        *first as i64 - 1
                    ),
                    "\\end{enumerate}\n",
                );
            }
            Tag::List(None) if has_room => ("\\begin{itemize}\n", "\\end{itemize}\n"),
            Tag::BlockQuote(_) if has_room => ("\\begin{quote}\n", "\\end{quote}\n"),
            Tag::Item => ("\\item{}", "\n"),
            Tag::Paragraph => ("", "\n\n"),
            Tag::Heading { .. } => ("{\\large\\bfseries{}", "}\n\n"),
            Tag::CodeBlock(_) => ("{\\ttfamily\\setlength{\\parskip}{0pt}", END_OF_CODE),
            Tag::Emphasis => ("\\emph{", "}"),
            Tag::Strong => ("\\textbf{", "}"),
            Tag::TableHead | Tag::TableRow => {
                self.is_in_row = false;
                ("{}", if *tag == Tag::TableHead { "\\\\\\hline\n" } else { "\\\\\n" })
            }
            Tag::TableCell => (if std::mem::replace(&mut self.is_in_row, true) { " & " } else { "" }, ""),
            _ => ("", ""),
        };
        (opening.into(), closing)
    }
}

/// One that cannot be typeset is shown as it was typed.
fn formula(source: &str, [opening, closing]: [&str; 2]) -> Result<String, ExportError> {
    let source = source.replace('\n', " ");
    if Formula::new(&source).is_err() {
        return Ok(format!("\\texttt{{{}}}", escape(&format!("${source}$"))?));
    }
    let character =
        |c: char| Ok(if c.is_ascii() { c.into() } else { format!("\\text{{{}}}", escape(&c.to_string())?) });
    let source: String = source.chars().map(character).collect::<Result<_, ExportError>>()?;
    Ok(format!("{opening}{source}{closing}"))
}
