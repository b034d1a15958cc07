//! Finds a table's line of headings, below any titles, and so its delimiter and what its rows are.

use super::rows::{DELIMITERS, Row, Rows, SPACES};
use crate::notation::field::{
    Field, {self},
};
use crate::notation::number::is_among;

const MOST_TITLE_LINES: usize = 32;
const LONGEST_HEADINGS: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Contents {
    /// Each row is a node, with its parent or its children.
    Nodes,
    /// Each row is a leaf.
    Scores,
    /// It is plainly a table, but its headings mean nothing to us.
    Unknown,
}

pub(super) struct Headings<'a> {
    pub titles: &'a str,
    pub row: Row<'a>,
    pub fields: Vec<Option<Field>>,
    pub body: &'a str,
    pub delimiter: u8,
    pub contents: Contents,
}

pub(super) fn find(text: &str) -> Option<Headings<'_>> {
    let mut start = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        start += line.len();
        (&text[..start - line.len()], line, &text[start..])
    });
    let lines = lines.filter(|(_, line, _)| !line.trim().is_empty()).take(MOST_TITLE_LINES);
    let could_be_headings =
        |line: &str| line.len() < LONGEST_HEADINGS && !line.contains(['=', '[', '{', '>', '→', '├', '└']);
    let tables = lines.filter(|(_, line, _)| could_be_headings(line)).flat_map(|(titles, line, body)| {
        DELIMITERS.into_iter().filter(|&delimiter| line.as_bytes().contains(&delimiter)).filter_map(move |delimiter| {
            let row = Rows::new(line, delimiter).next()?.ok()?;
            let fields = row.cells.iter().map(|cell| field_of(&cell.text.words)).collect();
            Headings { titles, row, fields, body, delimiter, contents: Contents::Unknown }.classified()
        })
    });
    tables.min_by_key(|headings| headings.contents as u8)
}

/// `Parent node` and `Leaf score` are known by one of their words.
fn field_of(heading: &str) -> Option<Field> {
    if is_among(heading, "left right") {
        return Some(Field::Children);
    }
    let words = heading.trim_matches(['*', '`', '#', ' ']).split([' ', '_', '-']).take(3);
    words.filter_map(field::named).min_by_key(|&field| matches!(field, Field::Id | Field::Name))
}

/// Whether the row is a second line of headings, such as `leaf,score`, below the edges.
pub(super) fn heads_scores(row: &Row) -> bool {
    let filled: Vec<&str> = row.cells.iter().filter(|cell| !cell.is_empty()).map(|cell| &*cell.text.words).collect();
    let [node, score] = filled[..] else { return false };
    let names_node =
        is_among(node, "leaf terminal state") || matches!(field_of(node), Some(Field::Id | Field::Name | Field::Child));
    names_node && field_of(score) == Some(Field::Value)
}

impl Headings<'_> {
    pub fn column(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|&own| own == Some(field))
    }

    pub fn rows(&self) -> Rows<'_> {
        Rows::new(self.body, self.delimiter)
    }

    fn classified(self) -> Option<Self> {
        let has = |field| self.column(field).is_some();
        let named = self.row.cells.iter().zip(&self.fields).filter(|(cell, _)| !cell.is_empty());
        let is_prose = self.delimiter == SPACES && named.clone().any(|(_, field)| field.is_none());
        let names_node = has(Field::Child) || has(Field::Id) || has(Field::Name);
        let contents = if is_prose || self.row.cells.len() < 2 {
            return None;
        } else if (has(Field::Parent) || has(Field::Children)) && names_node {
            Contents::Nodes
        } else if !has(Field::Parent) && !has(Field::Child) && self.has_scores() {
            Contents::Scores
        } else if named.count() > 1 && self.is_regular() {
            Contents::Unknown
        } else {
            return None;
        };
        Some(Self { contents, ..self })
    }

    /// One bad cell must not hide that this is a table of scores, or it would get the wrong message.
    fn has_scores(&self) -> bool {
        let Some(column) = self.column(Field::Value) else { return false };
        let fits =
            |row: &Row| row.cells.iter().skip(self.fields.len()).all(|cell| cell.is_empty()) && row.cells.len() > 1;
        let mut rows = self.rows().take(MOST_TITLE_LINES).map_while(Result::ok).take_while(fits);
        rows.any(|row| row.cells.get(column).is_some_and(|cell| cell.text.is_number()))
    }

    /// Rows of one width, below words that none of them repeats. Without headings, `A,B` would come again in `A,C`.
    fn is_regular(&self) -> bool {
        let is_word =
            |text: &str| text.chars().count() > 1 && !text.contains(|c: char| c.is_ascii_digit() || "(:".contains(c));
        let headings: Vec<&str> =
            self.row.cells.iter().map(|cell| &*cell.text.words).filter(|text| !text.is_empty()).collect();
        let fits = |row: &Row| {
            let is_plain = !row.source.contains(['(', '[', '{', '>', ':', '=']);
            is_plain
                && row.cells.len() == self.fields.len()
                && !row.cells.iter().any(|cell| headings.contains(&&*cell.text.words))
        };
        let sample: Vec<_> = self.rows().take(MOST_TITLE_LINES).collect();
        let is_list =
            sample.iter().flatten().flat_map(|row| &row.cells).all(|cell| cell.text.is_number()) && headings.len() > 2;
        headings.iter().all(|text| is_word(text))
            && sample.len() > 1
            && !is_list
            && sample.iter().all(|row| row.as_ref().is_ok_and(fits))
    }
}
