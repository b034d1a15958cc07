//! Splits a text into rows of cells: nested lists, or lines as people type them or a spreadsheet gives them.

use super::MatrixError;
use crate::wording::{excerpt, plain_character};

/// It keeps its quotes, which mark it as a heading.
pub(super) type Cell = String;

pub(super) fn rows_of(text: &str) -> Result<Vec<Vec<Cell>>, MatrixError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['“', '”'], "\"");
    let text: String = text.chars().filter_map(plain_character).collect();
    let is_remark = |line: &str| ["#", "//", "%", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    let lines: Vec<&str> = text.lines().map(|line| if is_remark(line) { "" } else { line }).collect();
    let text = lines.join("\n");
    check_brackets(&text)?;
    let rows = match nested_list(&text)? {
        Some(inside) if inside.trim_start().starts_with(is_opener) && !inside.contains(';') => {
            split(inside, |c| c == ',' || c.is_whitespace())
        }
        // MATLAB ends a row with a semicolon.
        Some(inside) => split(inside, |c| c == ';' || c == '\n'),
        None => text.lines().collect(),
    };
    let is_rule = |row: &str| row.chars().all(|c| c.is_whitespace() || "-|:+=,;".contains(c));
    let rows = rows.into_iter().map(without_latex).filter(|row| !is_rule(row));
    let mut rows: Vec<Vec<Cell>> = rows.map(|row| cells_of(&row)).collect();
    // A spreadsheet may add empty columns, and Markdown has a bar at each end.
    while !rows.is_empty() && rows.iter().all(|row| row.last().is_some_and(String::is_empty)) {
        rows.iter_mut().for_each(|row| drop(row.pop()));
    }
    while !rows.is_empty() && rows.iter().all(|row| row.first().is_some_and(String::is_empty)) {
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    }
    Ok(rows)
}

fn is_opener(c: char) -> bool {
    "[({".contains(c)
}

/// Gives each character that is outside quotes, with its place and the number of brackets around it.
fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, char, i32)> {
    let (mut is_quoted, mut depth) = (false, 0);
    text.char_indices().filter_map(move |(at, c)| {
        is_quoted = is_quoted != (c == '"') && c != '\n';
        if is_quoted {
            return None;
        }
        depth -= i32::from("])}".contains(c));
        let found = (at, c, depth);
        depth += i32::from(is_opener(c));
        Some(found)
    })
}

fn check_brackets(text: &str) -> Result<(), MatrixError> {
    let mut open = Vec::new();
    let fault = |at: usize| MatrixError::Brackets(text[..at].matches('\n').count() + 1);
    for (at, c, _) in outside_quotes(text) {
        if is_opener(c) {
            open.push(at);
        } else if "])}".contains(c) {
            open.pop().ok_or_else(|| fault(at))?;
        }
    }
    open.pop().map_or(Ok(()), |at| Err(fault(at)))
}

fn split(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, c, _) in outside_quotes(text).filter(|&(_, c, depth)| depth == 0 && is_separator(c)) {
        pieces.push(&text[start..at]);
        start = at + c.len_utf8();
    }
    pieces.push(&text[start..]);
    pieces
}

/// Gives what is inside the brackets that open the text, and what follows them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let text = Some(text.trim()).filter(|text| text.starts_with(is_opener))?;
    let (end, ..) = outside_quotes(text).skip(1).find(|&(.., depth)| depth == 0)?;
    Some((&text[1..end], &text[end + 1..]))
}

/// Gives the inside of a list that holds the whole table, which may follow `A =` or `np.array(`.
fn nested_list(text: &str) -> Result<Option<&str>, MatrixError> {
    let text = text.trim();
    let lead = text.find('[').filter(|&at| text[..at].trim_end().ends_with(['=', '(']) && !text[..at].contains(','));
    let value = lead.map_or_else(|| text.split_once('=').map_or(text, |(_, value)| value), |at| &text[at..]);
    let Some((inside, rest)) = bracketed(value) else { return Ok(None) };
    let is_nested = inside.trim_start().starts_with(is_opener) && bracketed(inside).is_some();
    let is_all = !rest.contains(|c: char| c.is_ascii_digit());
    match (is_all, is_nested && (lead.is_some() || rest.contains('='))) {
        (true, _) => Ok(Some(inside)),
        (false, true) => Err(MatrixError::SecondTable(excerpt(rest.trim_start_matches([')', ';']).trim()))),
        (false, false) => Ok(None),
    }
}

fn without_latex(row: &str) -> String {
    if row.trim_start().starts_with("\\begin") || row.trim_start().starts_with("\\end") {
        return String::new();
    }
    let row = row.replace("\\hline", "");
    if row.contains('&') { row.replace("\\\\", "").replace('$', "") } else { row }
}

fn cells_of(row: &str) -> Vec<Cell> {
    let whole = bracketed(row).filter(|(_, rest)| rest.trim_matches([',', ' ']).is_empty());
    let row = whole.map_or(row, |(inside, _)| inside.trim().trim_end_matches(','));
    let by = |separator: char| split(row, |c| c == separator);
    let words: Vec<&str> = split(row, char::is_whitespace).into_iter().filter(|word| !word.is_empty()).collect();
    let has_bar = |&separator: &char| by(separator).len() > 1 && (separator != '\t' || whole.is_none());
    // In `1,5 2,5` the commas are inside the cells. Anywhere else they stand between them.
    let are_commas_inside = words.len() > 1
        && words.iter().all(|word| !word.ends_with(',') && !word.starts_with(','))
        && !row.contains(|c: char| c.is_alphabetic());
    let cells = match ['|', ';', '&', '\t'].into_iter().find(has_bar) {
        Some(separator) => by(separator),
        None if by(',').len() > 1 && !are_commas_inside => by(','),
        None => words,
    };
    cells.into_iter().map(|cell| cell.trim().to_owned()).collect()
}
