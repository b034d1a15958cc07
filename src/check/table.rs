//! A log as a table with the headings `Node,Depth,Value,Alpha,Beta`.

use super::log::Row;
use std::collections::HashSet;

use super::error::{CheckError, LineError};
use super::log::{Log, Printed, Reads};
use super::names::Names;
use super::output::most_lines;
use super::scope::Scope;
use super::{prose, text};
use crate::notation::table_cells;
use crate::score::Score;
use crate::search::Trace;
use crate::tree::{ROOT, Tree};
use crate::wording::excerpt;

/// A number at least this large, and larger than every score, stands for infinity.
const LEAST_STAND_IN: Score = Score::whole(999);
/// Headings are short, and this spares a long line from being split in each way.
const LONGEST_HEADINGS: usize = 500;

struct Headings {
    /// `None` where spaces line the columns up.
    delimiter: Option<u8>,
    count: usize,
    node: usize,
    numbers: [Option<usize>; 3],
}

impl Headings {
    fn read(line: &str) -> Option<Self> {
        if line.len() > LONGEST_HEADINGS || !line.contains(['v', 'V']) {
            return None;
        }
        let line = line.to_lowercase();
        let delimiter = [b',', b'\t', b';', b'|'].into_iter().find(|delimiter| line.as_bytes().contains(delimiter));
        let cells = cells(&line, delimiter)?;
        let column = |names: &[&str]| cells.iter().position(|cell| names.contains(&cell.as_str()));
        let numbers = [Some(column(&["value"])?), column(&["alpha", "α"]), column(&["beta", "β"])];
        // A sentence such as “node D value 3” has the same words.
        let is_sentence =
            delimiter.is_none() && (numbers[1].is_none() || cells.iter().any(|cell| cell.parse::<Score>().is_ok()));
        if is_sentence {
            return None;
        }
        Some(Self { delimiter, count: cells.len(), node: column(&["node"])?, numbers })
    }
}

fn cells(line: &str, delimiter: Option<u8>) -> Option<Vec<String>> {
    match delimiter {
        Some(delimiter) => table_cells(line, delimiter).ok(),
        None => Some(line.split_whitespace().map(String::from).collect()),
    }
}

impl Row {
    fn is_leaf(&self, tree: &Tree) -> bool {
        self.nodes.iter().any(|&node| tree.is_leaf(node))
    }
}

struct RowReader<'a> {
    headings: Headings,
    names: &'a Names<'a>,
    largest_score: Option<Score>,
    /// The first number that stood for infinity.
    stand_in: Option<Score>,
}

impl RowReader<'_> {
    /// `None` for a line that is no row, such as a title, a rule or a count.
    fn row(&mut self, line: &str) -> Result<Option<Row>, LineError> {
        let Headings { delimiter, count, node, numbers } = self.headings;
        let Some(cells) = cells(line, delimiter).filter(|cells| cells.len() > node.max(1)) else { return Ok(None) };
        let name = &cells[node];
        let fills_columns = cells.len() >= count && cells[count..].iter().all(String::is_empty);
        let Some(nodes) = self.names.in_any_case(name) else {
            let has_value = fills_columns && numbers[0].is_some_and(|column| cells[column].parse::<Score>().is_ok());
            let is_row = has_value && delimiter.is_some() && !name.to_lowercase().starts_with("total");
            return if is_row { Err(LineError::NoSuchNode(excerpt(name))) } else { Ok(None) };
        };
        if !fills_columns {
            let is_sentence =
                delimiter.is_none() && cells[node + 1..].iter().any(|cell| cell.parse::<Score>().is_err());
            return if is_sentence {
                Ok(None)
            } else {
                Err(LineError::RowLength { cells: cells.len(), headings: count })
            };
        }
        let [value, alpha, beta] = numbers.map(|column| self.number(column.map_or("", |column| &cells[column])));
        Ok(Some(Row { nodes: nodes.into(), name: name.clone(), numbers: [value?, alpha?, beta?] }))
    }

    fn number(&mut self, cell: &str) -> Result<Option<Score>, LineError> {
        if matches!(cell, "" | "-" | "None" | "null" | "N/A" | "NA") {
            return Ok(None);
        }
        // A language's largest number has more digits than a score can.
        let huge = || cell.parse::<f64>().ok().filter(|number| number.abs() > 1e17);
        let infinite = || huge().map(|number| if number > 0.0 { Score::INFINITY } else { Score::NEG_INFINITY });
        let score = cell.parse().ok().or_else(infinite).ok_or_else(|| LineError::NotANumber(excerpt(cell)))?;
        let size = Score::max(score, -score);
        if !score.is_finite() || size < LEAST_STAND_IN || Some(size) <= self.largest_score {
            return Ok(Some(score));
        }
        self.stand_in.get_or_insert(size);
        Ok(Some(if score == size { Score::INFINITY } else { Score::NEG_INFINITY }))
    }
}

/// `None` if the text has no such headings. Lines before them, such as a board, are passed over.
pub(super) fn read(
    text: &str,
    trace: &Trace,
    names: &Names,
    scope: Scope,
    notes: &mut Vec<String>,
) -> Result<Option<Log>, CheckError> {
    let tree = trace.tree();
    let mut lines = text::lines(text);
    let Some((first_line, headings)) = lines.find_map(|(number, line)| Some((number, Headings::read(line)?))) else {
        return Ok(None);
    };
    let sizes = tree.leaves().filter_map(|leaf| tree.value(leaf)).map(|score| score.max(-score));
    let largest_score = sizes.filter(|size| size.is_finite()).max();
    let mut reader = RowReader { headings, names, largest_score, stand_in: None };
    let mut used = HashSet::from([first_line]);
    let mut rows = Vec::new();
    for (number, line) in lines {
        if Headings::read(line).is_some() {
            used.insert(number);
        } else if let Some(row) = reader.row(line).map_err(|error| error.on(number))? {
            used.insert(number);
            rows.push((number, row));
        }
        if used.len() > most_lines(tree) {
            return Err(LineError::TooLong.on(number));
        }
    }
    notes.extend(reader.stand_in.map(|size| format!("Numbers as large as {} were read as infinite.", size.typeset())));

    // A line below the table may give the value or the move.
    let last_line = rows.last().map_or(first_line, |(number, _)| *number);
    let mut log = prose::read_answers(text, last_line, trace, names, &mut used)?;
    notes.extend(text::note_on_unused(text, |number| used.contains(&number)));
    let rows = only_run(rows, trace, scope, notes)?;
    let last_leaf = rows.iter().rposition(|row| row.is_leaf(tree)).ok_or(CheckError::NoLeafRow)?;
    let at_root = rows[last_leaf..].iter().rfind(|row| row.nodes == [ROOT]).and_then(|row| row.numbers[0]);
    log.value = log.value.or(at_root.map(Printed::Score));
    log.reads = Some(Reads::Table(rows));
    Ok(Some(log))
}

/// A second run begins with the first row again, and goes on to read the first leaf again.
fn only_run(
    rows: Vec<(u32, Row)>,
    trace: &Trace,
    scope: Scope,
    notes: &mut Vec<String>,
) -> Result<Vec<Row>, CheckError> {
    let tree = trace.tree();
    let first_leaf = rows.iter().position(|(_, row)| row.is_leaf(tree)).ok_or(CheckError::NoLeafRow)?;
    let opening: Vec<&Row> = rows[..=first_leaf].iter().map(|(_, row)| row).collect();
    let may_come_again = scope == Scope::Answers || trace.revisits() || opening[first_leaf].nodes.len() > 1;
    let mut runs: Vec<(u32, Vec<Row>)> = Vec::new();
    let mut has_moved_on = false;
    for (place, (number, row)) in rows.iter().enumerate() {
        let starts_again = || {
            let next = rows[place..].iter().map(|(_, row)| &row.name).take(opening.len());
            next.eq(opening.iter().map(|row| &row.name))
        };
        if place == 0 || (has_moved_on && !may_come_again && starts_again()) {
            runs.push((*number, Vec::new()));
            has_moved_on = false;
        }
        has_moved_on |= row.is_leaf(tree) && row.name != opening[first_leaf].name;
        runs.last_mut().expect("the first row starts a run").1.push(row.clone());
    }
    let (_, first) = runs.remove(0);
    text::only_run(first, &runs, notes)
}
