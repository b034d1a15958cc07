//! A lesson on paper or for a course system, made in batches and then put together.

use super::course::{Quiz, System};
use super::pieces::{Piece, Sheets};
use super::worksheet::{LessonSheets, Paper};
use super::{ExportError, check_variant_count};
use crate::lesson::Lesson;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use std::io::{
    Write, {self},
};
use std::ops::Range;
use zip::write::{SimpleFileOptions, StreamWriter};
use zip::{CompressionMethod, ZipWriter};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LessonForm {
    Sheets(Paper),
    /// Its links start with this address.
    Key(Paper, String),
    Course(System),
}

/// The pieces of some of a file's sheets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Batch {
    pub pieces: Vec<Piece>,
    /// How many sheets are now done, and how many there are.
    pub done: u32,
    pub total: u32,
    /// What the teacher should know. They come with the first batch.
    pub notes: Vec<String>,
}

impl LessonForm {
    /// The batch that follows the first `done` sheets. `count` is the number of variants.
    pub fn batch(&self, lesson: &Lesson, count: u32, done: u32) -> Result<Batch, ExportError> {
        check_variant_count(count)?;
        if !matches!(self, Self::Sheets(_)) {
            lesson.check_key()?;
        }
        match self {
            Self::Sheets(paper) => batch(&LessonSheets::new(lesson, count, *paper, None), done..done + 1_000),
            Self::Key(paper, site) => batch(&LessonSheets::new(lesson, count, *paper, Some(site)), done..done + 1_000),
            // A picture takes far longer to paint than a sheet to write.
            Self::Course(system) => batch(&Quiz::new(lesson, count, *system)?, done..done + 100),
        }
    }
}

fn batch(sheets: &dyn Sheets, wanted: Range<u32>) -> Result<Batch, ExportError> {
    let notes = if wanted.start == 0 { sheets.notes()? } else { Vec::new() };
    let done = wanted.end.min(sheets.count());
    let mut pieces = Vec::new();
    for index in wanted.start..done {
        pieces.extend(sheets.sheet(index)?);
    }
    Ok(Batch { pieces, done, total: sheets.count(), notes })
}

/// Joins the pieces into the file.
pub(crate) enum Assembler<W: Write> {
    /// It holds its pictures in base64.
    Text(W),
    Package(Box<ZipWriter<StreamWriter<W>>>),
}

impl<W: Write> Assembler<W> {
    pub fn new(form: &LessonForm, output: W) -> Self {
        if *form == LessonForm::Course(System::Qti) {
            Self::Package(ZipWriter::new_stream(output).into())
        } else {
            Self::Text(output)
        }
    }

    /// `png` is the painted picture, and is empty for any other piece.
    pub fn add(&mut self, piece: &Piece, png: &[u8]) -> io::Result<()> {
        match (self, piece) {
            (Self::Text(output), Piece::Text(text)) => output.write_all(text.as_bytes()),
            (Self::Text(output), Piece::Picture(_)) => output.write_all(STANDARD.encode(png).as_bytes()),
            (Self::Text(_), Piece::File(_)) => unreachable!("only a package has files"),
            (Self::Package(package), Piece::Text(text)) => package.write_all(text.as_bytes()),
            (Self::Package(package), Piece::Picture(_)) => package.write_all(png),
            (Self::Package(package), Piece::File(name)) => {
                let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
                Ok(package.start_file(name, options)?)
            }
        }
    }

    pub fn finish(self) -> io::Result<W> {
        match self {
            Self::Text(output) => Ok(output),
            Self::Package(package) => Ok(package.finish()?.into_inner()),
        }
    }
}
