//! What may surround a tree in any format: the line ends of any system, a code fence, and a `Root: MIN` line.

use super::field;
use super::number::is_among;
use crate::tree::{Kind, Player};
use crate::wording::plain_character;

const LONGEST_ROOT_LINE: usize = 80;

pub(super) struct Prepared {
    /// All that is left stands in its own line and column.
    pub text: String,
    pub first_player: Option<Player>,
}

pub(super) fn prepare(given: &str) -> Prepared {
    let given = given.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let given = given.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let mut prepared = Prepared { text: String::with_capacity(given.len()), first_player: None };
    let mut open_brackets = 0;
    let mut lines = given.split('\n').peekable();
    while let Some(line) = lines.next() {
        let heads_outline = lines.peek().is_some_and(|next| is_outline_child(next));
        match first_player(line).filter(|_| open_brackets == 0 && !heads_outline) {
            Some(player) => prepared.first_player = Some(player),
            None => push_without_fence(&mut prepared.text, line),
        }
        prepared.text.push('\n');
        open_brackets +=
            line.bytes().map(|b| i32::from(b"([{".contains(&b)) - i32::from(b")]}".contains(&b))).sum::<i32>();
        open_brackets = open_brackets.max(0);
    }
    prepared.text.pop();
    prepared
}

fn push_without_fence(text: &mut String, line: &str) {
    let mut code = line;
    if let Some(after) = ["```", "~~~"].iter().find_map(|fence| line.trim_start().strip_prefix(fence)) {
        code = after.trim_start_matches(['`', '~']).trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '+');
        text.extend(line[..line.len() - code.len()].chars().map(|_| ' '));
    }
    text.push_str(code.trim_end().strip_suffix("```").unwrap_or(code));
}

/// Above such a line, `root: MAX` is the top of an outline.
fn is_outline_child(line: &str) -> bool {
    let label = line.trim_start_matches([' ', '\t']);
    label.starts_with(['├', '└']) || (label.len() < line.len() && label.starts_with(char::is_alphanumeric))
}

/// The player in a line such as `Root: MIN` or `MIN moves first`.
fn first_player(line: &str) -> Option<Player> {
    if line.len() > LONGEST_ROOT_LINE || line.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let line: String = line.chars().filter_map(plain_character).collect();
    let line = line.split([' ', '\t']).take_while(|word| !["#", "//"].contains(word)).collect::<Vec<_>>().join(" ");
    let (mut player, mut says_first) = (None, false);
    for word in line.trim_end_matches([',', ';', '.', ' ']).split([' ', ':', '=', '"', '\'']) {
        match field::kind(word).and_then(Kind::player) {
            Some(named) if player.is_none() => player = Some(named),
            _ if is_among(word, "root first starts start") => says_first = true,
            _ if word.is_empty() || is_among(word, "the is a at node player moves plays goes") => {}
            _ => return None,
        }
    }
    player.filter(|_| says_first)
}
