//! The text of an address's fragment: `key=value` pairs, percent-encoded, and long trees compressed.

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::KeyError;

pub(crate) fn join(pairs: &[(&str, String)]) -> String {
    pairs.iter().map(|(key, value)| format!("{key}={}", escape(value))).collect::<Vec<_>>().join("&")
}

pub(crate) fn split(fragment: &str) -> Result<Vec<(String, String)>, KeyError> {
    let pair = |part: &str| {
        let (key, value) = part.split_once('=').ok_or_else(|| KeyError::NotAPair(part.into()))?;
        // A `%` with no hex digits after it was typed by a person, and stands for itself.
        let value = percent_decode_str(value).decode_utf8().map_err(|_| KeyError::DamagedText(key.into()))?;
        Ok((key.trim().to_ascii_lowercase(), value.into_owned()))
    };
    fragment.split('&').filter(|part| !part.is_empty()).map(pair).collect()
}

/// Brackets are escaped too. RFC 3986 forbids them here, and course systems end a link at the first one.
pub(super) fn escape(text: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b',').remove(b'.').remove(b'-').remove(b'_').remove(b'/').remove(b':');
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// The site's address, made valid by RFC 3986, with this fragment in place of its own.
pub(crate) fn full_address(site: &str, fragment: &str) -> String {
    const NEVER_VALID: &AsciiSet =
        &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'\\').add(b'^').add(b'`').add(b'{').add(b'|').add(b'}');
    const NOT_IN_A_PATH: &AsciiSet = &NEVER_VALID.add(b'[').add(b']');
    let site = site.split('#').next().unwrap_or(site);
    // An IPv6 host keeps its brackets.
    let path_start =
        site.find("://").map_or(0, |scheme| site[scheme + 3..].find('/').map_or(site.len(), |at| scheme + 3 + at));
    let (host, path) = site.split_at(path_start);
    format!("{}{}#{fragment}", utf8_percent_encode(host, NEVER_VALID), utf8_percent_encode(path, NOT_IN_A_PATH))
}
