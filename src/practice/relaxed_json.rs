//! JSON as it is typed by hand or in a word processor.

use crate::envelope::inside_fence;
use crate::wording::plain_character;

/// Straightens curly quotes, and blanks out a code fence, comments and trailing commas. Every character keeps its line and column.
pub(crate) fn to_strict_json(text: &str) -> String {
    let inside = inside_fence(text);
    let before = &text[..inside.as_ptr().addr() - text.as_ptr().addr()];
    let blanks = before.chars().map(|c| if c == '\n' { c } else { ' ' });
    let mut characters: Vec<char> = blanks.chain(inside.chars()).collect();
    let mut pending_comma = None;
    let mut at = 0;
    while at < characters.len() {
        let rest = &mut characters[at..];
        if let Some(length) = comment_length(rest) {
            rest[..length].iter_mut().filter(|c| **c != '\n').for_each(|c| *c = ' ');
            at += length;
            continue;
        }
        let first = plain_character(rest[0]).unwrap_or(' ');
        let length = if matches!(first, '"' | '\'') { straighten_string(rest) } else { 1 };
        if length == 1 {
            rest[0] = first;
        }
        match first {
            ',' => pending_comma = Some(at),
            ']' | '}' => pending_comma.take().into_iter().for_each(|comma| characters[comma] = ' '),
            _ if !first.is_whitespace() => pending_comma = None,
            _ => {}
        }
        at += length;
    }
    characters.into_iter().collect()
}

fn comment_length(rest: &[char]) -> Option<usize> {
    match rest {
        ['#', ..] | ['/', '/', ..] => Some(rest.iter().position(|&c| c == '\n').unwrap_or(rest.len())),
        ['/', '*', body @ ..] => body.windows(2).position(|pair| pair == ['*', '/']).map(|length| length + 4),
        _ => None,
    }
}

/// Gives the string's length. Inside keyboard quotes, a curly one is part of the text.
fn straighten_string(rest: &mut [char]) -> usize {
    let opening = rest[0];
    let closes = |c| c == opening || (!opening.is_ascii() && plain_character(c) == plain_character(opening));
    let mut end = 1;
    while end < rest.len() && !closes(rest[end]) {
        end += if rest[end] == '\\' { 2 } else { 1 };
    }
    rest[0] = '"';
    if let Some(closing) = rest.get_mut(end) {
        *closing = '"';
    }
    rest.len().min(end + 1)
}

#[cfg(test)]
mod tests {
    use super::to_strict_json;

    #[test]
    fn only_what_is_outside_strings_changes() {
        let typed = "{“a”: ['b', /* c */], # d\n \"“e” // f,]\": −1,}";
        assert_eq!(to_strict_json(typed), "{\"a\": [\"b\"         ],    \n \"“e” // f,]\": -1 }");
    }
}
