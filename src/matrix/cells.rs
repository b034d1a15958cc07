//! Splits a text into rows of cells: nested lists, or lines as people type them or a spreadsheet gives them.

use super::MatrixError;
use crate::score::Score;
use crate::wording::{excerpt, plain_character};

/// It keeps its quotes, which mark it as a heading.
pub(super) type Cell = String;

pub(super) struct Grid {
    pub rows: Vec<Vec<Cell>>,
    /// The text marks its first row as headings, whatever they look like.
    pub has_header: bool,
}

pub(super) fn grid_of(text: &str) -> Result<Grid, MatrixError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['“', '”'], "\"");
    let text: String = text.chars().filter_map(plain_character).collect();
    let is_remark = |line: &str| ["#", "//", "%", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    let lines: Vec<&str> = text.lines().map(|line| if is_remark(line) { "" } else { line }).collect();
    let text = lines.join("\n");
    check_brackets(&text)?;
    let text = without_latex(&text)?;
    let rows = match nested_list(&text)? {
        Some(inside) if inside.trim_start().starts_with(is_opener) && !inside.contains(';') => {
            split(inside, |c| c == ',' || c.is_whitespace())
        }
        // MATLAB ends a row with a semicolon.
        Some(inside) => split(inside, |c| c == ';' || c == '\n'),
        None => typed_rows(&text)?,
    };
    let has_header = has_markdown_header(&rows);
    let mut rows: Vec<Vec<Cell>> = rows.into_iter().filter(|row| !is_rule(row)).map(cells_of).collect();
    // A spreadsheet may add empty columns, and Markdown has a bar at each end.
    while !rows.is_empty() && rows.iter().all(|row| row.last().is_some_and(String::is_empty)) {
        rows.iter_mut().for_each(|row| drop(row.pop()));
    }
    while !rows.is_empty() && rows.iter().all(|row| row.first().is_some_and(String::is_empty)) {
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    }
    if let Some(header) = rows.first_mut().filter(|_| has_header) {
        clear_corner(header);
    }
    if has_printed_numbering(&rows) {
        rows[0].insert(0, String::new());
    }
    Ok(Grid { rows, has_header })
}

fn is_rule(row: &str) -> bool {
    row.chars().all(|c| c.is_whitespace() || "-|:+=,;".contains(c))
}

fn typed_rows(text: &str) -> Result<Vec<&str>, MatrixError> {
    let lines: Vec<&str> = text.trim_matches('\n').lines().collect();
    let mut tables = lines.split(|line| line.trim().is_empty()).filter(|block| block.len() > 1);
    if let Some(second) = tables.nth(1) {
        return Err(MatrixError::SecondTable(excerpt(second[0].trim())));
    }
    let rows = split(text.trim().trim_end_matches(';'), |c| c == ';');
    let is_on_one_line = lines.len() == 1 && rows.iter().all(|row| cells_of(row).len() > 1 && !row.contains('('));
    Ok(if is_on_one_line { rows } else { lines })
}

/// Markdown has one rule, which is below its header. A drawn grid has more.
fn has_markdown_header(rows: &[&str]) -> bool {
    let rules: Vec<usize> = (0..rows.len()).filter(|&at| is_rule(rows[at]) && rows[at].contains('-')).collect();
    rules == [1] && rows[1].contains('|')
}

/// A word before numbers, as in `| fingers | 1 | 2 |`, stands in the corner.
fn clear_corner(header: &mut [Cell]) {
    let is_number = |cell: &Cell| cell.parse::<Score>().is_ok();
    if let [corner, rest @ ..] = header
        && !rest.is_empty()
        && !is_number(corner)
        && rest.iter().all(is_number)
    {
        corner.clear();
    }
}

/// Pandas and R print the numbers of the rows and the columns.
fn has_printed_numbering(rows: &[Vec<Cell>]) -> bool {
    let [top, below @ ..] = rows else { return false };
    let is_numbered = |name: fn(usize) -> [String; 2]| {
        top.iter().enumerate().all(|(at, cell)| *cell == name(at)[1])
            && below.iter().enumerate().all(|(at, row)| row.len() == top.len() + 1 && row[0] == name(at)[0])
    };
    !below.is_empty()
        && (is_numbered(|at| [at.to_string(), at.to_string()])
            || is_numbered(|at| [format!("[{},]", at + 1), format!("[,{}]", at + 1)]))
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

/// Gives the inside of a LaTeX table, with a row on each line.
fn without_latex(text: &str) -> Result<String, MatrixError> {
    let inside = match text.rsplit_once("\\begin") {
        Some((before, _)) if before.contains('&') => {
            return Err(MatrixError::SecondTable(excerpt(&text[before.len()..])));
        }
        Some((_, environment)) => {
            let (name, rest) = bracketed(environment).unwrap_or(("", environment));
            let columns = bracketed(rest).filter(|_| ["array", "tabular"].contains(&name));
            columns.map_or(rest, |(_, rest)| rest).split("\\end").next().unwrap_or_default()
        }
        None if text.contains('&') => text,
        None => return Ok(text.into()),
    };
    let inside = inside.replace("\\hline", "").replace('$', "");
    Ok(if inside.contains("\\\\") { inside.replace('\n', " ").replace("\\\\", "\n") } else { inside })
}

fn cells_of(row: &str) -> Vec<Cell> {
    let whole = bracketed(row).filter(|(_, rest)| rest.trim_matches([',', ' ']).is_empty());
    let row = whole.map_or(row, |(inside, _)| inside.trim().trim_end_matches(','));
    let by = |separator: char| split(row, |c| c == separator);
    let words: Vec<&str> = split(row, char::is_whitespace).into_iter().filter(|word| !word.is_empty()).collect();
    let has_bar = |&separator: &char| by(separator).len() > 1 && (separator != '\t' || whole.is_none());
    // In `1,5 2,5` the commas are inside the cells. Anywhere else they stand between them.
    let has_letters = |text: &&str| text.contains(char::is_alphabetic);
    let has_heading =
        words.len() > 2 && words[1..].iter().all(|word| !has_letters(word) && word.matches(',').count() == 1);
    let are_commas_inside = words.len() > 1
        && words.iter().all(|word| !word.ends_with(',') && !word.starts_with(','))
        && (!has_letters(&row) || (has_heading && !words[0].contains(',')));
    let cells = match ['|', ';', '&', '\t'].into_iter().find(has_bar) {
        Some(separator) => by(separator),
        None if by(',').len() > 1 && !are_commas_inside => by(','),
        None => words,
    };
    cells.into_iter().map(|cell| cell.trim().to_owned()).collect()
}
