//! A Jupyter notebook, whose code cells are read as one program.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::error::{ReadError, TakenFor};

#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<Cell<'a>>,
}

#[derive(Deserialize)]
struct Cell<'a> {
    cell_type: String,
    /// One string, or a list with one for each line.
    #[serde(borrow)]
    source: &'a RawValue,
}

/// `None` if the text is no notebook. Each line of code stays on the line that it has in the file, so that errors and
/// notes name places that the user can find.
pub(super) fn code_in(text: &str) -> Result<Option<String>, ReadError> {
    let json = text.trim_start_matches('\u{feff}');
    if !(json.trim_start().starts_with('{') && json.contains("\"cells\"") && json.contains("\"cell_type\"")) {
        return Ok(None);
    }
    let damaged = |error| ReadError::new(&format!("The notebook is damaged: {error}.")).taken_for(TakenFor::Notebook);
    join_code_cells(json).map(Some).map_err(damaged)
}

fn join_code_cells(json: &str) -> serde_json::Result<String> {
    let notebook: Notebook = serde_json::from_str(json)?;
    let mut code = String::new();
    // How far the file has been counted, and how many more line ends it has had than the code.
    let mut counted = 0;
    let mut lines_behind = 0_isize;
    for cell in notebook.cells.iter().filter(|cell| cell.cell_type == "code") {
        let pieces: Vec<&RawValue> = serde_json::from_str(cell.source.get()).unwrap_or_else(|_| vec![cell.source]);
        for piece in pieces {
            let offset = piece.get().as_ptr().addr() - json.as_ptr().addr();
            lines_behind += json[counted..offset].matches('\n').count() as isize;
            counted = offset;
            while lines_behind > 0 {
                code.push('\n');
                lines_behind -= 1;
            }
            for line in serde_json::from_str::<String>(piece.get())?.lines() {
                // These lines are for the notebook or the shell, and follow no rules of the language.
                if !line.trim_start().starts_with(['%', '!', '?']) {
                    code.push_str(line);
                }
                code.push('\n');
                lines_behind -= 1;
            }
        }
    }
    Ok(code)
}
