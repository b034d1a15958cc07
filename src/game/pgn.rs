//! The record of a game as chess (PGN) and checkers (PDN) both write it: tags, and then numbered moves among comments.

const RESULTS: [&str; 8] = ["1-0", "0-1", "1/2-1/2", "½-½", "*", "2-0", "0-2", "1-1"];

pub(super) struct Record<'a> {
    /// What the `FEN` tag holds.
    pub start: Option<&'a str>,
    pub moves: Vec<&'a str>,
}

/// Comments and variations are passed over.
pub(super) fn read(text: &str) -> Result<Record<'_>, String> {
    let mut record = Record { start: None, moves: Vec::new() };
    let (mut rest, mut variations, mut has_ended) = (text.trim_start(), 0_u32, false);
    while let Some(first) = rest.chars().next() {
        let through = |closer: char| {
            rest.find(closer).map(|at| at + 1).ok_or_else(|| format!("A “{first}” is never closed with “{closer}”."))
        };
        let length = match first {
            '{' => through('}')?,
            '[' => through(']')?,
            ';' | '%' => rest.find('\n').unwrap_or(rest.len()),
            '(' | ')' | ',' | '.' | '…' => first.len_utf8(),
            _ => rest.find(|c: char| c.is_whitespace() || "{[(),.;…".contains(c)).unwrap_or(rest.len()),
        };
        let (word, after) = rest.split_at(length);
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && after.trim_start().starts_with(['.', '…']);
        match first {
            '(' => variations += 1,
            ')' => variations = variations.checked_sub(1).ok_or("A “)” closes nothing.")?,
            '{' | ';' | '%' | ',' | '.' | '…' | '$' => {}
            _ if variations > 0 || is_number || word.chars().all(|c| "!?".contains(c)) => {}
            _ if has_ended => return Err("More follows the game's result. Expected one game.".into()),
            '[' if word[1..].trim_start().starts_with("FEN") => record.start = word.split('"').nth(1),
            '[' => {}
            _ if RESULTS.contains(&word) => has_ended = true,
            _ => record.moves.push(word.trim_end_matches(['!', '?'])),
        }
        rest = after.trim_start();
    }
    if variations > 0 { Err("A “(” is never closed with “)”.".into()) } else { Ok(record) }
}
