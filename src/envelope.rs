//! What every file of ours has around its contents: a format, a version, and perhaps a chat's code fence.

use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use crate::wording::excerpt;

/// All that every version of every file has.
#[derive(Deserialize)]
struct Heading {
    #[serde(deserialize_with = "whole_number")]
    version: u32,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum HeadingError {
    #[error(transparent)]
    Damaged(#[from] serde_json::Error),
    #[error("It was made by a later release of Minimax Lab.")]
    LaterRelease,
}

/// Checks the JSON object at the start of the text against the newest version that this release knows.
pub(crate) fn check_version(json: &str, newest: u32) -> Result<(), HeadingError> {
    version_of(json, newest).map(drop)
}

pub(crate) fn version_of(json: &str, newest: u32) -> Result<u32, HeadingError> {
    let Heading { version } = Heading::deserialize(&mut serde_json::Deserializer::from_str(json))?;
    if version > newest { Err(HeadingError::LaterRelease) } else { Ok(version) }
}

/// Other programs write 1 back as `1.0` or `"1"`.
fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let written = <&RawValue>::deserialize(deserializer)?.get();
    let digits = written.trim_matches('"');
    let (whole, places) = digits.split_once('.').unwrap_or((digits, ""));
    match whole.parse() {
        Ok(version @ 1..) if places.bytes().all(|digit| digit == b'0') => Ok(version),
        _ => Err(de::Error::custom(format!("{} is not a version, which is a whole number from 1", excerpt(written)))),
    }
}

/// It reads no JSON, so that a damaged file still gets the message for its kind.
pub(crate) fn has_format(text: &str, format: &str) -> bool {
    let names_format = |(at, key): (usize, &str)| {
        text[at + key.len()..].trim_start_matches([' ', ':', '\t', '\r', '\n', '"']).starts_with(format)
    };
    text.starts_with('{') && text.match_indices("\"format\"").any(names_format)
}

/// What is inside a code fence that opens before any JSON object does, or else the whole text.
pub(crate) fn inside_fence(text: &str) -> &str {
    let Some((before, rest)) = text.split_once("```") else { return text };
    if before.contains('{') {
        return text;
    }
    let inside = rest.trim_start_matches('`').trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    // A text inside the JSON may hold a fence too, but not after a line break.
    inside.split_once("\n```").map_or(inside.trim_end().trim_end_matches('`'), |(inside, _)| inside)
}

/// Reads a whole record whose version this release knows.
pub(crate) fn read_versioned<T: serde::de::DeserializeOwned>(json: &str, newest: u32) -> Result<T, HeadingError> {
    check_version(json, newest)?;
    Ok(serde_json::from_str(json)?)
}
