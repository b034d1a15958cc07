//! A lesson's file, made a piece at a time. It may have 100,000 sheets, which are never all held at once.

use serde::{Deserialize, Serialize};

use super::{Drawing, ExportError};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Piece {
    Text(String),
    /// Whoever assembles the file paints it as a PNG, since only the page can paint text in a browser.
    Picture(Drawing),
    /// In a package, the pieces that follow belong to the file with this name.
    File(String),
}

/// A form whose sheets can be made in any order.
pub(super) trait Sheets {
    fn count(&self) -> u32;
    /// The first and the last sheet also hold whatever opens and closes the file.
    fn sheet(&self, index: u32) -> Result<Vec<Piece>, ExportError>;
    /// It fails if any question cannot be asked, so that nothing is written in vain.
    fn notes(&self) -> Result<Vec<String>, ExportError>;
}
