//! `minimax-lab lesson`.

use super::installed_app::installed_app;
use std::io::{IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use tempfile::SpooledTempFile;

use super::export::SiteFlag;
use super::png::Painter;
use super::source::{in_file, read_text};
use super::{CommandError, note, print, tell};
use crate::document::View;
use crate::export::{
    Assembler, ExportError, LessonForm, Paper, Piece, System, lesson_address, scorm_cautions, scorm_package,
};
use crate::lesson::{Exercises, Lesson, LessonAddress, LessonError, built_in};

const MOST_BYTES_IN_MEMORY: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// The link that students open
    Link,
    /// Pages to print from a browser
    Html,
    /// Pages for pdflatex
    Latex,
    /// Its questions as Moodle XML
    Moodle,
    /// Its questions as a QTI 1.2 package for Canvas
    Qti,
    /// The lesson's own file, which the teacher keeps
    Json,
    /// The file that students get. With feedback off, it holds no key
    Student,
    /// A SCORM 1.2 package, which a course system runs
    Scorm,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  minimax-lab lesson homework --to json > week4.json
  minimax-lab lesson week4.json --to link --site https://example.org/lab/
  minimax-lab lesson week4.json --to latex --count 30 --key > key.tex
  minimax-lab lesson week4.json --to qti --count 10 --output week4.zip")]
pub(super) struct LessonFlags {
    /// A lesson's file, - for stdin, its link, or a built-in one's name, such as homework
    lesson: PathBuf,
    /// The form to write
    #[arg(long)]
    to: Form,
    /// How many variants of each page that varies
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// With html or latex, write the key instead
    #[arg(long)]
    key: bool,
    /// Write to this file, and not to stdout
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// With scorm, the one-file edition to put in the package [default: the one that pip installed]
    #[arg(long, value_name = "FILE")]
    app: Option<PathBuf>,
    #[command(flatten)]
    site: SiteFlag,
}

impl LessonFlags {
    /// It prints the result itself, since that may be too large to hold.
    pub fn run(&self) -> Result<(), CommandError> {
        if matches!(self.to, Form::Qti | Form::Scorm) && self.output.is_none() && std::io::stdout().is_terminal() {
            return Err("A package is a zip file. Give it a name, as in --output quiz.zip.".into());
        }
        if self.key && !matches!(self.to, Form::Html | Form::Latex) {
            note("--key is only for html and latex, so it has no effect here.");
        }
        let lesson = open_lesson(&self.lesson)?;
        let on_paper = |paper| match self.key {
            true => LessonForm::Key(paper, self.site.address(true).into()),
            false => LessonForm::Sheets(paper),
        };
        let form = match self.to {
            Form::Html => on_paper(Paper::Html),
            Form::Latex => on_paper(Paper::Latex),
            Form::Moodle => LessonForm::Course(System::Moodle),
            Form::Qti => LessonForm::Course(System::Qti),
            Form::Json => return self.deliver(&mut lesson.to_file().as_bytes()),
            Form::Student => {
                Exercises::new(&lesson).check()?;
                return self.deliver(&mut lesson.student_copy().to_file().as_bytes());
            }
            Form::Scorm => return self.deliver(&mut &self.scorm(&lesson)?[..]),
            Form::Link => return self.deliver(&mut self.link(&lesson)?.as_bytes()),
        };
        self.deliver(&mut assemble(&lesson, &form, self.count)?)
    }

    fn deliver(&self, file: &mut dyn Read) -> Result<(), CommandError> {
        let Some(path) = &self.output else { return print(file) };
        let written = std::fs::File::create(path).and_then(|mut output| std::io::copy(file, &mut output));
        written.map(drop).map_err(|error| in_file(path, format!("It cannot be written: {error}.")))
    }

    fn scorm(&self, lesson: &Lesson) -> Result<Vec<u8>, CommandError> {
        let installed = installed_app().map(|folder| folder.join("minimax-lab.html"));
        let path = self
            .app
            .as_ref()
            .or(installed.as_ref())
            .ok_or("A package holds the app. Name the one-file edition, as in --app minimax-lab.html.")?;
        let package = scorm_package(lesson, &read_text(path)?).map_err(|error| match error {
            ExportError::NotTheApp => in_file(path, error),
            _ => in_file(&self.lesson, error),
        })?;
        scorm_cautions(lesson).iter().for_each(|caution| note(caution));
        Ok(package)
    }

    fn link(&self, lesson: &Lesson) -> Result<String, CommandError> {
        Exercises::new(lesson).check()?;
        for (number, page) in (1..).zip(&lesson.pages) {
            // Play and solving backward build no tree, and so may go further than one could.
            if let Some(link) = page.link.as_ref().filter(|link| !matches!(link.view, View::Play | View::Backward)) {
                link.document.tree().map_err(|why| LessonError::Page(number, why.into()))?;
            }
        }
        Ok(lesson_address(self.site.address(true), lesson)? + "\n")
    }
}

/// A large file waits on the disk until it is whole, so that a late error leaves no partial result.
fn assemble(lesson: &Lesson, form: &LessonForm, count: u32) -> Result<SpooledTempFile, CommandError> {
    let unwritable = |error| format!("The file cannot be made: {error}.");
    let painter = Painter::new();
    let mut file = Assembler::new(form, SpooledTempFile::new(MOST_BYTES_IN_MEMORY));
    let mut done = 0;
    loop {
        let batch = form.batch(lesson, count, done)?;
        batch.notes.iter().for_each(|text| note(text));
        for piece in &batch.pieces {
            let png = match piece {
                Piece::Picture(drawing) => painter.png(drawing).ok_or("A picture could not be drawn.")?,
                _ => Vec::new(),
            };
            file.add(piece, &png).map_err(unwritable)?;
        }
        if batch.done == batch.total {
            let mut file = file.finish().map_err(unwritable)?;
            file.rewind().map_err(unwritable)?;
            return Ok(file);
        }
        let percent = |done: u32| u64::from(done) * 100 / u64::from(batch.total);
        if percent(batch.done) / 5 > percent(done) / 5 {
            tell("progress", &format!("{}%", percent(batch.done)));
        }
        done = batch.done;
    }
}

pub(super) fn open_lesson(path: &Path) -> Result<Lesson, CommandError> {
    let from_link = |text: &str| Some(LessonAddress::parse(text)?.and_then(|link| link.lesson.whole()));
    let named = path.to_str().filter(|_| !path.is_file());
    let lesson = match named.and_then(|name| built_in(name).map(Ok).or_else(|| from_link(name))) {
        Some(lesson) => lesson,
        None => {
            let text = read_text(path)?;
            let read = || {
                let (lesson, notes) = Lesson::read_leniently(&text)?;
                notes.iter().for_each(|text| note(text));
                Ok(lesson)
            };
            from_link(&text).filter(|_| !crate::lesson::is_lesson(&text)).unwrap_or_else(read)
        }
    };
    let lesson = lesson.and_then(|lesson| if lesson.pages.is_empty() { Err(LessonError::NoPages) } else { Ok(lesson) });
    lesson.and_then(|lesson| lesson.check_words().map(|()| lesson)).map_err(|error| in_file(path, error))
}
