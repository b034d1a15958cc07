//! A table of parents and children, with commas, semicolons, tabs, bars or spaces between its cells.

use super::field::{self, Entry, Field};
use super::graph::Graph;
use super::token::{self, Gap, Sort, Token};
use super::{Body, Reader, Result};

/// How far down the headings may be, below titles.
const MAX_TITLE_LINES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Delimiter {
    Mark(Sort),
    Tab,
    Space,
}

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let mut candidates = body.lines.iter().take(MAX_TITLE_LINES).enumerate();
    let Some((start, (delimiter, columns))) = candidates.find_map(|(i, line)| Some((i, headings(reader, line)?)))
    else {
        return Ok(false);
    };
    for &title in body.lines[..start].iter() {
        if !is_separator_hint(reader, title) {
            reader.skip(&[title])?;
        }
    }
    let mut graph = Graph::default();
    for &line in &body.lines[start + 1..] {
        if is_rule(reader, line) || reader.span(line) == reader.span(body.lines[start]) {
            continue;
        }
        let cells = cells(reader, line, delimiter);
        if let Some(extra) = cells.iter().skip(columns.len()).find(|cell| !cell.is_empty()) {
            return Err(reader.unexpected(extra, "no more cells than there are headings"));
        }
        if cells.iter().all(|cell| reader.is_nothing(cell)) {
            continue;
        }
        if cells.len() == 1 && line.len() > 1 {
            reader.skip(&[line])?;
            continue;
        }
        let row: Vec<Entry<'_>> = columns.iter().zip(cells).map(|(&column, value)| Entry { value, ..column }).collect();
        graph.add_record(reader, &row, line[0])?;
    }
    graph.unfold(reader).map(|()| true)
}

/// Excel's `sep=;`.
pub(super) fn is_separator_hint(reader: &Reader<'_>, line: &[Token]) -> bool {
    reader.is_word(line[0], "sep") && line.len() <= 3
}

/// Markdown's `|---|:-:|`.
pub(super) fn is_rule(reader: &Reader<'_>, line: &[Token]) -> bool {
    reader.span(line).len() > 2 && reader.span(line).chars().all(|c| "|-:+= ".contains(c))
}

fn headings<'t>(reader: &Reader<'_>, line: &'t [Token]) -> Option<(Delimiter, Vec<Entry<'t>>)> {
    if line.len() > 256 || token::has(line, Sort::Arrow) {
        return None;
    }
    let mark = [Sort::Pipe, Sort::Semicolon, Sort::Comma].into_iter().find(|&sort| token::has(line, sort));
    let blank = if line.iter().any(|token| token.gap == Gap::Tab) { Delimiter::Tab } else { Delimiter::Space };
    let delimiter = mark.map_or(blank, Delimiter::Mark);
    let column = |key: &'t [Token]| {
        let heading = reader.phrase(key);
        // `Parent node` and `Leaf score` are known by one of their words.
        let fields = heading.split([' ', '_']).take(3).filter_map(field::named);
        Entry { field: fields.min_by_key(|&field| matches!(field, Field::Id | Field::Name)), key, value: &[] }
    };
    let columns: Vec<Entry<'t>> = cells(reader, line, delimiter).into_iter().map(column).collect();
    let has = |field| columns.iter().any(|column| column.field == Some(field));
    let is_prose = delimiter == Delimiter::Space && columns.iter().any(|column| column.field.is_none());
    let names_node = has(Field::Child) || has(Field::Id) || has(Field::Name);
    (has(Field::Parent) && names_node && !is_prose).then_some((delimiter, columns))
}

fn cells<'t>(reader: &Reader<'_>, line: &'t [Token], delimiter: Delimiter) -> Vec<&'t [Token]> {
    if let Delimiter::Mark(sort) = delimiter {
        return token::split(line, sort);
    }
    let (mut cells, mut start) = (Vec::new(), 0);
    for (index, piece) in token::pieces(line) {
        let blank = reader.text[..piece[0].start as usize].bytes().rev().take_while(|byte| b" \t".contains(byte));
        let breaks = match delimiter {
            Delimiter::Tab => blank.filter(|&byte| byte == b'\t').count(),
            _ => usize::from(index > 0 && piece[0].gap > Gap::None),
        };
        for _ in 0..breaks {
            cells.push(&line[start..index]);
            start = index;
        }
    }
    cells.push(&line[start..]);
    cells
}
