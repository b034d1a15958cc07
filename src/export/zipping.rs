//! Text files as one ZIP.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::ExportError;

/// Each file is its name and its text.
pub(crate) fn zipped(
    files: impl Iterator<Item = Result<(String, String), ExportError>>,
) -> Result<Vec<u8>, ExportError> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        let (name, text) = file?;
        archive.start_file(name, options).expect("the names differ");
        archive.write_all(text.as_bytes()).expect("memory can be written to");
    }
    Ok(archive.finish().expect("memory can be written to").into_inner())
}
