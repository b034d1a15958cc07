//! Cuts a table into cells: by RFC 4180, with any one delimiter, or at runs of spaces. A table has no comments.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::notation::cursor::{Cursor, is_blank};
use crate::notation::error::{Fault, Result};
use crate::notation::text::Text;

pub(super) const SPACES: u8 = b' ';
pub(super) const DELIMITERS: [u8; 5] = [b'\t', b'|', b';', b',', SPACES];

/// As many as a spreadsheet has.
const MOST_CELLS: usize = 16_384;

pub(super) struct Cell<'a> {
    pub text: Text,
    pub source: &'a str,
}

pub(super) struct Row<'a> {
    pub cells: Vec<Cell<'a>>,
    pub source: &'a str,
}

pub(super) struct Rows<'a> {
    cursor: Cursor<'a>,
    delimiter: u8,
    parser: csv_core::Reader,
}

impl Cell<'_> {
    pub fn is_empty(&self) -> bool {
        self.text.words == "-" || crate::notation::field::is_nothing(&self.text.words)
    }
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        Self { cursor: Cursor::new(text), delimiter, parser: ReaderBuilder::new().delimiter(delimiter).build() }
    }

    /// Gives the cell, and whether it ends its row.
    fn cell(&mut self) -> Result<(Cell<'a>, bool)> {
        // Typed tables have a space after each comma, which would keep a quote from opening the cell.
        self.cursor.take_while(|c| c != '\n' && c != char::from(self.delimiter) && is_blank(c));
        let (start, mut bytes, mut buffer) = (self.cursor, Vec::new(), [0; 256]);
        let mut consumed = 0;
        let ends_row = loop {
            let (result, read, written) = self.parser.read_field(&start.rest.as_bytes()[consumed..], &mut buffer);
            consumed += read;
            bytes.extend_from_slice(&buffer[..written]);
            match result {
                ReadFieldResult::Field { record_end } => break record_end,
                ReadFieldResult::End => break true,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        };
        let source = self.cursor.take(consumed);
        let source = source.strip_suffix(['\n', char::from(self.delimiter)]).unwrap_or(source).trim();
        if source.starts_with('"') && source.matches('"').count() % 2 == 1 {
            return Err(Fault::never_closed(source, "quote", "\""));
        }
        let words = String::from_utf8_lossy(&bytes);
        let words = if source.starts_with('"') { &words } else { without_other_quotes(words.trim_matches(is_blank)) };
        if self.delimiter == SPACES && !ends_row {
            self.cursor.skip_spaces();
        }
        Ok((Cell { text: Text::new(words, source), source }, ends_row))
    }

    fn row(&mut self) -> Result<Row<'a>> {
        if self.delimiter == SPACES {
            self.cursor.take_while(is_blank);
        }
        let (start, mut cells) = (self.cursor, Vec::new());
        loop {
            let (cell, ends_row) = self.cell()?;
            cells.push(cell);
            if cells.len() > MOST_CELLS {
                return Err(Fault::at(start.rest, "this row has more than 16,384 cells, which is the limit."));
            } else if ends_row {
                return Ok(Row { cells, source: self.cursor.since(start).trim() });
            }
        }
    }
}

/// Leaves out empty rows, and Markdown's `|---|:-:|`.
impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.cursor.peek()?;
            let mut after = self.cursor;
            if !after.take_line().chars().all(|c| is_blank(c) || "|-:+=,;\"".contains(c)) {
                return Some(self.row());
            }
            after.advance(1);
            self.cursor = after;
        }
    }
}

fn without_other_quotes(cell: &str) -> &str {
    let pairs = [('\'', '\''), ('“', '”'), ('‘', '’')];
    pairs.iter().find_map(|&(opener, closer)| cell.strip_prefix(opener)?.strip_suffix(closer)).unwrap_or(cell)
}

/// One line's cells.
pub(crate) fn table_cells(line: &str, delimiter: u8) -> std::result::Result<Vec<String>, String> {
    let (mut rows, mut cells) = (Rows::new(line, delimiter), Vec::new());
    loop {
        let (cell, ends_row) = rows.cell().map_err(|_| "A quote is never closed.")?;
        cells.push(cell.text.words.trim().to_owned());
        if ends_row {
            return Ok(cells);
        }
    }
}
