//! The saved file: a link's keys as versioned JSON, with the tree written out.

use super::Document;
use crate::game::Position;
use crate::notation::{ReadError, Remedy};
use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::link::{TreeReader, VERSION, read_leniently, read_strictly};
use super::position_text::{Finding, FoundPosition, find_position};
use super::{KeyError, Link, OpenError, Source};
use crate::envelope::{HeadingError, check_version, has_format, inside_fence};
use crate::notation::{
    ReadOptions, Reading, {self},
};

const FORMAT: &str = "minimax-lab";
/// The file of all a user's work, which only the page opens.
pub(crate) const BACKUP_FORMAT: &str = "minimax-lab-backup";
pub(crate) const LESSON_FORMAT: &str = "minimax-lab-lesson";
pub(crate) const ANSWERS_FORMAT: &str = "minimax-lab-answers";

/// As in a link, a key that would have no effect is refused.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<'a> {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(default)]
    settings: BTreeMap<String, String>,
    #[serde(default)]
    edits: Vec<String>,
    #[serde(borrow)]
    tree: Option<&'a RawValue>,
}

/// What a pasted or opened text turned out to be.
pub(crate) enum Opened {
    /// A saved file or a link, which brings its own rules.
    Saved(Box<Link>, Vec<String>),
    Tree(Reading),
    Position(FoundPosition),
}

pub(crate) fn to_file(link: &Link) -> String {
    let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
    let (mut settings, mut edits) = (Vec::new(), Vec::new());
    for (key, value) in link.document.tree_pairs().into_iter().chain(link.setting_pairs()) {
        match key {
            "tree" | "example" => {}
            "edit" => edits.push(quoted(&value)),
            _ => settings.push(format!("\"{key}\": {}", quoted(&value))),
        }
    }
    let mut fields = vec![
        format!("\"format\": \"{FORMAT}\""),
        format!("\"version\": {VERSION}"),
        format!("\"settings\": {{{}}}", settings.join(", ")),
    ];
    fields.extend((!edits.is_empty()).then(|| format!("\"edits\": [{}]", edits.join(", "))));
    match &link.document.source {
        Source::Example(example) => fields.push(format!("\"tree\": {}", example.tree)),
        Source::Json(json) => fields.push(format!("\"tree\": {json}")),
        _ => {}
    }
    format!("{{\n  {}\n}}\n", fields.join(",\n  "))
}

/// Reads a saved file, a link, a tree in any notation, or a game's position.
pub(crate) fn open_text(text: &str, options: &ReadOptions) -> Result<Opened, OpenError> {
    if let Some(saved) = open_saved(text, read_leniently) {
        return saved;
    }
    let game_fault = match find_position(text, options) {
        Finding::Position(found) => return Ok(Opened::Position(found)),
        Finding::Fault(fault) => return Err(fault),
        Finding::FaultUnlessTree(fault) => Some(fault),
        Finding::Nothing => None,
    };
    let plain = (*options == ReadOptions::default()).then(|| notation::read_if_plain_json(text)).flatten();
    let reading = plain.map_or_else(|| notation::read(text, options), Ok);
    if let Some(Remedy::Positions(list)) =
        reading.as_ref().err().and_then(ReadError::remedy).filter(|_| options.lists_positions)
    {
        let position = Position::of_list((**list).clone());
        let record = format!("#{}", Link::backward(&Document::of_position(position.clone())).fragment());
        return Ok(Opened::Position(FoundPosition { position, record, choices: Vec::new() }));
    }
    reading.map(Opened::Tree).map_err(|error| game_fault.unwrap_or(OpenError::Text(error)))
}

/// What [`open_text`] would give, or `None` if that takes the lenient readers.
pub(crate) fn open_text_strictly(text: &str) -> Option<Result<Opened, OpenError>> {
    match open_saved(text, read_strictly) {
        Some(Err(error)) if error.needs_lenient_reader() => None,
        Some(opened) => Some(opened),
        None => notation::read_if_plain_json(text).map(|reading| Ok(Opened::Tree(reading))),
    }
}

/// Reads a link whose tree may be in any notation.
pub(crate) fn open_link(address: &str) -> Result<Opened, OpenError> {
    read_link(address).map(|(link, notes)| Opened::Saved(link.into(), notes))
}

/// Also gives what the tree's reader had to assume.
pub(crate) fn read_link(address: &str) -> Result<(Link, Vec<String>), OpenError> {
    Link::parse_with(address, read_leniently)
}

/// `None` if the text is neither a saved file nor a link.
fn open_saved(text: &str, read_tree: TreeReader) -> Option<Result<Opened, OpenError>> {
    let text = inside_fence(text.trim_start_matches('\u{feff}')).trim();
    let saved = if is_backup(text) {
        Err(OpenError::File(KeyError::Backup))
    } else if has_format(text, LESSON_FORMAT) {
        Err(OpenError::File(KeyError::Lesson))
    } else if has_format(text, ANSWERS_FORMAT) {
        Err(OpenError::File(KeyError::HandIn))
    } else if has_format(text, FORMAT) {
        from_file(text, read_tree).map_err(OpenError::File)
    } else if is_link(text) {
        Link::parse_with(text, read_tree)
    } else {
        return None;
    };
    Some(saved.map(|(link, notes)| Opened::Saved(link.into(), notes)))
}

pub(crate) fn is_backup(text: &str) -> bool {
    has_format(text, BACKUP_FORMAT)
}

fn is_link(text: &str) -> bool {
    let Some((page, fragment)) = text.split_once('#') else { return false };
    let has_key = fragment
        .split_once('=')
        .is_some_and(|(key, _)| !key.is_empty() && key.bytes().all(|b| b.is_ascii_alphabetic()));
    has_key && !text.contains('\n') && (page.is_empty() || page.contains("://") || page.ends_with(".html"))
}

fn from_file(text: &str, read_tree: TreeReader) -> Result<(Link, Vec<String>), KeyError> {
    let damaged = |error: serde_json::Error| KeyError::DamagedJson(error.to_string());
    check_version(text, VERSION).map_err(|error| match error {
        HeadingError::Damaged(error) => damaged(error),
        HeadingError::LaterRelease => KeyError::LaterRelease,
    })?;
    let file: File = serde_json::from_str(text).map_err(damaged)?;
    let mut pairs: Vec<_> = file.settings.into_iter().collect();
    pairs.extend(file.tree.map(|tree| ("tree".to_owned(), tree.get().to_owned())));
    if !pairs.iter().any(|(key, _)| super::link::SOURCE_KEYS.contains(&key.as_str())) {
        return Err(KeyError::NoTree);
    }
    pairs.extend(file.edits.into_iter().map(|edit| ("edit".to_owned(), edit)));
    Link::from_pairs(&pairs, read_tree)
}
