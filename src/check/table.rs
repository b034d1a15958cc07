//! A log as a table with the headings `Node,Depth,Value,Alpha,Beta`.

use super::log::Names;
use crate::notation::table_cells;
use crate::score::Score;
use crate::tree::{NodeId, Tree};
use crate::wording::excerpt;

/// A number at least this large, and larger than every score, stands for infinity.
const LEAST_STAND_IN: Score = Score::whole(999);

pub(super) struct Row {
    pub name: String,
    /// Those that go by that name.
    pub nodes: Vec<NodeId>,
    /// The value, α and β. An empty cell says nothing.
    pub numbers: [Option<Score>; 3],
}

/// `None` if the text has no such headings. Lines before them, such as a board, are passed over.
pub(super) fn read(
    text: &str,
    tree: &Tree,
    names: &Names,
    notes: &mut Vec<String>,
) -> Option<Result<Vec<Row>, String>> {
    let mut lines = (1_u32..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (delimiter, headings) = lines.find_map(|(_, line)| {
        let delimiter = [b',', b'\t', b';'].into_iter().find(|delimiter| line.as_bytes().contains(delimiter))?;
        let headings = table_cells(&line.to_lowercase(), delimiter).ok()?;
        ["node", "value"]
            .iter()
            .all(|name| headings.iter().any(|heading| heading == name))
            .then_some((delimiter, headings))
    })?;
    let column = |names: &[&str]| headings.iter().position(|heading| names.contains(&heading.as_str()));
    let (node_column, columns) =
        (column(&["node"])?, [column(&["value"]), column(&["alpha", "α"]), column(&["beta", "β"])]);
    let largest = tree
        .leaves()
        .filter_map(|leaf| tree.value(leaf))
        .filter(|score| score.is_finite())
        .map(|score| score.max(-score))
        .max();
    let mut number = |cell: &str| {
        // Such as a language's largest number, which has more digits than a score can.
        let huge = || cell.parse::<f64>().ok().filter(|number| number.abs() > 1e17).map(|number| number > 0.0);
        let infinite = || huge().map(|is_positive| if is_positive { Score::INFINITY } else { Score::NEG_INFINITY });
        let score =
            cell.parse().ok().or_else(infinite).ok_or_else(|| format!("“{}” is not a number.", excerpt(cell)))?;
        let size = Score::max(score, -score);
        if !score.is_finite() || size < LEAST_STAND_IN || Some(size) <= largest {
            return Ok::<_, String>(score);
        }
        if notes.is_empty() {
            notes.push(format!("Numbers as large as {} were read as infinite.", size.typeset()));
        }
        Ok(if score == size { Score::INFINITY } else { Score::NEG_INFINITY })
    };
    let mut row = |line: &str| {
        let cells = table_cells(line, delimiter)?;
        if cells.len() != headings.len() {
            return Err(format!("The row has {} cells, but there are {} headings.", cells.len(), headings.len()));
        }
        let [value, alpha, beta] = columns.map(|column| {
            column
                .map(|column| cells[column].as_str())
                .filter(|cell| !matches!(*cell, "" | "-" | "None" | "null"))
                .map(&mut number)
                .transpose()
        });
        let name = cells[node_column].clone();
        Ok(Row { nodes: names.find(&name)?.into(), name, numbers: [value?, alpha?, beta?] })
    };
    let rows = lines.map(|(number, line)| row(line).map_err(|why| format!("Line {number}: {why}")));
    Some(rows.collect::<Result<Vec<_>, _>>().and_then(|rows| {
        let has_leaf = rows.iter().any(|row| row.nodes.iter().any(|&node| tree.is_leaf(node)));
        if has_leaf { Ok(rows) } else { Err("The table has no row for a leaf. Print one as each leaf is read.".into()) }
    }))
}
