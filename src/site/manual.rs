//! The manual's Markdown, as pages of the site.

use std::fs;
use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{Result, fill};

const CONTENTS: &str = "README";

pub(super) fn write(site: &Path) -> Result<()> {
    let folder = site.join("manual");
    fs::create_dir_all(&folder)?;
    let tokens = fs::read_to_string("styles/base/tokens.css")?.replace("url(\"fonts/", "url(\"../fonts/");
    let frame = fill(&fs::read_to_string("assets/manual.html")?, "/* TOKENS */", &tokens)?;
    for entry in fs::read_dir("docs")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let Some(stem) = name.strip_suffix(".md") else { continue };
        let text = fs::read_to_string(Path::new("docs").join(&name))?;
        let title = text.lines().next().unwrap_or_default().trim_start_matches("# ");
        let page = fill(&fill(&frame, "<!--TITLE-->", &html_escape::encode_text(title))?, "<!--TEXT-->", &html(&text))?;
        fs::write(folder.join(page_name(stem)), page)?;
    }
    Ok(())
}

fn page_name(stem: &str) -> String {
    format!("{}.html", if stem == CONTENTS { "index" } else { stem })
}

fn html(text: &str) -> String {
    let mut events: Vec<Event> = Parser::new_ext(text, Options::ENABLE_TABLES).collect();
    for place in 0..events.len() {
        let anchor = matches!(events[place], Event::Start(Tag::Heading { .. })).then(|| anchor(&events[place..]));
        match &mut events[place] {
            Event::Start(Tag::Heading { id, .. }) => *id = anchor.map(Into::into),
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains(':') => {
                if let Some((stem, fragment)) = dest_url.split_once(".md") {
                    *dest_url = format!("{}{fragment}", page_name(stem)).into();
                }
            }
            _ => {}
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    // What scrolls sideways must be within reach of the keyboard.
    html.replace("<pre>", "<pre tabindex=\"0\">").replace("<table>", "<table tabindex=\"0\">")
}

/// It is made as GitHub makes it, so that one link works in both places. The events begin at the heading.
fn anchor(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words =
        inside.filter_map(|event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None });
    let kept = words.flat_map(str::chars).filter(|&c| c.is_alphanumeric() || c == ' ' || c == '-');
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}
