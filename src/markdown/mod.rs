//! A teacher's words: Markdown with formulas between dollar signs. Raw HTML stays text, only web links are links, and a
//! picture is only its description, so nothing is ever fetched or run.

mod formula;
mod html;

use pulldown_cmark::{Options, Parser};

pub(crate) use formula::{Formula, FormulaError};
pub(crate) use html::{Formulas, inline_html, to_html};
pub(crate) use pulldown_cmark::{Event, Tag, TagEnd};

/// The events of the text, with all that is not allowed turned into plain text.
pub(crate) fn events(text: &str) -> impl Iterator<Item = Event<'_>> {
    let mut open_links = Vec::new();
    Parser::new_ext(text, Options::ENABLE_MATH | Options::ENABLE_TABLES).filter_map(move |event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        Event::Start(Tag::Link { ref dest_url, .. }) => {
            let is_kept = is_web_address(dest_url);
            open_links.push(is_kept);
            is_kept.then_some(event)
        }
        Event::End(TagEnd::Link) => open_links.pop()?.then_some(event),
        _ => Some(event),
    })
}

/// Reads one line, such as an option, in which nothing at the start makes a list or a heading.
pub(crate) fn one_line<T>(line: &str, take: impl FnOnce(Vec<Event>) -> T) -> T {
    // Markdown looks for a block only at the very start, so the line gets a first word that is then dropped.
    const LEAD: &str = "x ";
    let text = format!("{LEAD}{}", line.replace(['\n', '\r'], " ").trim());
    let mut inside: Vec<Event> = events(&text).skip(1).collect();
    inside.pop();
    if let Some(Event::Text(first)) = inside.first_mut() {
        *first = first.get(LEAD.len()..).unwrap_or_default().to_owned().into();
    }
    take(inside)
}

fn is_web_address(address: &str) -> bool {
    let address = address.to_ascii_lowercase();
    address.starts_with("https://") || address.starts_with("http://")
}

/// Gives the reason that the first bad formula is shown as its source.
pub(crate) fn check_formulas(text: &str) -> Result<(), FormulaError> {
    events(text).try_for_each(|event| match event {
        Event::InlineMath(source) | Event::DisplayMath(source) => Formula::new(&source).map(drop),
        _ => Ok(()),
    })
}

/// Gives the Markdown that shows a plain text as it is, with each line as a paragraph.
pub(crate) fn from_plain(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(escape_line).collect::<Vec<_>>().join("\n\n")
}

fn escape_line(line: &str) -> String {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let mut escaped = String::new();
    for (place, character) in line.char_indices() {
        let starts_block = match digits {
            0 => place == 0 && "#>+-~".contains(character),
            _ => place == digits && ".)".contains(character),
        };
        if starts_block || "\\*_`[<$&".contains(character) {
            escaped.push('\\');
        }
        escaped.push(if character == '\r' { ' ' } else { character });
    }
    escaped
}

#[cfg(test)]
mod tests;
