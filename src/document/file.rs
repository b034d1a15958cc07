//! The saved file: a link's keys as versioned JSON, with the tree written out.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::link::{TreeReader, VERSION, read_leniently, read_strictly};
use super::{KeyError, Link, OpenError, Source};
use crate::envelope::{HeadingError, check_version, has_format, inside_fence};
use crate::game::{GAMES, Position, Rulebook, Scoring};
use crate::notation::{self, ReadOptions, Reading};

const LONGEST_BOARD: usize = 1000;
/// The record of one game, with comments.
const LONGEST_RECORD: usize = 100_000;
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
    Position(Position),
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
    let position = match read_position(text) {
        Some(Ok(position)) => return Ok(Opened::Position(position)),
        faulty => faulty,
    };
    let plain = (*options == ReadOptions::default()).then(|| notation::read_if_plain_json(text)).flatten();
    // A tree's names may look like moves, so a game's fault counts only if the text is no tree either.
    plain.map_or_else(|| notation::read(text, options), Ok).map(Opened::Tree).or_else(|error| match position {
        Some(position) => position.map(Opened::Position).map_err(OpenError::Position),
        None => read_board(text).map(Opened::Position).ok_or(OpenError::Text(error)),
    })
}

/// `None` unless the text is in some game's own notation. If it is in two, one that it is right in wins, chess first.
fn read_position(text: &str) -> Option<Result<Position, String>> {
    let plain: String = text.chars().take(LONGEST_RECORD).filter_map(crate::wording::plain_character).collect();
    let games = GAMES.iter().rev().filter(|game| text.len() <= LONGEST_RECORD && (game.is_written_in)(&plain));
    games.map(|game| game.position(Some(text.trim()), Scoring::Plain)).min_by_key(Result::is_err)
}

/// Tic-tac-toe's. Without a mark, a board is only a row of blanks or numbers.
fn read_board(text: &str) -> Option<Position> {
    let text = Some(text).filter(|text| text.len() <= LONGEST_BOARD)?;
    let position = Rulebook::named("tic-tac-toe").ok()?.position(Some(text), Scoring::Plain).ok()?;
    position.text().contains(['X', 'O']).then_some(position)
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
