//! What may surround a tree in any format: the line ends of any system, a code fence, and a `Root: MIN` line.

use super::first_player::{
    RootLines, {self},
};

pub(super) struct Prepared {
    /// All that is left stands in its own line and column.
    pub text: String,
    pub root_lines: RootLines,
}

pub(super) fn prepare(given: &str) -> Prepared {
    let given = given.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let given = given.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let mut prepared = Prepared { text: String::with_capacity(given.len()), root_lines: RootLines::default() };
    let mut open_brackets = 0;
    let mut lines = given.split('\n').peekable();
    while let Some(line) = lines.next() {
        let heads_outline = lines.peek().is_some_and(|next| is_outline_child(next));
        match first_player::stated_in(line).filter(|_| open_brackets == 0 && !heads_outline) {
            Some(player) => prepared.root_lines.0.push((prepared.text.len(), player)),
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
