//! Markdown as HTML.

use html_escape::encode_quoted_attribute as escape;

use super::formula::Formula;
use super::{Event, Tag, events, one_line};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Formulas {
    MathMl,
    /// They stay LaTeX between `\(` and `\)`, which Moodle and Canvas typeset themselves.
    Delimited,
}

pub(crate) fn to_html(text: &str, formulas: Formulas) -> String {
    write(events(text).collect(), formulas)
}

pub(crate) fn inline_html(line: &str, formulas: Formulas) -> String {
    one_line(line, |events| write(events, formulas))
}

fn write(events: Vec<Event>, formulas: Formulas) -> String {
    let mut html = String::new();
    let mut closings = Vec::new();
    for event in events {
        match event {
            Event::Start(tag) => {
                let (opening, closing) = tags(&tag, closings.last() == Some(&"</tr></thead>"));
                html += &opening;
                closings.push(closing);
            }
            Event::End(_) => html += closings.pop().unwrap_or_default(),
            Event::Text(text) => html += &escape(&text),
            Event::Code(text) => html += &format!("<code>{}</code>", escape(&text)),
            Event::InlineMath(source) => html += &formula(&source, false, formulas),
            Event::DisplayMath(source) => html += &formula(&source, true, formulas),
            Event::HardBreak => html += "<br/>",
            Event::Rule => html += "<hr/>",
            _ => html += "\n",
        }
    }
    html
}

fn tags(tag: &Tag, is_in_table_head: bool) -> (String, &'static str) {
    let (opening, closing) = match tag {
        Tag::Link { dest_url, .. } => {
            return (format!("<a href=\"{}\" target=\"_blank\" rel=\"noreferrer\">", escape(dest_url)), "</a>");
        }
        Tag::List(Some(first)) => return (format!("<ol start=\"{first}\">"), "</ol>"),
        Tag::List(None) => ("<ul>", "</ul>"),
        Tag::Item => ("<li>", "</li>"),
        Tag::Paragraph => ("<p>", "</p>"),
        // The page's own title is above them all.
        Tag::Heading { .. } => ("<h3>", "</h3>"),
        Tag::BlockQuote(_) => ("<blockquote>", "</blockquote>"),
        Tag::CodeBlock(_) => ("<pre>", "</pre>"),
        Tag::Emphasis => ("<em>", "</em>"),
        Tag::Strong => ("<strong>", "</strong>"),
        Tag::Table(_) => ("<table>", "</table>"),
        Tag::TableHead => ("<thead><tr>", "</tr></thead>"),
        Tag::TableRow => ("<tr>", "</tr>"),
        Tag::TableCell if is_in_table_head => ("<th>", "</th>"),
        Tag::TableCell => ("<td>", "</td>"),
        _ => ("", ""),
    };
    (opening.into(), closing)
}

/// One that cannot be typeset is shown as it was typed.
fn formula(source: &str, is_block: bool, formulas: Formulas) -> String {
    match (Formula::new(source), formulas) {
        (Err(_), _) => format!("<code>${}$</code>", escape(source)),
        (Ok(formula), Formulas::MathMl) => formula.mathml(is_block),
        (Ok(_), Formulas::Delimited) if is_block => format!("<br/>\\(\\displaystyle {}\\)<br/>", escape(source)),
        (Ok(_), Formulas::Delimited) => format!("\\({}\\)", escape(source)),
    }
}
