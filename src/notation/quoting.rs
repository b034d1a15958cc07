//! Strings in quotes, with JSON's escapes.

use std::borrow::Cow;

/// Names hold no control characters, so these two escapes are enough.
pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        quoted.extend(matches!(c, '"' | '\\').then_some('\\'));
        quoted.push(c);
    }
    quoted + "\""
}

/// Undoes JSON's escapes. Any other backslash stays, as in `"\infty"`.
pub(super) fn unquote(quoted: &str) -> Cow<'_, str> {
    let mut chars = quoted.chars();
    chars.next();
    chars.next_back();
    if !chars.as_str().contains('\\') {
        return chars.as_str().into();
    }
    let mut units = Vec::new();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        let code = || u16::from_str_radix(rest.strip_prefix('u')?.get(..4)?, 16).ok();
        match (c, rest.chars().next()) {
            ('\\', Some(escaped @ ('\\' | '"' | '\'' | '/'))) => units.push(escaped as u16),
            ('\\', Some('n' | 't' | 'r')) => units.push(' ' as u16),
            ('\\', _) if code().is_some() => {
                units.extend(code());
                chars.nth(3);
            }
            _ => {
                units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
                continue;
            }
        }
        chars.next();
    }
    String::from_utf16_lossy(&units).into()
}
