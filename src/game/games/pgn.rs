//! The record of a game as chess (PGN) and checkers (PDN) both write it: tags, and then numbered moves among comments.

const RESULTS: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "1/2", "*", "2-0", "0-2", "1-1"];
/// Tags that show a text to be a game's record.
const USUAL_TAGS: [&str; 10] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant", "GameType"];
/// The marks by which annotators judge a move or a position.
const JUDGEMENTS: &str = "!?‼⁇⁉⁈±∓⩲⩱∞□⨀→↑⇆";

#[derive(Default)]
pub(super) struct Record<'a> {
    tags: Vec<(&'a str, &'a str)>,
    pub moves: Vec<&'a str>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum RecordError {
    #[error("A “{0}” is never closed with “{1}”.")]
    NeverClosed(char, char),
    #[error("A “)” closes nothing.")]
    StrayBracket,
    #[error("More follows the game's end. Expected one game.")]
    SecondGame,
}

enum Item<'a> {
    Tag(&'a str, &'a str),
    Move(&'a str),
    Number,
    Result,
}

/// The main line's items, each with the text from it to the end. Comments and variations are passed over.
struct Items<'a> {
    rest: &'a str,
    variations: u32,
}

impl<'a> Record<'a> {
    /// An empty tag, and PGN's `?` for what is not known, count as none.
    pub fn tag(&self, name: &str) -> Option<&'a str> {
        let (_, value) = self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !matches!(*value, "" | "?"))
    }

    pub fn has_usual_tags(&self) -> bool {
        self.tags.iter().any(|(name, _)| USUAL_TAGS.contains(name))
    }
}

pub(super) fn read(text: &str) -> Result<Record<'_>, RecordError> {
    match read_up_to_fault(text) {
        (record, None) => Ok(record),
        (_, Some(fault)) => Err(fault),
    }
}

/// As much of the first game as can be read, which is enough to tell which game it is of.
pub(super) fn opening(text: &str) -> Record<'_> {
    read_up_to_fault(text).0
}

fn read_up_to_fault(text: &str) -> (Record<'_>, Option<RecordError>) {
    let mut record = Record::default();
    let mut has_ended = false;
    for item in (Items { rest: text, variations: 0 }) {
        match item {
            Err(fault) => return (record, Some(fault)),
            Ok((Item::Number, _)) => {}
            Ok(_) if has_ended => return (record, Some(RecordError::SecondGame)),
            Ok((Item::Tag(..), _)) if !record.moves.is_empty() => return (record, Some(RecordError::SecondGame)),
            Ok((Item::Tag(name, value), _)) => record.tags.push((name, value)),
            Ok((Item::Move(word), _)) => record.moves.push(word),
            Ok((Item::Result, _)) => has_ended = true,
        }
    }
    (record, None)
}

/// Cuts a file into its games. One starts at the tags after some moves, where its first tag comes again, or at a
/// numbered move after a result.
pub(super) fn games(text: &str) -> Vec<&str> {
    let mut starts = vec![0];
    let mut first_tag = None;
    let mut has_moves = false;
    let mut has_ended = false;
    for (item, rest) in (Items { rest: text, variations: 0 }).map_while(Result::ok) {
        let starts_game = match item {
            Item::Tag(name, _) => has_moves || has_ended || first_tag == Some(name),
            Item::Number => has_ended,
            Item::Move(_) | Item::Result => false,
        };
        if starts_game {
            starts.push(text.len() - rest.len());
            first_tag = None;
            has_moves = false;
            has_ended = false;
        }
        match item {
            Item::Tag(name, _) => first_tag = first_tag.or(Some(name)),
            Item::Move(_) => has_moves = true,
            Item::Result => has_ended = true,
            Item::Number => {}
        }
    }
    starts.push(text.len());
    starts.windows(2).map(|ends| text[ends[0]..ends[1]].trim()).collect()
}

impl<'a> Iterator for Items<'a> {
    type Item = Result<(Item<'a>, &'a str), RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let start = self.rest.trim_start();
            let Some(first) = start.chars().next() else {
                return (std::mem::take(&mut self.variations) > 0).then_some(Err(RecordError::NeverClosed('(', ')')));
            };
            let length = match length_of_word(start, first) {
                Ok(length) => length,
                Err(fault) => return Some(Err(fault)),
            };
            let word;
            (word, self.rest) = start.split_at(length);
            match first {
                '(' => self.variations += 1,
                ')' if self.variations == 0 => return Some(Err(RecordError::StrayBracket)),
                ')' => self.variations -= 1,
                '{' | ';' | '%' | ',' | '.' | '…' | '$' => {}
                _ if self.variations > 0 => {}
                _ => {
                    if let Some(item) = item_of(word, self.rest) {
                        return Some(Ok((item, start)));
                    }
                }
            }
        }
    }
}

fn length_of_word(text: &str, first: char) -> Result<usize, RecordError> {
    let ends_word = |c: char| c.is_whitespace() || "{[(),.;…$*".contains(c);
    match first {
        '{' => text.find('}').map(|at| at + 1).ok_or(RecordError::NeverClosed('{', '}')),
        '[' => length_of_tag(text).ok_or(RecordError::NeverClosed('[', ']')),
        ';' | '%' => Ok(text.find(['\n', '\r']).unwrap_or(text.len())),
        '$' => Ok(text.len() - text[1..].trim_start_matches(|c: char| c.is_ascii_digit()).len()),
        _ if ends_word(first) => Ok(first.len_utf8()),
        _ => Ok(text.find(ends_word).unwrap_or(text.len())),
    }
}

/// A tag's value may hold brackets, and quotes that some programs do not escape. So it ends at a quote and a bracket.
fn length_of_tag(text: &str) -> Option<usize> {
    let first_mark = text.find(['"', ']'])?;
    if text[first_mark..].starts_with(']') {
        return Some(first_mark + 1);
    }
    let value = &text[first_mark + 1..];
    let closes = |&(at, _): &(usize, &str)| {
        let quoted = value[..at].trim_end().strip_suffix('"');
        quoted.is_some_and(|inside| !inside.ends_with('\\') || inside.ends_with("\\\\"))
    };
    value.match_indices(']').find(closes).map(|(at, _)| first_mark + at + 2)
}

/// `None` for a judgement such as `+-`, `±` or ChessBase's `N` for a novelty.
fn item_of<'a>(word: &'a str, after: &str) -> Option<Item<'a>> {
    if let Some(tag) = word.strip_prefix('[') {
        let (name, value) = tag[..tag.len() - 1].split_once('"')?;
        return Some(Item::Tag(name.trim(), value.trim_end().strip_suffix('"')?));
    }
    let played = word.trim_end_matches(|c| JUDGEMENTS.contains(c));
    let is_judgement = played.chars().all(|c| "+-=/".contains(c)) && !played.starts_with("--");
    // Some books leave out the dot after a move's number, but a bare number may also be a slip for a move.
    let leads_move = after.trim_start().starts_with(|c: char| matches!(c, '.' | '…') || c.is_alphabetic());
    if RESULTS.contains(&word) {
        Some(Item::Result)
    } else if word.bytes().all(|byte| byte.is_ascii_digit()) && leads_move {
        Some(Item::Number)
    } else if is_judgement || word == "N" {
        None
    } else {
        Some(Item::Move(played))
    }
}
