//! What the user is told about how the text was read. Every number is accounted for: one that neither reached the
//! tree nor was quoted in a note is listed at the end, whichever reader passed it over and why.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::cursor::{Cursor, plain};
use super::place::Place;
use super::text::Text;
use crate::wording::{LONGEST_EXCERPT, excerpt, grouped, listed};

const MOST_NOTES: usize = 12;
const MOST_LINES_QUOTED: usize = 6;
const MOST_LISTED: usize = 12;
const MOST_NUMBERS_LISTED: usize = 60;

pub(super) struct Notes<'a> {
    text: &'a str,
    /// For each byte of the text.
    is_accounted_for: Vec<bool>,
    sentences: Vec<String>,
    /// The things set aside for each reason. One more than is shown is kept, to show that there were more.
    lists: IndexMap<&'static str, Vec<String>>,
    skipped_lines: usize,
}

impl<'a> Notes<'a> {
    pub fn new(text: &'a str) -> Self {
        let is_accounted_for = vec![false; text.len()];
        Self { text, is_accounted_for, sentences: Vec::new(), lists: IndexMap::new(), skipped_lines: 0 }
    }

    /// The same sentence is kept only once.
    pub fn add(&mut self, sentence: &str) {
        if self.sentences.len() <= MOST_NOTES && !self.sentences.iter().any(|kept| kept == sentence) {
            self.sentences.push(sentence.to_owned());
        }
    }

    /// Records that this piece of the text is in the tree, or in a note.
    pub fn account_for(&mut self, place: Place) {
        let bytes = place.range_in(self.text).map_or(&mut [][..], |range| &mut self.is_accounted_for[range]);
        // A shared node comes here once for each copy.
        if bytes.first() != Some(&true) || bytes.last() != Some(&true) {
            bytes.fill(true);
        }
    }

    /// Adds the piece to one note that reads `reason: “a”, “b” and “c”.`
    pub fn set_aside(&mut self, reason: &'static str, piece: &str) {
        let (list, quoted) = (self.lists.entry(reason).or_default(), format!("“{}”", excerpt(piece)));
        if list.len() <= MOST_LISTED && !list.contains(&quoted) {
            list.push(quoted.clone());
        }
        if list.iter().take(MOST_LISTED).any(|shown| *shown == quoted) {
            self.account_for_excerpt(piece);
        }
    }

    pub fn ignore(&mut self, piece: &str) {
        self.set_aside("Ignored, as no part of the tree", piece);
    }

    /// Notes the numbers that were lost with a text's markup, such as a font's size.
    pub fn note_markup(&mut self, text: &Text) {
        let Some(source) = text.place.range_in(self.text).map(|range| &self.text[range]) else { return };
        if source.trim_matches('"') != text.words {
            let kept: HashSet<&str> = text.words.split(|c| !is_digit(c)).collect();
            let is_lost = |number: &&str| {
                number.split(|c| !is_digit(c)).any(|digits| !digits.is_empty() && !kept.contains(digits))
            };
            numbers_in(source)
                .filter(is_lost)
                .for_each(|number| self.set_aside("Ignored, as part of a label's markup", number));
        }
    }

    /// Passes over titles and other prose.
    pub fn skip(&mut self, prose: &str) {
        for line in prose.lines().map(str::trim).filter(|line| !line.is_empty()) {
            self.skipped_lines += 1;
            if self.skipped_lines <= MOST_LINES_QUOTED && self.sentences.len() < MOST_NOTES {
                let number = Place::from(line).line_in(self.text);
                self.add(&format!("“{}” on line {number} was skipped: it is no part of the tree.", excerpt(line)));
                self.account_for_excerpt(line);
            }
        }
    }

    /// A number that the excerpt cuts short has not been shown.
    fn account_for_excerpt(&mut self, piece: &str) {
        let shown = match piece.char_indices().nth(LONGEST_EXCERPT) {
            Some((end, _)) => piece[..end].trim_end_matches(is_in_number),
            None => piece,
        };
        self.account_for(shown.into());
    }

    pub fn finish(mut self) -> Vec<String> {
        let unread = self.unread_numbers();
        if self.sentences.len() > MOST_NOTES {
            self.sentences[MOST_NOTES] = "There were more notes than are shown.".into();
        }
        if self.skipped_lines > MOST_LINES_QUOTED {
            self.sentences.push(format!("In all, {} lines were skipped.", grouped(self.skipped_lines as u32)));
        }
        for (reason, mut list) in self.lists {
            if list.len() > MOST_LISTED {
                list[MOST_LISTED] = "more".into();
            }
            let count = list.len();
            self.sentences.push(format!("{reason}: {}.", listed(list.into_iter(), count, count)));
        }
        self.sentences.extend(unread);
        self.sentences
    }

    fn unread_numbers(&self) -> Option<String> {
        let mut by_line: IndexMap<usize, Vec<String>> = IndexMap::new();
        let mut count = 0;
        for (index, line) in self.text.split('\n').enumerate() {
            let is_unread = |number: &&str| {
                let digits = number.trim_start_matches(|c| !is_digit(plain(c)));
                Place::from(digits).range_in(self.text).is_some_and(|range| !self.is_accounted_for[range.start])
            };
            for number in numbers_in(line).filter(is_unread) {
                count += 1;
                if count <= MOST_NUMBERS_LISTED {
                    by_line.entry(index + 1).or_default().push(excerpt(number));
                }
            }
        }
        let mut parts: Vec<String> =
            by_line.iter().map(|(line, numbers)| format!("{} on line {line}", numbers.join(", "))).collect();
        if count > MOST_NUMBERS_LISTED {
            parts.push(format!("and {} more", grouped((count - MOST_NUMBERS_LISTED) as u32)));
        }
        (count > 0).then(|| format!("Numbers that are not in the tree: {}.", parts.join("; ")))
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || c == '∞'
}

fn is_in_number(c: char) -> bool {
    is_digit(plain(c)) || matches!(plain(c), '.' | '/' | '-')
}

/// The digits in a name such as `n12` are no number.
fn numbers_in(line: &str) -> impl Iterator<Item = &str> {
    let mut cursor = Cursor::new(line);
    std::iter::from_fn(move || {
        loop {
            let (start, c) = (cursor, cursor.peek()?);
            cursor.advance(1);
            if c.is_ascii_alphabetic() || c == '_' {
                cursor.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
            } else if is_digit(c) || (c == '-' && cursor.peek().is_some_and(is_digit)) {
                cursor.take_while(is_digit);
                while matches!(cursor.peek(), Some('.' | '/')) && cursor.peek_ahead(1).is_some_and(is_digit) {
                    cursor.advance(1);
                    cursor.take_while(is_digit);
                }
                return Some(cursor.since(start));
            }
        }
    })
}
