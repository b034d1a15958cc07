//! `minimax-lab lesson`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::export::SiteFlag;
use super::source::{in_file, read_text};
use super::{note, png};
use crate::document::View;
use crate::export::{LessonSheets, Paper, Quiz, System, lesson_address};
use crate::lesson::{Lesson, LessonAddress, LessonError, built_in};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// The link that opens it
    Link,
    /// Pages to print from a browser
    Html,
    /// Pages for pdflatex
    Latex,
    /// Its questions as Moodle XML
    Moodle,
    /// Its questions as a QTI 1.2 package for Canvas
    Qti,
    /// The lesson's own file
    Json,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  minimax-lab lesson homework --to json > week4.json
  minimax-lab lesson week4.json --to link --site https://example.org/lab/
  minimax-lab lesson week4.json --to latex --count 30 --key > key.tex
  minimax-lab lesson week4.json --to qti --count 10 --output week4.zip")]
pub(super) struct LessonFlags {
    /// A lesson's file, - for stdin, its link, or first-lecture or homework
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
    #[command(flatten)]
    site: SiteFlag,
}

impl LessonFlags {
    pub fn run(&self) -> Result<Vec<u8>, String> {
        if self.to == Form::Qti && self.output.is_none() && std::io::stdout().is_terminal() {
            return Err("A QTI package is a zip file. Give it a name, as in --output quiz.zip.".into());
        }
        if self.key && !matches!(self.to, Form::Html | Form::Latex) {
            note("--key is only for html and latex, so it has no effect here.");
        }
        let bytes = self.write(&open_lesson(&self.lesson)?)?;
        let Some(path) = &self.output else { return Ok(bytes) };
        std::fs::write(path, bytes).map_err(|error| in_file(path, &format!("It cannot be written: {error}.")))?;
        Ok(Vec::new())
    }

    fn write(&self, lesson: &Lesson) -> Result<Vec<u8>, String> {
        let on_paper = |paper| {
            let site = self.site.address(self.key);
            let written = LessonSheets { lesson, count: self.count, is_key: self.key, site }.write(paper)?;
            written.note.as_deref().into_iter().for_each(note);
            Ok(written.text.into_bytes())
        };
        let for_course = |system| {
            let quiz = Quiz::new(lesson, self.count)?;
            quiz.notes.iter().for_each(|text| note(text));
            quiz.write(system, &png::render_all(&quiz.drawings())?)
        };
        match self.to {
            Form::Html => on_paper(Paper::Html),
            Form::Latex => on_paper(Paper::Latex),
            Form::Moodle => for_course(System::Moodle),
            Form::Qti => for_course(System::Qti),
            Form::Json => Ok(lesson.to_file().into_bytes()),
            Form::Link => {
                lesson.exercises().map_err(|error| error.to_string())?;
                for (number, link) in
                    (1..).zip(&lesson.pages).filter_map(|(number, page)| Some((number, page.link.as_ref()?)))
                {
                    // Play builds no tree, and so may go deeper than one could.
                    if link.view != View::Play {
                        link.document.tree().map_err(|why| LessonError::Page(number, why).to_string())?;
                    }
                }
                Ok((lesson_address(self.site.address(true), lesson)? + "\n").into_bytes())
            }
        }
    }
}

pub(super) fn open_lesson(path: &Path) -> Result<Lesson, String> {
    let from_link =
        |text: &str| Some(LessonAddress::parse(text)?.and_then(|link| link.lesson.or(Err(LessonError::NotKept))));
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
    lesson.map_err(|error| in_file(path, &error.to_string()))
}
