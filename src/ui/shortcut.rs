//! What a key press means as a shortcut, on any layout.

use web_sys::KeyboardEvent;

/// An input method reports this code for every key that it takes, and Safari for the Enter that ends a word.
const TAKEN_BY_INPUT_METHOD: u32 = 229;

pub(crate) fn is_for_input_method(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == TAKEN_BY_INPUT_METHOD
}

/// The key's name, with a letter in lower case. A letter of another script is the Latin one in its place.
/// `None` for a key that belongs to the browser or to an input method.
pub(crate) fn key_of(event: &KeyboardEvent) -> Option<String> {
    let key = event.key();
    // Some layouts need Alt to type a bracket at all.
    let is_for_browser = event.alt_key() && !matches!(key.as_str(), "[" | "]" | "?");
    if is_for_browser || is_for_input_method(event) {
        return None;
    }
    Some(match event.code().as_str() {
        _ if key.len() == 1 => key.to_ascii_lowercase(),
        _ if key.is_ascii() => key,
        "BracketLeft" => "[".into(),
        "BracketRight" => "]".into(),
        code => code.strip_prefix("Key").map_or(key, str::to_ascii_lowercase),
    })
}
