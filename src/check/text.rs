//! Printed text as numbered lines, whatever terminal or editor it came through.

use super::error::{CheckError, LineError};
use crate::wording::{counted, excerpt, plain_character};

const ESCAPE: char = '\u{1b}';

/// Each line that is not blank, with its number from 1. A line ends in LF, CR LF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(all).filter(|(_, line)| !line.trim().is_empty())
}

/// The text with keyboard characters for typeset ones, and without a terminal's colour codes.
pub(super) fn plain(text: &str) -> String {
    if text.is_ascii() && !text.contains(ESCAPE) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if character == ESCAPE && characters.next_if_eq(&'[').is_some() {
            while characters.next_if(|c| c.is_ascii_digit() || *c == ';').is_some() {}
            characters.next_if(char::is_ascii_alphabetic);
        } else {
            plain.extend(plain_character(character));
        }
    }
    plain
}

pub(super) fn quote(text: &str, number: u32) -> String {
    lines(text).find(|(own, _)| *own == number).map(|(_, line)| excerpt(line.trim())).unwrap_or_default()
}

/// Names the lines with words or numbers that played no part, so that none is dropped in silence.
pub(super) fn note_on_unused(text: &str, is_used: impl Fn(u32) -> bool) -> Option<String> {
    let has_content = |line: &str| line.contains(char::is_alphanumeric) && !line.trim_start().starts_with("```");
    let mut unused = lines(text).filter(|(number, line)| has_content(line) && !is_used(*number));
    let (number, line) = unused.next()?;
    let first = format!("Line {number}, “{}”,", excerpt(line.trim()));
    Some(match unused.count() {
        0 => format!("{first} was passed over."),
        more => format!("{first} and {} were passed over.", counted(more as u32, "other line", "other lines")),
    })
}

/// The one run in a text, given each with its first line. A run that was pasted twice is still one.
pub(super) fn only_run<T: PartialEq>(first: T, later: &[(u32, T)], notes: &mut Vec<String>) -> Result<T, CheckError> {
    let Some(&(second_start, _)) = later.first() else { return Ok(first) };
    if let Some((start, _)) = later.iter().find(|(_, run)| *run != first) {
        return Err(LineError::SecondRun.on(*start));
    }
    notes.push(format!("The same run starts again at line {second_start}. It was judged once."));
    Ok(first)
}
