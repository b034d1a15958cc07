//! The code in a file, which may be a notebook.

use serde::Deserialize;

use super::error::{CodeError, MOST_KILOBYTES};

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: CellText,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

/// Gives a notebook's code cells, one after another, and any other file as it is.
pub(crate) fn code_in(text: &str) -> Result<String, CodeError> {
    let is_notebook = text.trim_start().starts_with('{') && text.contains("\"cells\"");
    let code = if is_notebook { code_cells(text)? } else { text.into() };
    if code.len() > MOST_KILOBYTES * 1000 {
        return Err(CodeError::TooLarge);
    }
    Ok(code.replace("\r\n", "\n").replace('\r', "\n"))
}

fn code_cells(text: &str) -> Result<String, CodeError> {
    let notebook: Notebook = serde_json::from_str(text).map_err(|error| CodeError::Notebook(error.to_string()))?;
    let cells = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code").map(|cell| match cell.source {
        CellText::Whole(text) => text,
        CellText::Lines(lines) => lines.concat(),
    });
    let as_python = |cell: String| cell.lines().map(|line| without_magic(line) + "\n").collect::<String>();
    Ok(cells.map(as_python).collect::<Vec<_>>().join("\n"))
}

/// Lines such as `%time` and `!pip install` are commands to the notebook, and not Python.
fn without_magic(line: &str) -> String {
    let code = line.trim_start();
    let is_magic = code.starts_with(['%', '!']) && code[1..].starts_with(|c: char| c == '%' || c.is_ascii_alphabetic());
    if is_magic { format!("{}pass  # {code}", &line[..line.len() - code.len()]) } else { line.into() }
}
