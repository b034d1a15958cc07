//! The text of an address's fragment: `key=value` pairs, percent-encoded, and long trees compressed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::notation::MAX_TEXT_BYTES;
use crate::wording::excerpt;

pub(super) fn join(pairs: &[(&str, String)]) -> String {
    pairs.iter().map(|(key, value)| format!("{key}={}", escape(value))).collect::<Vec<_>>().join("&")
}

pub(super) fn split(fragment: &str) -> Result<Vec<(String, String)>, String> {
    let pair = |part: &str| {
        let (key, value) =
            part.split_once('=').ok_or_else(|| format!("“{}” has no “=”. Expected key=value.", excerpt(part)))?;
        let value = unescape(value).ok_or_else(|| format!("The text of “{}” is damaged.", excerpt(key)))?;
        Ok((key.trim().to_ascii_lowercase(), value))
    };
    fragment.split('&').filter(|part| !part.is_empty()).map(pair).collect()
}

/// Brackets and commas stay, so that a person can read and type a tree.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b"[],.-_/:".contains(&byte) {
            escaped.push(byte.into());
        } else {
            escaped += &format!("%{byte:02X}");
        }
    }
    escaped
}

/// A `%` with no hex digits after it was typed by a person, and stands for itself.
fn unescape(text: &str) -> Option<String> {
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::with_capacity(text.len()));
    while let [first, after @ ..] = rest {
        let digit = |place: usize| char::from(*after.get(place)?).to_digit(16);
        let escaped = digit(0).zip(digit(1)).filter(|_| *first == b'%');
        bytes.push(escaped.map_or(*first, |(high, low)| (high * 16 + low) as u8));
        rest = &after[if escaped.is_some() { 2 } else { 0 }..];
    }
    String::from_utf8(bytes).ok()
}

/// zlib's checksum catches a link that was cut short or mistyped.
pub(super) fn compress(text: &str) -> String {
    let effort = if text.len() < 100_000 { 9 } else { 1 };
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), effort))
}

pub(super) fn expand(packed: &str) -> Result<String, String> {
    const DAMAGED: &str = "The compressed tree is damaged or cut short. Ask for the whole link.";
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
    let bytes = decompress_to_vec_zlib_with_limit(&bytes, MAX_TEXT_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => "The tree's text is over 32 MB, which is the limit.",
        _ => DAMAGED,
    })?;
    String::from_utf8(bytes).map_err(|_| DAMAGED.into())
}
