//! A table of parents and children, with commas, semicolons, tabs, bars or spaces between its cells.

use super::field::{self, Entry, Field};
use super::graph::Graph;
use super::reader::Node;
use super::token::{self, Gap, Token, TokenKind};
use super::{Body, Reader, Result};

/// How far down the headings may be, below titles.
const MAX_TITLE_LINES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Delimiter {
    Mark(TokenKind),
    Tab,
    Space,
}

/// The line of headings.
struct Header<'t> {
    line: usize,
    delimiter: Delimiter,
    columns: Vec<Entry<'t>>,
}

fn find_header<'t>(reader: &Reader<'_>, lines: &[&'t [Token]], wanted: Field) -> Option<Header<'t>> {
    lines.iter().take(MAX_TITLE_LINES).enumerate().find_map(|(line, tokens)| {
        let (delimiter, columns) = headings(reader, tokens)?;
        columns.iter().any(|column| column.field == Some(wanted)).then_some(Header { line, delimiter, columns })
    })
}

fn skip_titles(reader: &mut Reader<'_>, titles: &[&[Token]]) -> Result<()> {
    for &title in titles {
        if !is_separator_hint(reader, title) {
            reader.skip(&[title])?;
        }
    }
    Ok(())
}

/// A table with scores but no parents is a flat list.
pub(super) fn read_scores(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let Some(Header { line: start, delimiter, columns }) = find_header(reader, &body.lines, Field::Value) else {
        return Ok(false);
    };
    let column = columns.iter().position(|column| column.field == Some(Field::Value)).unwrap_or(0);
    let rows: Vec<&[Token]> = body.lines[start + 1..].iter().copied().filter(|row| !is_rule(reader, row)).collect();
    let is_scored = |row: &&[Token]| {
        let cells = cells(reader, row, delimiter);
        cells.len() <= columns.len() && cells.get(column).is_some_and(|cell| reader.is_score(cell))
    };
    if !rows.first().is_some_and(is_scored) || columns.iter().any(|column| column.field == Some(Field::Child)) {
        return Ok(false);
    }
    skip_titles(reader, &body.lines[..start])?;
    for other in
        columns.iter().filter(|other| other.key.first().map(|key| key.start) != Some(columns[column].key[0].start))
    {
        reader.note_ignored(other.key);
    }
    reader.push(0, &Node::at(rows[0][0]))?;
    for row in rows {
        let cells = cells(reader, row, delimiter);
        let score = cells.get(column).filter(|cell| !cell.is_empty() && cells.len() <= columns.len());
        let score = score.ok_or_else(|| reader.unexpected(row, "a score under its heading"))?;
        reader.push_leaf(1, score)?;
    }
    Ok(true)
}

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let Some(Header { line: start, delimiter, columns }) = find_header(reader, &body.lines, Field::Parent) else {
        return Ok(false);
    };
    skip_titles(reader, &body.lines[..start])?;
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
    if line.len() > 256 || token::has(line, TokenKind::Arrow) {
        return None;
    }
    let mark =
        [TokenKind::Pipe, TokenKind::Semicolon, TokenKind::Comma].into_iter().find(|&kind| token::has(line, kind));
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
    let is_table = if has(Field::Parent) {
        names_node
    } else {
        has(Field::Value) && columns.len() > 1 && delimiter != Delimiter::Space
    };
    (is_table && !is_prose).then_some((delimiter, columns))
}

fn cells<'t>(reader: &Reader<'_>, line: &'t [Token], delimiter: Delimiter) -> Vec<&'t [Token]> {
    if let Delimiter::Mark(kind) = delimiter {
        return token::split(line, kind);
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
