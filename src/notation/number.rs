//! Scores as programming languages spell them.

use crate::score::{Score, ScoreError};
use crate::wording::plain_character;

const INFINITIES: &str = "infty \\infty inf infinity infinity() positive_infinity positiveinfinity huge_val pinf \
                          int_max max_value maxvalue maxsize max_safe_integer";
const NEGATIVE_INFINITIES: &str =
    "negative_infinity negativeinfinity neg_infinity neg_inf ninf int_min minvalue min_safe_integer";
const LONGEST_KEYWORD: usize = 32;

/// `list` has words in lower case, with spaces between them. A large text asks this millions of times, and nearly always
/// in vain, so the library's fast search for a substring goes first.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    debug_assert!(!list.contains(|c: char| c.is_ascii_uppercase()), "{list}");
    let mut buffer = [0; LONGEST_KEYWORD];
    let Some(lower) = buffer.get_mut(..word.len()).filter(|lower| !lower.is_empty()) else { return false };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    str::from_utf8(lower).is_ok_and(|lower| list.contains(lower) && list.split(' ').any(|known| known == lower))
}

/// `inf` in `math.inf` and in `f64::INFINITY`.
pub(super) fn last_segment(path: &str) -> &str {
    path.rsplit(['.', ':']).next().unwrap_or(path)
}

/// Whether a call to this makes a number.
pub(super) fn is_function(word: &str) -> bool {
    let name = last_segment(word.trim_start_matches(['-', '+', '−', '–']));
    is_among(name.strip_suffix("64").unwrap_or(name), "float int fraction infinity")
}

/// True also for a number that cannot be held, so that it is refused and not taken for a name.
pub(super) fn is_number(text: &str) -> bool {
    // Most words are plain names, and large texts hold millions of them.
    if text.starts_with(|c: char| c.is_ascii_alphabetic()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.len() > 2 && (is_among(text, INFINITIES) || is_among(text, NEGATIVE_INFINITIES));
    }
    let digits = text.strip_prefix('-').unwrap_or(text);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        || !matches!(parse(text), Err(ScoreError::NotANumber(_) | ScoreError::Empty))
}

pub(super) fn parse(text: &str) -> Result<Score, ScoreError> {
    text.parse().or_else(|error| match error {
        ScoreError::NotANumber(_) => spelled(text).ok_or(error),
        _ => Err(error),
    })
}

fn spelled(text: &str) -> Option<Score> {
    if text.len() > 64 || (text.len() < 4 && text.starts_with(char::is_alphabetic)) {
        return None;
    }
    let text: String = text.chars().filter_map(plain_character).filter(|c| !"$'\" ".contains(*c)).collect();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let name = last_segment(unsigned.strip_suffix(".0").unwrap_or(unsigned));
    let size = if unsigned.starts_with(|c: char| c.is_ascii_digit()) {
        // `2.5f` is a number, but `2f` may be a name.
        unsigned.strip_suffix(['f', 'F']).filter(|_| unsigned.contains('.')).unwrap_or(unsigned).parse().ok()?
    } else if unsigned == "Integer.MIN_VALUE" || is_among(name, NEGATIVE_INFINITIES) {
        Score::NEG_INFINITY
    } else if is_among(name, INFINITIES) {
        Score::INFINITY
    } else {
        let (_, argument) = unsigned.strip_suffix(')')?.split_once('(').filter(|(name, _)| is_function(name))?;
        argument.chars().map(|c| if c == ',' { '/' } else { c }).collect::<String>().parse().ok()?
    };
    Some(if text.starts_with('-') { -size } else { size })
}
