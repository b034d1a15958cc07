//! A table with headings: CSV, a spreadsheet's cells as they are pasted, or Markdown.

mod headings;
mod rows;

pub(crate) use rows::table_cells;

use headings::{Contents, Headings};
use rows::{Row, Rows};

use super::filled_lines;
use crate::notation::error::{Doubt, Fault, Result};
use crate::notation::field::{Entry, Field};
use crate::notation::graph::{Graph, NodeRow, score_rows};
use crate::notation::node::Node;
use crate::notation::notes::Notes;
use crate::notation::reader::Candidate;
use crate::notation::text::Text;
use crate::notation::{Reader, decimal_commas, naming, number};
use crate::wording::excerpt;

/// Remarks and empty rows may follow the last record.
const MOST_CLOSING_LINES: usize = 32;

pub(super) fn is_used_in(text: &str) -> bool {
    headings::find(text).is_some()
}

pub(super) fn read(reader: &mut Reader) -> Result<&'static str> {
    let table = headings::find(reader.text).ok_or_else(|| super::no_tree(reader.text))?;
    // Excel writes `sep=;` first, and fills a title's row with delimiters.
    let titles = filled_lines(table.titles).map(|line| line.trim_end_matches([',', ';', '\t']));
    titles
        .filter(|title| !title.trim_start_matches('"').starts_with("sep="))
        .for_each(|title| reader.notes.skip(title));
    for (cell, field) in table.row.cells.iter().zip(&table.fields).filter(|(cell, _)| !cell.is_empty()) {
        if field.is_none() || (table.contents == Contents::Scores && *field != Some(Field::Value)) {
            reader.notes.set_aside("Columns that were ignored", cell.source);
        }
    }
    refuse_mixed_decimals(&table)?;
    match table.contents {
        Contents::Nodes => read_nodes(reader, &table).map(|()| "Table"),
        Contents::Scores => read_scores(reader, &table).map(|()| "Flat"),
        Contents::Unknown => Err(Fault::at(
            table.row.source,
            format!(
                "this table's headings are “{}”. Expected “parent”, “child” and “score”, or for a list of leaves only “score”.",
                excerpt(table.row.source)
            ),
        )),
    }
}

/// Beside `1,5`, the score `1.200` is twelve hundred.
fn refuse_mixed_decimals(table: &Headings) -> Result<()> {
    let Some(column) = table.column(Field::Value).filter(|_| table.body.contains('.')) else { return Ok(()) };
    let (mut has_comma, mut thousands) = (false, None);
    for cell in table.rows().map_while(|row| row.ok()).filter_map(|row| row.cells.into_iter().nth(column)) {
        has_comma |= cell.text.words.contains(',') && cell.text.is_number();
        thousands = thousands.or(Some(cell.source).filter(|_| decimal_commas::has_three_places(&cell.text.words)));
    }
    thousands.filter(|_| has_comma).map_or(Ok(()), |number| Err(decimal_commas::mixed_marks(number)))
}

/// Whether the row is one of the table's records. Any other is noted, or is refused.
fn is_record(row: &Row, table: &Headings, notes: &mut Notes) -> Result<bool> {
    if let Some(extra) = row.cells.iter().skip(table.fields.len()).find(|cell| !cell.is_empty()) {
        return Err(Fault::unexpected(extra.source, "no more cells than there are headings"));
    }
    let Some(first) = row.cells.iter().find(|cell| !cell.is_empty()).map(|cell| &cell.text.words) else {
        return Ok(false);
    };
    // A sentence alone in its row is a remark, such as the source of the table.
    let is_remark =
        row.cells[1..].iter().all(|cell| cell.is_empty()) && first.contains(' ') && !number::is_number(first);
    let is_unnamed = table.contents == Contents::Scores
        || table.column(Field::Child).is_some_and(|child| row.cells.get(child).is_none_or(|cell| cell.is_empty()));
    let is_summary = is_unnamed && number::is_among(first.trim_end_matches(':'), "total sum average mean");
    if is_remark || is_summary {
        notes.skip(row.source);
        return Ok(false);
    }
    Ok(row.source != table.row.source)
}

fn read_scores(reader: &mut Reader, table: &Headings) -> Result<()> {
    let column = table.column(Field::Value).unwrap_or_default();
    if let Some(heading) = table.row.cells.iter().find(|cell| naming::is_likelihood(&cell.text.words)) {
        return Err(Fault::at(heading.source, Doubt::UnusedProbability(excerpt(heading.source))));
    }
    reader.push(0, &Node::at(table.body))?;
    for row in table.rows() {
        let row = row?;
        if is_record(&row, table, &mut reader.notes)? {
            let score = row.cells.get(column).filter(|cell| !cell.is_empty());
            let score = score.ok_or_else(|| Fault::unexpected(row.source, "a score under its heading"))?;
            reader.push(1, &Node::leaf(&score.text)?)?;
        }
    }
    Ok(())
}

/// A second tree starts where the first edge comes again.
fn read_nodes(reader: &mut Reader, table: &Headings) -> Result<()> {
    let ends = |row: &Row| {
        let columns =
            [Field::Parent, Field::Child, Field::Id, Field::Name].into_iter().filter_map(|field| table.column(field));
        let cells: Vec<&Text> = columns.take(2).filter_map(|column| Some(&row.cells.get(column)?.text)).collect();
        let is_anonymous = cells.last().is_none_or(|child| child.words.is_empty() || child.is_number());
        (!is_anonymous).then(|| cells.iter().map(|cell| cell.words.clone()).collect::<Vec<_>>())
    };
    let (mut graphs, mut candidates, mut first_edge) = (Vec::new(), Vec::new(), None);
    let mut scores = scores_by_row(table)?.into_iter();
    for row in table.rows() {
        let row = row?;
        if !is_record(&row, table, &mut reader.notes)? || headings::heads_scores(&row) {
            continue;
        }
        if scores.next() == Some(true)
            && let NodeRow { node, number: Some(score) } = node_row(&row, table)
            && let Some(graph) = graphs.last_mut()
        {
            let vertex = Graph::vertex(graph, node, &mut reader.notes)?;
            graph.set_score(vertex, score.number()?, &mut reader.notes)?;
            continue;
        }
        if graphs.is_empty() || (first_edge.is_some() && first_edge == ends(&row)) {
            first_edge = ends(&row);
            graphs.push(Graph::default());
            candidates.push(Candidate::unnamed(row.source));
        }
        let last = graphs.len() - 1;
        add_row(&mut graphs[last], row, table, &mut reader.notes)?;
    }
    if graphs.is_empty() {
        return Err(Fault::at(table.row.source, "this table has no rows. Expected one for each node."));
    }
    let chosen = reader.choose(&candidates)?;
    graphs.swap_remove(chosen).unfold(reader)
}

/// Says for each record whether it only gives a score. Such rows come last, so most tables need no second pass.
fn scores_by_row(table: &Headings) -> Result<Vec<bool>> {
    let has_number =
        |line| Rows::new(line, table.delimiter).flatten().any(|row| node_row(&row, table).number.is_some());
    if !table.body.trim_end().lines().rev().take(MOST_CLOSING_LINES).any(has_number) {
        return Ok(Vec::new());
    }
    let mut rows = Vec::new();
    for row in table.rows() {
        let row = row?;
        // The pass that builds the graph writes the notes.
        if is_record(&row, table, &mut Notes::new(""))? && !headings::heads_scores(&row) {
            rows.push(node_row(&row, table));
        }
    }
    score_rows(&rows)
}

/// Below the edges, a row with only a name under `parent` and a number may give that node's score.
fn node_row(row: &Row, table: &Headings) -> NodeRow {
    let parent = table.column(Field::Parent).and_then(|column| row.cells.get(column));
    let filled: Vec<&Text> = row.cells.iter().filter(|cell| !cell.is_empty()).map(|cell| &cell.text).collect();
    match (parent, &filled[..]) {
        (Some(parent), [node, number]) if !parent.is_empty() && !node.is_number() && number.is_number() => {
            NodeRow { node: (*node).clone(), number: Some((*number).clone()) }
        }
        _ => NodeRow { node: parent.map_or_else(|| Text::as_written(""), |cell| cell.text.clone()), number: None },
    }
}

fn add_row(graph: &mut Graph, row: Row, table: &Headings, notes: &mut Notes) -> Result<()> {
    let (mut entries, mut children) = (Vec::new(), Vec::new());
    let mut others = Vec::new();
    for ((cell, heading), &field) in row.cells.into_iter().zip(&table.row.cells).zip(&table.fields) {
        match field.filter(|_| !cell.is_empty()) {
            Some(Field::Children) if table.column(Field::Parent).is_none() => {
                let names = cell.text.words.split([',', ';', ' ', '[', ']']).filter(|name| !name.is_empty());
                children.extend(names.map(|name| Text::new(name, cell.text.place)));
            }
            Some(_) => entries.push(Entry { field, key: &heading.text.words, value: cell.text, source: cell.source }),
            None if cell.is_empty() => {}
            None => others.push((&heading.text.words, cell.text)),
        }
    }
    let vertex = graph.add_record(entries, row.source.into(), notes)?;
    for (heading, cell) in others {
        graph[vertex].node.take_other_field(heading, &cell);
    }
    for name in children {
        let child = graph.vertex(name, notes)?;
        graph.link(vertex, child)?;
    }
    Ok(())
}
