//! Decides which format a text is in. Each format then has its own reader, with its own rules.

mod berkeley;
mod code;
mod dot;
mod latex;
mod markup;
mod mermaid;
mod table;
mod typed;
mod unread;

pub(crate) use table::table_cells;

use super::Reader;
use super::cursor::is_blank;
use super::error::{Fault, Result, TakenFor};

const OPENING_LENGTH: usize = 200_000;

/// Gives the notation's name.
type Read = fn(&mut Reader) -> Result<&'static str>;

struct Format {
    /// Looks for marks that no format further down the list has.
    is_used_in: fn(&str) -> bool,
    read: Read,
    /// The reader may tell more exactly.
    taken_for: TakenFor,
}

/// Text that has none of these formats' marks was [`typed`] freely.
const FORMATS: &[Format] = &[
    Format { is_used_in: berkeley::is_used_in, read: berkeley::read, taken_for: TakenFor::PacmanTest },
    Format { is_used_in: latex::is_used_in, read: latex::read, taken_for: TakenFor::Latex },
    Format { is_used_in: dot::is_used_in, read: dot::read, taken_for: TakenFor::Dot },
    Format { is_used_in: code::is_used_in, read: code::read, taken_for: TakenFor::Brackets },
    Format { is_used_in: mermaid::is_used_in, read: mermaid::read, taken_for: TakenFor::Mermaid },
    Format { is_used_in: table::is_used_in, read: table::read, taken_for: TakenFor::Table },
];

pub(super) fn read(reader: &mut Reader) -> Result<&'static str> {
    if reader.text.chars().all(is_blank) {
        return Err(Fault::in_whole_text("The text is empty."));
    }
    unread::refuse_by_name(opening(reader.text))?;
    let format = FORMATS.iter().find(|format| (format.is_used_in)(opening(reader.text)));
    let Some(format) = format else { return typed::read(reader) };
    reader.taken_for = format.taken_for;
    (format.read)(reader)
}

/// The reader's text is the notebook's code.
pub(super) fn read_notebook(reader: &mut Reader) -> Result<&'static str> {
    reader.taken_for = TakenFor::Notebook;
    code::read(reader)
}

/// A format shows its marks early, so a long text need not be searched for each.
fn opening(text: &str) -> &str {
    text.char_indices().nth(OPENING_LENGTH).map_or(text, |(end, _)| &text[..end])
}

/// The lines that hold something, without the space around them.
fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty())
}

fn no_tree(text: &str) -> Fault {
    Fault::at(text.trim_start(), "there is no tree here.")
}
